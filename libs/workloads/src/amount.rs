//! A number of pods, as budgets and rollout strategies give it.

use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Count(u32),
    Percent(u32),
}

impl Amount {
    /// As budgets and `maxSurge` reckon it.
    pub fn rounded_up(self, total: u64) -> u64 {
        self.hundredths(total).div_ceil(100)
    }

    /// As a Deployment's `maxUnavailable` reckons it.
    pub fn rounded_down(self, total: u64) -> u64 {
        self.hundredths(total) / 100
    }

    pub fn is_zero(self) -> bool {
        matches!(self, Self::Count(0) | Self::Percent(0))
    }

    fn hundredths(self, total: u64) -> u64 {
        match self {
            Self::Count(count) => u64::from(count) * 100,
            Self::Percent(percent) => total.saturating_mul(percent.into()),
        }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Count(u32),
            Text(String),
        }
        let percent = |text: &str| text.strip_suffix('%')?.parse().ok();
        match Written::deserialize(deserializer) {
            Ok(Written::Count(count)) => Some(Self::Count(count)),
            Ok(Written::Text(text)) => percent(&text).map(Self::Percent),
            Err(_) => None,
        }
        .ok_or_else(|| Error::custom("neither a count nor a percentage"))
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count(count) => write!(f, "{count}"),
            Self::Percent(percent) => write!(f, "{percent}%"),
        }
    }
}

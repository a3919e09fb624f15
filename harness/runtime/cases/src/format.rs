//! What `case.yaml` holds.

use std::collections::BTreeSet;
use std::fmt;
use std::path::PathBuf;

use pitfall_host::{AdmissionResponse, Settings};
use pitfall_sdk::declaration::Venue;
use serde::Deserialize;
use serde_json::Value;

use crate::control_plane::{self, Apply, Expectation};

pub(crate) const VERSION: u64 = 1;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct CaseFile {
    pub policy: String,
    pub about: String,
    pub with: Option<Vec<PathBuf>>,
    pub settings: Option<Settings>,
    pub context: Option<Vec<PathBuf>>,
    pub fail_lookups: Option<Vec<String>>,
    pub checks: Vec<Check>,
}

/// One input and the verdict that it must get. What it leaves out comes from its case.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Check {
    pub input: PathBuf,
    /// Files whose objects are applied together with the input.
    pub with: Option<Vec<PathBuf>>,
    pub old: Option<PathBuf>,
    pub user: Option<String>,
    pub settings: Option<Settings>,
    pub context: Option<Vec<PathBuf>>,
    pub fail_lookups: Option<Vec<String>>,
    /// At admission. Without it, no module is asked.
    pub verdict: Option<Verdict>,
    #[serde(default)]
    pub codes: BTreeSet<String>,
    pub(crate) files: Option<Stated>,
    pub(crate) audit: Option<Stated>,
    #[serde(default)]
    pub near_miss: BTreeSet<String>,
    #[serde(default, deserialize_with = "control_plane::entries")]
    pub control_plane: Vec<Expectation>,
    /// How `old` and the input reach that control plane.
    #[serde(default)]
    pub apply: Apply,
}

/// What a check says of files or of an audit.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stated {
    verdict: Verdict,
    codes: Option<BTreeSet<String>>,
}

/// A verdict, with exactly the codes that are raised.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expected {
    pub verdict: Verdict,
    pub codes: BTreeSet<String>,
}

impl Check {
    /// What it says of that venue, if anything.
    pub fn expected(&self, venue: Venue) -> Option<Expected> {
        let Stated { verdict, codes } = match venue {
            Venue::Admission => Stated { verdict: self.verdict?, codes: Some(self.codes.clone()) },
            Venue::Files => self.files.clone()?,
            Venue::Audit => self.audit.clone()?,
        };
        let own = || if verdict == Verdict::Pass { BTreeSet::new() } else { self.codes.clone() };
        Some(Expected { verdict, codes: codes.unwrap_or_else(own) })
    }

    /// What it says of files and of an audit.
    pub fn offline(&self) -> impl Iterator<Item = (Venue, Expected)> {
        Venue::OFFLINE.iter().filter_map(|venue| Some((*venue, self.expected(*venue)?)))
    }

    /// The codes that it expects anywhere.
    pub fn raised(&self) -> BTreeSet<String> {
        let expected = Venue::ALL.iter().filter_map(|venue| self.expected(*venue));
        expected.flat_map(|expected| expected.codes).collect()
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.verdict)?;
        if !self.codes.is_empty() {
            write!(f, " [{}]", Vec::from_iter(self.codes.iter().map(String::as_str)).join(", "))?;
        }
        Ok(())
    }
}

/// Ordered by weight. A mutation outweighs a warning, since it usually comes with one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Pass,
    Warn,
    Mutate,
    Deny,
}

impl Verdict {
    pub fn of(response: &AdmissionResponse) -> Self {
        match response {
            AdmissionResponse { allowed: false, .. } => Self::Deny,
            AdmissionResponse { patch: Some(_), .. } => Self::Mutate,
            AdmissionResponse { warnings, .. } if !warnings.is_empty() => Self::Warn,
            _ => Self::Pass,
        }
    }

    pub fn of_all(responses: &[AdmissionResponse]) -> Self {
        responses.iter().map(Self::of).max().unwrap_or(Self::Pass)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Pass => "pass",
            Self::Warn => "warn",
            Self::Mutate => "mutate",
            Self::Deny => "deny",
        })
    }
}

impl CaseFile {
    pub(crate) fn parse(mut fields: Settings) -> Result<Self, String> {
        // First, since a later format may have keys that this one refuses.
        match fields.remove("version") {
            Some(version) if version == VERSION => {}
            Some(other) => {
                return Err(format!("version is {other}, and this release reads only {VERSION}"));
            }
            None => return Err(format!("`version: {VERSION}` is missing")),
        }
        let file: Self = serde_path_to_error::deserialize(Value::from(fields))
            .map_err(|error| error.to_string())?;
        file.validate()?;
        Ok(file)
    }

    fn validate(&self) -> Result<(), String> {
        if self.policy.is_empty() || self.policy.contains(['/', '\\']) {
            return Err("policy must be the name of a module, without its folder".into());
        }
        if self.checks.is_empty() {
            return Err("checks is empty".into());
        }
        for (index, check) in self.checks.iter().enumerate() {
            if check.verdict.is_none() && check.offline().next().is_none() {
                return Err(format!("checks[{index}] needs `verdict`, `files` or `audit`"));
            }
            if check.apply == Apply::Server && check.control_plane.is_empty() {
                return Err(format!("checks[{index}] has `apply`, which needs `controlPlane`"));
            }
            if let Some(code) = check.raised().intersection(&check.near_miss).next() {
                return Err(format!("checks[{index}] has {code} in both codes and nearMiss"));
            }
        }
        Ok(())
    }
}

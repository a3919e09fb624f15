//! A quantity together with the way that it is written.

use pitfall_sdk::prelude::*;
use pitfall_sdk::view::Raw;
use pitfall_workloads::Quantity;
use serde::Deserializer;
use serde::de::Error;

const MEBIBYTE: Quantity = Quantity::whole(1 << 20);
/// `1M` is a little under `1Mi`, and people do write it for "next to nothing".
const MEGABYTE: Quantity = Quantity::whole(1_000_000);
/// `1M`, the least that a suffix for bytes is likely to give.
const MILLION_CPUS: Quantity = Quantity::whole(1_000_000);

/// At admission the text is the API server's, so `4000m` has become `4`. Judge the value alone.
#[derive(Clone, Debug)]
pub struct Written {
    pub value: Quantity,
    text: String,
}

impl Written {
    /// Zero is not under anything, since it means that there is no limit.
    pub fn is_under(&self, bound: Quantity) -> bool {
        Quantity::ZERO < self.value && self.value < bound
    }

    pub fn is_under_mebibyte(&self) -> bool {
        self.is_under(MEBIBYTE)
    }

    pub fn is_under_megabyte(&self) -> bool {
        self.is_under(MEGABYTE)
    }

    pub fn is_millions_of_cpus(&self) -> bool {
        self.value >= MILLION_CPUS
    }

    /// `is "4000m", which is 4 bytes`
    pub fn as_bytes(&self) -> String {
        let bytes = match self.value.billionths() / Quantity::whole(1).billionths() {
            0 => "less than one byte".into(),
            1 => "1 byte".into(),
            count => format!("{count} bytes"),
        };
        format!("is {}, which is {bytes}", quote(&self.text))
    }

    /// `is "250M", which is 250 million CPUs`
    pub fn as_cpus(&self) -> String {
        let millions = self.value.billionths() / MILLION_CPUS.billionths();
        format!("is {}, which is {millions} million CPUs", quote(&self.text))
    }

    pub fn remedy_for_bytes(&self) -> String {
        match self.split() {
            (number, "m") => format!("Write {number}Mi: m means thousandths."),
            (_, "") => {
                "Give it a unit, Mi or Gi. A bare number is bytes, and m is thousandths.".into()
            }
            _ => "Write it in Mi or Gi.".into(),
        }
    }

    pub fn remedy_for_cpus(&self) -> String {
        match self.split() {
            (number, "M" | "Mi") => format!("Write {number}m, which is thousandths of a CPU."),
            _ => "Write a number of CPUs, or thousandths of one as in 250m.".into(),
        }
    }

    fn split(&self) -> (&str, &str) {
        self.text.split_at(self.text.trim_end_matches(char::is_alphabetic).len())
    }
}

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = Raw::deserialize(deserializer)?.get().trim_matches('"').trim();
        let value = Quantity::parse(text).ok_or_else(|| Error::custom("not a quantity"))?;
        Ok(Self { value, text: text.into() })
    }
}

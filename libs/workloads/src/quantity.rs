//! Kubernetes quantities: `500Mi`, `0.5`, `100m`, `1e9`.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// One whole unit, in billionths.
const ONE: i128 = 1_000_000_000;

/// An amount of a resource. It compares by value, so `1Gi` equals `1024Mi`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Quantity {
    billionths: i128,
}

impl Quantity {
    pub const ZERO: Self = Self::whole(0);

    /// So many bytes, CPUs or devices.
    pub const fn whole(units: i64) -> Self {
        Self { billionths: units as i128 * ONE }
    }

    /// Rounds away from zero to a billionth, as Kubernetes does. Absurdly large values saturate.
    pub fn parse(text: &str) -> Option<Self> {
        if text.is_empty() {
            return None;
        }
        // Kubernetes reads missing digits as zero, so "Mi" is valid.
        let (is_negative, rest) = Decimal::split_sign(text);
        let (number, suffix) = Decimal::split(rest);
        let (floor, is_exact) = match binary_power(suffix) {
            Some(power) => number.times(ONE << power),
            None => number.times_ten_to(decimal_power(suffix)?.saturating_add(9)),
        };
        let magnitude = floor.saturating_add((!is_exact).into());
        Some(Self { billionths: if is_negative { -magnitude } else { magnitude } })
    }

    pub fn billionths(self) -> i128 {
        self.billionths
    }

    pub fn is_whole(self) -> bool {
        self.billionths % ONE == 0
    }

    pub fn is_negative(self) -> bool {
        self < Self::ZERO
    }

    pub fn saturating_add(self, other: Self) -> Self {
        Self { billionths: self.billionths.saturating_add(other.billionths) }
    }

    /// As whole bytes, in the largest binary unit that divides them.
    pub fn show_bytes(self) -> String {
        let bytes = self.billionths / ONE;
        let units = [(30, "Gi"), (20, "Mi"), (10, "Ki")];
        let fitting = units.into_iter().find(|(power, _)| bytes != 0 && bytes % (1 << power) == 0);
        let (power, unit) = fitting.unwrap_or((0, ""));
        format!("{}{unit}", bytes >> power)
    }
}

/// From a number or a string. The API server takes spaces around the latter.
impl<'de> Deserialize<'de> for Quantity {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Whole(i64),
            Fraction(f64),
            Text(String),
        }
        let quantity = match Written::deserialize(deserializer) {
            Ok(Written::Whole(units)) => Some(Self::whole(units)),
            Ok(Written::Fraction(number)) => Self::parse(&number.to_string()),
            Ok(Written::Text(text)) => Self::parse(text.trim()),
            Err(_) => None,
        };
        quantity.ok_or_else(|| Error::custom("not a quantity"))
    }
}

fn binary_power(suffix: &str) -> Option<usize> {
    let position = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"].iter().position(|unit| *unit == suffix)?;
    Some(10 * (position + 1))
}

fn decimal_power(suffix: &str) -> Option<i64> {
    let units = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
    match units.iter().zip((-9..).step_by(3)).find(|(unit, _)| **unit == suffix) {
        Some((_, power)) => Some(power),
        None => suffix.strip_prefix(['e', 'E'])?.parse().ok(),
    }
}

/// The digits before a unit, in a quantity or in one of Go's durations. There can be any number.
#[derive(Clone, Copy, Debug)]
pub struct Decimal<'a> {
    whole: &'a str,
    fraction: &'a str,
}

impl<'a> Decimal<'a> {
    /// Splits off a leading sign; true for a minus.
    pub fn split_sign(text: &str) -> (bool, &str) {
        match text.strip_prefix('-') {
            Some(rest) => (true, rest),
            None => (false, text.strip_prefix('+').unwrap_or(text)),
        }
    }

    /// Splits `12.5Mi` into `12.5` and `Mi`. Either may be empty.
    pub fn split(text: &'a str) -> (Self, &'a str) {
        fn digits(text: &str) -> (&str, &str) {
            text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
        }
        let (whole, rest) = digits(text);
        let (fraction, rest) = rest.strip_prefix('.').map_or(("", rest), digits);
        (Self { whole, fraction }, rest)
    }

    pub fn has_digits(self) -> bool {
        !self.whole.is_empty() || !self.fraction.is_empty()
    }

    /// The product, rounded down and saturating, and whether that was exact.
    pub fn times(self, unit: i128) -> (i128, bool) {
        let value = |digit: u8| i128::from(digit - b'0');
        let whole = (self.whole.bytes())
            .fold(0, |sum: i128, digit| sum.saturating_mul(10).saturating_add(value(digit)));
        let (carry, is_exact) =
            self.fraction.bytes().rfold((0, true), |(carry, is_exact), digit| {
                let sum = value(digit).saturating_mul(unit).saturating_add(carry);
                (sum / 10, is_exact && sum % 10 == 0)
            });
        (whole.saturating_mul(unit).saturating_add(carry), is_exact)
    }

    fn times_ten_to(self, power: i64) -> (i128, bool) {
        let factor = 10_i128.saturating_pow(power.unsigned_abs().min(40) as u32);
        if power >= 0 {
            return self.times(factor);
        }
        let (value, is_exact) = self.times(1);
        (value / factor, is_exact && value % factor == 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Option<i128> {
        Quantity::parse(text).map(Quantity::billionths)
    }

    #[test]
    fn every_kind_of_suffix() {
        for (text, expected) in [
            ("0", 0),
            ("Mi", 0),
            ("2", 2 * ONE),
            ("+.5", ONE / 2),
            ("100m", ONE / 10),
            ("-1k", -1000 * ONE),
            ("1.5Ki", 1536 * ONE),
            ("1Ei", ONE << 60),
            ("1E", ONE * ONE * ONE),
            ("12E+2", 1200 * ONE),
            ("1e-3", ONE / 1000),
        ] {
            assert_eq!(parse(text), Some(expected), "{text}");
        }
    }

    #[test]
    fn extremes_keep_their_sign() {
        assert_eq!(parse("0.1n"), Some(1));
        assert_eq!(parse("-1e-99999"), Some(-1));
        assert_eq!(parse("0e99999"), Some(0));
        assert_eq!(parse("-9.9e9223372036854775807"), Some(-i128::MAX));
    }

    #[test]
    fn what_kubernetes_refuses_is_refused() {
        for text in
            ["", "500MB", "1K", "1mi", "1 Gi", " 1", "<500Mi", "10%", "1e", "1e1.5", "1.2.3", "é"]
        {
            assert_eq!(parse(text), None, "{text}");
        }
    }

    #[test]
    fn sums_are_shown_as_people_write_them() {
        for text in ["0", "1001", "1124Mi", "2Gi"] {
            assert_eq!(Quantity::parse(text).unwrap().show_bytes(), text);
        }
    }

    #[test]
    fn a_field_may_hold_a_number_or_a_string() {
        let read = |json| serde_json::from_str::<Quantity>(json).ok();
        for (json, text) in [("1024", "1Ki"), ("0.1", "100m"), (r#"" 1Gi ""#, "1024Mi")] {
            assert_eq!(read(json), Some(Quantity::parse(text).unwrap()), "{json}");
        }
        for json in ["true", "[1]", r#""1GB""#] {
            assert_eq!(read(json), None, "{json}");
        }
    }
}

//! Kubernetes quantities: `500Mi`, `0.5`, `100m`, `1e9`.

use super::{decimal, scale, sign};

/// One whole unit, in what [`parse`] returns.
pub const ONE: i128 = 1_000_000_000;

/// In billionths, rounded away from zero as Kubernetes does. Absurdly large values saturate.
pub fn parse(text: &str) -> Option<i128> {
    if text.is_empty() {
        return None;
    }
    // Kubernetes reads missing digits as zero, so "Mi" is valid.
    let (is_negative, rest) = sign(text);
    let (whole, fraction, suffix) = decimal(rest);
    let (floor, is_exact) = match binary_power(suffix) {
        Some(power) => scale(whole, fraction, ONE << power),
        None => scale_by_ten(whole, fraction, decimal_power(suffix)?.saturating_add(9)),
    };
    let magnitude = floor.saturating_add((!is_exact).into());
    Some(if is_negative { -magnitude } else { magnitude })
}

/// Whole bytes, in the largest binary unit that divides them.
pub fn show(quantity: i128) -> String {
    let bytes = quantity / ONE;
    let units = [(30, "Gi"), (20, "Mi"), (10, "Ki")];
    let fitting = units.into_iter().find(|(power, _)| bytes != 0 && bytes % (1 << power) == 0);
    let (power, unit) = fitting.unwrap_or((0, ""));
    format!("{}{unit}", bytes >> power)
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

fn scale_by_ten(whole: &str, fraction: &str, power: i64) -> (i128, bool) {
    let factor = 10_i128.saturating_pow(power.unsigned_abs().min(40) as u32);
    if power >= 0 {
        return scale(whole, fraction, factor);
    }
    let (value, is_exact) = scale(whole, fraction, 1);
    (value / factor, is_exact && value % factor == 0)
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!(show(parse(text).unwrap()), text);
        }
    }
}

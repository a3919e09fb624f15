//! Go's durations: `90s`, `1h30m`, `-1.5ms`.

use pitfall_workloads::Decimal;

pub const MILLISECOND: i64 = 1_000_000;
pub const SECOND: i64 = 1000 * MILLISECOND;
pub const MINUTE: i64 = 60 * SECOND;

/// In nanoseconds.
pub fn parse(text: &str) -> Option<i64> {
    let (is_negative, mut rest) = Decimal::split_sign(text);
    if rest == "0" {
        return Some(0);
    }
    let mut total: i128 = 0;
    loop {
        let (number, after) = Decimal::split(rest);
        if !number.has_digits() {
            return None;
        }
        let end = after.find(|c: char| c == '.' || c.is_ascii_digit()).unwrap_or(after.len());
        let (unit, after) = after.split_at(end);
        let unit = match unit {
            "ns" => 1,
            "us" | "\u{b5}s" | "\u{3bc}s" => 1000,
            "ms" => MILLISECOND,
            "s" => SECOND,
            "m" => MINUTE,
            "h" => 60 * MINUTE,
            _ => return None,
        };
        total = total.saturating_add(number.times(unit.into()).0);
        rest = after;
        if rest.is_empty() {
            return i64::try_from(if is_negative { -total } else { total }).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_add_up() {
        for (text, expected) in [
            ("0", 0),
            ("-0", 0),
            ("0h0m0s", 0),
            ("1h30m", 90 * MINUTE),
            ("+1.5s", 1500 * MILLISECOND),
            (".5m", 30 * SECOND),
            ("-5.s", -5 * SECOND),
            ("1\u{b5}s1ns", 1001),
            ("9223372036854775807ns", i64::MAX),
            ("-9223372036854775808ns", i64::MIN),
        ] {
            assert_eq!(parse(text), Some(expected), "{text}");
        }
    }

    #[test]
    fn what_go_refuses_is_refused() {
        for text in
            ["", "-", "30", "00", "1d", "1S", "s", ".s", "1m 30s", "1m30", "1.2.3s", "2562048h"]
        {
            assert_eq!(parse(text), None, "{text}");
        }
        assert_eq!(parse(&format!("{}h", "9".repeat(100))), None);
    }
}

//! Values as Go's libraries read them. Public for the fuzz targets.

pub mod cpu_list;
pub mod duration;
pub mod quantity;

/// Splits off a leading sign; true for a minus.
fn sign(text: &str) -> (bool, &str) {
    match text.strip_prefix('-') {
        Some(rest) => (true, rest),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    }
}

/// Splits `12.5Mi` into `12`, `5` and `Mi`. Any of them may be empty.
fn decimal(text: &str) -> (&str, &str, &str) {
    fn digits(text: &str) -> (&str, &str) {
        text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
    }
    let (whole, rest) = digits(text);
    let (fraction, rest) = rest.strip_prefix('.').map_or(("", rest), digits);
    (whole, fraction, rest)
}

/// `whole.fraction` times `unit`, rounded down and saturating, and whether that was exact.
fn scale(whole: &str, fraction: &str, unit: i128) -> (i128, bool) {
    let value = |digit: u8| i128::from(digit - b'0');
    let whole = (whole.bytes())
        .fold(0, |sum: i128, digit| sum.saturating_mul(10).saturating_add(value(digit)));
    let (carry, is_exact) = fraction.bytes().rfold((0, true), |(carry, is_exact), digit| {
        let sum = value(digit).saturating_mul(unit).saturating_add(carry);
        (sum / 10, is_exact && sum % 10 == 0)
    });
    (whole.saturating_mul(unit).saturating_add(carry), is_exact)
}

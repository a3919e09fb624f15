//! The type that Go's YAML library gives a scalar, and the spelling it gives a key.

use std::borrow::Cow;

use base64::Engine;

use crate::{Cause, Value};

/// The value of a scalar under a tag of the `!!` namespace.
pub(crate) fn tagged<'a>(tag: &str, text: Cow<'a, str>) -> Result<Value<'a>, Cause> {
    match tag {
        "binary" => {
            let bytes = base64::engine::general_purpose::STANDARD
                .decode(text.replace(['\r', '\n'], ""))
                .map_err(|_| Cause::WrongTag)?;
            let text = String::from_utf8_lossy(&bytes).into_owned();
            Ok(Value::String(text.into()))
        }
        "null" | "bool" | "int" | "float" => match (tag, plain(text)) {
            ("null", value @ Value::Null)
            | ("bool", value @ Value::Bool(_))
            | ("int", value @ Value::Int(_))
            | ("float", value @ Value::Float(_)) => Ok(value),
            ("float", Value::Int(value)) => Ok(Value::Float(value as f64)),
            _ => Err(Cause::WrongTag),
        },
        _ => Ok(Value::String(text)),
    }
}

/// The value of a scalar that has neither quotes nor a tag.
pub(crate) fn plain(text: Cow<'_, str>) -> Value<'_> {
    match text.as_ref() {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" | "true" | "True" | "TRUE" => {
            Value::Bool(true)
        }
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" | "false" | "False" | "FALSE" => {
            Value::Bool(false)
        }
        ".inf" | ".Inf" | ".INF" | "+.inf" | "+.Inf" | "+.INF" => Value::Float(f64::INFINITY),
        "-.inf" | "-.Inf" | "-.INF" => Value::Float(f64::NEG_INFINITY),
        ".nan" | ".NaN" | ".NAN" => Value::Float(f64::NAN),
        other => number(other).unwrap_or(Value::String(text)),
    }
}

fn number(text: &str) -> Option<Value<'static>> {
    let first = *text.as_bytes().first()?;
    if !matches!(first, b'0'..=b'9' | b'+' | b'-' | b'.') {
        return None;
    }
    // After a leading point, Go allows an underscore only between two digits.
    let is_digit = |c: char| c.is_ascii_digit();
    let between_digits =
        |(at, _)| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit);
    if first == b'.' && !text.match_indices('_').all(between_digits) {
        return None;
    }
    let digits = without_underscores(text);
    match integer(&digits) {
        Some(value) => Some(i64::try_from(value).map_or(Value::Float(value as f64), Value::Int)),
        // Rust's grammar is Go's but for the words `inf` and `nan`; an overflow stays a string.
        None => digits.parse().ok().filter(|value: &f64| value.is_finite()).map(Value::Float),
    }
}

fn without_underscores(text: &str) -> Cow<'_, str> {
    if text.contains('_') { text.replace('_', "").into() } else { text.into() }
}

/// An integer that fits Go's `int64` or, written without a sign, its `uint64`.
fn integer(text: &str) -> Option<i128> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (radix, digits) = match unsigned.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &unsigned[2..]),
        [b'0', b'o' | b'O', ..] => (8, &unsigned[2..]),
        [b'0', b'b' | b'B', ..] => (2, &unsigned[2..]),
        [b'0', _, ..] => (8, &unsigned[1..]),
        _ => (10, unsigned),
    };
    if digits.starts_with(['+', '-']) {
        // Go tries once more behind `0b`, and there takes a sign.
        return i64::from_str_radix(text.strip_prefix("0b")?, 2).ok().map(i128::from);
    }
    let magnitude = i128::from(u64::from_str_radix(digits, radix).ok()?);
    let value = if text.starts_with('-') { -magnitude } else { magnitude };
    (unsigned.len() == text.len() || i64::try_from(value).is_ok()).then_some(value)
}

/// The JSON key for a value that was written as `spelling`.
pub(crate) fn key<'a>(value: Value<'a>, spelling: &str) -> Result<Cow<'a, str>, Cause> {
    match value {
        Value::String(text) => Ok(text),
        Value::Bool(value) => Ok(if value { "true" } else { "false" }.into()),
        Value::Int(value) => Ok(value.to_string().into()),
        // A `uint64` is held as a float here, but Go has no key for it.
        Value::Float(value) if integer(&without_underscores(spelling)).is_none() => {
            Ok(float_key(value as f32).into())
        }
        _ => Err(Cause::UnsupportedKey),
    }
}

/// Go's shortest `%g` of a 32-bit float.
fn float_key(value: f32) -> String {
    let scientific = format!("{value:e}");
    let Some((mantissa, exponent)) = scientific.split_once('e') else {
        return scientific.to_ascii_lowercase().replace("inf", ".inf").replace("nan", ".nan");
    };
    match exponent.parse::<i32>() {
        Ok(exponent) if !(-4..6).contains(&exponent) => format!("{mantissa}e{exponent:+03}"),
        _ => value.to_string(),
    }
}

//! Numbers in messages.

use pitfall_workloads::{Quantity, Replicas};

const UNITS: [(&str, i128); 8] = [
    ("Ti", 1 << 40),
    ("T", 1_000_000_000_000),
    ("Gi", 1 << 30),
    ("G", 1_000_000_000),
    ("Mi", 1 << 20),
    ("M", 1_000_000),
    ("Ki", 1 << 10),
    ("k", 1_000),
];
/// Below this a number is more likely a count of CPUs, devices or pods than of bytes.
const SMALLEST_WITH_UNIT: i128 = 10_000;

/// The API server rounds every resource up to thousandths.
pub fn thousandths(quantity: Quantity) -> i128 {
    quantity.billionths().saturating_add(999_999).div_euclid(1_000_000)
}

/// In the largest unit that divides it.
pub fn show(quantity: Quantity) -> String {
    let thousandths = thousandths(quantity);
    if thousandths % 1000 != 0 {
        return format!("{thousandths}m");
    }
    let whole = thousandths / 1000;
    let fits = |(_, size): &(&str, i128)| whole >= SMALLEST_WITH_UNIT && whole % size == 0;
    let (unit, size) = UNITS.into_iter().find(fits).unwrap_or(("", 1));
    format!("{}{unit}", whole / size)
}

/// A ratio, as a decimal number.
pub fn show_ratio(ratio: Quantity) -> String {
    let thousandths = thousandths(ratio);
    let digits = format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
    digits.trim_end_matches('0').trim_end_matches('.').into()
}

pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A resource's name, in quotes unless it is one of the plain ones.
pub fn resource_name(name: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-./".contains(&byte);
    if (1..=63).contains(&name.len()) && name.bytes().all(is_plain) {
        name.into()
    } else {
        pitfall_sdk::text::quote(name)
    }
}

/// "its 3 replicas", or what its autoscaler keeps at least.
pub fn replicas(replicas: &Replicas) -> String {
    let number = count(replicas.count.into(), "replica");
    match &replicas.autoscaler {
        Some(autoscaler) => format!("the minimum of {number} of {autoscaler}"),
        None => format!("its {number}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantities_are_shown_as_people_write_them() {
        for text in ["0", "250m", "1500m", "2", "1000", "128974848001", "500M", "1536Mi", "1Ti"] {
            assert_eq!(show(Quantity::parse(text).unwrap()), text);
        }
        for text in ["10", "1.5", "1.025"] {
            assert_eq!(show_ratio(Quantity::parse(text).unwrap()), text);
        }
    }
}

//! Linux CPU lists: `0-3,8`.

/// Whether `text` is numbers and ascending ranges, separated by commas.
pub fn is_valid(text: &str) -> bool {
    text.split(',').all(|range| {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        matches!((first.parse::<u64>(), last.parse::<u64>()), (Ok(first), Ok(last)) if first <= last)
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn ranges_ascend_and_nothing_is_blank() {
        for text in ["0", "0-3,8", "8,0-3,2", "4-4"] {
            assert!(super::is_valid(text), "{text}");
        }
        for text in ["0, 1", "3-0", "0,", "-1", "0-", "0-1-2", "0..3", "all"] {
            assert!(!super::is_valid(text), "{text}");
        }
    }
}

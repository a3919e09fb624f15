//! Base64 as the API server reads it, and the words that stand in for it.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, PAD};

const GO: GeneralPurpose =
    GeneralPurpose::new(&STANDARD, PAD.with_decode_allow_trailing_bits(true));

/// Go's decoder insists on padding, and passes over line breaks but no other space.
pub fn decode_base64(text: impl AsRef<[u8]>) -> Option<Vec<u8>> {
    let symbols = text.as_ref().iter().copied().filter(|byte| !matches!(byte, b'\r' | b'\n'));
    GO.decode(Vec::from_iter(symbols)).ok()
}

/// Whether `text` is a few words that people write where a key or a certificate will go.
pub fn asks_to_be_replaced(text: &str) -> bool {
    const MAX_BYTES: usize = 200;
    const WORDS: [&str; 11] = [
        "***",
        "...",
        "base64",
        "changeme",
        "dummy",
        "placeholder",
        "redacted",
        "replace",
        "todo",
        "xxx",
        "your",
    ];
    text.len() <= MAX_BYTES && {
        let letters = text.to_ascii_lowercase().replace(['-', '_', ' '], "");
        WORDS.iter().any(|word| letters.contains(word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_breaks_and_stray_bits_are_taken() {
        for text in ["YWJjZA==", "YWJj\r\nZA==\n", "YWJjZB=="] {
            assert_eq!(decode_base64(text).unwrap(), b"abcd", "{text}");
        }
        assert_eq!(decode_base64("").unwrap(), b"");
    }

    #[test]
    fn spaces_missing_padding_and_the_url_alphabet_are_refused() {
        for text in ["YWJj ZA==", "YWJjZA", "YWJjZA=", "YQ==YQ==", "a-b_"] {
            assert_eq!(decode_base64(text), None, "{text}");
        }
    }
}

//! Data URLs, base64 and gzip.

use std::fmt;
use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::bufread::MultiGzDecoder;

/// How much is decompressed and parsed for one object, over all its files. Real ones hold a tenth
/// of it, and at its worst it parses well within a webhook's deadline.
pub const MAX_DECODED_BYTES: usize = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undecodable {
    DataUrl,
    Base64,
    Gzip,
    TooLarge,
    UnknownEncoding,
}

/// Continues the path of the field that holds the file.
impl fmt::Display for Undecodable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::DataUrl => f.write_str("is a data URL without a comma"),
            Self::Base64 => f.write_str("is not valid base64"),
            Self::Gzip => f.write_str("is not valid gzip data"),
            Self::TooLarge => {
                write!(
                    f,
                    "takes the decoded files past the limit of {} KiB",
                    MAX_DECODED_BYTES >> 10
                )
            }
            Self::UnknownEncoding => f.write_str("has an unknown encoding"),
        }
    }
}

/// The content of a `data:` URL, or `None` for a URL that points elsewhere.
pub fn data_url(url: &str) -> Result<Option<Vec<u8>>, Undecodable> {
    let Some((_, rest)) = url.split_once(':').filter(|(s, _)| s.eq_ignore_ascii_case("data"))
    else {
        return Ok(None);
    };
    let (media_type, data) = rest.split_once(',').ok_or(Undecodable::DataUrl)?;
    let data: Vec<u8> = percent_encoding::percent_decode_str(data).collect();
    if media_type.ends_with(";base64") { base64(&data).map(Some) } else { Ok(Some(data)) }
}

/// Lenient about line breaks and padding, which YAML block scalars and people get wrong.
pub fn base64(encoded: &[u8]) -> Result<Vec<u8>, Undecodable> {
    const ENGINE: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        GeneralPurposeConfig::new()
            .with_decode_padding_mode(DecodePaddingMode::Indifferent)
            .with_decode_allow_trailing_bits(true),
    );
    let mut encoded = encoded.to_vec();
    encoded.retain(|byte| !byte.is_ascii_whitespace());
    ENGINE.decode(encoded).map_err(|_| Undecodable::Base64)
}

/// Decompresses files until [`MAX_DECODED_BYTES`] are spent.
#[derive(Debug, Default)]
pub struct Inflater {
    spent: usize,
}

impl Inflater {
    pub fn gunzip(&mut self, compressed: &[u8]) -> Result<Vec<u8>, Undecodable> {
        let left = MAX_DECODED_BYTES.saturating_sub(self.spent);
        let mut inflated = Vec::new();
        let read = MultiGzDecoder::new(compressed).take(left as u64 + 1).read_to_end(&mut inflated);
        self.spent = self.spent.saturating_add(inflated.len());
        match read {
            Ok(size) if size > left => Err(Undecodable::TooLarge),
            Ok(_) => Ok(inflated),
            Err(_) => Err(Undecodable::Gzip),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    fn gzip(data: &[u8]) -> Vec<u8> {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        encoder.write_all(data).unwrap();
        encoder.finish().unwrap()
    }

    #[test]
    fn data_urls_in_every_spelling() {
        for (url, expected) in [
            ("data:,a%20%3D%201%0A", "a = 1\n"),
            ("data:,1+1,100%", "1+1,100%"),
            ("data:text/plain;charset=utf-8;base64,YSA9IDE=", "a = 1"),
            ("data:;base64,YSA9\nIDE", "a = 1"),
            ("DATA:;base64,YSA9IDE%3D", "a = 1"),
            ("data:,", ""),
        ] {
            assert_eq!(data_url(url), Ok(Some(expected.into())), "{url}");
        }
    }

    #[test]
    fn remote_and_broken_urls_are_told_apart() {
        assert_eq!(data_url("https://example.com/a,b"), Ok(None));
        assert_eq!(data_url("data:text/plain"), Err(Undecodable::DataUrl));
        assert_eq!(data_url("data:;base64,*"), Err(Undecodable::Base64));
    }

    #[test]
    fn the_limit_is_exact_and_shared_by_all_files() {
        let half = gzip(&vec![0; MAX_DECODED_BYTES / 2]);
        let mut inflater = Inflater::default();
        assert_eq!(inflater.gunzip(&half).unwrap().len(), MAX_DECODED_BYTES / 2);
        assert_eq!(inflater.gunzip(&half).unwrap().len(), MAX_DECODED_BYTES / 2);
        assert_eq!(inflater.gunzip(&gzip(b"a")), Err(Undecodable::TooLarge));
    }

    #[test]
    fn cut_gzip_data_is_refused() {
        let whole = gzip(b"some text");
        for cut in 1..whole.len() {
            assert_eq!(Inflater::default().gunzip(&whole[..cut]), Err(Undecodable::Gzip), "{cut}");
        }
    }
}

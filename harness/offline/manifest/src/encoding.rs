//! From a file's bytes to text, and from places in that text back to the bytes.

use crate::MAX_FILE_BYTES;

const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";

/// What it takes to write the file again, byte for byte.
#[derive(Default)]
pub(crate) enum Original {
    /// The text itself.
    #[default]
    Utf8,
    Utf8WithBom,
    /// UTF-8 with stray bytes, such as a Latin-1 comment. Like kubectl, we read them as U+FFFD.
    Damaged(Vec<u8>),
    Utf16 {
        bytes: Vec<u8>,
        big_endian: bool,
        bom: usize,
    },
}

/// The text, without its byte-order mark.
pub(crate) fn decode(mut bytes: Vec<u8>) -> Result<(String, Original), String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("the file is larger than the limit of {} GiB", MAX_FILE_BYTES >> 30));
    }
    let (big_endian, bom) = match bytes[..] {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err("the file is in UTF-32, which kubectl cannot read; save it as UTF-8".into());
        }
        [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4, ..] => {
            return Err("the file is compressed; unpack it first".into());
        }
        [0xff, 0xfe, ..] => (false, 2),
        [0xfe, 0xff, ..] => (true, 2),
        [1..0x80, 0, 1..0x80, 0, ..] => (false, 0),
        [0, 1..0x80, 0, 1..0x80, ..] => (true, 0),
        _ if str::from_utf8(&bytes).is_err() => {
            let text = String::from_utf8_lossy(without_bom(&bytes)).into_owned();
            return Ok((text, Original::Damaged(bytes)));
        }
        _ => {
            let marked = bytes.starts_with(UTF8_BOM);
            bytes.drain(..if marked { UTF8_BOM.len() } else { 0 });
            let text = String::from_utf8(bytes).map_err(|error| error.to_string())?;
            return Ok((text, if marked { Original::Utf8WithBom } else { Original::Utf8 }));
        }
    };
    let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
    let units = bytes[bom..].as_chunks().0.iter().map(|&pair| unit(pair));
    let text = char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
    Ok((text.collect(), Original::Utf16 { bytes, big_endian, bom }))
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes)
}

impl Original {
    /// The file with a `"` put in at each of the ascending `offsets` of its text.
    pub fn with_quotes(&self, text: &str, offsets: &[usize]) -> Vec<u8> {
        match self {
            Self::Utf8 => insert(text.as_bytes(), b"\"", offsets.iter().copied()),
            Self::Utf8WithBom => [UTF8_BOM, &Self::Utf8.with_quotes(text, offsets)].concat(),
            Self::Damaged(bytes) => insert(bytes, b"\"", damaged_offsets(bytes, offsets)),
            Self::Utf16 { bytes, big_endian, bom } => {
                let (mut in_text, mut in_bytes) = (0, *bom);
                let offsets = offsets.iter().map(|&offset| {
                    in_bytes += 2 * text[in_text..offset].encode_utf16().count();
                    in_text = offset;
                    in_bytes
                });
                insert(bytes, if *big_endian { b"\0\"" } else { b"\"\0" }, offsets)
            }
        }
    }
}

fn damaged_offsets(bytes: &[u8], offsets: &[usize]) -> Vec<usize> {
    let body = without_bom(bytes);
    let (mut in_text, mut in_bytes) = (0, bytes.len() - body.len());
    let mut pending = offsets.iter().peekable();
    let mut mapped = Vec::with_capacity(offsets.len());
    for chunk in body.utf8_chunks() {
        let valid = chunk.valid().len();
        while let Some(offset) = pending.next_if(|&&offset| offset <= in_text + valid) {
            mapped.push(in_bytes + offset - in_text);
        }
        in_text += valid + char::REPLACEMENT_CHARACTER.len_utf8();
        in_bytes += valid + chunk.invalid().len();
    }
    mapped
}

fn insert(bytes: &[u8], mark: &[u8], offsets: impl IntoIterator<Item = usize>) -> Vec<u8> {
    let mut edited = Vec::with_capacity(bytes.len() + bytes.len() / 64);
    let mut copied = 0;
    for offset in offsets {
        edited.extend_from_slice(&bytes[copied..offset]);
        edited.extend_from_slice(mark);
        copied = offset;
    }
    edited.extend_from_slice(&bytes[copied..]);
    edited
}

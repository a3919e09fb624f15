//! The ways in which editors and shells save one and the same text.

use proptest::prelude::*;

#[derive(Clone, Copy, Debug)]
pub enum Encoding {
    Utf8,
    /// With one stray Latin-1 byte in place of each `§`.
    Damaged,
    Utf16Le,
    Utf16Be,
}

#[derive(Clone, Copy, Debug)]
pub struct Saved {
    encoding: Encoding,
    /// UTF-16 always has one.
    bom: bool,
    line_end: &'static str,
    final_line_end: bool,
}

pub fn any_way() -> impl Strategy<Value = Saved> {
    use Encoding::{Damaged, Utf8, Utf16Be, Utf16Le};
    let encodings = prop::sample::select(&[Utf8, Damaged, Utf16Le, Utf16Be][..]);
    let line_ends = prop::sample::select(&["\n", "\r\n", "\r", "  \n", " \t\r\n"][..]);
    (encodings, any::<bool>(), line_ends, any::<bool>()).prop_map(
        |(encoding, bom, line_end, final_line_end)| Saved {
            encoding,
            bom,
            line_end,
            final_line_end,
        },
    )
}

impl Saved {
    pub fn bytes(self, text: &str) -> Vec<u8> {
        let text = if self.final_line_end { text } else { text.trim_end() };
        let bom = if self.bom || matches!(self.encoding, Encoding::Utf16Le | Encoding::Utf16Be) {
            "\u{feff}"
        } else {
            ""
        };
        let text = format!("{bom}{}", text.replace('\n', self.line_end));
        match self.encoding {
            Encoding::Utf8 => text.into(),
            Encoding::Damaged => Vec::from_iter(text.split('§').map(str::as_bytes)).join(&0xa7),
            Encoding::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

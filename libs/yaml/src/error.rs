//! Why a document was refused. No message quotes the input, which may be a Secret.

use std::fmt;

use granit_parser::{ErrorKind, ScanError};

use crate::{MAX_DEPTH, MAX_VALUES};

/// A refusal, at a line of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Counted from 1.
    pub line: usize,
    pub cause: Cause,
}

/// A refusal, at a byte offset of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub offset: usize,
    pub cause: Cause,
}

/// What is wrong with a document.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    Syntax(String),
    UnknownAnchor,
    /// A key that JSON has no spelling for.
    UnsupportedKey,
    NotFinite,
    WrongTag,
    BadMerge,
    TooDeep,
    TooManyValues,
    TooManyAliases,
}

impl Cause {
    /// Whether the document may be sound, and is only too large.
    pub fn is_limit(&self) -> bool {
        matches!(self, Self::TooDeep | Self::TooManyValues | Self::TooManyAliases)
    }
}

impl Fault {
    pub fn locate(self, text: &str) -> Error {
        let breaks = text.bytes().take(self.offset).filter(|&byte| byte == b'\n');
        Error { line: breaks.count() + 1, cause: self.cause }
    }
}

impl From<&ScanError> for Cause {
    fn from(error: &ScanError) -> Self {
        let message = match error.kind() {
            ErrorKind::UnknownAnchor => return Self::UnknownAnchor,
            ErrorKind::RecursionLimitExceeded => return Self::TooDeep,
            ErrorKind::UnexpectedCharacter { .. } => {
                "a value starts with a character that YAML reserves or forbids; quote the value"
            }
            ErrorKind::TabNotAllowed
            | ErrorKind::TabInBlockIndentation
            | ErrorKind::TabInIndentation
            | ErrorKind::TabInPlainScalar
            | ErrorKind::TabAtBlockScalarStart => "a tab is used to indent; use spaces",
            ErrorKind::MappingValueNotAllowed => {
                "a colon is out of place; check the indentation, or quote the value that holds it"
            }
            ErrorKind::ExpectedBlockMappingKey => "a key was expected; check the indentation",
            ErrorKind::SimpleKeyExpected => "a key has no colon and space after it",
            ErrorKind::UnknownQuotedScalarEscape => {
                "a backslash in double quotes starts no known escape; double it, or use single quotes"
            }
            _ => return Self::Syntax(error.info()),
        };
        Self::Syntax(message.to_owned())
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax(message) => write!(f, "invalid YAML: {message}"),
            Self::UnknownAnchor => f.write_str(
                "an alias names no finished anchor of its document; \
                 quote a value that starts with *",
            ),
            Self::UnsupportedKey => f.write_str(
                "a key is null, a collection or too large a number, which JSON cannot hold; \
                 quote it",
            ),
            Self::NotFinite => {
                f.write_str("a value reads as infinity or NaN, which JSON cannot hold; quote it")
            }
            Self::WrongTag => f.write_str("a value is not of the type that its tag names"),
            Self::BadMerge => f.write_str("the merge key << needs a mapping or a list of mappings"),
            Self::TooDeep => write!(f, "nesting is deeper than the limit of {MAX_DEPTH} levels"),
            Self::TooManyValues => {
                write!(f, "one object holds more than the limit of {MAX_VALUES} values")
            }
            Self::TooManyAliases => f.write_str(
                "aliases expand past the limit of 16 MiB plus twice the size of the input",
            ),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for Error {}

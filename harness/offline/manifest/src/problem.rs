use std::fmt;

use crate::Language;

/// A part of a file that gave no object. The message never quotes the file, which may be a Secret.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    pub kind: ProblemKind,
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    /// Broken syntax, a broken object, or input past a limit.
    Invalid,
    /// An unrendered template; reported once per file.
    Template(Language),
    /// A file that is encrypted as a whole.
    Encrypted,
    /// A document in which SOPS has encrypted what would say which object it is.
    Sops,
    /// A well-formed document that is no Kubernetes object, such as a values file.
    NotAManifest,
    /// Text that kubectl accepts and drops unread. Worth a note, but no error.
    Unread,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}

impl std::error::Error for Problem {}

/// A [`Problem`] whose line is not counted yet.
pub(crate) struct Flaw {
    pub kind: ProblemKind,
    pub offset: usize,
    pub message: String,
}

impl Flaw {
    pub fn invalid(offset: usize, message: impl ToString) -> Self {
        Self { kind: ProblemKind::Invalid, offset, message: message.to_string() }
    }

    pub fn not_a_manifest(offset: usize, reason: &str) -> Self {
        let message = format!("not a Kubernetes object: {reason}");
        Self { kind: ProblemKind::NotAManifest, offset, message }
    }

    pub fn template(offset: usize, language: Language) -> Self {
        Self { kind: ProblemKind::Template(language), offset, message: language.advice().into() }
    }

    pub fn unread(offset: usize) -> Self {
        let message = "kubectl ignores everything from here to the next `---` line, because the \
                       document has ended; check the indentation, or add a `---` line";
        Self { kind: ProblemKind::Unread, offset, message: message.into() }
    }

    pub fn overwritten(offset: usize) -> Self {
        let message = "apiVersion is given again, and only the last of each key counts; if another \
                       object starts here, add a `---` line, or the one before it goes unchecked";
        Self { kind: ProblemKind::Unread, offset, message: message.into() }
    }
}

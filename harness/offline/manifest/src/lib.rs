//! Kubernetes objects read from a file as kubectl reads it, with their positions.
//!
//! Bytes go in; nothing here touches a file system or starts a thread, so it runs in a browser.
//!
//! ```
//! use pitfall_manifest::Manifest;
//! use pitfall_sdk::path;
//!
//! let yaml = "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: a\n  labels: {audit: on}\n";
//! let Manifest { source, objects, problems } = Manifest::read(yaml);
//! assert!(problems.is_empty());
//! assert!(objects[0].json.contains(r#"{"audit":true}"#));
//!
//! let label = path!["metadata", "labels", "audit"];
//! let location = source.locate(&objects[0], &label);
//! assert_eq!((location.line, &source.text()[location.span]), (5, "on"));
//!
//! let fix = source.quote([(&objects[0], &label)]);
//! assert!(fix.bytes.unwrap().ends_with(b"{audit: \"on\"}\n"));
//! ```

mod classify;
mod encoding;
mod encrypted;
mod fix;
mod hint;
mod json;
mod language;
mod lines;
mod misspelt;
mod object;
mod outline;
mod problem;
mod read;
mod repeated;
mod review;
mod source;
mod template;

use pitfall_sdk::Api;

pub use encrypted::SOPS_VALUE;
pub use fix::{Fix, LeftAlone};
pub use hint::NOT_TEXT;
pub use language::Language;
pub use object::{Form, Object};
pub use pitfall_yaml::{MAX_DEPTH, MAX_VALUES};
pub use problem::{Problem, ProblemKind};
pub use repeated::RepeatedKey;
pub use source::{Location, Source};

/// The largest file that is read. Callers need not fetch more than one byte beyond it.
pub const MAX_FILE_BYTES: usize = 1 << 30;
/// How many documents and list items one file may hold.
pub const MAX_OBJECTS: usize = 1_000_000;

/// What one file holds. A bad document is a [`Problem`], and the others are still read.
#[derive(Debug)]
pub struct Manifest {
    pub source: Source,
    /// In the order written, with each List replaced by its items.
    pub objects: Vec<Object>,
    /// In the order written.
    pub problems: Vec<Problem>,
}

impl Manifest {
    /// Reads a stream of YAML or JSON documents, in UTF-8, or in UTF-16 with a byte-order mark.
    ///
    /// The configuration files of kubeadm and of Kubernetes' own components count as objects
    /// although they have no `metadata`.
    pub fn read(bytes: impl Into<Vec<u8>>) -> Self {
        Self::read_with(bytes, &[])
    }

    /// Like [`Self::read`], and each [`Api::document`] among `apis` needs no `metadata` either.
    pub fn read_with(bytes: impl Into<Vec<u8>>, apis: &[Api]) -> Self {
        match Source::decode(bytes.into()) {
            Ok(source) => {
                let (objects, problems) = read::documents(&source, apis);
                Self { source, objects, problems }
            }
            Err(message) => {
                let problem = Problem { kind: ProblemKind::Invalid, line: 1, column: 1, message };
                Self { source: Source::default(), objects: Vec::new(), problems: vec![problem] }
            }
        }
    }

    /// Reads YAML that need be no objects, such as a kustomization, a patch or a chart's values. Each
    /// document becomes a [`Form::Document`], and one that cannot be parsed is left out.
    pub fn of_documents(text: &str) -> Self {
        let source = Source::decode(text.into()).unwrap_or_default();
        Self { objects: read::any_documents(source.text()), source, problems: Vec::new() }
    }

    /// Says whether the file is one of a chart's templates. Until then its words decide whether a
    /// template is called Helm's, and other tools use the same words.
    pub fn set_in_chart(&mut self, is_in_chart: bool) {
        for problem in &mut self.problems {
            let language = match problem.kind {
                ProblemKind::Template(Language::Go | Language::Other) if is_in_chart => {
                    Language::Helm
                }
                ProblemKind::Template(Language::Helm) if !is_in_chart => Language::Go,
                _ => continue,
            };
            problem.kind = ProblemKind::Template(language);
            problem.message = language.advice().into();
        }
    }

    /// Whether the file can be meant to hold an object, however broken it is.
    pub fn mentions_api_version(&self) -> bool {
        const WORD: &[u8] = b"apiVersion";
        // NULs part the letters of a file in the wrong encoding.
        let text = self.source.text().replace('\0', "");
        let was_refused_unread = self.source.text().is_empty() && !self.problems.is_empty();
        let mut keys = text.lines().filter_map(|line| Some(line.split_once(':')?.0));
        was_refused_unread
            || keys.any(|key| misspelt::is_slip(key.trim_matches([' ', '{', '"']), "apiVersion"))
            || text.as_bytes().windows(WORD.len()).any(|word| word.eq_ignore_ascii_case(WORD))
    }
}

/// Any file's text, from the encodings that manifests may have; or else why it is none.
pub fn decode(bytes: Vec<u8>) -> Result<String, String> {
    encoding::decode(bytes).map(|(text, _)| text)
}

//! What a run comes to.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Range;

use pitfall_sdk::{Finding, Level, Path};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::{FileId, Unchecked};

/// Serialises as `pitfall check --format json`, which is a public format.
#[derive(Debug, Default, Serialize)]
pub struct Outcome {
    /// How many objects were checked.
    pub objects: usize,
    /// By file and line; those from a cluster by object.
    pub findings: Vec<Found>,
    pub skipped: Vec<Skipped>,
    /// Input that could not be read.
    pub errors: Vec<Remark>,
    /// What the user should know, but fails nothing.
    #[serde(skip)]
    pub notes: Vec<Remark>,
    #[serde(skip)]
    pub tally: Tally,
    /// The findings that a baseline accepts. They are not among `findings`.
    #[serde(skip)]
    pub accepted: Vec<Found>,
    /// The files of which every object was checked, as [`Place::file`] names them.
    #[serde(skip)]
    pub checked_files: BTreeSet<String>,
}

impl Outcome {
    /// Puts everything in an order that does not depend on that of the inputs.
    pub fn sort(&mut self) {
        self.findings.sort_by(|a, b| a.order().cmp(&b.order()));
        self.skipped.sort();
        self.skipped.dedup();
        for remarks in [&mut self.errors, &mut self.notes] {
            remarks.sort();
            remarks.dedup();
        }
    }

    pub fn count(&self, level: Level) -> usize {
        self.findings.iter().filter(|found| found.finding.level == level).count()
    }

    /// Whether any finding is of this level or a weightier one.
    pub fn reaches(&self, level: Level) -> bool {
        self.findings.iter().any(|found| found.finding.level >= level)
    }
}

/// The figures of a summary.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Files with an object to check.
    pub files: usize,
    /// What the files hold besides objects, and how much of each.
    pub unchecked: BTreeMap<Unchecked, usize>,
    /// Files and folders that the configuration leaves out.
    pub excluded: usize,
    pub suppressed: usize,
    /// Values that were quoted.
    pub fixed: usize,
    /// Findings that quotes may mend, in a run that did not try.
    pub fixable: usize,
}

/// A finding, with the object and the place that it is about.
#[derive(Clone, Debug)]
pub struct Found {
    pub finding: Finding,
    pub object: ObjectName,
    /// `None` for an object that came from a cluster.
    pub place: Option<Place>,
    /// One for each of the finding's related fields.
    pub related: Vec<RelatedField>,
    /// The finding's path with each list item by its name, as in `spec.containers[web].image`.
    pub field: String,
    /// The same in every run, and unique within one. Set by whoever knows where the files lie.
    pub fingerprint: Option<String>,
    /// Of the file among the inputs, and of the object in the file.
    pub(crate) indices: Option<(FileId, usize)>,
    /// Of the object among all.
    pub(crate) id: usize,
}

/// A field of another object that takes part in a fault.
#[derive(Clone, Debug)]
pub struct RelatedField {
    pub object: ObjectName,
    pub path: Path,
    pub note: String,
    pub place: Option<Place>,
}

impl Serialize for RelatedField {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { object, path, note, place } = self;
        let mut fields = serializer.serialize_struct("RelatedField", 5)?;
        fields.serialize_field("path", &path.to_string())?;
        fields.serialize_field("note", note)?;
        fields.serialize_field("object", object)?;
        fields.serialize_field("file", &place.as_ref().map(|place| &place.file))?;
        fields.serialize_field("line", &place.as_ref().map(|place| place.line))?;
        fields.end()
    }
}

impl Found {
    /// `POLICY/CODE`.
    pub fn rule(&self) -> String {
        format!("{}/{}", self.finding.policy, self.finding.code)
    }

    /// The object, the problem and the remedy, for a format that has one text for them.
    pub fn description(&self) -> String {
        format!("{}: {} {}", self.object, self.finding.message(), self.finding.remedy)
    }

    /// `None` for an object that came from a cluster.
    pub fn file(&self) -> Option<FileId> {
        self.indices.map(|(file, _)| file)
    }

    fn order(&self) -> impl Ord {
        let Finding { policy, code, path, problem, .. } = &self.finding;
        let place = self.place.as_ref().map(|place| (&place.file, place.line, place.column));
        (place, &self.object, path, policy, code, problem)
    }
}

impl Serialize for Found {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { finding, object, place, related, fingerprint, .. } = self;
        let mut fields = serializer.serialize_struct("Found", 12)?;
        fields.serialize_field("policy", finding.policy)?;
        fields.serialize_field("code", finding.code)?;
        fields.serialize_field("level", &finding.level)?;
        fields.serialize_field("path", &finding.path.to_string())?;
        fields.serialize_field("message", &finding.message())?;
        fields.serialize_field("remedy", &finding.remedy)?;
        fields.serialize_field("object", object)?;
        fields.serialize_field("file", &place.as_ref().map(|place| &place.file))?;
        fields.serialize_field("line", &place.as_ref().map(|place| place.line))?;
        fields.serialize_field("column", &place.as_ref().map(|place| place.column))?;
        fields.serialize_field("fingerprint", fingerprint)?;
        fields.serialize_field("related", related)?;
        fields.end()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ObjectName {
    pub api_version: String,
    pub kind: String,
    pub namespace: Option<String>,
    /// `None` for a configuration document, and while only `generateName` is set.
    pub name: Option<String>,
}

/// `Kind namespace/name`, as far as the object has them.
impl fmt::Display for ObjectName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.namespace, &self.name) {
            (Some(namespace), Some(name)) => write!(f, "{} {namespace}/{name}", self.kind),
            (None, Some(name)) => write!(f, "{} {name}", self.kind),
            (Some(namespace), None) => write!(f, "{} in {namespace}", self.kind),
            (None, None) => f.write_str(&self.kind),
        }
    }
}

/// Where a value is written. Lines and columns count from 1, and columns count characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: usize,
    /// Just past the value, or past as much of it as the line holds.
    pub end_column: usize,
    /// `None` where it might show a Secret's data.
    pub excerpt: Option<Excerpt>,
}

impl Place {
    /// The `file` of standard input, unless that is given a name.
    pub const STDIN: &str = "<stdin>";
}

/// A line of the input, cut short if it is long, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub text: String,
    /// The bytes of `text` that spell the value.
    pub value: Range<usize>,
}

/// Checks that a policy could not make.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Skipped {
    pub policy: String,
    pub reason: String,
    #[serde(skip)]
    pub obstacle: Obstacle,
}

/// What kept a check from being made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Obstacle {
    NotSupplied {
        kind: &'static str,
    },
    /// A cluster refused, or did not answer.
    Withheld,
    /// The others were checked without an object that could not be read.
    Unreadable,
    NoOldVersion,
}

/// An error or a note.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Remark {
    pub file: Option<String>,
    pub line: Option<usize>,
    pub message: String,
}

impl Remark {
    pub fn new(message: impl Into<String>) -> Self {
        Self { file: None, line: None, message: message.into() }
    }

    pub fn in_file(self, file: impl Into<String>) -> Self {
        Self { file: Some(file.into()), ..self }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }
}

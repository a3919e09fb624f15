//! A finding, with its object and its places.

use std::fmt;
use std::ops::Range;

use pitfall_sdk::{Finding, Path};
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::{FileId, Rendering};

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
    /// Set if the object came out of a chart or a kustomization.
    pub rendering: Option<Rendering>,
    /// Where the field is among the inputs, which is where a fix goes.
    pub input: Option<InputField>,
    /// Of the object among all.
    pub(crate) id: usize,
}

#[derive(Clone, Debug)]
pub struct InputField {
    pub file: FileId,
    /// The position of the object in the file.
    pub object: usize,
    pub path: Path,
}

/// A field of another object that takes part in a fault.
#[derive(Clone, Debug)]
pub struct RelatedField {
    pub object: ObjectName,
    pub path: Path,
    pub note: String,
    pub place: Option<Place>,
    pub input: Option<InputField>,
}

impl RelatedField {
    pub fn description(&self) -> String {
        let Self { object, path, note, .. } = self;
        match object.kind.as_str() {
            "" => format!("{path}: {note}"),
            _ => format!("{path} of {object}: {note}"),
        }
    }
}

impl Serialize for RelatedField {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { object, path, note, place, .. } = self;
        let mut fields = serializer.serialize_struct("RelatedField", 5)?;
        fields.serialize_field("path", &path.to_string())?;
        fields.serialize_field("note", note)?;
        fields.serialize_field("object", object)?;
        fields.serialize_field("file", &place.as_ref().map(|place| &place.file))?;
        fields.serialize_field("line", &place.as_ref().and_then(Place::known_line))?;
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
        let text =
            format!("{}: {} {}", self.subject(), self.finding.message(), self.finding.remedy);
        // Only the values that a template has a field from are in no input.
        let values = self
            .related
            .iter()
            .filter(|field| field.input.is_none())
            .find_map(|field| field.place.as_ref());
        match values {
            Some(Place { file, line, .. }) => format!("{text} The value comes from {file}:{line}."),
            None => text,
        }
    }

    /// The object, and the units that render it.
    pub fn subject(&self) -> String {
        let object = match self.object.kind.as_str() {
            "" => "the file".into(),
            _ => self.object.to_string(),
        };
        let Some(rendering) = &self.rendering else { return object };
        let others = match rendering.shared_with.len() {
            0 => String::new(),
            more => format!(", one of {} units with this fault", more + 1),
        };
        format!("{object}, rendered from {}{others}", rendering.unit_name())
    }

    /// The object as its source names it. Overlays come and go, and each may give it another name.
    pub fn source_name(&self) -> &ObjectName {
        let source = self.rendering.as_ref().and_then(|rendering| rendering.source.as_ref());
        source.map_or(&self.object, |(_, name)| name)
    }

    /// `None` for an object that came from a cluster.
    pub fn file(&self) -> Option<FileId> {
        self.input.as_ref().map(|input| input.file)
    }

    pub(crate) fn order(&self) -> impl Ord {
        let Finding { policy, code, path, problem, .. } = &self.finding;
        let place = self.place.as_ref().map(|place| (&place.file, place.line, place.column));
        (place, &self.object, path, policy, code, problem)
    }
}

impl Serialize for Found {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { finding, object, place, related, fingerprint, rendering, .. } = self;
        let mut fields = serializer.serialize_struct("Found", 14)?;
        fields.serialize_field("policy", finding.policy)?;
        fields.serialize_field("code", finding.code)?;
        fields.serialize_field("level", &finding.level)?;
        fields.serialize_field("path", &finding.path.to_string())?;
        fields.serialize_field("message", &finding.message())?;
        fields.serialize_field("remedy", &finding.remedy)?;
        fields.serialize_field("object", object)?;
        fields.serialize_field("file", &place.as_ref().map(|place| &place.file))?;
        let exact = place.as_ref().filter(|place| place.has_line);
        fields.serialize_field("line", &exact.map(|place| place.line))?;
        fields.serialize_field("column", &exact.map(|place| place.column))?;
        fields.serialize_field("unit", &rendering.as_ref().map(|own| &own.unit))?;
        let shared_with = rendering.as_ref().map_or(&[][..], |own| &own.shared_with);
        fields.serialize_field("sharedWith", shared_with)?;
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

impl ObjectName {
    pub fn of(object: &pitfall_manifest::Object) -> Self {
        let given = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
        Self {
            api_version: object.api_version.clone(),
            kind: object.kind.clone(),
            namespace: given(&object.namespace),
            name: given(&object.name),
        }
    }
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
    /// False if only the file is known, and the place is its start.
    pub has_line: bool,
}

impl Place {
    /// The `file` of standard input, unless that is given a name.
    pub const STDIN: &str = "<stdin>";

    pub fn known_line(&self) -> Option<usize> {
        self.has_line.then_some(self.line)
    }

    /// Where the line may not be shown, the value's end would give away its length.
    pub fn printable_end_column(&self) -> Option<usize> {
        self.excerpt.as_ref().map(|_| self.end_column)
    }
}

/// A line of the input, cut short if it is long, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub text: String,
    /// The bytes of `text` that spell the value.
    pub value: Range<usize>,
}

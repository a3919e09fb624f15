//! What a report says of charts and kustomizations, and of what it could not see.

use serde::Serialize;

use crate::{Excerpt, ObjectName, Remark};

/// A chart or a kustomization. Serialises as an item of `units`, which is a public format.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Unit {
    pub path: String,
    pub kind: UnitKind,
    /// The Flux or Argo CD object, or the values files, that it is rendered with.
    pub with: Option<String>,
    pub rendered: bool,
    /// Why it is not.
    pub reason: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum UnitKind {
    Chart,
    Kustomization,
}

/// Why some objects or values went unjudged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unseen {
    RenderingOff,
    /// The programs, any of which would do.
    NoTool(&'static str),
    NeedsDownload,
    /// Rendering would run a plugin, or read outside the tree.
    Unsafe,
    RenderFailed,
    /// A document of a unit's output cannot be read.
    Output,
    /// A HelmRelease or an Application installs a chart that is not in the tree.
    RemoteChart,
    /// A Flux Kustomization or an Application applies a folder that is not in the tree.
    RemoteFolder,
    /// An object keeps a variable whose value is not known.
    Variables,
    EncryptedValues,
}

/// One thing that went unjudged.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Omission {
    pub cause: Unseen,
    /// Set if it is a whole unit.
    pub unit: Option<UnitKind>,
    /// Where it is, and what.
    pub remark: Remark,
}

/// How the object of a finding came to be.
#[derive(Clone, Debug)]
pub struct Rendering {
    /// The path of its unit.
    pub unit: String,
    /// See [`Unit::with`].
    pub with: Option<String>,
    /// The [names](Self::unit_name) of the other units that have this fault from the same source.
    pub shared_with: Vec<String>,
    /// The field's line in the output. `None` where it might show a Secret's data.
    pub line: Option<Excerpt>,
    /// The file that held the object before it was rendered, and what the object is called there.
    pub source: Option<(String, ObjectName)>,
}

impl Rendering {
    /// Its path, and what it is rendered with.
    pub fn unit_name(&self) -> String {
        match &self.with {
            Some(with) => format!("{} with {with}", self.unit),
            None => self.unit.clone(),
        }
    }
}

//! Where an object comes from, which decides what it can prove.

use std::sync::Arc;

/// What is known of an object besides its content. The default is an object of a cluster.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// Tells the objects of one offline run apart, so that a report can find their lines.
    pub id: Option<usize>,
    pub unit: Unit,
    pub completeness: Completeness,
    /// Whether the run judges this object too, so that its faults are told on it.
    pub is_checked: bool,
    /// The image names that a build step replaces before the object is applied.
    pub replaced_images: Arc<[String]>,
    /// The keys of the labels that a build step sets on its pods.
    pub added_labels: Arc<[String]>,
    /// Whether a chart made it from its defaults alone, which may leave values to its installer.
    pub has_only_default_values: bool,
    /// Whether its chart was rendered into `default` only for want of another namespace.
    pub is_namespace_assumed: bool,
    /// Whether its chart was rendered as Helm's default release, and would leave the release out of
    /// its objects' names if that were named after the chart.
    pub is_release_prefix_assumed: bool,
}

/// What is known to be applied together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Unit {
    #[default]
    Cluster,
    /// Files that are given for look-ups. They describe where everything else is going.
    Context,
    /// One file, or standard input. Units of one `folder` may or may not be applied together.
    Manifests { folder: usize, id: usize },
}

/// How sure it is that two objects end up in one cluster. Ordered by that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Closeness {
    /// One can satisfy the other's reference, but they never conflict.
    Apart,
    /// A fault between them is a warning.
    Nearby,
    /// A fault between them is certain.
    Together,
}

impl Unit {
    pub fn closeness(self, other: Self) -> Closeness {
        match (self.folder(), other.folder()) {
            _ if self == other && self != Self::Context => Closeness::Together,
            (Some(folder), Some(other)) if folder != other => Closeness::Apart,
            _ => Closeness::Nearby,
        }
    }

    /// `None` for a unit that is near every other.
    pub(crate) fn folder(self) -> Option<usize> {
        match self {
            Self::Manifests { folder, .. } => Some(folder),
            Self::Cluster | Self::Context => None,
        }
    }
}

/// Whether what an object leaves out is really missing. Ordered by doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Completeness {
    #[default]
    Whole,
    /// A kustomization lists it, so an overlay that was not seen may add to it.
    Base,
    /// A patch changes it, so even what it states may not reach the cluster.
    Patched,
    /// A patch, or an object that lacks what its kind requires.
    Partial,
}

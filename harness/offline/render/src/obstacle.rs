//! What keeps a unit from being rendered.

use std::fmt;

use pitfall_check::Unseen;
use pitfall_sdk::text::quote;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    SwitchedOff,
    /// The programs, any of which would do.
    NoTool(&'static str),
    RemoteBase(String),
    RemoteDependency(String),
    /// A plugin or a function, by its kind or file.
    Plugin(String),
    HelmCharts,
    LeavesTree(String),
    UnknownField(String),
    Limit(String),
    Missing(String),
    EmptyFolder(String),
    /// What the tool said, or what it is bound to refuse.
    Failed(String),
}

impl Obstacle {
    /// Whether Flux or Argo CD would fail at it too.
    pub fn is_fault_of_tree(&self) -> bool {
        matches!(self, Self::Missing(_) | Self::Failed(_))
    }

    pub fn unseen(&self) -> Unseen {
        match self {
            Self::SwitchedOff => Unseen::RenderingOff,
            Self::NoTool(tools) => Unseen::NoTool(tools),
            Self::RemoteBase(_) | Self::RemoteDependency(_) => Unseen::NeedsDownload,
            Self::Plugin(_) | Self::HelmCharts | Self::LeavesTree(_) | Self::UnknownField(_) => {
                Unseen::Unsafe
            }
            Self::Limit(_) | Self::Missing(_) | Self::EmptyFolder(_) | Self::Failed(_) => {
                Unseen::RenderFailed
            }
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SwitchedOff => write!(f, "rendering is off"),
            Self::NoTool(tools) => write!(f, "there is no {tools} on PATH"),
            Self::RemoteBase(url) => write!(f, "{} is remote, and needs --download", quote(url)),
            Self::RemoteDependency(name) => {
                write!(f, "the dependency {} is remote, and needs --download", quote(name))
            }
            Self::Plugin(name) => write!(f, "{} is a plugin, and none is run", quote(name)),
            Self::HelmCharts => write!(f, "helmCharts would have kustomize run Helm"),
            Self::LeavesTree(path) => write!(f, "{} leads out of the tree", quote(path)),
            Self::UnknownField(key) => {
                write!(f, "the field {} is not known, and might load anything", quote(key))
            }
            Self::Missing(path) => write!(f, "{} does not exist", quote(path)),
            Self::EmptyFolder(path) => {
                write!(f, "{} is empty, like a submodule that is not checked out", quote(path))
            }
            Self::Limit(message) | Self::Failed(message) => f.write_str(message),
        }
    }
}

impl From<std::io::Error> for Obstacle {
    /// Such a failure is this machine's, and not the tree's.
    fn from(error: std::io::Error) -> Self {
        Self::Limit(error.to_string())
    }
}

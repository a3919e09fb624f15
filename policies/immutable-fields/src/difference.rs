//! One way in which an immutable field differs.

use std::fmt;

use pitfall_sdk::Path;

pub struct Difference {
    /// In the new object.
    pub path: Path,
    pub change: Change,
    /// Why the API server may not see it after all, as a clause.
    pub doubt: Option<&'static str>,
}

pub enum Change {
    /// With the old and the new value, where they may be shown.
    Replaced(Option<(String, String)>),
    /// With the value, if it is a single one that may be shown.
    Added(Option<String>),
    Removed,
    /// Of a list, with the item's description.
    ItemRemoved(String),
    Reordered,
}

impl Change {
    pub fn is_omission(&self) -> bool {
        matches!(self, Self::Removed | Self::ItemRemoved(_))
    }
}

/// Continues the path.
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Replaced(Some((old, new))) => write!(f, "changes from {old} to {new}"),
            Self::Replaced(None) => f.write_str("changes"),
            Self::Added(Some(new)) => write!(f, "is now set to {new}"),
            Self::Added(None) => f.write_str("is new"),
            Self::Removed => f.write_str("is removed"),
            Self::ItemRemoved(item) => write!(f, "loses {item}"),
            Self::Reordered => f.write_str("is in another order"),
        }
    }
}

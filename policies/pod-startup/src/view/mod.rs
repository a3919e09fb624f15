//! The fields that the rules read. Every scalar is lenient, since a file may hold a placeholder
//! where a number belongs, or a number where a string does.

mod container;
mod spec;
mod volume;

pub use container::{Action, Container, Mount, SecurityContext, Variable};
use pitfall_sdk::prelude::*;
pub use spec::{PodSpec, Requirement, Surroundings, Term};
pub use volume::{Files, Volume};

/// A field that should hold a string.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Word(Lenient<String>);

impl Word {
    /// Empty if it is absent, or no string.
    pub fn as_str(&self) -> &str {
        self.0.given().map_or("", String::as_str)
    }

    pub fn is_mistyped(&self) -> bool {
        self.0 == Lenient::Unknown
    }

    /// Whether it holds anything. To Go, an empty string is the same as none.
    pub fn is_set(&self) -> bool {
        self.is_mistyped() || !self.as_str().is_empty()
    }
}

#[derive(Default, Deserialize)]
pub struct Named {
    pub name: Word,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ResourceField {
    pub container_name: Word,
}

//! What a claim asks for, and a volume offers.

use std::collections::BTreeSet;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::annotations::{Annotations, LEGACY_CLASS};

/// A placeholder is `Unknown`, or `None`.
#[derive(Clone, Debug)]
pub struct Terms {
    /// For a claim, `Absent` stands for the default class and `""` for none.
    pub class: Lenient<String>,
    pub class_path: Path,
    /// `None` also where there are none, as in a patch.
    pub access_modes: Option<BTreeSet<String>>,
    pub volume_mode: Option<String>,
    pub attributes_class: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    storage_class_name: Lenient<String>,
    access_modes: Lenient<BTreeSet<String>>,
    volume_mode: Lenient<String>,
    volume_attributes_class_name: Lenient<String>,
}

impl Terms {
    pub(crate) fn read(object: &Object) -> Result<Self, Unreadable> {
        let spec: Spec = object.read_at(&path!["spec"])?;
        let (class, class_path) = match Annotations::read(object)?.legacy_class {
            Some(class) => (Lenient::Given(class), path!["metadata", "annotations", LEGACY_CLASS]),
            None => (spec.storage_class_name, path!["spec", "storageClassName"]),
        };
        let are_known = |modes: &BTreeSet<String>| {
            !modes.is_empty() && !modes.iter().any(|mode| is_placeholder(mode))
        };
        Ok(Self {
            class: literal(class),
            class_path,
            access_modes: spec.access_modes.or(BTreeSet::new()).filter(are_known),
            volume_mode: literal(spec.volume_mode).or("Filesystem".into()),
            attributes_class: literal(spec.volume_attributes_class_name).or(String::new()),
        })
    }

    pub fn has_mode(&self, mode: &str) -> bool {
        self.access_modes.as_ref().is_some_and(|modes| modes.contains(mode))
    }

    pub fn has_only_mode(&self, mode: &str) -> bool {
        self.access_modes.as_ref().is_some_and(|modes| modes.len() == 1 && modes.contains(mode))
    }
}

pub(crate) fn literal(text: Lenient<String>) -> Lenient<String> {
    match text {
        Lenient::Given(text) if is_placeholder(&text) => Lenient::Unknown,
        other => other,
    }
}

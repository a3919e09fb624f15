//! Who controls an object.

use pitfall_sdk::GroupVersionKind;
use pitfall_sdk::prelude::*;

use crate::{Hook, KINDS};

/// The owner reference that is marked as the controller.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Owner {
    pub api_version: Text,
    pub kind: Text,
    pub name: Text,
    controller: Option<bool>,
}

#[derive(Deserialize)]
struct Owned {
    metadata: OrEmpty<OwnMetadata>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct OwnMetadata {
    owner_references: List<Owner>,
    #[serde(rename = "annotations")]
    pub hook: Lenient<Hook>,
}

impl OwnMetadata {
    pub fn controller(&self) -> Option<Owner> {
        self.owner_references.iter().find(|owner| owner.controller == Some(true)).cloned()
    }
}

impl Owner {
    /// Whether anything owns `object`, which then is no person's to edit.
    pub fn exists_for(object: &Object) -> Result<bool, Unreadable> {
        Ok(!object.read::<Owned>()?.metadata.owner_references.is_empty())
    }

    /// If not, it is an operator's resource.
    pub fn is_workload(&self) -> bool {
        let kind = GroupVersionKind::new(&self.api_version, &self.kind);
        KINDS.iter().any(|api| api.is(&kind))
    }
}

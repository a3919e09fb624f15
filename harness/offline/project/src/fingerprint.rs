//! What makes a finding the same one in another run. Users store this, so it must not change.

use std::collections::HashMap;
use std::path::Path;

use pitfall_check::{Found, ObjectName, Outcome};
use pitfall_sdk::api::split_api_version;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Checkout;

/// A finding without its line, its level and its wording. The message may quote a value, and this
/// holds only names.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Identity {
    /// `None` for an object in a cluster.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// `KIND.GROUP/NAMESPACE/NAME`, as far as the object has them.
    pub object: String,
    /// `POLICY/CODE`.
    pub code: String,
    pub field: String,
}

impl Identity {
    pub fn of(found: &Found, name_file: impl FnOnce(&str) -> String) -> Self {
        let ObjectName { api_version, kind, namespace, name } = found.source_name();
        let mut object = match split_api_version(api_version).0 {
            "" => kind.clone(),
            group => format!("{kind}.{group}"),
        };
        for part in [namespace, name].into_iter().flatten() {
            object = format!("{object}/{part}");
        }
        let file = found.place.as_ref().map(|place| name_file(&place.file));
        Self { file, object, code: found.rule(), field: found.field.clone() }
    }
}

/// Gives each finding its fingerprint. Findings of one identity are numbered in their order.
pub fn fingerprint(outcome: &mut Outcome, checkout: &Checkout) {
    const BYTES: usize = 16;
    // Outside a repository, only a file's own name is the same from every folder.
    let name_file = |name: &str| {
        let own_name = || Path::new(name).file_name().unwrap_or_default().display().to_string();
        checkout.path_from_root(name).unwrap_or_else(own_name)
    };
    let mut seen = HashMap::<Identity, usize>::new();
    for found in &mut outcome.findings {
        let identity = Identity::of(found, name_file);
        let earlier = seen.entry(identity.clone()).or_default();
        let Identity { file, object, code, field } = identity;
        let text = [file.unwrap_or_default(), object, code, field, earlier.to_string()].join("\0");
        found.fingerprint = Some(hex::encode(&Sha256::digest(text)[..BYTES]));
        *earlier += 1;
    }
}

//! The annotations that Kubernetes' storage controllers read.

use pitfall_sdk::prelude::*;
use serde::de::IgnoredAny;

pub const LEGACY_CLASS: &str = "volume.beta.kubernetes.io/storage-class";

#[derive(Default, Deserialize)]
pub struct Annotations {
    #[serde(rename = "volume.beta.kubernetes.io/storage-class")]
    pub legacy_class: Option<String>,
    #[serde(rename = "pv.kubernetes.io/bind-completed")]
    pub bind_completed: Option<IgnoredAny>,
    #[serde(rename = "storageclass.kubernetes.io/is-default-class")]
    pub is_default: Lenient<String>,
    #[serde(rename = "storageclass.beta.kubernetes.io/is-default-class")]
    pub legacy_is_default: Lenient<String>,
}

impl Annotations {
    pub fn read(object: &Object) -> Result<Self, Unreadable> {
        let annotations: Lenient<Self> = object.read_at(&path!["metadata", "annotations"])?;
        Ok(annotations.or(Self::default()).unwrap_or_default())
    }
}

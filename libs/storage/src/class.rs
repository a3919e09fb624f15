//! A StorageClass.

use pitfall_sdk::prelude::*;

use crate::annotations::Annotations;

#[derive(Clone, Debug)]
pub struct StorageClass {
    pub provisioner: String,
    /// The annotation that makes it a default class, if one does.
    pub default_annotation: Option<&'static str>,
}

impl StorageClass {
    /// `referring_to(StorageClass::DEFAULT)` finds the default classes.
    pub const DEFAULT: &str = "default";
}

impl Joinable for StorageClass {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::STORAGE_CLASS).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let Annotations { is_default, legacy_is_default, .. } = Annotations::read(object)?;
        let marks = [
            ("storageclass.kubernetes.io/is-default-class", is_default),
            ("storageclass.beta.kubernetes.io/is-default-class", legacy_is_default),
        ];
        let mark = marks.iter().find(|(_, value)| value.given().is_some_and(|text| text == "true"));
        Ok(Some(Self {
            provisioner: object.read_at(&path!["provisioner"])?,
            default_annotation: mark.map(|(key, _)| *key),
        }))
    }

    fn reference(&self) -> Option<&str> {
        self.default_annotation.map(|_| Self::DEFAULT)
    }
}

//! A StorageClass or an IngressClass, and whether it is marked as the default.

use pitfall_sdk::prelude::*;
use pitfall_storage::StorageClass;

const INGRESS_ANNOTATION: &str = "ingressclass.kubernetes.io/is-default-class";

/// Joins find the defaults by the name of their kind.
pub struct DefaultClass {
    kind: &'static str,
    /// The annotation that makes it a default, if one does.
    annotation: Option<&'static str>,
    /// In RFC 3339 and UTC, so that it sorts as text. Empty in a file.
    pub created: String,
}

impl DefaultClass {
    pub fn annotation_path(&self) -> Option<Path> {
        self.annotation.map(|key| path!["metadata", "annotations", key])
    }
}

impl Joinable for DefaultClass {
    const LOOKUPS: &[Lookup] = &[
        Lookup::all(api::STORAGE_CLASS).offline_only(),
        Lookup::all(api::INGRESS_CLASS).offline_only(),
    ];

    fn read(api: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let annotation = if api == api::STORAGE_CLASS {
            StorageClass::read(api, object)?.and_then(|class| class.default_annotation)
        } else {
            let value: Lenient<String> =
                object.read_at(&path!["metadata", "annotations", INGRESS_ANNOTATION])?;
            value.given().is_some_and(|text| text == "true").then_some(INGRESS_ANNOTATION)
        };
        let created = object.read_at(&path!["metadata", "creationTimestamp"])?;
        Ok(Some(Self { kind: api.kind, annotation, created }))
    }

    fn reference(&self) -> Option<&str> {
        self.annotation.map(|_| self.kind)
    }
}

//! One object of the inputs, whether it came from a file or from a cluster.

use pitfall_manifest::Object;
use pitfall_sdk::api::split_api_version;
use pitfall_sdk::origin::Origin;
use pitfall_sdk::{Operation, Request};

use crate::inputs::File;
use crate::{FileId, ObjectName, Role};

pub(crate) struct Entry<'a> {
    pub role: Role,
    pub api_version: &'a str,
    pub kind: &'a str,
    pub namespace: &'a str,
    pub name: &'a str,
    pub json: &'a str,
    /// Set for a large object, so that all policies and threads scan its text once.
    pub kept: Option<Box<pitfall_sdk::Object<'a>>>,
    pub written: Option<Written<'a>>,
    /// Its `id` is the entry's position among all.
    pub origin: Origin,
}

#[derive(Clone, Copy)]
pub(crate) struct Written<'a> {
    pub file: &'a File,
    pub object: &'a Object,
    /// Of the file among the inputs, and of the object in the file.
    pub indices: (FileId, usize),
}

/// Smaller objects are many, and quick to scan again.
pub(crate) const LARGE_IN_FILE: usize = 1 << 10;
/// A cluster has far more objects, so that memory counts.
pub(crate) const LARGE_IN_CLUSTER: usize = 8 << 10;

/// The value of [`Entry::kept`].
pub(crate) fn keep_from(bytes: usize, json: &str) -> Option<Box<pitfall_sdk::Object<'_>>> {
    (json.len() >= bytes).then(|| Box::new(pitfall_sdk::Object::of_valid(json)))
}

impl<'a> Entry<'a> {
    pub fn group(&self) -> &'a str {
        split_api_version(self.api_version).0
    }

    pub fn object_name(&self) -> ObjectName {
        let given = |text: &str| (!text.is_empty()).then(|| text.into());
        ObjectName {
            api_version: self.api_version.into(),
            kind: self.kind.into(),
            namespace: given(self.namespace),
            name: given(self.name),
        }
    }

    /// The recorded request, or else the object's creation.
    pub fn request(&self) -> Request<'a> {
        let mut request = match self.written {
            Some(written) if written.object.is_review() => written.object.request(),
            _ => self.creation(),
        };
        request.origin = self.origin.clone();
        request.old_origin = self.origin.clone();
        request
    }

    fn creation(&self) -> Request<'a> {
        let mut request = Request::create(self.api_version, self.kind, self.json);
        request.object = self.object();
        request
    }

    pub fn object(&self) -> pitfall_sdk::Object<'a> {
        self.kept.as_deref().cloned().unwrap_or_else(|| pitfall_sdk::Object::of_valid(self.json))
    }

    pub fn is_review(&self) -> bool {
        self.written.is_some_and(|written| written.object.is_review())
    }

    /// Whether a cluster would hold it. Not so for the object of a recorded DELETE or CONNECT.
    pub fn exists(&self) -> bool {
        !self.is_review()
            || matches!(self.request().operation, Operation::Create | Operation::Update)
    }
}

impl<'a> Written<'a> {
    /// A kustomization may leave both out, and kustomize then fills them in.
    pub fn api_version_and_kind(&self) -> (&'a str, &'a str) {
        match (self.object.api_version.as_str(), self.object.kind.as_str()) {
            written if self.file.placement.build.is_none() => written,
            ("", "Component") => ("kustomize.config.k8s.io/v1alpha1", "Component"),
            ("", _) => ("kustomize.config.k8s.io/v1beta1", "Kustomization"),
            (api_version, "") => (api_version, "Kustomization"),
            written => written,
        }
    }
}

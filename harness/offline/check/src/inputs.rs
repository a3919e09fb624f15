//! What a run is given.

use std::collections::HashMap;
use std::sync::Arc;

use pitfall_manifest::Manifest;
use pitfall_sdk::Path;
use pitfall_sdk::origin::{Origin, Unit};
use pitfall_sdk::view::{self, OrEmpty, Text, Unreadable};
use serde::Deserialize;

use crate::entry::{Entry, LARGE_IN_CLUSTER, LARGE_IN_FILE, Written, keep_from};
use crate::namespace::Namespaced;
use crate::{NonManifests, ObjectName, Placement};

/// What an object is given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It is checked, and look-ups see it.
    Subject,
    /// Look-ups see it, unless a subject is a newer version of it.
    Context,
    /// The subject with its identity is checked as an update of it.
    Old,
    /// It goes into a chart or a kustomization. Only the policies that judge sources see it.
    Source,
}

/// The objects of one run. The order in which they are added does not show in the outcome.
#[derive(Default)]
pub struct Inputs {
    pub(crate) files: Vec<File>,
    stored: Vec<Stored>,
    default_namespace: Option<String>,
    pub(crate) is_complete: bool,
    pub(crate) is_audit: bool,
    pub(crate) are_all_deployed: bool,
    pub(crate) unavailable: Vec<Unlisted>,
}

/// One of the files of some [`Inputs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(pub(crate) usize);

pub(crate) struct File {
    pub role: Role,
    pub name: String,
    pub manifest: Arc<Manifest>,
    pub non_manifests: NonManifests,
    pub placement: Placement,
}

struct Stored {
    role: Role,
    header: Header,
    json: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    api_version: String,
    kind: String,
    metadata: OrEmpty<Names>,
}

#[derive(Default, Deserialize)]
struct Names {
    namespace: Text,
    name: Text,
}

/// A kind that a cluster would not list.
pub(crate) struct Unlisted {
    pub group: String,
    pub kind: String,
    pub reason: String,
}

impl Inputs {
    /// Adds a file's objects. `name` is what findings will call the file, and need not be unique.
    pub fn add_file(
        &mut self,
        role: Role,
        name: impl Into<String>,
        manifest: impl Into<Arc<Manifest>>,
        non_manifests: NonManifests,
    ) -> FileId {
        let (manifest, placement) = (manifest.into(), Placement::default());
        self.files.push(File { role, name: name.into(), manifest, non_manifests, placement });
        FileId(self.files.len() - 1)
    }

    pub fn place(&mut self, file: FileId, placement: Placement) {
        self.files[file.0].placement = placement;
    }

    /// See [`Placement::random_fields`].
    pub fn mark_random(&mut self, file: FileId, fields: HashMap<usize, Vec<Path>>) {
        self.files[file.0].placement.random_fields = fields;
    }

    /// Says where objects go that name no namespace. Without it, that is not known.
    pub fn set_default_namespace(&mut self, namespace: impl Into<String>) {
        self.default_namespace = Some(namespace.into());
    }

    pub fn default_namespace(&self) -> Option<&str> {
        self.default_namespace.as_deref()
    }

    pub(crate) fn default_namespace_of<'a>(&'a self, file: &'a File) -> Option<&'a str> {
        let of_unit = file.placement.rendered.as_ref().and_then(|unit| unit.namespace.as_deref());
        of_unit.or(self.default_namespace())
    }

    /// Adds an object that came out of a cluster, as JSON with its `apiVersion` and `kind`.
    pub fn add_stored(&mut self, role: Role, json: String) -> Result<(), Unreadable> {
        self.stored.push(Stored { role, header: view::read(&json)?, json });
        Ok(())
    }

    /// The objects that came out of a cluster, each with its JSON.
    pub fn stored(&self) -> impl Iterator<Item = (ObjectName, &str)> {
        self.stored_entries().map(|entry| (entry.object_name(), entry.json))
    }

    /// Declares that an object which was not added does not exist, as holds for a cluster.
    pub fn mark_complete(&mut self) {
        self.is_complete = true;
    }

    /// Declares that the objects are a cluster as it stands, and no change to one.
    pub fn mark_audit(&mut self) {
        self.is_audit = true;
    }

    /// Declares that every file goes to a cluster, also one that nothing else uses.
    pub fn mark_all_deployed(&mut self) {
        self.are_all_deployed = true;
    }

    /// Declares that a kind could not be listed, so that checks which need it are skipped.
    pub fn mark_unavailable(
        &mut self,
        group: impl Into<String>,
        kind: impl Into<String>,
        reason: impl Into<String>,
    ) {
        let (group, kind, reason) = (group.into(), kind.into(), reason.into());
        self.unavailable.push(Unlisted { group, kind, reason });
    }

    /// Takes a fixed file in place of the one that was read.
    pub fn replace(&mut self, file: FileId, manifest: Arc<Manifest>) {
        self.files[file.0].manifest = manifest;
    }

    pub fn has_objects(&self, role: Role) -> bool {
        self.written().any(|written| written.file.role == role)
            || self.stored.iter().any(|stored| stored.role == role)
    }

    /// The objects to be checked.
    pub fn subjects(&self) -> Vec<ObjectName> {
        let as_written = Namespaced::new();
        let subjects =
            self.entries(&as_written).into_iter().filter(|entry| entry.role == Role::Subject);
        let with_unit_namespace = |entry: Entry| {
            let unit = entry.written.and_then(|written| written.file.placement.rendered.as_ref());
            let name = entry.object_name();
            ObjectName { namespace: name.namespace.or_else(|| unit?.namespace.clone()), ..name }
        };
        subjects.map(with_unit_namespace).collect()
    }

    pub(crate) fn written(&self) -> impl Iterator<Item = Written<'_>> {
        self.files.iter().enumerate().flat_map(|(file_index, file)| {
            let objects = file.manifest.objects.iter().enumerate();
            objects.map(move |(index, object)| Written {
                file,
                object,
                indices: (FileId(file_index), index),
            })
        })
    }

    pub(crate) fn entries<'a>(&'a self, namespaced: &'a Namespaced) -> Vec<Entry<'a>> {
        let units = self.units();
        let written = self.written().map(|written| {
            let Written { file, object, indices } = written;
            let (namespace, json) =
                match (self.default_namespace_of(file), namespaced.get(&indices)) {
                    (Some(namespace), Some(json)) => (namespace, json),
                    _ => (object.namespace.as_str(), &object.json),
                };
            let mut origin = Origin::default();
            origin.unit = units[indices.0.0];
            origin.completeness = file.placement.completeness_of(object);
            if let Some(kustomized) = &file.placement.kustomized {
                origin.replaced_images = kustomized.replaced_images.clone();
                origin.added_labels = kustomized.added_labels.clone();
            }
            if let Some(rendered) = &file.placement.rendered {
                origin.has_only_default_values = rendered.has_only_default_values;
                origin.is_namespace_assumed = rendered.is_namespace_assumed;
                origin.is_release_prefix_assumed = rendered.is_release_prefix_assumed;
            }
            let (api_version, kind) = written.api_version_and_kind();
            Entry {
                role: file.role,
                api_version,
                kind,
                namespace,
                name: &object.name,
                json,
                kept: keep_from(LARGE_IN_FILE, json),
                written: Some(written),
                origin,
            }
        });
        let mut entries: Vec<_> = written.chain(self.stored_entries()).collect();
        for (id, entry) in entries.iter_mut().enumerate() {
            entry.origin.id = Some(id);
            entry.origin.is_checked = entry.role != Role::Context;
        }
        entries
    }

    fn stored_entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.stored.iter().map(|Stored { role, header, json }| Entry {
            role: *role,
            api_version: &header.api_version,
            kind: &header.kind,
            namespace: &header.metadata.namespace,
            name: &header.metadata.name,
            json,
            kept: keep_from(LARGE_IN_CLUSTER, json),
            written: None,
            origin: Origin::default(),
        })
    }

    /// The unit of each file. A folder goes by the number of its first file.
    fn units(&self) -> Vec<Unit> {
        let mut folders = HashMap::new();
        let mut units = Vec::<Unit>::new();
        for (id, File { role, placement, .. }) in self.files.iter().enumerate() {
            units.push(match (placement.applied_with, &placement.folder) {
                _ if self.is_audit => Unit::Cluster,
                (Some(other), _) => units[other.0],
                (None, Some(path)) => {
                    Unit::Manifests { folder: *folders.entry(path).or_insert(id), id }
                }
                (None, None) if *role == Role::Context => Unit::Context,
                (None, None) => Unit::Manifests { folder: id, id },
            });
        }
        units
    }
}

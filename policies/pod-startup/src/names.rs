//! The fields of a pod that name another object, a key or a file.

use pitfall_sdk::prelude::*;

use crate::mounts::mount_field;
use crate::pod::Pod;
use crate::view::{Container, Volume, Word};

pub struct Name<'a> {
    pub text: &'a str,
    pub path: Path,
    /// Whether the pod cannot start if this is a name that nothing can have.
    pub is_essential: bool,
}

/// The names whose text `is_wanted`, up to as many as a report can hold.
pub fn names_where(pod: &Pod, is_wanted: fn(&str) -> bool) -> Vec<Name<'_>> {
    let mut search = Search { is_wanted, found: Vec::new() };
    let spec = &pod.spec;
    search.visit(&spec.service_account_name, true, || pod.path.at("serviceAccountName"));
    search.visit(&spec.priority_class_name, true, || pod.path.at("priorityClassName"));
    search.visit(&spec.runtime_class_name, true, || pod.path.at("runtimeClassName"));
    for (index, secret) in spec.image_pull_secrets.iter().enumerate() {
        let Some(secret) = secret.given() else { continue };
        search.visit(&secret.name, false, || {
            pod.path.join(&path!["imagePullSecrets", index, "name"])
        });
    }
    for (index, volume) in spec.volumes.iter().enumerate() {
        if pod.is_mounted(volume) {
            search.visit_volume(volume, &pod.volume_path(index));
        }
    }
    for container in &pod.containers {
        search.visit_environment(container);
        search.visit_mounts(container);
    }
    search.found
}

struct Search<'a> {
    is_wanted: fn(&str) -> bool,
    found: Vec<Name<'a>>,
}

impl<'a> Search<'a> {
    fn visit(&mut self, word: &'a Word, is_essential: bool, path: impl FnOnce() -> Path) {
        if self.found.len() < Report::MAX_FINDINGS && (self.is_wanted)(word.as_str()) {
            self.found.push(Name { text: word.as_str(), path: path(), is_essential });
        }
    }

    fn visit_volume(&mut self, volume: &'a Volume, path: &Path) {
        self.visit(&volume.persistent_volume_claim.claim_name, true, || {
            path.join(&path!["persistentVolumeClaim", "claimName"])
        });
        for (source_path, source) in volume.sources() {
            let field = |field: Path| path.join(&source_path).join(&field);
            let is_essential = !source.is_optional();
            self.visit(&source.name, is_essential, || field(path!["name"]));
            self.visit(&source.secret_name, is_essential, || field(path!["secretName"]));
            for (index, item) in source.items.iter().enumerate() {
                self.visit(&item.key, is_essential, || field(path!["items", index, "key"]));
                self.visit(&item.path, false, || field(path!["items", index, "path"]));
            }
        }
    }

    fn visit_environment(&mut self, container: &'a Container) {
        for (index, variable) in container.env.iter().enumerate() {
            let Some(source) = &variable.value_from else { continue };
            for (kind, reference) in [
                ("configMapKeyRef", &source.config_map_key_ref),
                ("secretKeyRef", &source.secret_key_ref),
            ] {
                for (field, word) in [("name", &reference.name), ("key", &reference.key)] {
                    self.visit(word, true, || {
                        container.path.join(&path!["env", index, "valueFrom", kind, field])
                    });
                }
            }
        }
        for (index, source) in container.env_from.iter().enumerate() {
            for (kind, reference) in
                [("configMapRef", &source.config_map_ref), ("secretRef", &source.secret_ref)]
            {
                self.visit(&reference.name, true, || {
                    container.path.join(&path!["envFrom", index, kind, "name"])
                });
            }
        }
    }

    fn visit_mounts(&mut self, container: &'a Container) {
        for (index, mount) in container.volume_mounts.iter().enumerate() {
            self.visit(&mount.mount_path, false, || mount_field(container, index, "mountPath"));
            self.visit(&mount.sub_path, false, || mount_field(container, index, "subPath"));
        }
    }
}

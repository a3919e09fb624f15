//! Which file on the node each setting goes to. Of two configs that write one file, the later
//! replaces it whole.

use pitfall_sdk::view::{Fields, fields_of};
use serde_json::value::RawValue;

use crate::config::{Kind, Spec};

const AUTO_SIZING: &str = "autoSizingReserved";
const SIZED: [&str; 3] =
    ["systemReserved.cpu", "systemReserved.memory", "systemReserved.ephemeral-storage"];
const IN_STORAGE_CONF: [&str; 3] =
    ["overlaySize", "additionalLayerStores", "additionalImageStores"];
/// Deeper objects are compared whole.
const MAX_DEPTH: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum File {
    KubeletConf,
    NodeSizing,
    StorageConf,
    /// The setting has a file to itself.
    Own,
}

pub struct Setting {
    pub name: String,
    /// The name in lower case, since the operator ignores case.
    key: String,
    json: String,
    file: File,
}

#[derive(Default)]
pub struct Settings {
    /// Sorted by key.
    all: Vec<Setting>,
    shared_files: Vec<File>,
}

impl Settings {
    pub fn of(kind: Kind, spec: &Spec) -> Self {
        let mut settings = Self::default();
        match kind {
            Kind::Kubelet => settings.add_kubelet(spec),
            Kind::Runtime => {
                for (name, value) in set_fields(spec.container_runtime_config.as_deref()) {
                    let is_storage = IN_STORAGE_CONF.contains(&name.as_str());
                    settings.add(
                        if is_storage { File::StorageConf } else { File::Own },
                        name,
                        value,
                    );
                }
            }
        }
        settings
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Whether these settings replace the file that holds `setting`.
    pub fn overwrite(&self, setting: &Setting) -> bool {
        self.shared_files.contains(&setting.file) || self.get(&setting.key).is_some()
    }

    /// The settings that `later` discards or overrides.
    pub fn lost_to<'a>(&'a self, later: &'a Self) -> impl Iterator<Item = &'a Setting> {
        self.all.iter().filter(|setting| match later.get(&setting.key) {
            Some(theirs) => theirs.json != setting.json,
            // Explicit sizes turn auto-sizing off too.
            None if setting.name == AUTO_SIZING && setting.json == "false" => false,
            None => later.overwrite(setting),
        })
    }

    fn add_kubelet(&mut self, spec: &Spec) {
        // Even a config that sets nothing in it writes this file.
        self.shared_files.push(File::KubeletConf);
        for (file, name, value) in [
            (File::KubeletConf, "tlsSecurityProfile", &spec.tls_security_profile),
            (File::Own, "logLevel", &spec.log_level),
            (File::NodeSizing, AUTO_SIZING, &spec.auto_sizing_reserved),
        ] {
            if let Some(value) = value {
                self.add(file, name.into(), value);
            }
        }
        for (name, value) in set_fields(spec.kubelet_config.as_deref()) {
            // The operator drops the fields of the spec when they are indented too deep.
            if !["apiVersion", "kind", "logLevel", AUTO_SIZING].contains(&name.as_str()) {
                self.add_leaves(name, value, 1);
            }
        }
    }

    fn add_leaves(&mut self, name: String, value: &RawValue, depth: usize) {
        if value.get().starts_with('{') && depth < MAX_DEPTH {
            for (key, value) in set_fields(Some(value)) {
                self.add_leaves(format!("{name}.{key}"), value, depth + 1);
            }
        } else {
            let is_sized = SIZED.iter().any(|sized| sized.eq_ignore_ascii_case(&name));
            self.add(if is_sized { File::NodeSizing } else { File::KubeletConf }, name, value);
        }
    }

    fn add(&mut self, file: File, name: String, value: &RawValue) {
        let key = name.to_ascii_lowercase();
        if let Err(index) = self.position(&key) {
            self.all.insert(index, Setting { name, key, json: compact(value), file });
        }
        if file != File::Own && !self.shared_files.contains(&file) {
            self.shared_files.push(file);
        }
    }

    fn get(&self, key: &str) -> Option<&Setting> {
        self.all.get(self.position(key).ok()?)
    }

    fn position(&self, key: &str) -> Result<usize, usize> {
        self.all.binary_search_by(|setting| setting.key.as_str().cmp(key))
    }
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.all.len() == other.all.len()
            && self.all.iter().zip(&other.all).all(|(a, b)| a.key == b.key && a.json == b.json)
    }
}

/// Values are compared as text, which spares the module a second JSON model. Every source of
/// objects sorts keys; only the spacing may differ.
fn compact(value: &RawValue) -> String {
    value.get().chars().filter(|c| !c.is_ascii_whitespace()).collect()
}

pub fn fields(object: Option<&RawValue>) -> Fields<'_> {
    object.and_then(|object| fields_of(object.get())).unwrap_or_default()
}

/// Operators that generate configs write out every zero value.
fn set_fields(object: Option<&RawValue>) -> impl Iterator<Item = (String, &RawValue)> {
    let is_zero = |json| matches!(json, "null" | "0" | "[]" | r#""""# | r#""0""# | r#""0s""#);
    fields(object).into_iter().filter(move |(_, value)| !is_zero(value.get()))
}

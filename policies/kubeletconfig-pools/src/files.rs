//! Which file on the node each setting goes to. Of two configs that write one file, the later
//! replaces it whole.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::config::{Kind, Spec};

const AUTO_SIZING: &str = "autoSizingReserved";
const SIZED: [&str; 3] =
    ["systemreserved.cpu", "systemreserved.memory", "systemreserved.ephemeral-storage"];
const IN_STORAGE_CONF: [&str; 3] =
    ["overlaySize", "additionalLayerStores", "additionalImageStores"];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum File {
    KubeletConf,
    KubeletLogLevel,
    NodeSizing,
    StorageConf,
    CrioDropIn(String),
}

/// By file, then by name in lower case, since the operator ignores case.
#[derive(Default)]
pub struct Settings(BTreeMap<File, BTreeMap<String, Setting>>);

struct Setting {
    name: String,
    value: Value,
}

impl Settings {
    pub fn of(kind: Kind, spec: &Spec) -> Self {
        let mut settings = Self::default();
        match kind {
            Kind::Kubelet => settings.add_kubelet(spec),
            Kind::Runtime => {
                for (name, value) in fields(&spec.container_runtime_config) {
                    let is_storage = IN_STORAGE_CONF.contains(&name.as_str());
                    let file =
                        if is_storage { File::StorageConf } else { File::CrioDropIn(name.clone()) };
                    settings.add(file, name.clone(), value);
                }
            }
        }
        settings
    }

    pub fn writes(&self, file: &File) -> bool {
        self.0.contains_key(file)
    }

    /// The names of the settings that `later` discards or overrides, with their files.
    pub fn lost_to<'a>(&'a self, later: &'a Self) -> impl Iterator<Item = (&'a File, &'a str)> {
        let shared = self.0.iter().filter_map(|(file, own)| Some((file, own, later.0.get(file)?)));
        shared.flat_map(|(file, own, theirs)| {
            let lost = own.iter().filter(|(key, setting)| match theirs.get(*key) {
                Some(their) => their.value != setting.value,
                // Explicit sizes turn auto-sizing off too.
                None => !(setting.name == AUTO_SIZING && setting.value == false),
            });
            lost.map(move |(_, setting)| (file, setting.name.as_str()))
        })
    }

    fn add_kubelet(&mut self, spec: &Spec) {
        // Even a config that sets nothing in it writes this file.
        self.0.insert(File::KubeletConf, BTreeMap::new());
        for (file, name, value) in [
            (File::KubeletConf, "tlsSecurityProfile", &spec.tls_security_profile),
            (File::KubeletLogLevel, "logLevel", &spec.log_level),
            (File::NodeSizing, AUTO_SIZING, &spec.auto_sizing_reserved),
        ] {
            if !value.is_null() {
                self.add(file, name.into(), value);
            }
        }
        for (name, value) in fields(&spec.kubelet_config) {
            if name != "apiVersion" && name != "kind" {
                self.add_leaves(name.clone(), value);
            }
        }
    }

    fn add_leaves(&mut self, name: String, value: &Value) {
        if value.is_object() {
            fields(value).for_each(|(key, value)| self.add_leaves(format!("{name}.{key}"), value));
        } else if SIZED.iter().any(|sized| sized.eq_ignore_ascii_case(&name)) {
            self.add(File::NodeSizing, name, value);
        } else {
            self.add(File::KubeletConf, name, value);
        }
    }

    fn add(&mut self, file: File, name: String, value: &Value) {
        let key = name.to_ascii_lowercase();
        self.0.entry(file).or_default().insert(key, Setting { name, value: value.clone() });
    }
}

/// The fields that are set. Operators that generate configs write out every zero value.
fn fields(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten().filter(|(_, value)| match value {
        Value::Null => false,
        Value::Number(number) => number.as_i64() != Some(0),
        Value::String(text) => !matches!(text.as_str(), "" | "0" | "0s"),
        Value::Array(items) => !items.is_empty(),
        Value::Bool(_) | Value::Object(_) => true,
    })
}

//! What a chart is rendered with.

use std::path::{Path, PathBuf};

use crate::Obstacle;

#[derive(Clone, Debug, Default)]
pub struct Release {
    pub name: String,
    pub namespace: String,
    /// Later ones override earlier ones.
    pub values: Vec<Values>,
    /// Whether the chart's own `values.yaml` is left out, as Flux does for `valuesFiles`.
    pub(crate) replaces_defaults: bool,
    /// `--set` and `--set-string`.
    pub(crate) flags: Vec<String>,
    pub(crate) obstacles: Vec<Obstacle>,
}

#[derive(Clone, Debug)]
pub struct Values {
    /// YAML or JSON.
    pub(crate) text: String,
    pub(crate) written: Written,
}

#[derive(Clone, Debug)]
pub(crate) enum Written {
    File(PathBuf),
    /// A mapping in the object that points at the chart.
    Field(pitfall_sdk::Path),
    /// A string there, or the reference to a ConfigMap.
    Text(pitfall_sdk::Path),
}

impl Values {
    pub fn of_file(path: PathBuf, text: String) -> Self {
        Self { text, written: Written::File(path) }
    }

    pub fn file(&self) -> Option<&Path> {
        match &self.written {
            Written::File(path) => Some(path),
            Written::Field(_) | Written::Text(_) => None,
        }
    }
}

impl Release {
    pub(crate) fn files(&self) -> impl Iterator<Item = &Path> {
        self.values.iter().filter_map(Values::file)
    }

    /// All that Helm is told.
    pub(crate) fn fingerprint(&self) -> String {
        let Self { name, namespace, values, replaces_defaults, flags, .. } = self;
        let texts: Vec<_> = values.iter().map(|values| &values.text).collect();
        format!("{:?}", (name, namespace, texts, replaces_defaults, flags))
    }
}

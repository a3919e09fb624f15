//! A chart that another one needs.

use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

use pitfall_sdk::view::Text;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Dependency {
    pub name: String,
    /// A version or a range, which YAML may take for a number.
    pub version: Value,
    pub repository: Text,
    pub alias: Text,
    condition: Value,
}

impl Dependency {
    /// It becomes the name of a folder.
    pub fn has_plain_name(&self) -> bool {
        let is_legal = |byte: u8| byte.is_ascii_alphanumeric() || b"._-".contains(&byte);
        self.name.starts_with(char::is_alphanumeric) && self.name.bytes().all(is_legal)
    }

    /// Tags do not count: libraries carry them and are always needed, so trying would only cost time.
    pub fn can_be_switched_off(&self) -> bool {
        !self.condition.is_null()
    }

    /// Whether `helm dependency build` would have given its archive this name.
    pub fn is_packed_in(&self, file_name: &str) -> bool {
        let version = file_name.strip_prefix(&self.name).and_then(|rest| rest.strip_prefix('-'));
        version.is_some_and(|version| {
            version.ends_with(".tgz")
                && version.trim_start_matches('v').starts_with(char::is_numeric)
        })
    }

    fn version(&self) -> String {
        match &self.version {
            Value::Null => "*".into(),
            Value::String(text) => text.clone(),
            number => number.to_string(),
        }
    }

    /// Helm's arguments. Unlike `helm dependency build`, this needs no repository to be added.
    pub fn pull_into(&self, charts: &Path) -> Vec<OsString> {
        let (repository, name) = (self.repository.trim_end_matches('/'), &self.name);
        let mut arguments = vec!["pull".to_owned(), format!("--version={}", self.version())];
        arguments.push(format!("--destination={}", charts.display()));
        let added = repository.strip_prefix('@').or(repository.strip_prefix("alias:"));
        match added.or(Some(repository).filter(|url| url.starts_with("oci://"))) {
            Some(prefix) => arguments.extend(["--".into(), format!("{prefix}/{name}")]),
            None => arguments.extend([format!("--repo={repository}"), "--".into(), name.clone()]),
        }
        arguments.into_iter().map(OsString::from).collect()
    }

    /// Helm wants even a dependency that the values switch off. This one fails if it is on.
    pub fn write_stand_in(&self, charts: &Path) -> io::Result<()> {
        let range = self.version();
        let lowest = range.trim_start_matches(['^', '~', '>', '=', ' ']).split([' ', ',']).next();
        let version = lowest.unwrap_or_default().replace(['x', 'X', '*'], "0");
        let chart = json!({"apiVersion": "v2", "name": self.name, "version": version});
        let folder = charts.join(&self.name);
        fs::create_dir_all(folder.join("templates"))?;
        fs::write(folder.join("Chart.yaml"), chart.to_string())?;
        fs::write(folder.join("templates/absent.yaml"), r#"{{ fail "not downloaded" }}"#)
    }
}

/// Whether Helm's error may come of a stand-in: it is switched on, or lacks a template or a value.
pub(super) fn may_be_missed(message: &str) -> bool {
    ["not downloaded", "no template", "nil pointer"].iter().any(|words| message.contains(words))
}

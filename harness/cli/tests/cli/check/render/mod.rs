//! Charts and kustomizations, with the real tools.

mod assumed;
mod cache;
mod changes;
mod gitops;
mod helm;
mod kustomize;
mod plain;
mod safety;
mod since;

use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::Value;
use tempfile::TempDir;

use super::{Repository, json};
use crate::guest::{Ran, pitfall_with};

const CHART: &str = "apiVersion: v2\nname: web\nversion: 1.0.0\n";

/// Its seventh line copies the labels of the values.
const TEMPLATE: &str = "\
{{- $name := printf \"%s-web\" .Release.Name }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ $name }}
  # Chosen by the user.
  labels:
    app: web
    {{- with .Values.labels }}{{ toYaml . | nindent 4 }}{{ end }}
";

/// A Deployment with the containers `web` and `proxy`, whose eleventh line is a label of its pods.
fn deployment(label: &str) -> String {
    format!(
        "\
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels: {{app: web}}
  template:
    metadata:
      labels:
        {label}
        app: web
    spec:
      containers:
        - name: web
          image: registry.example.com/web:1
        - name: proxy
          image: registry.example.com/proxy:1
"
    )
}

impl Repository {
    fn report(&self, arguments: &str) -> Value {
        json(&self.check(&format!("--format json {arguments}")))
    }

    /// The path of each unit, with the reason if it is not rendered.
    fn units(&self, arguments: &str) -> Vec<String> {
        let describe = |unit: &Value| match unit["reason"].as_str() {
            Some(reason) => format!("{}: {reason}", unit["path"].as_str().unwrap()),
            None => unit["path"].as_str().unwrap().into(),
        };
        self.report(arguments)["units"].as_array().unwrap().iter().map(describe).collect()
    }
}

/// A `PATH` with only some of the real tools, each of which logs its calls; and a cache.
struct Tools(TempDir);

impl Tools {
    fn only(names: &[&str]) -> Self {
        let tools = Self(TempDir::new().unwrap());
        let path = std::env::var_os("PATH").unwrap();
        for name in names {
            let mut candidates = std::env::split_paths(&path).map(|folder| folder.join(name));
            let real = candidates.find(|file| file.is_file()).expect("`just test` installs it");
            tools.install(name, &format!("exec '{}' \"$@\"", real.display()));
        }
        tools
    }

    fn install(&self, name: &str, script: &str) {
        let (file, log) = (self.0.path().join(name), self.0.path().join("log"));
        fs::write(&file, format!("#!/bin/sh\necho \"$1\" >> '{}'\n{script}\n", log.display()))
            .unwrap();
        fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn check(&self, repository: &Repository, arguments: &str) -> Ran {
        let (path, cache) = (OsString::from(self.0.path()), self.0.path().join("cache"));
        let variables = [("PATH", &*path), ("PITFALL_CACHE_DIR", cache.as_os_str())];
        pitfall_with(&variables, &repository.path(""), &format!("check {arguments}"), "")
    }

    /// How many units were rendered since this was last asked.
    fn renders(&self) -> usize {
        let log = self.0.path().join("log");
        let calls = fs::read_to_string(&log).unwrap_or_default();
        fs::write(log, "").unwrap();
        calls.lines().filter(|call| matches!(*call, "template" | "build" | "kustomize")).count()
    }

    /// All that is in the cache.
    fn cached(&self) -> String {
        let files = self.0.path().join("cache/renders").read_dir().into_iter().flatten();
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    }
}

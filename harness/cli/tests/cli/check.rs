mod baseline;
mod config;
mod fingerprints;
mod fix;
mod formats;
mod inputs;
mod non_manifests;
mod own_chart;
mod parity;
mod relations;
mod render;
mod samples;
mod schema;
mod stdin_filename;

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::guest::{Ran, pitfall_in};

/// A manifest whose sixth line gives a label this value.
fn labelled(value: &str) -> String {
    format!(
        "apiVersion: example.com/v1\nkind: Widget\nmetadata:\n  name: w\n  labels:\n    a: {value}\n"
    )
}

fn bad() -> String {
    labelled("on")
}

fn good() -> String {
    labelled("'on'")
}

struct Repository(TempDir);

impl Repository {
    fn with(files: &[(&str, &str)]) -> Self {
        let repository = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| repository.write(name, text));
        repository
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn copy(&self, folder: &Path) {
        for file in pitfall_cases::input::manifest_files(folder).unwrap() {
            self.write(
                file.strip_prefix(folder).unwrap().to_str().unwrap(),
                fs::read(&file).unwrap(),
            );
        }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn check(&self, arguments: &str) -> Ran {
        self.check_in("", arguments)
    }

    fn check_in(&self, folder: &str, arguments: &str) -> Ran {
        pitfall_in(&self.path(folder), &format!("check {arguments}"), "")
    }

    /// The exit code, and the place of each finding and then of each error.
    fn places(&self, arguments: &str) -> (i32, Vec<String>) {
        places(&self.check(&format!("--format json {arguments}")))
    }
}

fn json(ran: &Ran) -> Value {
    serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{}{}", ran.stdout, ran.stderr))
}

fn places(ran: &Ran) -> (i32, Vec<String>) {
    let report = json(ran);
    let list = |key: &str, mark: &str| -> Vec<_> {
        let place =
            |found: &Value| format!("{mark}{}:{}", found["file"].as_str().unwrap(), found["line"]);
        report[key].as_array().unwrap().iter().map(place).collect()
    };
    (ran.code, [list("findings", ""), list("errors", "error ")].concat())
}

fn expect(code: i32, places: &[&str]) -> (i32, Vec<String>) {
    (code, places.iter().map(ToString::to_string).collect())
}

#[track_caller]
fn assert_holds(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

//! What users of the first release have stored still opens, and means the same.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use crate::guest::pitfall_in;

fn in_root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

#[test]
fn a_pitfall_toml_excludes_tunes_and_suppresses_as_it_did() {
    let then = fs::read(in_root("testdata/released/report.json")).unwrap();
    let then: Value = serde_json::from_slice(&then).unwrap();
    // Later policies may have more to say.
    let arguments = "check . --format json --policy selector-values,pod-mutators,webhook-deadlock";
    let ran = pitfall_in(&in_root("testdata/released/project"), arguments, "");
    assert_eq!(ran.code, 1, "{}", ran.stderr);
    let now: Value = serde_json::from_str(&ran.stdout).unwrap();
    assert_includes(&now, &then, "report");
}

/// Fields may be added, messages reworded and skipped checks summed up. Nothing else may differ.
fn assert_includes(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                let now = now.get(key).unwrap_or_else(|| panic!("{place}.{key} is gone"));
                if !["message", "remedy", "skipped"].contains(&key.as_str()) {
                    assert_includes(now, then, &format!("{place}.{key}"));
                }
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_includes(now, then, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(now, then, "in {place}"),
    }
}

#[test]
fn a_case_folder_and_a_recording_get_their_verdicts() {
    const FOLDERS: [&str; 2] = ["case", "recording"];
    let (stored, copy) = (in_root("testdata/released"), TempDir::new().unwrap());
    for folder in FOLDERS {
        copy_files(&stored.join(folder), &copy.path().join(folder));
    }
    copy_files(&in_root("artifacts/wasm"), &copy.path().join("modules"));

    // Blessing needs every verdict and code to hold, and lets the wording change.
    let ran = pitfall_in(copy.path(), "test case recording --modules modules --bless", "");
    assert!(ran.code == 0 && ran.stdout.contains("2 passed"), "{}{}", ran.stdout, ran.stderr);
    for folder in FOLDERS {
        let [then, now] = [&*stored, copy.path()].map(|parent| outline(&parent.join(folder)));
        assert_eq!(now, then);
    }
}

fn copy_files(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for entry in from.read_dir().unwrap_or_else(|error| panic!("{}: {error}", from.display())) {
        let entry = entry.unwrap();
        fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
    }
}

/// A snapshot's headings and verdicts, without the messages.
fn outline(case: &Path) -> Vec<String> {
    let snapshot = fs::read_to_string(case.join(pitfall_cases::SNAPSHOT_FILE)).unwrap();
    snapshot.lines().filter(|line| !line.starts_with(' ')).map(String::from).collect()
}

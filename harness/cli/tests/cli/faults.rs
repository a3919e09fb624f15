//! Inputs on which `pitfall check` was once wrong: each folder of `testdata/faults`.

use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use crate::guest::{Ran, pitfall_in};

/// A folder's `expect.json`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Expected {
    args: Vec<String>,
    exit: Option<i32>,
    findings: Option<usize>,
    says: Option<String>,
    never_says: Option<String>,
}

/// How a run in `folder` differs from what is expected of it.
fn differences(folder: &Path) -> Vec<String> {
    let expected = fs::read(folder.join("expect.json")).unwrap();
    let Expected { args, exit, findings, says, never_says } =
        serde_json::from_slice(&expected).unwrap();
    let check = |more: &str| pitfall_in(folder, &format!("check {} {more}", args.join(" ")), "");
    let Ran { code, stdout, stderr } = check("");
    let output = stdout + &stderr;

    let mut differences = Vec::new();
    differences
        .extend(exit.filter(|&exit| exit != code).map(|exit| format!("exit {code}, not {exit}")));
    differences
        .extend(says.filter(|text| !output.contains(text)).map(|text| format!("no {text:?}")));
    differences.extend(
        never_says.filter(|text| output.contains(text)).map(|text| format!("says {text:?}")),
    );
    if let Some(wanted) = findings {
        let report: Value = serde_json::from_str(&check("--format json").stdout).unwrap();
        let found = report["findings"].as_array().unwrap().len();
        differences.extend((found != wanted).then(|| format!("{found} findings, not {wanted}")));
    }
    differences.iter().map(|what| format!("{}: {what}\n{output}", folder.display())).collect()
}

#[test]
fn every_fault_stays_mended() {
    let faults = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/faults");
    let folders: Vec<_> = faults.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    let differences: Vec<_> = folders.iter().flat_map(|folder| differences(folder)).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

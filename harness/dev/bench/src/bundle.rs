//! The bundle's answer to each kind of write, in a cluster of many workloads.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use pitfall_cases::input;
use pitfall_host::cluster::Manifests;
use pitfall_host::{AdmissionRequest, Host, Settings};
use serde_json::{Value, json};

use crate::modules::{MOST_TIME, sandbox};
use crate::table::{Table, judged, time};

const STORED: &str = include_str!("../manifests/stored.yaml");
const NAMESPACES: usize = 1000;
const APPS_PER_NAMESPACE: usize = 10;
const RUNS: usize = 5;

struct Write {
    name: &'static str,
    object: Value,
    /// What it must raise, so that a quick wrong answer is not timed.
    codes: &'static [&'static str],
}

pub fn among_workloads(modules: &Path, scratch: &Path) -> Result<Table> {
    let module = Host::new()?.load(&modules.join("everyday.wasm"))?;
    let stored = stored_objects(scratch)?;
    let writes = writes(&stored).context("an application is four objects")?;
    let sandbox = sandbox(&module, Manifests::new(stored).into());
    let settings = Settings::from_iter([("lookups".into(), true.into())]);

    let mut table = Table::new(&["Write, among 10,000 workloads", "Findings", "Time"]);
    for Write { name, object, codes } in writes {
        let request = AdmissionRequest::for_object(object, None, "alice");
        let mut least = Duration::MAX;
        // The first run also fills the host's list cache.
        for _ in 0..RUNS {
            let started = ThreadTime::now();
            let response = module.validate(&request, &settings, &sandbox).result?;
            least = least.min(started.elapsed());
            let raised = pitfall_cases::codes(&[response]);
            ensure!(raised.iter().eq(codes), "{name}: expected {codes:?}, got {raised:?}");
        }
        table.row(&[name, &codes.len().to_string(), &judged(time(least), least <= MOST_TIME)]);
    }
    Ok(table)
}

fn stored_objects(scratch: &Path) -> Result<Vec<Value>> {
    let folder = scratch.join("workloads");
    fs::create_dir_all(&folder)?;
    for team in 0..NAMESPACES {
        let apps = (0..APPS_PER_NAMESPACE).map(|app| STORED.replace("APP", &format!("app-{app}")));
        let text = Vec::from_iter(apps).join("---\n").replace("TEAM", &format!("team-{team}"));
        fs::write(folder.join(format!("team-{team}.yaml")), text)?;
    }
    Ok(input::objects(&folder)?)
}

/// Creations, since an update that changes nothing of interest looks nothing up.
fn writes(stored: &[Value]) -> Option<[Write; 6]> {
    let [deployment, service, budget, autoscaler] = stored.first_chunk()?;
    let edited = |object: &Value, pointer: &str, value: Value| {
        let mut object = object.clone();
        *object.pointer_mut(pointer)? = value;
        Some(object)
    };
    let port_name = "/spec/template/spec/containers/0/ports/0/name";
    let variable = |number| json!({"name": format!("V{number}"), "value": "x".repeat(55)});
    let mut largest = deployment.clone();
    largest.pointer_mut("/spec/template/spec/containers/0")?["env"] =
        (0..24_000).map(variable).collect();
    Some([
        Write { name: "A Deployment", object: deployment.clone(), codes: &[] },
        Write {
            name: "A Deployment that lacks the port of its Service and its probe",
            object: edited(deployment, port_name, json!("web"))?,
            codes: &["unknown-port-name", "unknown-target-port"],
        },
        Write { name: "A Deployment with 2 MiB of variables", object: largest, codes: &[] },
        Write {
            name: "A Service with a wrong port name",
            object: edited(service, "/spec/ports/0/targetPort", json!("web"))?,
            codes: &["unknown-target-port"],
        },
        Write {
            name: "A budget that needs every pod",
            object: edited(budget, "/spec/minAvailable", json!(3))?,
            codes: &["needs-every-pod"],
        },
        Write {
            name: "An autoscaler that goes down to its budget",
            object: edited(autoscaler, "/spec/minReplicas", json!(2))?,
            codes: &["needs-every-pod"],
        },
    ])
}

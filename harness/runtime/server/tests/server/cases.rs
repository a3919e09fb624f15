//! Every case of every policy, through both endpoints.

use std::sync::{Arc, RwLock};
use std::time::Instant;

use pitfall_cases::{Case, Verdict};
use pitfall_host::cluster::{Cluster, Get, List, LookupError, Manifests, Reply};
use pitfall_host::metadata;
use serde_json::{Map, json};

use crate::fixture::*;

/// The cluster of whichever check is being run.
#[derive(Default)]
struct Swappable(RwLock<Arc<Manifests>>);

impl Cluster for Swappable {
    fn get(&self, query: &Get, until: Instant) -> Result<Reply, LookupError> {
        self.0.read().unwrap().get(query, until)
    }

    fn list(&self, query: &List, until: Instant) -> Result<Reply, LookupError> {
        self.0.read().unwrap().list(query, until)
    }
}

#[test]
fn gatekeeper_gets_the_verdict_that_the_api_server_gets() {
    let folders = ["policies", "harness/catalogue/everyday"].map(|folder| root().join(folder));
    let cases = folders.iter().flat_map(|folder| Case::load_all(folder).unwrap());
    let cases = Vec::from_iter(cases.filter(Case::has_admission_checks));
    let trials = || cases.iter().flat_map(|case| case.trials.iter().map(move |it| (case, it)));
    assert!(trials().count() > 0);

    let mut policies = Map::new();
    for (index, (case, trial)) in trials().enumerate() {
        let module = case.module_in(&root().join("artifacts/wasm"));
        let wasm = std::fs::read(&module).expect("the modules are missing: run scripts/modules");
        let entry = json!({
            "module": module,
            "settings": trial.settings,
            "allowedToMutate": true,
            "hostCapabilities": ["*"],
            "contextAwareResources": metadata::read(&wasm).unwrap().unwrap().context_aware_resources,
        });
        policies.insert(format!("check-{index}"), entry);
    }
    let cluster = Arc::new(Swappable::default());
    let server = Setup::new()
        .with_policies(&json!(policies).to_string())
        .with(|config| config.modules = Some(root().join("artifacts/wasm")))
        .with(|config| config.cluster = cluster.clone())
        .start();

    for (index, (case, trial)) in trials().enumerate() {
        *cluster.0.write().unwrap() = trial.cluster.clone();
        let context = format!("{} ({trial})", case.folder.display());
        let mut denied = false;
        for request in &trial.requests {
            // Gatekeeper never asks as Kubewarden's scanner does, without a user.
            let mut request = request.clone();
            request.user_info.username.get_or_insert("gatekeeper-audit".into());
            let direct = server.validate(&format!("check-{index}"), &request);
            let key =
                json!({"policy": case.policy, "settings": trial.settings, "request": request});
            let mut provided = server.provide(&[key])["items"][0]["value"].take();
            if direct.get("patch").is_some() {
                provided["warnings"].as_array_mut().unwrap().pop();
            }
            let expected = json!({
                "allowed": direct["allowed"],
                "message": direct["status"]["message"].as_str().unwrap_or_default(),
                "warnings": direct.get("warnings").unwrap_or(&json!([])),
            });
            assert_eq!(provided, expected, "{context}");
            denied |= direct["allowed"] == false;
        }
        if trial.requests.iter().all(|request| request.user_info.username.is_some())
            && let Some(verdict) = trial.check.verdict
        {
            assert_eq!(denied, verdict == Verdict::Deny, "{context}");
        }
    }
}

//! Keeping a check from making the control plane act outside itself.

use anyhow::{Result, ensure};
use serde_json::Value;

/// Fails if the placed objects would have the API server dial an address, or a controller delete a
/// folder of this machine.
pub fn require(objects: &[Value]) -> Result<()> {
    let holds = |service: &Value| {
        objects.iter().filter(|object| object["kind"] == "Service").any(|object| {
            ["name", "namespace"].iter().all(|key| object["metadata"][key] == service[key])
        })
    };
    for mut object in objects.iter().cloned() {
        let name = format!("the {} {}", object["kind"], object["metadata"]["name"]);
        let spec = &object["spec"];
        ensure!(
            spec["hostPath"].is_null() || spec["persistentVolumeReclaimPolicy"] != "Delete",
            "{name} has a hostPath, which its reclaim policy would delete from this machine"
        );
        for backend in backends_mut(&mut object) {
            ensure!(
                backend["url"].is_null() && !holds(&backend["service"]),
                "the API server would dial the backend of {name}: name a Service that does not exist"
            );
        }
    }
    Ok(())
}

/// The parts of an object that give the API server a `service` or a `url` to call.
pub fn backends_mut(object: &mut Value) -> Vec<&mut Value> {
    match object["kind"].as_str() {
        Some("APIService") => Vec::from_iter(object.get_mut("spec")),
        Some("CustomResourceDefinition") => {
            Vec::from_iter(object.pointer_mut("/spec/conversion/webhook/clientConfig"))
        }
        Some("ValidatingWebhookConfiguration" | "MutatingWebhookConfiguration") => {
            let webhooks = object.get_mut("webhooks").and_then(Value::as_array_mut);
            let webhooks = webhooks.into_iter().flatten();
            webhooks.filter_map(|webhook| webhook.get_mut("clientConfig")).collect()
        }
        _ => Vec::new(),
    }
}

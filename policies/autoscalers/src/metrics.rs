//! An autoscaler's metrics on CPU and memory, in every version of its API.

use pitfall_sdk::prelude::*;
use pitfall_workloads::SCALED_OBJECT;
use serde::de::IgnoredAny;

pub struct Metric {
    pub resource: String,
    /// `None` for all the containers of a pod.
    pub container: Option<String>,
    /// Whether use is measured against requests.
    pub is_utilization: bool,
    /// Whether the API server supplies it, for want of any other.
    pub is_default: bool,
    pub path: Path,
}

impl Metric {
    /// "targets cpu utilization", to continue its path.
    pub fn describe(&self) -> String {
        let default = if self.is_default { "has no metrics, so it " } else { "" };
        format!("{default}targets {} utilization", self.resource)
    }

    pub fn has_known_resource(&self) -> bool {
        matches!(self.resource.as_str(), "cpu" | "memory")
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct View {
    api_version: Text,
    metadata: OrEmpty<Annotated>,
    spec: OrEmpty<Spec>,
}

#[derive(Default, Deserialize)]
struct Annotated {
    annotations: Lenient<Labels>,
}

#[derive(Default, Deserialize)]
struct Spec {
    metrics: Lenient<Vec<Entry>>,
    #[serde(rename = "targetCPUUtilizationPercentage")]
    cpu_percentage: Option<IgnoredAny>,
    triggers: Lenient<Vec<Trigger>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    resource: Option<ResourceSource>,
    container_resource: Option<ResourceSource>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ResourceSource {
    name: Text,
    container: Option<String>,
    target: OrEmpty<Target>,
    /// In `autoscaling/v2beta1`.
    target_average_utilization: Option<IgnoredAny>,
}

/// The field that is set decides, and `type` does not.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Target {
    average_utilization: Option<IgnoredAny>,
    average_value: Option<IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Trigger {
    #[serde(rename = "type")]
    name: Text,
    metric_type: Option<String>,
    #[serde(default)]
    metadata: Labels,
}

pub fn on_resources(api: Api, object: &Object) -> Result<Vec<Metric>, Unreadable> {
    let View { api_version, metadata, spec: OrEmpty(spec) } = object.read()?;
    if api == SCALED_OBJECT {
        let triggers = spec.triggers.given().into_iter().flatten().enumerate();
        return Ok(triggers.filter_map(|(index, trigger)| trigger.metric(index)).collect());
    }
    let on_cpu = |is_default, path| {
        vec![Metric {
            resource: "cpu".into(),
            container: None,
            is_utilization: true,
            is_default,
            path,
        }]
    };
    if api_version == "autoscaling/v1" {
        let has_others = (metadata.annotations.given())
            .is_some_and(|annotations| annotations.has("autoscaling.alpha.kubernetes.io/metrics"));
        return Ok(match spec.cpu_percentage {
            Some(_) => on_cpu(false, path!["spec", "targetCPUUtilizationPercentage"]),
            None if has_others => Vec::new(),
            None => on_cpu(true, path!["spec"]),
        });
    }
    Ok(match spec.metrics.or(Vec::new()) {
        Some(entries) if entries.is_empty() => on_cpu(true, path!["spec"]),
        entries => {
            let entries = entries.into_iter().flatten().enumerate();
            entries.filter_map(|(index, entry)| entry.metric(index)).collect()
        }
    })
}

impl Entry {
    fn metric(self, index: usize) -> Option<Metric> {
        let (field, source) = match (self.resource, self.container_resource) {
            (Some(source), None) => ("resource", ResourceSource { container: None, ..source }),
            (None, Some(source)) => ("containerResource", source),
            _ => return None,
        };
        let Target { average_utilization, average_value } = source.target.0;
        let utilization = average_utilization.or(source.target_average_utilization);
        Some(Metric {
            resource: source.name.0,
            container: source.container,
            is_utilization: utilization.is_some() && average_value.is_none(),
            is_default: false,
            path: path!["spec", "metrics", index, field],
        })
    }
}

impl Trigger {
    fn metric(&self, index: usize) -> Option<Metric> {
        let target = self.metadata.get("type").or(self.metric_type.as_deref());
        let container = self.metadata.get("containerName").filter(|name| !name.is_empty());
        let metric = Metric {
            resource: self.name.to_string(),
            container: container.map(String::from),
            is_utilization: target == Some("Utilization"),
            is_default: false,
            path: path!["spec", "triggers", index],
        };
        metric.has_known_resource().then_some(metric)
    }
}

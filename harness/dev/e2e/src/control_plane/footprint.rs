//! What a check needs of the cluster beyond its own namespaces.

use std::collections::BTreeSet;

use serde_json::Value;

use super::kinds::Kinds;

#[derive(Default)]
pub struct Footprint {
    /// It has an object that acts on every namespace, such as a webhook or a default class.
    pub runs_alone: bool,
    host_ports: BTreeSet<u64>,
    /// The names of its cluster-scoped objects.
    holds: BTreeSet<String>,
    /// The names of cluster-scoped objects that it refers to. It may count on their absence.
    refers_to: BTreeSet<String>,
}

impl Footprint {
    pub fn of(kinds: &Kinds, objects: &[Value]) -> Self {
        let mut footprint = Self::default();
        for object in objects {
            if kinds.is_cluster_scoped(object) {
                footprint.runs_alone |= !acts_only_where_named(object);
                footprint.holds.extend(text(&object["metadata"]["name"]));
            }
            footprint.refers_to.extend(text(&object["roleRef"]["name"]));
            footprint.add_pod_specs(object);
        }
        footprint
    }

    pub fn is_empty(&self) -> bool {
        self.holds.is_empty() && self.host_ports.is_empty()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.runs_alone
            || other.runs_alone
            || !self.host_ports.is_disjoint(&other.host_ports)
            || !self.holds.is_disjoint(&other.holds)
            || !self.holds.is_disjoint(&other.refers_to)
            || !self.refers_to.is_disjoint(&other.holds)
    }

    fn add_pod_specs(&mut self, value: &Value) {
        let Some(fields) = value.as_object() else { return };
        if !fields.contains_key("containers") {
            return fields.values().for_each(|field| self.add_pod_specs(field));
        }
        self.refers_to.extend(text(&value["priorityClassName"]));
        self.refers_to.extend(text(&value["runtimeClassName"]));
        let key = if value["hostNetwork"] == true { "containerPort" } else { "hostPort" };
        let containers = items(&value["containers"]).chain(items(&value["initContainers"]));
        let ports = containers.flat_map(|container| items(&container["ports"]));
        self.host_ports.extend(ports.filter_map(|port| port[key].as_u64()));
    }
}

fn acts_only_where_named(object: &Value) -> bool {
    match object["kind"].as_str() {
        Some("RuntimeClass") => true,
        Some("PriorityClass") => object["globalDefault"] != true,
        // A label can add its rules to another role.
        Some("ClusterRole") => object["metadata"]["labels"].is_null(),
        Some("ClusterRoleBinding") => {
            items(&object["subjects"]).all(|subject| subject["kind"] != "Group")
        }
        _ => false,
    }
}

fn text(value: &Value) -> Option<String> {
    value.as_str().map(Into::into)
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

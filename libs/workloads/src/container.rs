//! A pod's containers, each with its role and its path.

use std::ops::Deref;

use pitfall_sdk::prelude::*;
use serde::de::DeserializeOwned;

use crate::Workload;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Runs to its end before the others start.
    Init,
    /// An init container that keeps running.
    Sidecar,
    Main,
}

/// A container, with a view of the fields that a policy reads.
#[derive(Clone, Debug)]
pub struct Container<View> {
    pub name: String,
    pub role: Role,
    /// From the top of the workload.
    pub path: Path,
    view: View,
}

impl<View> Container<View> {
    /// Whether it runs for as long as the pod does, and so can serve a port.
    pub fn keeps_running(&self) -> bool {
        self.role != Role::Init
    }
}

impl<View> Deref for Container<View> {
    type Target = View;

    fn deref(&self) -> &View {
        &self.view
    }
}

#[derive(Deserialize)]
#[serde(bound = "View: DeserializeOwned", rename_all = "camelCase")]
struct Lists<View> {
    init_containers: List<View>,
    containers: List<View>,
}

impl<View> Default for Lists<View> {
    fn default() -> Self {
        Self { init_containers: List::default(), containers: List::default() }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    name: Lenient<String>,
    restart_policy: Text,
}

impl Workload {
    /// The containers of `object`, from which this workload was read, in the order that they start.
    pub fn containers<View: DeserializeOwned>(
        &self,
        object: &Object,
    ) -> Result<Vec<Container<View>>, Unreadable> {
        let headers: Lists<Header> = self.pod(object)?;
        let views: Lists<View> = self.pod(object)?;
        let mut containers = Vec::new();
        for (list, headers, views) in [
            ("initContainers", headers.init_containers, views.init_containers),
            ("containers", headers.containers, views.containers),
        ] {
            let list_path = self.pod_path().at(list);
            for (index, (header, view)) in headers.0.into_iter().zip(views.0).enumerate() {
                let role = match (list, header.restart_policy.as_str()) {
                    ("containers", _) => Role::Main,
                    (_, "Always") => Role::Sidecar,
                    _ => Role::Init,
                };
                let name = header.name.or(String::new()).unwrap_or_default();
                containers.push(Container { name, role, path: list_path.at(index), view });
            }
        }
        Ok(containers)
    }
}

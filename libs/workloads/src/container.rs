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
        let mut containers = Vec::new();
        for list in ["initContainers", "containers"] {
            let list_path = self.pod_path().at(list);
            let headers = headers(object, &list_path, list == "containers")?;
            let views: Vec<View> = object.read_at(&list_path)?;
            for (Container { name, role, path, view: () }, view) in headers.into_iter().zip(views) {
                containers.push(Container { name, role, path, view });
            }
        }
        Ok(containers)
    }
}

fn headers(object: &Object, list: &Path, are_main: bool) -> Result<Vec<Container<()>>, Unreadable> {
    let mut containers = Vec::new();
    for (index, header) in object.read_at::<Vec<Header>>(list)?.into_iter().enumerate() {
        let role = match header.restart_policy.as_str() {
            _ if are_main => Role::Main,
            "Always" => Role::Sidecar,
            _ => Role::Init,
        };
        let name = header.name.or(String::new()).unwrap_or_default();
        containers.push(Container { name, role, path: list.at(index), view: () });
    }
    Ok(containers)
}

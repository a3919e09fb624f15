//! kubeadm's own configuration.

use pitfall_node::kubeadm;
use pitfall_sdk::prelude::*;
use pitfall_sdk::view::{self, Unreadable};
use serde_json::Value;

use crate::machine::{Flag, Machine, Registration};

/// An InitConfiguration or a JoinConfiguration.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Configuration {
    node_registration: OrEmpty<NodeRegistration>,
    patches: OrEmpty<Patches>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct NodeRegistration {
    cri_socket: Text,
    /// A map in older versions of the API, and a list of names and values in newer ones.
    kubelet_extra_args: OrEmpty<Value>,
}

#[derive(Default, Deserialize)]
struct Patches {
    directory: Text,
}

impl Configuration {
    pub fn into_registration(self, field: &Path) -> Registration {
        let NodeRegistration { cri_socket, kubelet_extra_args } = self.node_registration.0;
        let args = field.at("nodeRegistration").at("kubeletExtraArgs");
        let flag = |name: &str, value: &Value, field| {
            Some(Flag { name: name.into(), value: value.as_str()?.into(), field })
        };
        let kubelet_flags = match &*kubelet_extra_args {
            Value::Object(map) => {
                map.iter().filter_map(|(name, value)| flag(name, value, args.at(name))).collect()
            }
            Value::Array(list) => (list.iter().enumerate())
                .filter_map(|(index, arg)| {
                    flag(arg["name"].as_str()?, &arg["value"], args.at(index).at("value"))
                })
                .collect(),
            _ => Vec::new(),
        };
        let patch_directory = self.patches.directory.trim_end_matches('/').into();
        Registration { cri_socket: cri_socket.0, patch_directory, kubelet_flags }
    }
}

pub fn read_configuration(object: &Object) -> Result<Machine, Unreadable> {
    let registration = object.read::<Configuration>()?.into_registration(&Path::default());
    Ok(Machine { registrations: vec![registration], ..Machine::default() })
}

pub fn read_config_map(object: &Object) -> Result<Option<Machine>, Unreadable> {
    let json = kubeadm::kubelet_configuration(object)?;
    json.map(|json| read_kubelet_configuration(&json, &kubeadm::kubelet_path())).transpose()
}

/// With nothing else to compete with, the file's driver can stand in for the flag.
pub fn read_kubelet_configuration(json: &str, field: &Path) -> Result<Machine, Unreadable> {
    #[derive(Default, Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct KubeletConfiguration {
        cgroup_driver: Text,
    }

    let OrEmpty(KubeletConfiguration { cgroup_driver }) =
        view::read(json).map_err(|error| error.within(field))?;
    let flag = Flag {
        name: "cgroup-driver".into(),
        value: cgroup_driver.0,
        field: field.at("cgroupDriver"),
    };
    let registration = Registration { kubelet_flags: vec![flag], ..Registration::default() };
    Ok(Machine { registrations: vec![registration], ..Machine::default() })
}

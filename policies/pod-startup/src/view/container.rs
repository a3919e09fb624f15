//! A container.

use pitfall_sdk::prelude::*;

use super::{Named, ResourceField, Word};

pub type Container = pitfall_workloads::Container<Fields>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Fields {
    pub image: Word,
    pub command: List<Word>,
    pub args: List<Word>,
    pub env: List<Variable>,
    pub env_from: List<VariableSource>,
    pub ports: List<Named>,
    pub volume_mounts: List<Mount>,
    pub volume_devices: List<Named>,
    pub security_context: OrEmpty<SecurityContext>,
    pub startup_probe: Option<Box<Action>>,
    pub readiness_probe: Option<Box<Action>>,
    pub liveness_probe: Option<Box<Action>>,
    pub lifecycle: OrEmpty<Lifecycle>,
}

/// An element of `command` or `args`.
pub struct Argument<'a> {
    pub list: &'static str,
    pub index: usize,
    pub text: &'a str,
}

impl Fields {
    /// `command`, then `args`.
    pub fn arguments(&self) -> impl Iterator<Item = Argument<'_>> {
        [("command", &self.command), ("args", &self.args)].into_iter().flat_map(|(list, words)| {
            let texts = words.iter().map(Word::as_str).enumerate();
            texts.map(move |(index, text)| Argument { list, index, text })
        })
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Variable {
    pub name: Word,
    pub value: Word,
    pub value_from: Option<Box<ValueSource>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ValueSource {
    pub config_map_key_ref: OrEmpty<KeyReference>,
    pub secret_key_ref: OrEmpty<KeyReference>,
    pub resource_field_ref: OrEmpty<ResourceField>,
}

#[derive(Default, Deserialize)]
pub struct KeyReference {
    pub name: Word,
    pub key: Word,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct VariableSource {
    pub config_map_ref: OrEmpty<Named>,
    pub secret_ref: OrEmpty<Named>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Mount {
    pub name: Word,
    pub mount_path: Word,
    pub sub_path: Word,
    pub sub_path_expr: Word,
    pub read_only: Lenient<bool>,
}

impl Mount {
    pub fn is_whole_volume(&self) -> bool {
        !self.sub_path.is_set() && !self.sub_path_expr.is_set()
    }

    pub fn is_read_only(&self) -> bool {
        self.read_only == Lenient::Given(true)
    }
}

/// A pod's or a container's. Only a pod's has sysctls.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SecurityContext {
    pub run_as_user: Lenient<i64>,
    pub run_as_non_root: Lenient<bool>,
    pub sysctls: List<Named>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Lifecycle {
    pub post_start: Option<Box<Action>>,
    pub pre_stop: Option<Box<Action>>,
}

/// What a probe or a hook does.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Action {
    pub exec: OrEmpty<Exec>,
    pub http_get: Option<Connection>,
    pub tcp_socket: Option<Connection>,
    pub sleep: OrEmpty<Sleep>,
}

#[derive(Default, Deserialize)]
pub struct Exec {
    pub command: List<Word>,
}

#[derive(Deserialize)]
pub struct Connection {
    /// Reads as empty if the port is a number.
    #[serde(rename = "port")]
    pub port_name: Word,
}

#[derive(Default, Deserialize)]
pub struct Sleep {
    pub seconds: Lenient<u32>,
}

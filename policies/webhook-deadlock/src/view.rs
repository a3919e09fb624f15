//! One view for Services, workloads and pod templates, because a reader for each would take the
//! module over its size limit.

use pitfall_sdk::prelude::*;

#[derive(Default, Deserialize)]
pub struct View {
    pub metadata: OrEmpty<Metadata>,
    pub spec: OrEmpty<Spec>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Spec {
    /// Of a Service.
    #[serde(default)]
    pub selector: Labels,
    /// Of a Service.
    pub r#type: Text,
    /// Of a workload.
    pub template: Option<Box<View>>,
    /// Of a pod template.
    pub node_name: Text,
}

//! A kubelet and a container runtime that disagree on cgroups.

mod declaration;

use pitfall_sdk::prelude::*;

pitfall_sdk::module!(CgroupDriver);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct CgroupDriver {}

impl Policy for CgroupDriver {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, _: &Request, _: &Cluster, _: &mut Report) -> Checked {
        Ok(())
    }
}

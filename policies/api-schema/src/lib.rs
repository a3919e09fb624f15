//! Unknown or misplaced fields, wrong types and removed APIs.

mod declaration;
mod definition;
mod dialect;
mod elsewhere;
mod misfit;
mod place;
mod rules;
mod schema;
mod spelling;
mod subject;
mod symptoms;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use definition::Definition;
use rules::{removed_api, unknown_api};
use schema::built_in;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct ApiSchema {
    /// The Kubernetes release of the cluster, such as "1.33", which decides whether an API is
    /// removed. Without it, what 1.28 had dropped is denied, and later removals are warnings.
    kubernetes_version: Option<Version>,
}

/// Read from the object, since a request gives its own version to the old object too.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Header {
    api_version: Text,
}

impl Policy for ApiSchema {
    const DECLARATION: &Declaration = &declaration::DECLARATION;
    const README: &str = include_str!("../README.md");

    fn check(&self, request: &Request, cluster: &Cluster, report: &mut Report) -> Checked {
        // An API server has decoded the object of a recorded review.
        if cluster.venue() != Venue::Files || request.user != Request::OFFLINE_USER {
            return Ok(());
        }
        let Header { api_version } = request.object.read()?;
        let kind = request.kind.kind.as_str();
        if let Some(known) = built_in::find(&api_version, kind) {
            rules::check_built_in(known.shape.into(), request, report)?;
        } else if let Some(removal) = removed_api::find(&api_version, kind) {
            removed_api::check(removal, self.kubernetes_version, request, report)?;
        } else if !is_placeholder(&api_version) {
            match Definition::all_of(request, cluster)?.as_slice() {
                [] => unknown_api::check_built_in(&api_version, request, report),
                definitions => {
                    rules::check_custom(&api_version, definitions, request, cluster, report)?;
                }
            }
        }
        Ok(())
    }

    fn validate(&self) -> Result<(), String> {
        match self.kubernetes_version {
            Some(version) if version.major != 1 => {
                Err(format!("kubernetesVersion is {version}, not a release such as \"1.33\""))
            }
            _ => Ok(()),
        }
    }
}

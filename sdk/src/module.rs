//! The waPC side of a policy module: its entry points, and look-ups as host calls.

use std::borrow::Cow;

use kubewarden_policy_sdk::host_capabilities::kubernetes::ListAllResourcesRequest;
use kubewarden_policy_sdk::response::ValidationResponse;
use kubewarden_policy_sdk::settings::SettingsValidationResponse;
use kubewarden_policy_sdk::wapc_guest::{self, CallResult};
use serde::Deserialize;

use crate::cluster::{Lookup, Source, Unavailable};
use crate::view::{self, List, Raw};
use crate::{Configured, Policy, cluster, verdict};

pub fn register<P: Policy>() {
    wapc_guest::register_function("validate", validate::<P>);
    wapc_guest::register_function("validate_settings", validate_settings::<P>);
    wapc_guest::register_function(
        "protocol_version",
        kubewarden_policy_sdk::protocol_version_guest,
    );
}

// kubewarden-policy-sdk's own request and settings parsers put the whole payload in their errors,
// and its response helpers cannot carry warnings, so only its wire types are used.
fn validate<P: Policy>(payload: &[u8]) -> CallResult {
    // Known at compile time, which keeps the host calls out of modules that make none.
    let source: &dyn Source =
        if const { P::DECLARATION.lookups.is_empty() } { &cluster::NoCluster } else { &Host };
    let verdict = verdict::respond(P::DECLARATION, Configured::new::<P>, payload, source);
    // The usual answer, without the cost of writing out its nulls.
    if verdict.accepted && verdict.warnings.is_empty() && verdict.mutated.is_none() {
        return Ok(br#"{"accepted":true}"#.into());
    }
    Ok(serde_json::to_vec(&ValidationResponse {
        accepted: verdict.accepted,
        message: verdict.message,
        code: verdict.code,
        mutated_object: verdict.mutated,
        audit_annotations: None,
        warnings: Some(verdict.warnings).filter(|warnings| !warnings.is_empty()),
    })?)
}

fn validate_settings<P: Policy>(payload: &[u8]) -> CallResult {
    let message = Configured::new::<P>(str::from_utf8(payload)?).err();
    Ok(serde_json::to_vec(&SettingsValidationResponse { valid: message.is_none(), message })?)
}

struct Host;

#[derive(Deserialize)]
struct Items<'a> {
    #[serde(borrow)]
    items: List<Raw<'a>>,
}

impl Source for Host {
    fn list(&self, lookup: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        match list(lookup) {
            Ok(items) => Ok(items),
            Err(error) => {
                Unavailable::unless_not_installed(&error.to_string()).map(|()| Vec::new())
            }
        }
    }

    fn is_complete(&self) -> bool {
        true
    }
}

fn list(lookup: &Lookup) -> wapc_guest::HandlerResult<Vec<Cow<'static, str>>> {
    let masks = lookup.fields.iter().map(|field| (*field).to_owned()).collect();
    let request = serde_json::to_vec(&ListAllResourcesRequest {
        api_version: lookup.api.api_version.into(),
        kind: lookup.api.kind.into(),
        label_selector: lookup.label_selector(),
        field_selector: None,
        field_masks: Some(masks),
    })?;
    let reply = wapc_guest::host_call("kubewarden", "kubernetes", "list_resources_all", &request)?;
    // A cluster may hold any number of objects.
    let list: Items = view::decode(str::from_utf8(&reply)?, usize::MAX)?;
    Ok(list.items.iter().map(|item| Cow::Owned(item.get().into())).collect())
}

use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;
use serde::de::IgnoredAny;

use crate::caller::Caller;

pub const CODE: Code = Code::deny(
    "missing-ca-bundle",
    "A stored webhook, APIService or conversion calls a Service and has no `caBundle`.",
)
.only_in(&[Venue::Audit])
.evidence(Evidence::FromReports);

/// Each annotation that asks for a bundle, and who should answer it.
const INJECTORS: &[(&str, &str)] = &[
    ("cert-manager.io/inject-apiserver-ca", "cert-manager's cainjector"),
    ("cert-manager.io/inject-ca-from", "cert-manager's cainjector"),
    ("cert-manager.io/inject-ca-from-secret", "cert-manager's cainjector"),
    ("service.beta.openshift.io/inject-cabundle", "OpenShift's service CA"),
];

pub fn check(
    caller: &Caller,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Result<bool, Unreadable> {
    let config = &caller.config;
    let is_verified = config.skips_verification.or(false) == Some(false);
    if cluster.venue() != Venue::Audit || !config.ca_bundle.is_empty() || !is_verified {
        return Ok(false);
    }
    let annotations: BTreeMap<String, IgnoredAny> =
        request.object.read_at(&path!["metadata", "annotations"])?;
    let injector = INJECTORS.iter().find(|(annotation, _)| annotations.contains_key(*annotation));
    let (fault, remedy) = match injector {
        Some((annotation, injector)) => (
            format!("has no caBundle, although {injector} should have added one"),
            format!("Check that it runs, and that the annotation {annotation} is right."),
        ),
        None => (
            "has no caBundle. Unless the API server's machine trusts the backend's CA, calls fail"
                .into(),
            "Run the job or operator that should add the CA, or add it yourself.".into(),
        ),
    };
    // Without an injector, the CA may be one that the API server's machine trusts.
    super::add(CODE, caller, caller.path.clone(), &fault, &remedy, report)
        .certain_if(injector.is_some());
    Ok(true)
}

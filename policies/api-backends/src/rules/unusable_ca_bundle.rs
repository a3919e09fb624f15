use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::caller::Caller;

pub const CODE: Code = Code::deny("unusable-ca-bundle", "A `caBundle` holds no certificate.")
    .only_in(Venue::OFFLINE)
    .evidence(Evidence::Reproduced);

const PEM_HEADER: &str = "-----BEGIN CERTIFICATE-----";

pub fn check(caller: &Caller, cluster: &Cluster, report: &mut Report) -> bool {
    let Some(content) = unusable_content(caller) else { return false };
    let fault = if decode(&content).is_some_and(|inner| inner.contains(PEM_HEADER)) {
        "is a certificate that was encoded in base64 twice"
    } else if content.trim().is_empty() {
        "is a placeholder that holds no certificate"
    } else {
        "holds no PEM certificate"
    };
    let remedy = "Leave the field out if something injects it, or each apply can undo that. \
                  Otherwise give it the CA's PEM file, encoded in base64 once.";
    // In files an injector may replace it a moment after it is applied.
    super::add(CODE, caller, caller.path.at("caBundle"), fault, remedy, report)
        .certain_if(cluster.venue() == Venue::Audit);
    true
}

pub fn holds_no_certificate(caller: &Caller) -> bool {
    unusable_content(caller).is_some()
}

/// What is not even base64 is left to a later build step, or refused by the API server.
fn unusable_content(caller: &Caller) -> Option<String> {
    let written = &caller.config.ca_bundle;
    let content = decode(written).filter(|content| !content.is_empty())?;
    (!content.contains(PEM_HEADER) && !is_placeholder(written)).then_some(content)
}

/// Go's decoder skips line ends.
fn decode(text: &str) -> Option<String> {
    let bytes = STANDARD.decode(text.replace(['\r', '\n'], "")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

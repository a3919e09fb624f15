use pitfall_encoding::asks_to_be_replaced;
use pitfall_sdk::prelude::*;

use super::encoded_twice::is_still_encoded;
use crate::secret::{Secret, Stored};
use crate::writer::Writer;

pub const CODE: Code = Code::warn(
    "tls-without-pem",
    "A TLS Secret's certificate or key holds no PEM block of its kind.",
)
.only_in(super::FILES)
.evidence(Evidence::FromSource);

/// An annotation with one of these marks a Secret whose values a controller overwrites.
const FILLED_IN_BY: [&str; 6] = [
    "cert-manager.io/",
    "kubed.appscode.com/origin",
    "reflector.v1.k8s.emberstack.com/reflects",
    "replicator.v1.mittwald.de/replicate-from",
    "secretgen.carvel.dev/",
    "openshift.io/originating-service",
];

pub fn check(
    secret: &Secret,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let is_filled_in = |key: &String| FILLED_IN_BY.iter().any(|mark| key.contains(mark));
    if secret.r#type != "kubernetes.io/tls" || secret.annotations.iter().any(is_filled_in) {
        return Ok(());
    }
    for value in &secret.values {
        let Some(block) = missing_block(value) else { continue };
        let writers = cluster.neighbours::<Writer>(request)?.anywhere().optional();
        if writers.referring_to(&secret.name).is_present() {
            break;
        }
        let problem = format!(
            "holds no {block} block in PEM, so it cannot be loaded, and an ingress controller \
             serves its default certificate."
        );
        let remedy = "Give it the whole PEM file with its line breaks, as `kubectl create secret \
                      tls` does.";
        report.add(CODE, value.path(), problem, remedy);
    }
    Ok(())
}

fn missing_block(value: &Stored) -> Option<&'static str> {
    let (block, is_label): (_, fn(&str) -> bool) = match value.key.as_str() {
        "tls.crt" => ("CERTIFICATE", |label| label == "CERTIFICATE"),
        "tls.key" => ("PRIVATE KEY", |label| label.ends_with("PRIVATE KEY")),
        _ => return None,
    };
    let text = String::from_utf8_lossy(&value.bytes);
    // Go finds a block only by lines that hold nothing else.
    let has_line = |start: &str| {
        let lines = text.lines().filter_map(|line| line.strip_prefix(start));
        lines.filter_map(|rest| rest.trim_end().strip_suffix("-----")).any(is_label)
    };
    let is_sound = text.trim().is_empty()
        || asks_to_be_replaced(&text)
        || (has_line("-----BEGIN ") && has_line("-----END "));
    (!is_sound && !is_still_encoded(value)).then_some(block)
}

use std::collections::BTreeSet;

use pitfall_sdk::api::{BUILT_IN_GROUPS, split_api_version};
use pitfall_sdk::origin::Completeness;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;

use crate::definition::Definition;
use crate::schema::built_in::{Kind, RELEASE, stable_kinds};
use crate::spelling::slip_of;

pub const CODE: Code = Code::deny(
    "unknown-api",
    "A kind is misspelt, or has an `apiVersion` in which it is not served.",
)
.only_in(super::FILES)
.evidence(Evidence::Reproduced);

pub fn check_built_in(api_version: &str, request: &Request, report: &mut Report) {
    // kustomize ignores the header of a patch that has a target.
    if request.origin.completeness == Completeness::Partial {
        return;
    }
    let name = request.kind.kind.as_str();
    let Some(kind) = stable_kinds().filter(|kind| kind.name == name).last() else {
        return check_spelling(api_version, name, report);
    };
    let (group, version) = split_api_version(api_version);
    let is_certain = match group {
        // Other tools' files have a bare version too.
        "" if !version.eq_ignore_ascii_case("v1") && version != kind.group() => return,
        _ if group == kind.group() => !is_well_formed(version),
        // OpenShift's client still takes its old names for RBAC.
        "" => kind.group() != "rbac.authorization.k8s.io",
        _ if group == "extensions" || BUILT_IN_GROUPS.contains(&group) => true,
        // A CRD's group must have a dot.
        _ if resembles_group_of(kind, group) => !group.contains('.'),
        _ => return,
    };
    let problem = format!(
        "is {}, in which Kubernetes {RELEASE} has no {name}, so the object cannot be applied.",
        quote(api_version)
    );
    let remedy = format!("Write {}.", kind.api_version);
    report.add(CODE, path!["apiVersion"], problem, remedy).certain_if(is_certain);
}

fn check_spelling(api_version: &str, name: &str, report: &mut Report) {
    let served = stable_kinds().filter(|kind| kind.api_version == api_version);
    if let Some(meant) = slip_of(name, served.map(|kind| kind.name)) {
        let problem = format!(
            "is {}, which is no kind of {api_version}, so the object cannot be applied.",
            quote(name)
        );
        report.add(CODE, path!["kind"], problem, format!("Write {meant}."));
    }
}

pub fn check_custom(
    api_version: &str,
    definitions: &[Neighbour<Definition>],
    request: &Request,
    report: &mut Report,
) {
    let versions = definitions.iter().flat_map(|definition| &definition.versions);
    let served: BTreeSet<_> =
        versions.filter(|version| version.is_served).map(|version| quote(&version.name)).collect();
    let Some(definition) = definitions.first() else { return };
    if served.is_empty() || request.origin.completeness == Completeness::Partial {
        return;
    }
    let problem = format!(
        "is {}, but the CRD of {} serves only {}, so the object cannot be applied.",
        quote(api_version),
        request.kind,
        enumerate(served)
    );
    report
        .add(CODE, path!["apiVersion"], problem, "Write a served version, or update the CRD.")
        .related(definition, path!["spec", "versions"], "the versions that it has");
}

/// Whether it has the form of `v2` or `v1beta3`, and so may be served by another release.
fn is_well_formed(version: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let Some(numbers) = version.strip_prefix('v') else { return false };
    match numbers.split_once("alpha").or_else(|| numbers.split_once("beta")) {
        Some((major, minor)) => is_number(major) && is_number(minor),
        None => is_number(numbers),
    }
}

/// As `app` does `apps`, and `rbac` or `rbac.k8s.io` does `rbac.authorization.k8s.io`.
fn resembles_group_of(kind: &Kind, group: &str) -> bool {
    let own = if kind.group().is_empty() { "core" } else { kind.group() };
    let first_label = own.split('.').next().unwrap_or_default();
    group.strip_suffix(".k8s.io").unwrap_or(group) == first_label
        || strsim::osa_distance(&group.to_ascii_lowercase(), own) <= 1
}

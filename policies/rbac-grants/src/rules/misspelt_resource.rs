use std::cell::LazyCell;

use pitfall_references::is_slip;
use pitfall_resources::BUILT_IN;
use pitfall_sdk::prelude::*;

use crate::access::Access;
use crate::catalog::{Catalog, Group, Known};
use crate::review::Review;
use crate::role::{Rule, split_resource};

pub const CODE: Code = Code::warn(
    "misspelt-resource",
    "A rule has a kind, a short name or a misspelling in place of a resource's plural.",
)
.evidence(Evidence::Reproduced);

/// What the API server and the kubelet ask about. Programs may invent more.
const SUBRESOURCES: &[(&str, &[&str])] = &[
    ("certificatesigningrequests", &["approval"]),
    ("namespaces", &["finalize"]),
    ("nodes", &["checkpoint", "configz", "healthz", "log", "metrics", "pods", "proxy", "stats"]),
    ("pods", &["attach", "binding", "ephemeralcontainers", "eviction", "exec", "log"]),
    ("pods", &["portforward", "proxy", "resize"]),
    ("serviceaccounts", &["token"]),
    ("services", &["proxy"]),
];
const COMMON_SUBRESOURCES: [&str; 3] = ["finalizers", "scale", "status"];

pub fn check(rule: &Rule, review: &Review, report: &mut Report) {
    let catalog = &review.catalog;
    let Some(widest) = catalog.widest_group(rule) else { return };
    let mistypable = LazyCell::new(|| mistypable_resources(rule, widest));
    // A star is the finding of `partial-wildcard`.
    for (index, entry) in rule.resources.iter().enumerate().filter(|(_, e)| !e.contains('*')) {
        let (name, subresource) = split_resource(entry);
        let resource = match catalog.find(name, rule) {
            Some(resource) => resource,
            None if widest == Group::Unknown || catalog.named(name).next().is_some() => continue,
            None => match meant_resource(name, rule, widest, catalog, &mistypable) {
                Some(resource) => resource,
                None => continue,
            },
        };
        let meant = match subresource {
            Some(written) => format!("{}/{}", resource.name, meant_subresource(resource, written)),
            None => resource.name.into(),
        };
        if meant == entry
            || !review.lacks(&Access::to(resource.group, &meant, rule))
            || review.is_leftover_of_chart(entry, rule)
        {
            continue;
        }
        let problem = format!(
            "is {}, which matches no request, so the rule grants nothing on {}.",
            quote(entry),
            quote(&meant)
        );
        let mut remedy = format!("Write {}", quote(&meant));
        if !rule.api_groups.has_any(&[resource.group, "*"]) {
            remedy += &format!(", in a rule with apiGroups: [{}]", quote(resource.group));
        }
        remedy += ", or remove it if nothing needs that.";
        report.add(CODE, rule.path("resources").at(index), problem, remedy);
    }
}

/// Sibling CRDs can be one letter apart, so only a built-in name can be mistyped.
fn mistypable_resources(rule: &Rule, widest: Group) -> Vec<Known<'static>> {
    let built_in = BUILT_IN.iter().map(Known::from);
    built_in.filter(|known| widest == Group::Fixed && rule.api_groups.has(known.group)).collect()
}

fn meant_resource<'a>(
    written: &str,
    rule: &Rule,
    widest: Group,
    catalog: &'a Catalog,
    mistypable: &[Known<'a>],
) -> Option<Known<'a>> {
    // kubectl takes `deployments.apps`, and a list with commas.
    let word = written.split(['.', ',']).next()?.trim().to_lowercase();
    let is_in_rule = |known: &Known| rule.api_groups.has(known.group);
    (catalog.aliased(&word).find(is_in_rule))
        .or_else(|| {
            catalog.aliased(&word).find(|known| known.is_built_in && widest != Group::Custom)
        })
        .or_else(|| mistypable.iter().copied().find(|known| is_slip(&word, known.name)))
}

fn meant_subresource<'a>(resource: Known, written: &'a str) -> &'a str {
    let own = SUBRESOURCES.iter().filter(|(name, _)| *name == resource.name);
    let mut real = own.flat_map(|(_, names)| *names).chain(&COMMON_SUBRESOURCES).copied();
    if !resource.is_built_in || real.clone().any(|name| name == written) {
        return written;
    }
    real.find(|name| is_slip(written, name)).unwrap_or(written)
}

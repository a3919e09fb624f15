use std::collections::BTreeSet;

use pitfall_sdk::prelude::*;

use crate::aws_auth::{Mappings, field};
use crate::template::is_templated;

pub const CODE: Code =
    Code::warn("aws-auth-role-path", "A `rolearn` in aws-auth has a path, so it never matches.")
        .evidence(Evidence::FromSource);

pub fn check(mappings: &Mappings, report: &mut Report) {
    let arns = || {
        let nodes = mappings.entries.iter().filter_map(|entry| field(entry, "rolearn"));
        nodes.filter_map(|node| Some((node, node.as_str()?)))
    };
    let listed = BTreeSet::from_iter(arns().map(|(_, arn)| arn.to_ascii_lowercase()));
    for (node, arn) in arns() {
        let Some((account, role)) = arn.split_once(":role/") else { continue };
        let Some((_, name)) = role.rsplit_once('/') else { continue };
        let plain = format!("{account}:role/{name}");
        if !is_templated(role) && !listed.contains(&plain.to_ascii_lowercase()) {
            let fault = "a rolearn with a path. An assumed role has none, so it never matches";
            mappings.report(report, CODE, node, fault, &format!("Write {}.", quote(&plain)));
        }
    }
}

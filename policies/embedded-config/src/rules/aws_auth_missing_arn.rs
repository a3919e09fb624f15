use pitfall_sdk::prelude::*;
use pitfall_yaml::Node;

use crate::aws_auth::{Key, Mappings, field};
use crate::template::is_templated;

pub const CODE: Code =
    Code::warn("aws-auth-missing-arn", "An entry of aws-auth has no `rolearn` or `userarn`.")
        .evidence(Evidence::FromSource);

pub fn check(mappings: &Mappings, report: &mut Report) {
    let Key { subject, arn_field, .. } = mappings.key;
    for entry in mappings.entries {
        let arn = field(entry, arn_field).and_then(Node::as_str).unwrap_or_default();
        // An `sso` entry names its role by a permission set.
        let may_match = !arn.is_empty()
            || field(entry, "sso").is_some()
            || entry.as_str().is_some_and(is_templated);
        if !may_match {
            let fault = format!("an entry without a {arn_field}, so it maps no {subject}");
            let remedy = format!("Give it a {arn_field}, and only one dash for all of its keys.");
            mappings.report(report, CODE, entry, &fault, &remedy);
        }
    }
}

use pitfall_sdk::prelude::*;
use pitfall_yaml::Node;

use crate::aws_auth::{Mappings, field};
use crate::template::is_templated;

pub const CODE: Code =
    Code::warn("aws-auth-groups-not-a-list", "An entry of aws-auth has a string for its `groups`.")
        .evidence(Evidence::FromSource);

pub fn check(mappings: &Mappings, report: &mut Report) {
    for groups in mappings.entries.iter().filter_map(|entry| field(entry, "groups")) {
        if Node::as_str(groups).is_some_and(|text| !text.is_empty() && !is_templated(text)) {
            let fault =
                format!("a string for groups, so the {} gets none of them", mappings.key.subject);
            let remedy = "Write a list, with a dash and a space before each group.";
            mappings.report(report, CODE, groups, &fault, remedy);
        }
    }
}

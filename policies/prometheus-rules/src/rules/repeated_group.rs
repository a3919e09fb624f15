use std::collections::BTreeSet;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::rule_file::RuleFile;

pub const CODE: Code = Code::deny("repeated-group", "Two groups of one rule file have one name.")
    .only_in(Venue::OFFLINE)
    .evidence(Evidence::FromSource);

pub fn check(file: &RuleFile, report: &mut Report) {
    let mut names = BTreeSet::new();
    for (path, group) in file.groups() {
        let Some(name) = group.name.given().filter(|name| !is_placeholder(name)) else { continue };
        if !names.insert(name) {
            let fault = format!("is {}, as is that of an earlier group", quote(name));
            file.report(report, CODE, &path.at("name"), &fault, "Rename one, or merge the two.");
        }
    }
}

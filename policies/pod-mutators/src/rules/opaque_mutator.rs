//! Webhooks and Kubewarden policies, whose patches cannot be read.

use pitfall_sdk::prelude::*;
use pitfall_webhooks::{Applies, ResourceRule, Webhook};

use crate::POD_UPDATE;

pub const CODE: Code = Code::warn(
    "opaque-mutator",
    "A mutator whose patches cannot be read gets pod updates, and no match condition narrows it.",
)
.evidence(Evidence::FromReports);

pub fn check(request: &Request, venue: Venue, report: &mut Report) -> Checked {
    let is_suspect = |rule: &ResourceRule| {
        rule.covers(&POD_UPDATE) && !(venue == Venue::Files && is_of_policy_engine(rule))
    };
    for webhook in Webhook::all_in(request)? {
        let is_monitoring = webhook.policy.as_ref().is_some_and(|policy| policy.is_monitoring);
        let mutates = webhook.is_mutating && !is_monitoring && !webhook.is_fragment;
        if !mutates || webhook.intercepts(&POD_UPDATE) != Applies::Yes {
            continue;
        }
        let Some(rule) = webhook.rules.iter().position(is_suspect) else {
            continue;
        };
        report.add(
            CODE,
            webhook.path.join(&path!["rules", rule, "operations"]),
            format!(
                "lets {} mutate pod updates. If it writes an immutable field, pods can no longer \
                 be labelled, or have a finalizer removed.",
                quote(webhook.title())
            ),
            "Restrict it to CREATE for pods, or narrow it with a match condition.",
        );
    }
    Ok(())
}

/// An engine asks for the updates of every kind on purpose. Its install manifest is seldom the
/// reader's to edit, and what it writes is in its own policies, which immutable-field reads.
fn is_of_policy_engine(rule: &ResourceRule) -> bool {
    let lists = |list: &List<Text>, wanted: &str| list.iter().any(|item| *item == wanted);
    lists(&rule.operations, "UPDATE") && lists(&rule.api_groups, "*") && lists(&rule.resources, "*")
}

use pitfall_sdk::labels::NAMESPACE_NAME;
use pitfall_sdk::prelude::*;

use crate::policy::{NAME_KEYS, Rule, wanted_values};
use crate::review::{Namespace, Review};

pub const CODE: Code = Code::warn(
    "namespace-label",
    "A peer selects a namespace by a `name` label that the namespace does not carry.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::FromReports);

pub fn check(review: &Review, report: &mut Report) -> Checked {
    for rule in review.policy.all_rules() {
        for (index, peer) in rule.peers.iter().enumerate() {
            let Some(selector) = &peer.namespace_selector else { continue };
            let by_hand = NAME_KEYS.into_iter().filter(|key| *key != NAMESPACE_NAME);
            let wanted = by_hand.flat_map(|key| {
                wanted_values(selector, key).into_iter().map(move |name| (key, name))
            });
            for (key, name) in wanted {
                let Some(namespace) = unlabelled(key, name, review) else { continue };
                if is_selected_otherwise(&namespace, rule) || review.may_other_plugin_allow()? {
                    continue;
                }
                let problem = format!(
                    "wants the label {} set to {}, which {namespace} does not carry, so the peer \
                     allows none of its pods.",
                    quote(key),
                    quote(name)
                );
                let remedy = format!("Select by {NAMESPACE_NAME}, which every namespace has.");
                let path = rule.peer_path(index).at("namespaceSelector");
                let finding = report.add(CODE, path, problem, remedy);
                finding.related(&namespace, path!["metadata"], "without that label");
            }
        }
    }
    Ok(())
}

/// The Namespace of this name, if none has the label.
fn unlabelled(key: &str, name: &str, review: &Review) -> Option<Neighbour<Namespace>> {
    let with = |key| {
        let match_labels = Labels::from_iter([(key, name)]);
        review.namespaces(&Selector { match_labels, ..Selector::default() })
    };
    let versions = with(NAMESPACE_NAME);
    let may_be_labelled = versions.iter().any(Neighbour::is_partial) || !with(key).is_empty();
    versions.into_iter().next().filter(|_| !may_be_labelled)
}

/// People list both labels, for clusters with either.
fn is_selected_otherwise(namespace: &Namespace, rule: &Rule) -> bool {
    let mut selectors = rule.peers.iter().filter_map(|peer| peer.namespace_selector.as_ref());
    selectors.any(|selector| namespace.labels().is_some_and(|labels| selector.matches(labels)))
}

use pitfall_sdk::prelude::*;

use crate::policy::{Direction, NETWORK_POLICY, NetworkPolicy};
use crate::review::Review;

pub const CODE: Code = Code::warn(
    "ignored-rules",
    "A policy has rules for a direction that `policyTypes` leaves out.",
)
.evidence(Evidence::FromSource);

const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

pub fn check(review: &Review, report: &mut Report) {
    let policy = review.policy;
    for direction in Direction::BOTH {
        let rules = policy.written_rules(direction);
        // Ignored or not, such a rule lets everything through.
        let allows_all = rules.iter().any(|rule| rule.peers.is_empty() && rule.ports.is_empty());
        if rules.is_empty() || allows_all {
            continue;
        }
        let name = direction.policy_type();
        let cause = if !policy.isolates(direction) {
            format!("policyTypes lacks {name}")
        } else if direction == Direction::Egress && keeps_old_default(review) {
            "the stored policy keeps the policyTypes that it got when it had no egress rules".into()
        } else {
            continue;
        };
        let problem = format!("is ignored, because {cause}. It restricts and allows nothing.");
        let remedy = format!("Write policyTypes with {name} in it, or remove the rules.");
        report.add(CODE, direction.rules_path(), problem, remedy);
    }
}

/// `policyTypes` is defaulted once, and an apply leaves alone a field that it has never set.
fn keeps_old_default(review: &Review) -> bool {
    let Some(old) = &review.request.old else { return false };
    let Ok(Some(before)) = NetworkPolicy::read(NETWORK_POLICY, old) else { return false };
    let was_written = if review.request.is_file_over_stored() {
        let applied = old.read_at::<String>(&path!["metadata", "annotations", LAST_APPLIED]);
        applied.is_ok_and(|applied| applied.contains("\"policyTypes\""))
    } else {
        !before.policy_types.is_empty()
    };
    review.policy.policy_types.is_empty() && !was_written && !before.isolates(Direction::Egress)
}

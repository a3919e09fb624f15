//! The rules. Each gives a webhook at most one finding per code.

mod deadlock;
mod exclusion;
mod leases;
mod startup;

use pitfall_sdk::prelude::*;
use pitfall_webhooks::{Match, Webhook};

use crate::block::is_gate;
use crate::scene::Scene;

/// Whether any rule could apply. Most webhooks guard custom resources, and need no look-up.
pub fn concern(webhook: &Webhook) -> bool {
    is_gate(webhook)
        || startup::concerns(webhook)
        || leases::concern(webhook)
        || exclusion::concerns(webhook)
}

/// Checks the webhooks of one configuration or policy.
pub fn check(webhooks: &[Webhook], scene: Scene, report: &mut Report) {
    for webhook in webhooks {
        deadlock::check(webhook, webhooks, scene, report);
        startup::check(webhook, scene, report);
        exclusion::check(webhook, scene, report);
    }
    leases::check(webhooks, scene, report);
}

/// The surest of several matches, if there is any.
fn strongest<'a>(matches: impl Iterator<Item = Match<'a>>) -> Option<Match<'a>> {
    let mut likely = None;
    for found in matches {
        match found {
            Match::Yes => return Some(found),
            Match::Likely(_) => likely = likely.or(Some(found)),
            Match::No => {}
        }
    }
    likely
}

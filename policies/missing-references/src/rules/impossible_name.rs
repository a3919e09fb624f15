use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use super::Review;
use crate::consumer::{Consumer, Purpose};

pub const CODE: Code =
    Code::deny("impossible-name", "A volume names its object by a name that no object can have.")
        .evidence(Evidence::Reproduced);

pub fn check(consumer: &Neighbour<Consumer>, review: Review, report: &mut Report) {
    for need in consumer.required().filter(|need| need.purpose == Purpose::Volume) {
        let is_file = review.cluster.venue() == Venue::Files;
        if is_possible(&need.name)
            || is_placeholder(&need.name)
            || (is_file && may_be_replaced(&need.name))
        {
            continue;
        }
        let outcome = if need.api == api::PERSISTENT_VOLUME_CLAIM {
            "is never scheduled"
        } else {
            "never starts"
        };
        let (name, kind) = (quote(&need.name), need.api.kind);
        let problem = format!("is {name}, which no {kind} can be named, so the pod {outcome}.");
        let remedy = match need.name.contains('/') {
            true => "Name one in the pod's own namespace.",
            false => "Use lower-case letters, digits, '-' and '.'.",
        };
        report.add(CODE, need.path.clone(), problem, remedy).certain_if(consumer.wants_pods);
    }
}

/// Whether it is a DNS subdomain, as the names of these kinds are.
pub fn is_possible(name: &str) -> bool {
    let is_label = |label: &str| {
        label.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
            && !label.is_empty()
            && !label.starts_with('-')
            && !label.ends_with('-')
    };
    name.len() <= 253 && name.split('.').all(is_label)
}

/// Whether it looks like a mark for `sed` or a reader: `SECRET_NAME`, `{name}`, `your secret`.
fn may_be_replaced(name: &str) -> bool {
    let is_shouted = name.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_uppercase));
    is_shouted || name.contains(|c: char| !c.is_ascii_alphanumeric() && !"-._/".contains(c))
}

//! Labels that pods get only once they run, so that no template shows them.

use pitfall_sdk::join::Neighbours;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_workloads::{KINDS, Kind};

use crate::backend::Backend;

/// Whether some pods may come to match a selector that no template matches: by a label that a
/// controller or the application adds, such as a leader's role, or by a switch to the other colour.
pub fn may_match_later(selector: &Selector, backends: &Neighbours<Backend>) -> bool {
    let wanted = &selector.match_labels;
    if wanted.iter().any(|(key, value)| is_added_by_controller(key) || is_placeholder(value)) {
        return true;
    }
    wanted.iter().any(|label| {
        let part = Selector { match_labels: Labels::from_iter([label]), ..Selector::default() };
        let sharing = backends.selected_by(&part).found();
        sharing.iter().any(|backend| !contradicts(&backend.labels, wanted))
    })
}

fn is_added_by_controller(key: &str) -> bool {
    KINDS.iter().filter_map(|api| Kind::of(*api)).any(|kind| kind.added_labels().contains(&key))
}

fn contradicts(labels: &Labels, wanted: &Labels) -> bool {
    let is_colour = |value: &str| ["blue", "green"].iter().any(|colour| value.ends_with(colour));
    wanted.iter().any(|(key, wanted)| {
        labels.get(key).is_some_and(|value| {
            value != wanted && !is_placeholder(value) && !(is_colour(value) && is_colour(wanted))
        })
    })
}

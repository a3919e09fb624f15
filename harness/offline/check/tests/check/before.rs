//! What policies learn of a listed object's state before the change.

use pitfall_check::Inputs;
use pitfall_check::Role::{Context, Old, Subject};

use crate::toy::{check, inputs, object, seen};

fn before(others: &[(pitfall_check::Role, &str, &str)], prepare: fn(&mut Inputs)) -> String {
    let history = object("History", "a", "x");
    let mut inputs = inputs(&[others, &[(Subject, "new.yaml", &history)]].concat());
    prepare(&mut inputs);
    seen(&check(&inputs)).concat()
}

#[test]
fn the_old_version_counts_before_the_context() {
    let (old, stored) = (object("Namespace", "a", "old"), object("Namespace", "a", "stored"));
    assert_eq!(before(&[(Context, "c.yaml", &stored)], |_| {}), "stored");
    assert_eq!(before(&[(Old, "o.yaml", &old), (Context, "c.yaml", &stored)], |_| {}), "old");
}

#[test]
fn an_object_is_new_only_where_the_earlier_state_was_given() {
    let other = object("Namespace", "b", "other");
    assert_eq!(before(&[(Context, "c.yaml", &other)], |_| {}), "Unknown");
    assert_eq!(before(&[(Old, "o.yaml", &other)], |_| {}), "Absent");
    assert_eq!(before(&[], Inputs::mark_complete), "Absent");
}

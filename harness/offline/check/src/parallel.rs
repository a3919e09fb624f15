//! Judging on every core.
//!
//! The policies are shared out, not the objects, so that each builds its indexes once.

use std::sync::atomic::{AtomicUsize, Ordering};

use pitfall_sdk::Configured;
use rayon::prelude::*;

use crate::run::{Run, check_by};
use crate::{Inputs, Outcome};

/// Fewer objects are judged sooner than threads start.
const LEAST_SUBJECTS: usize = 64;
/// More passes even out the load, but each decodes the small objects for itself.
const PASSES_PER_THREAD: usize = 5;

/// Gives what [`check_with_progress`](crate::check_with_progress) does, on rayon's threads.
pub fn check_in_parallel(
    policies: &[Configured],
    inputs: &Inputs,
    progress: impl Fn(usize, usize) + Sync,
) -> Outcome {
    check_by(policies, inputs, |run| {
        let (all, steps) = (run.subjects.len(), AtomicUsize::new(0));
        let passes = count_passes(all, policies.len());
        let pass = |number| {
            run.pass(policies.iter().skip(number).step_by(passes), &mut || {
                progress((steps.fetch_add(1, Ordering::Relaxed) + 1) / passes, all);
            })
        };
        match passes {
            1 => vec![pass(0)],
            _ => {
                scan_large_objects(run);
                (0..passes).into_par_iter().with_max_len(1).map(pass).collect()
            }
        }
    })
}

/// Else the first look-up would scan them all on one thread, while the others wait for it.
fn scan_large_objects(run: &Run) {
    let large = Vec::from_iter(run.subjects.iter().filter_map(|subject| subject.kept.as_deref()));
    // A failure is for the policies to report.
    large.par_iter().with_max_len(1).for_each(|object| _ = object.root());
}

fn count_passes(subjects: usize, policies: usize) -> usize {
    if subjects < LEAST_SUBJECTS {
        return 1;
    }
    match rayon::current_num_threads() {
        1 => 1,
        threads => policies.min(threads * PASSES_PER_THREAD),
    }
}

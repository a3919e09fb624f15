use pitfall_sdk::prelude::*;

use crate::subject::Subject;

// A denial would leave no way to remove the duplicate.
pub const CODE: Code = Code::warn(
    "env-lost",
    "A client-side apply that removes one of two `env` entries removes both.",
)
.only_in(&[Venue::Admission, Venue::Files])
.evidence(Evidence::Reproduced);

pub fn check(subject: &Subject, report: &mut Report) {
    check_outcome(subject, report);
    check_manifest(subject, report);
}

/// The merge has happened, and the annotation shows what it dropped.
fn check_outcome(subject: &Subject, report: &mut Report) {
    let (Some(old), Some(meant), true) = (&subject.old, &subject.meant, subject.is_newly_applied)
    else {
        return;
    };
    for (container, list) in &subject.lists.env {
        let (Some(old), Some(meant)) = (old.env.get(container), meant.env.get(container)) else {
            continue;
        };
        for name in meant.groups.keys() {
            if list.group(name).is_empty() && old.group(name).len() > 1 {
                let problem = format!(
                    "has lost {}, which the manifest still has: removing one of its entries removed \
                     all, so new pods start without it.",
                    quote(name)
                );
                report.add(CODE, list.path.clone(), problem, "Apply the same manifest again, now.");
            }
        }
    }
}

fn check_manifest(subject: &Subject, report: &mut Report) {
    let Some((_, applied)) = subject.merged_into() else { return };
    for (container, list) in &subject.lists.env {
        let Some(applied) = applied.env.get(container) else { continue };
        for (name, entries) in &list.groups {
            if let Some(kept) =
                entries.first().filter(|_| entries.len() < applied.group(name).len())
            {
                let problem = format!(
                    "is what remains of several entries for {}. A client-side apply of this change \
                     removes them all, so new pods start without it.",
                    quote(name)
                );
                let remedy =
                    "Apply it twice, or with `kubectl apply --server-side --force-conflicts`.";
                report.add(CODE, list.path.at(kept.index), problem, remedy);
            }
        }
    }
}

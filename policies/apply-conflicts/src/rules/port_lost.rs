use pitfall_sdk::prelude::*;

use crate::lists::{Lists, Port, protocols};
use crate::subject::Subject;

pub const CODE: Code = Code::deny(
    "port-lost",
    "A client-side apply loses a port whose number is in the list twice, as under TCP and UDP.",
)
.evidence(Evidence::Reproduced);

const REMEDY: &str = "Make this change with `kubectl apply --server-side --force-conflicts`.";

pub fn check(subject: &Subject, report: &mut Report) {
    if let Some(meant) = &subject.meant {
        check_outcome(subject, meant, report);
    }
    if let Some((stored, applied)) = subject.merged_into() {
        check_manifest(subject, stored, applied, report);
    }
}

/// The merge has happened, and the annotation shows what it dropped.
fn check_outcome(subject: &Subject, meant: &Lists, report: &mut Report) {
    // A copy that is being created may have been edited since it got its annotation.
    let is_stored = subject.request.object.metadata().is_ok_and(Metadata::is_stored);
    let is_outcome = is_stored || subject.old.is_some();
    for (container, list) in &subject.lists.ports {
        let Some(meant) = meant.ports.get(container) else { continue };
        let old = subject.old.as_ref().and_then(|old| old.ports.get(container));
        for (number, meant) in &meant.groups {
            let (present, old) = (list.group(number), old.map_or(&[][..], |old| old.group(number)));
            let Some(lost) = first_missing(meant, present) else { continue };
            let was_there = protocols(old).contains(lost.protocol.as_str());
            let has_two_protocols = protocols(meant).len() > 1 || protocols(old).len() > 1;
            // Without a new annotation it was an edit that took the port out, and no apply.
            if (was_there && !subject.is_newly_applied) || !(has_two_protocols || old.len() > 1) {
                continue;
            }
            let problem = format!(
                "lacks port {number} under {}, which the applied manifest has: client-side apply \
                 tells ports apart by their number alone.",
                quote(&lost.protocol)
            );
            report
                .add(CODE, list.path.clone(), problem, REMEDY)
                .certain_if(is_outcome && has_two_protocols);
        }
    }
}

fn check_manifest(subject: &Subject, stored: &Lists, applied: &Lists, report: &mut Report) {
    for (container, list) in &subject.lists.ports {
        // A list that is new as a whole is not merged.
        let stored = stored.ports.get(container).filter(|stored| !stored.groups.is_empty());
        let (Some(stored), Some(applied)) = (stored, applied.ports.get(container)) else {
            continue;
        };
        for (number, ports) in &list.groups {
            let added =
                first_missing(ports, stored.group(number)).filter(|_| protocols(ports).len() > 1);
            let (port, problem) = match (added, ports.first()) {
                (Some(added), _) => (
                    added,
                    format!(
                        "is new, and shares the number {number} with another protocol. A client-side \
                         apply reports success, and stores only one of the two."
                    ),
                ),
                (None, Some(kept)) if ports.len() < applied.group(number).len() => (
                    kept,
                    format!(
                        "is what remains of several entries for {number}. A client-side apply of \
                         this change can remove them all."
                    ),
                ),
                _ => continue,
            };
            // The file may be applied on the server side.
            report.add(CODE, list.path.at(port.index), problem, REMEDY).certain_if(false);
        }
    }
}

/// The first of `ports` whose protocol none of `others` has.
fn first_missing<'a>(ports: &'a [Port], others: &[Port]) -> Option<&'a Port> {
    let others = protocols(others);
    ports.iter().find(|port| !others.contains(port.protocol.as_str()))
}

use pitfall_sdk::prelude::*;

use crate::subject::Subject;

pub const CODE: Code =
    Code::warn("duplicate-env", "A container has two `env` entries of one name.")
        .evidence(Evidence::Reproduced);

pub fn check(subject: &Subject, report: &mut Report) {
    for list in subject.lists.env.values() {
        for (name, entries) in &list.groups {
            let [first, later @ ..] = &entries[..] else { continue };
            // `A=$(A):more` is deliberate, and works wherever the object is accepted.
            let is_refused = subject.server_side_applier().is_some();
            let Some(repeat) = later.iter().find(|entry| is_refused || !entry.extends_itself)
            else {
                continue;
            };
            let problem = format!(
                "repeats {} of env[{}]: {}",
                quote(name),
                first.index,
                subject.fate_of_duplicate()
            );
            let remedy = "Keep one entry; the last is in force. If the object is stored already, apply \
                          that change twice.";
            report
                .add(CODE, list.path.at(repeat.index).at("name"), problem, remedy)
                .identified_by(name);
        }
    }
}

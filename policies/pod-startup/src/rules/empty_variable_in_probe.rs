use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::handler::handlers;
use crate::pod::Pod;
use crate::syntax::variables::references;

pub const CODE: Code = Code::warn(
    "empty-variable-in-probe",
    "An exec probe has `$(NAME)` for a variable with `valueFrom`, which expands to nothing there.",
)
.evidence(Evidence::FromSource);

pub fn check(pod: &Pod, findings: &mut Findings) {
    for container in &pod.containers {
        if handlers(container).all(|handler| handler.action.exec.command.is_empty()) {
            continue;
        }
        // Of two definitions, the last one holds.
        let has_value_from: BTreeMap<_, _> = (container.env.iter())
            .map(|variable| (variable.name.as_str(), variable.value_from.is_some()))
            .collect();
        for probe in handlers(container).filter(|handler| !handler.is_hook()) {
            for (index, word) in probe.action.exec.command.iter().enumerate() {
                let mut names = references(word.as_str());
                let Some(name) = names.find(|name| has_value_from.get(name) == Some(&true)) else {
                    continue;
                };
                findings.add(
                    CODE,
                    probe.path().join(&path!["exec", "command", index]),
                    format!(
                        "refers to {}, which has valueFrom, so the probe gets an empty string in \
                         its place.",
                        quote(name)
                    ),
                    "Let a shell read the variable: use sh -c, and $NAME in place of $(NAME).",
                );
            }
        }
    }
}

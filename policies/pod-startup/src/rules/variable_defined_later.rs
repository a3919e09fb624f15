use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::pod::Pod;
use crate::syntax::variables::{is_service_link, references};
use crate::view::Variable;

pub const CODE: Code = Code::warn(
    "variable-defined-later",
    "An `env` value refers to a variable that is defined only further down.",
)
.evidence(Evidence::FromSource);

pub fn check(pod: &Pod, findings: &mut Findings) {
    for container in &pod.containers {
        let has_reference = |variable: &Variable| variable.value.as_str().contains('$');
        // `envFrom` is read first, and may define anything.
        if !container.env_from.is_empty() || !container.env.iter().any(has_reference) {
            continue;
        }
        let mut first_definitions = BTreeMap::new();
        for (index, variable) in container.env.iter().enumerate() {
            if !refers_to_itself(variable) {
                first_definitions.entry(variable.name.as_str()).or_insert(index);
            }
        }
        for (index, variable) in container.env.iter().enumerate() {
            let is_defined_later = |name: &&str| {
                first_definitions.get(name).is_some_and(|first| *first > index)
                    && !is_service_link(name)
            };
            let Some(later) = references(variable.value.as_str()).find(is_defined_later) else {
                continue;
            };
            let (later, name) = (quote(later), quote(variable.name.as_str()));
            findings
                .add(
                    CODE,
                    container.path.join(&path!["env", index, "value"]),
                    format!(
                        "refers to {later}, which is defined further down, so the program gets \
                         the reference and not the value."
                    ),
                    format!("Move {later} above {name}."),
                )
                .by_omission();
        }
    }
}

/// As in `X: $(X)`, which expects X from elsewhere: from kustomize's `vars`, or an injector.
fn refers_to_itself(variable: &Variable) -> bool {
    references(variable.value.as_str()).any(|name| name == variable.name.as_str())
}

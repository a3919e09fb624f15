use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;
use serde_json::Value;

use crate::pod_security::{CONTROLS, Control, Enforced, Pod};

pub const CODE: Code = Code::warn(
    "pod-security-forbids",
    "A template sets a value that its namespace's Pod Security level forbids.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

struct Forbidden<'a> {
    path: Path,
    /// The end of the path, which is enough beside a whole one.
    short_path: Path,
    value: &'a Value,
}

/// One finding for a workload, since the usual remedy mends all its values at once.
pub fn check(pod: &Pod, enforced: &Enforced, report: &mut Report) {
    let forbidden = forbidden(pod);
    let Some((first, others)) = forbidden.split_first() else { return };
    let value = match first.value {
        Value::String(text) => quote(text),
        Value::Bool(_) | Value::Number(_) => first.value.to_string(),
        _ => "set".into(),
    };
    let mut problem =
        format!("is {value}, which {} forbids, so no new pod is created.", enforced.describe());
    if !others.is_empty() {
        let others = enumerate(others.iter().map(|other| &other.short_path));
        problem += &format!(" The level also forbids its {others}.");
    }
    report
        .add(
            CODE,
            first.path.clone(),
            problem,
            "Remove what is forbidden, or move the workload to a namespace whose level allows it.",
        )
        .identified_by("forbidden")
        .related(&enforced.namespace, Enforced::label_path(), "the level");
}

fn forbidden(pod: &Pod) -> Vec<Forbidden<'_>> {
    let mut forbidden = Vec::new();
    for Control { in_pod, in_containers, field, forbids } in CONTROLS {
        let whole_pod = in_pod.then(|| (Path::default(), &pod.spec));
        for (path, part) in whole_pod.into_iter().chain(pod.containers().filter(|_| *in_containers))
        {
            let values = values_at(field, path, part).into_iter();
            forbidden.extend(values.filter(|(_, value)| forbids(value, pod)).map(
                |(short_path, value)| Forbidden {
                    path: pod.spec_path.join(&short_path),
                    short_path,
                    value,
                },
            ));
        }
    }
    for (key, value) in pod.annotations.as_object().into_iter().flatten() {
        if pod.forbids_annotation(key, value) {
            let (path, short_path) = (pod.annotations_path.at(key), path!["annotations", key]);
            forbidden.push(Forbidden { path, short_path, value });
        }
    }
    forbidden
}

/// What a control's field leads to from `root`, which lies at `path`.
fn values_at<'a>(field: &str, path: Path, root: &'a Value) -> Vec<(Path, &'a Value)> {
    let mut found = vec![(path, root)];
    for step in field.split('.') {
        for (path, value) in std::mem::take(&mut found) {
            if step == "*" {
                let items = value.as_array().into_iter().flatten().enumerate();
                found.extend(items.map(|(index, item)| (path.at(index), item)));
            } else {
                found.extend(
                    step.split('|')
                        .filter_map(|key| Some((value.get(key)?, key)))
                        .map(|(child, key)| (path.at(key), child)),
                );
            }
        }
    }
    found.retain(|(_, value)| !value.is_null());
    found
}

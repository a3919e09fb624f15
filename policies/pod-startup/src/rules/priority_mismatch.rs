use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::findings::Findings;
use crate::pod::Pod;

pub const CODE: Code = Code::deny(
    "priority-mismatch",
    "A pod sets `priority` or `preemptionPolicy`, and its PriorityClass gives another value.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PriorityClass {
    value: Lenient<i64>,
    preemption_policy: Lenient<String>,
}

impl Joinable for PriorityClass {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::PRIORITY_CLASS).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        object.read().map(Some)
    }
}

pub fn check(pod: &Pod, request: &Request, cluster: &Cluster, findings: &mut Findings) -> Checked {
    let priority = pod.spec.priority.given().map(i64::to_string);
    let policy = pod.literal(&pod.spec.preemption_policy).map(String::from);
    let Some(class_name) = pod.literal(&pod.spec.priority_class_name) else { return Ok(()) };
    // A stored pod got both from the class as it was then.
    let is_stored_pod = request.is(api::POD) && request.object.metadata()?.is_stored();
    if is_stored_pod || (priority.is_none() && policy.is_none()) {
        return Ok(());
    }
    let classes = cluster.neighbours::<PriorityClass>(request)?.optional();
    let classes = classes.named(class_name).found();
    let [class] = classes.as_slice() else { return Ok(()) };
    if class.is_partial() {
        return Ok(());
    }

    let class_priority = class.value.given().map(i64::to_string);
    let class_policy = class.preemption_policy.clone().or("PreemptLowerPriority".into());
    for (field, own, class_field, given) in [
        ("priority", priority, "value", class_priority),
        ("preemptionPolicy", policy, "preemptionPolicy", class_policy),
    ] {
        if let (Some(own), Some(given)) = (own, given)
            && own != given
            && !is_placeholder(&given)
        {
            let problem = format!(
                "is {own}, but {class} gives {given}, so the API server refuses every pod."
            );
            let remedy = "Remove it: the API server copies it from the class.";
            findings.add(CODE, pod.path.at(field), problem, remedy).related(
                class,
                path![class_field],
                format!("it gives {given}"),
            );
        }
    }
    Ok(())
}

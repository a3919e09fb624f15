pub mod generated_label_in_selector;
pub mod illegal_template_metadata;
pub mod impossible_date;
pub mod indexed_job_name;
pub mod reserved_job_label;
pub mod statefulset_name_too_long;
pub mod zero_starting_deadline;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_sources::helm;
use pitfall_workloads::{Kind, Workload};

pub fn check(workload: &Workload, request: &Request, venue: Venue, report: &mut Report) -> Checked {
    let object = &request.object;
    match workload.kind {
        Kind::StatefulSet => statefulset_name_too_long::check(workload, object, venue, report)?,
        Kind::CronJob => {
            indexed_job_name::check(workload, object, venue, report)?;
            reserved_job_label::check(workload, object, report)?;
            let timing: Timing = object.read_at(&path!["spec"])?;
            if timing.suspend.or(false) == Some(false) {
                zero_starting_deadline::check(workload, &timing, report);
                impossible_date::check(&timing, report);
            }
        }
        _ => {}
    }
    generated_label_in_selector::check(workload, request, report)?;
    illegal_template_metadata::check(workload, object, venue, report)
}

/// When a CronJob runs.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Timing {
    schedule: Lenient<String>,
    starting_deadline_seconds: Lenient<i64>,
    suspend: Lenient<bool>,
}

impl Timing {
    fn schedule(&self) -> &str {
        self.schedule.given().map_or("", String::as_str)
    }
}

/// The object's name, unless it is still to be filled in.
fn known_name<'a>(object: &'a Object) -> Result<Option<&'a str>, Unreadable> {
    let name = object.metadata()?.name.as_str();
    Ok((!name.is_empty() && !is_placeholder(name)).then_some(name))
}

/// Whether the name holds what Helm calls a release that is only rendered. The real one may be
/// shorter.
fn has_default_release(name: &str, venue: Venue) -> bool {
    venue == Venue::Files && name.contains(helm::DEFAULT_RELEASE)
}

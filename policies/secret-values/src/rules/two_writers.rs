use pitfall_sdk::origin::Closeness;
use pitfall_sdk::prelude::*;

use crate::writer::Writer;

pub const CODE: Code = Code::warn(
    "two-writers",
    "Two Certificates, or other objects that each own a Secret, name the same one.",
)
.only_in(super::FILES)
.evidence(Evidence::FromSource);

pub fn check(
    writer: &Neighbour<Writer>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    if !writer.is_owner || writer.is_partial() {
        return Ok(());
    }
    let writers = cluster.neighbours::<Writer>(request)?.optional();
    let writers = writers.referring_to(&writer.secret).found();
    let Some(other) = writers.iter().find(|other| are_rivals(writer, other)) else { return Ok(()) };
    let problem = format!(
        "names Secret {}, which {other} writes too, so one of them fails, or they overwrite each \
         other.",
        quote(&writer.secret)
    );
    let remedy = "Give each a Secret of its own, or merge the two.";
    report.add(CODE, writer.path.clone(), problem, remedy).related(
        other,
        other.path.clone(),
        "the other writer",
    );
    Ok(())
}

fn are_rivals(writer: &Neighbour<Writer>, other: &Neighbour<Writer>) -> bool {
    // Two files may show two ways to one Secret: with two tools, or with two issuers.
    let may_be_alternative = other.closeness() != Closeness::Together
        && (writer.api() != other.api()
            || (!writer.hosts.is_empty() && writer.hosts == other.hosts));
    other.is_owner && !other.is_under_review() && !other.is_partial() && !may_be_alternative
}

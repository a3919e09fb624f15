use pitfall_apply::{Applied, LAST_APPLIED, Marks, Method};
use pitfall_sdk::prelude::*;
use pitfall_sources::Facts;
use serde_json::Value;

pub const CODE: Code =
    Code::warn("too-large", "An object is over 256 KiB, and so cannot be applied client-side.")
        .only_in(&[Venue::Files])
        .evidence(Evidence::Reproduced);

/// The API server's limit on all of an object's annotations, keys included.
const LIMIT_BYTES: usize = 256 * 1024;
/// Go writes each of `<`, `>` and `&` as an escape of this length.
const ESCAPE_BYTES: usize = 6;

pub fn check(request: &Request, report: &mut Report) -> Checked {
    // Its own annotations count twice.
    let json = request.object.json();
    let may_be_large = json.len() * (ESCAPE_BYTES + 1) > LIMIT_BYTES;
    if !may_be_large
        || request.user != Request::OFFLINE_USER
        || request.object.metadata()?.is_stored()
    {
        return Ok(());
    }
    let apply = match Applied::of(request)? {
        Some(Applied { method: Method::ClientSide, by }) => {
            format!("client-side apply, which {by} uses,")
        }
        // Helm keeps no copy in an annotation.
        None if Marks::of(&request.object)?.is_from_chart() => return Ok(()),
        None if Facts::of(request).is_some_and(|facts| facts.has_server_side_application_set) => {
            return Ok(());
        }
        // Large definitions are everywhere, and their users know.
        None if request.is(api::CONFIG_MAP) => "client-side apply".into(),
        _ => return Ok(()),
    };
    // A closer bound, which still takes no decoding.
    if json.len() + copy_bytes(json) <= LIMIT_BYTES {
        return Ok(());
    }
    let size = annotation_bytes(request.object.read_whole()?);
    if size <= LIMIT_BYTES {
        return Ok(());
    }
    let problem = format!(
        "takes {} KiB as JSON, and {apply} copies it into an annotation, for which the limit is 256. \
         The error blames metadata.annotations.",
        size.div_ceil(1024)
    );
    let remedy = "Split it, or apply it on the server side: in Argo CD, with the sync option \
                  ServerSideApply=true.";
    report.add(CODE, Path::default(), problem, remedy).identified_by("size");
    Ok(())
}

/// The size of the object's annotations once kubectl has added its copy.
fn annotation_bytes(mut object: Value) -> usize {
    let mut own = 0;
    if let Some(Value::Object(annotations)) = object.pointer_mut("/metadata/annotations") {
        annotations.remove(LAST_APPLIED);
        own = annotations
            .iter()
            .map(|(key, value)| key.len() + value.as_str().map_or(0, str::len))
            .sum();
    }
    own + copy_bytes(&object.to_string())
}

/// The size of the annotation that holds `json`.
fn copy_bytes(json: &str) -> usize {
    let escapes = json.bytes().filter(|byte| matches!(byte, b'<' | b'>' | b'&')).count();
    LAST_APPLIED.len() + json.len() + escapes * (ESCAPE_BYTES - 1)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn is_too_large(object: Value) -> bool {
        let json = object.to_string();
        let policy = pitfall_sdk::Configured::new::<crate::ApplyConflicts>("{}").unwrap();
        let cluster = Cluster::new(&pitfall_sdk::cluster::NoCluster);
        let findings = policy.judge(&Request::create("v1", "ConfigMap", &json), &cluster).findings;
        findings.iter().any(|finding| finding.code == CODE.name)
    }

    #[test]
    fn annotations_count_twice_and_markup_six_times() {
        let text = |letter: &str, kibibytes: usize| letter.repeat(kibibytes << 10);
        let annotated = |text| json!({"metadata": {"annotations": {"a": text}}});
        let filled = |text| json!({"metadata": {}, "data": {"a": text}});
        assert!(
            is_too_large(annotated(text("a", 128))) && !is_too_large(annotated(text("a", 127)))
        );
        assert!(is_too_large(filled(text("a", 256))) && !is_too_large(filled(text("a", 255))));
        assert!(is_too_large(filled(text("<", 43))) && !is_too_large(filled(text("<", 42))));
    }
}

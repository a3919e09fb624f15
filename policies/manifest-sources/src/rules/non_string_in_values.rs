use pitfall_sdk::prelude::*;
use pitfall_sdk::{Segment, view};
use pitfall_sources::Facts;
use serde_json::Value;

use crate::fields;

pub const CODE: Code = Code::warn(
    "non-string-in-values",
    "A label map in the values of a chart that was not rendered holds a boolean or a number.",
)
.only_in(super::FILES)
.evidence(Evidence::FromReports);

/// By convention, charts copy these as they are into a field that takes only strings.
const LABEL_MAPS: [&str; 4] = ["podLabels", "podAnnotations", "nodeSelector", "commonLabels"];

pub fn check(request: &Request, facts: &Facts, report: &mut Report) -> Checked {
    let installs_a_chart = matches!(
        (&*request.kind.group, &*request.kind.kind),
        ("helm.toolkit.fluxcd.io", "HelmRelease") | ("argoproj.io", "Application")
    );
    // What a chart in the tree makes of its values is known, and has been judged.
    let is_rendered = facts.pointed_at.iter().any(|chart| chart.is_rendered);
    if !installs_a_chart || is_rendered || !facts.is_applied {
        return Ok(());
    }
    let object: Value = view::read(request.object.json())?;
    let spec = &object["spec"];
    check_mapping(&spec["values"], &path!["spec", "values"], report);
    let sources = fields::items(spec, "sources").chain([(path!["source"], &spec["source"])]);
    for (path, source) in sources {
        let (path, helm) = (path!["spec"].join(&path).at("helm"), &source["helm"]);
        // Argo CD reads the text only if there is no mapping.
        match (&helm["valuesObject"], helm["values"].as_str()) {
            (Value::Null, Some(text)) => check_text(text, &path.at("values"), report),
            (values, _) => check_mapping(values, &path.at("valuesObject"), report),
        }
    }
    Ok(())
}

const CONSEQUENCE: &str = "if the chart copies it as it is, the API server refuses the object";
const REMEDY: &str = "Put the value in quotes.";

fn check_mapping(values: &Value, at: &Path, report: &mut Report) {
    for (path, kind) in non_strings(values) {
        let problem = format!("is {kind}; {CONSEQUENCE}.");
        report.add(CODE, at.join(&path), problem, REMEDY).quotable();
    }
}

fn check_text(text: &str, at: &Path, report: &mut Report) {
    let json = pitfall_yaml::to_json(text).unwrap_or_default();
    for (path, kind) in non_strings(&serde_json::from_str(&json).unwrap_or_default()) {
        report.add(CODE, at.clone(), format!("sets {path} to {kind}; {CONSEQUENCE}."), REMEDY);
    }
}

fn non_strings(values: &Value) -> Vec<(Path, &'static str)> {
    let mut found = Vec::new();
    fields::each(values, &Path::default(), &mut |path, value| {
        let [.., Segment::Key(map), Segment::Key(_)] = path.segments() else { return };
        match value {
            _ if !LABEL_MAPS.contains(&map.as_str()) => {}
            Value::Bool(_) => found.push((path.clone(), "a boolean")),
            Value::Number(_) => found.push((path.clone(), "a number")),
            _ => {}
        }
    });
    found
}

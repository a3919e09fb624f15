//! Charts, and `helm template`.

mod chart;
mod dependency;
mod release;

use std::ffi::OsString;
use std::fs;
use std::path::Path;

pub(crate) use chart::Chart;
pub use chart::is_chart;
use pitfall_sdk::api::BUILT_IN_KINDS;
pub(crate) use release::Written;
pub use release::{Release, Values};

use crate::tool::Tool;
use crate::{Obstacle, Settings};

/// Helm's own default depends on how it was built, and can be years old.
const KUBE_VERSION: &str = "1.34.0";

/// Renders a copy in `scratch`, which holds only the files that were seen to be in the tree.
pub(crate) fn render(
    chart: &Chart,
    release: &Release,
    helm: &Tool,
    scratch: &Path,
    settings: &Settings,
) -> Result<String, Obstacle> {
    let copy = scratch.join("chart");
    for (place, file) in chart.staged_files() {
        if release.replaces_defaults && place == Path::new("values.yaml") {
            continue;
        }
        let place = copy.join(place);
        fs::create_dir_all(place.parent().unwrap_or(&copy))?;
        fs::copy(file, place)?;
    }
    let mut stand_in = None;
    for (place, member) in chart.family() {
        for dependency in &member.remote {
            let charts = copy.join(&place).join("charts");
            fs::create_dir_all(&charts)?;
            if settings.may_download {
                helm.run(dependency.pull_into(&charts), scratch, settings.limits())?;
            } else {
                dependency.write_stand_in(&charts)?;
                stand_in.get_or_insert(&dependency.name);
            }
        }
    }

    // Validation would fetch the schemas that a `$ref` names.
    let mut arguments = vec!["template".to_owned(), "--skip-schema-validation".into()];
    arguments.extend(capabilities(settings));
    arguments.push(format!("--namespace={}", release.namespace));
    for (index, values) in release.values.iter().enumerate() {
        let name = format!("values-{}.yaml", index + 1);
        fs::write(scratch.join(&name), &values.text)?;
        arguments.push(format!("--values={name}"));
    }
    arguments.extend(release.flags.iter().cloned());
    arguments.extend(["--".into(), release.name.clone(), "./chart".into()]);
    let rendered = helm.run(arguments.into_iter().map(OsString::from), scratch, settings.limits());
    match (&rendered, stand_in) {
        (Err(Obstacle::Failed(message)), Some(name)) if dependency::may_be_missed(message) => {
            Err(Obstacle::RemoteDependency(name.clone()))
        }
        _ => rendered,
    }
}

/// Without a cluster Helm knows no `group/version/Kind`, and charts fall back to removed APIs.
pub(crate) fn capabilities(settings: &Settings) -> [String; 2] {
    let mut apis = settings.api_versions.clone();
    for (api_version, namespaced, cluster_wide) in BUILT_IN_KINDS {
        let kinds = namespaced.split_whitespace().chain(cluster_wide.split_whitespace());
        apis.extend(kinds.map(|kind| format!("{api_version}/{kind}")));
        apis.push((*api_version).into());
    }
    let version = settings.kube_version.as_deref().unwrap_or(KUBE_VERSION);
    [format!("--kube-version={version}"), format!("--api-versions={}", apis.join(","))]
}

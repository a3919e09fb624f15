//! What `pitfall.toml` and the command line say about rendering.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use pitfall_render::{AskedChart, Folder, Settings, Tree, Values};
use serde::Deserialize;

/// `[render]`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct RenderTable {
    timeout_seconds: Option<NonZeroU32>,
    kube_version: Option<String>,
    api_versions: Vec<String>,
}

/// One `[[chart]]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ChartTable {
    path: String,
    #[serde(default)]
    values: Vec<String>,
    release: Option<String>,
    namespace: Option<String>,
}

#[derive(Default)]
pub(crate) struct RenderConfig {
    /// Where the paths start.
    pub folder: PathBuf,
    pub table: RenderTable,
    /// Each with its file and line.
    pub charts: Vec<(String, ChartTable)>,
}

#[derive(Clone, Debug, Default)]
pub struct RenderFlags {
    pub no_render: bool,
    pub download: bool,
    pub values: Vec<PathBuf>,
    pub namespace: Option<String>,
}

impl RenderConfig {
    pub fn settings(&self, flags: &RenderFlags) -> Settings {
        let RenderTable { timeout_seconds, kube_version, api_versions } = &self.table;
        let defaults = Settings::default();
        let time_limit = timeout_seconds.map(|seconds| Duration::from_secs(seconds.get().into()));
        Settings {
            is_on: !flags.no_render,
            may_download: flags.download,
            time_limit: time_limit.unwrap_or(defaults.time_limit),
            namespace: flags.namespace.clone(),
            kube_version: kube_version.clone(),
            api_versions: api_versions.clone(),
        }
    }

    /// The charts with their values. `--values` stands in for all that the file says of charts.
    pub fn asked(&self, flags: &RenderFlags) -> Result<Vec<AskedChart>> {
        if !flags.values.is_empty() {
            let values =
                flags.values.iter().map(|file| read_values(file)).collect::<Result<_>>()?;
            return Ok(vec![AskedChart { folder: None, values, name: None, namespace: None }]);
        }
        // The file may be a stranger's, so it can name only what is in its repository.
        let tree = Tree::new(Folder::new(&self.folder).into_iter().collect());
        let resolve = |path: &str| {
            let from = tree.folders().first().map_or(&self.folder, |folder| &folder.path);
            tree.resolve(from, path).map_err(|obstacle| anyhow!("{obstacle}"))
        };
        let asked = |chart: &ChartTable| {
            let folder = resolve(&chart.path)?;
            ensure!(folder.join("Chart.yaml").is_file(), "{:?} has no Chart.yaml", chart.path);
            let values = chart.values.iter().map(|file| read_values(&resolve(file)?));
            let (name, namespace) = (chart.release.clone(), chart.namespace.clone());
            Ok(AskedChart {
                folder: Some(folder),
                values: values.collect::<Result<_>>()?,
                name,
                namespace,
            })
        };
        self.charts.iter().map(|(at, chart)| asked(chart).with_context(|| at.clone())).collect()
    }
}

fn read_values(file: &Path) -> Result<Values> {
    let failure = || format!("cannot read the values {}", file.display());
    let bytes = std::fs::read(file).with_context(failure)?;
    let text = pitfall_manifest::decode(bytes).map_err(anyhow::Error::msg).with_context(failure)?;
    Ok(Values::of_file(file.canonicalize().unwrap_or_else(|_| file.into()), text))
}

/// The same charts and values in another state of the repository, to which `moved` maps a path.
/// Values from outside the repository stay, and those that the other state lacks are left out.
pub(crate) fn asked_elsewhere(
    asked: &[AskedChart],
    moved: impl Fn(&Path) -> Option<PathBuf>,
) -> Vec<AskedChart> {
    let move_values = |values: &Values| match values.file().and_then(&moved) {
        Some(file) => read_values(&file).ok(),
        None => Some(values.clone()),
    };
    let move_chart = |chart: &AskedChart| AskedChart {
        folder: chart.folder.as_ref().map(|folder| moved(folder).unwrap_or_else(|| folder.clone())),
        values: chart.values.iter().filter_map(move_values).collect(),
        ..chart.clone()
    };
    asked.iter().map(move_chart).collect()
}

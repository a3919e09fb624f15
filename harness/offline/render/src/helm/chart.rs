//! Reads a chart's folder, as far as it says which files Helm needs.

use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use pitfall_sdk::view::{self, List, Text};
use serde::Deserialize;

use super::dependency::Dependency;
use crate::{Obstacle, Tree};

const CHART_FILE: &str = "Chart.yaml";
/// Helm's own limit for an unpacked chart.
const MAX_BYTES: u64 = 100 << 20;
/// With its subcharts, which links or `file://` dependencies can multiply.
const MAX_CHARTS: usize = 500;
const MAX_DEPTH: usize = 10;

#[derive(Default)]
pub(crate) struct Chart {
    pub folder: PathBuf,
    pub name: String,
    pub is_library: bool,
    /// Each with its place within the chart.
    files: Vec<(PathBuf, PathBuf)>,
    subcharts: Vec<Chart>,
    dependencies: Vec<Dependency>,
    /// Those that are not in the tree.
    pub remote: Vec<Dependency>,
    obstacles: Vec<Obstacle>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Written {
    name: Text,
    r#type: Text,
    dependencies: List<Dependency>,
}

/// Whether a file makes its folder a chart.
pub fn is_chart(file: &Path) -> bool {
    file.ends_with(CHART_FILE)
}

impl Chart {
    /// `None` if the folder has no Chart.yaml.
    pub fn read(folder: &Path, tree: &Tree) -> Option<Self> {
        Self::read_nested(folder, tree, 0, &mut 0)
    }

    fn read_nested(folder: &Path, tree: &Tree, depth: usize, count: &mut usize) -> Option<Self> {
        folder.join(CHART_FILE).is_file().then_some(())?;
        let mut chart = Self { folder: folder.into(), ..Self::default() };
        *count += 1;
        let read = match depth > MAX_DEPTH || *count > MAX_CHARTS {
            true => Err(Obstacle::Limit(
                "its dependencies go round in a circle, or are too many".into(),
            )),
            false => {
                chart.read_all(tree, |folder| Self::read_nested(folder, tree, depth + 1, count))
            }
        };
        chart.obstacles.extend(read.err());
        Some(chart)
    }

    fn read_all(
        &mut self,
        tree: &Tree,
        mut read_subchart: impl FnMut(&Path) -> Option<Self>,
    ) -> Result<(), Obstacle> {
        let written = self.document(CHART_FILE, tree)?;
        (self.name, self.is_library) = (written.name.0, written.r#type == "library");
        self.dependencies = written.dependencies.0;
        let requirements = self.document("requirements.yaml", tree).unwrap_or_default();
        self.dependencies.extend(requirements.dependencies.0);
        for folder in self.list_files(tree)? {
            self.subcharts.extend(read_subchart(&folder));
        }
        let lock = self.document("Chart.lock", tree).unwrap_or_default();
        for mut dependency in self.dependencies.clone() {
            let name = dependency.name.clone();
            if !dependency.has_plain_name() {
                return Err(Obstacle::Failed(format!(
                    "a dependency has the illegal name {name:?}"
                )));
            }
            let mut known = self.subcharts.iter().map(|chart| &chart.name);
            if known.any(|own| *own == name) || self.remote.iter().any(|own| own.name == name) {
                continue;
            }
            let is_its_archive = |(place, _): &(PathBuf, PathBuf)| {
                let file_name = place.strip_prefix("charts").ok().and_then(Path::to_str);
                file_name.is_some_and(|file_name| dependency.is_packed_in(file_name))
            };
            let local = dependency.repository.strip_prefix("file://");
            let source = local.map(|path| tree.resolve(&self.folder, path));
            if let Some(chart) = source.iter().flatten().find_map(|folder| read_subchart(folder)) {
                // The source is what a person would edit, and an archive of it may be stale.
                self.files.retain(|file| !is_its_archive(file));
                self.subcharts.push(chart);
            } else if self.files.iter().any(is_its_archive) {
                continue;
            } else if let Some(source) = source {
                return Err(tree.absence_of(&source?.join(CHART_FILE)));
            } else if dependency.repository.is_empty() {
                return Err(Obstacle::Missing(tree.name(&self.folder.join("charts").join(name))));
            } else {
                if let Some(locked) = lock.dependencies.iter().find(|locked| locked.name == name) {
                    dependency.version = locked.version.clone();
                }
                if !dependency.can_be_switched_off() {
                    self.obstacles.push(Obstacle::RemoteDependency(name));
                }
                self.remote.push(dependency);
            }
        }
        Ok(())
    }

    fn document(&self, name: &str, tree: &Tree) -> Result<Written, Obstacle> {
        let file = tree.resolve(&self.folder, name)?;
        let broken = |cause: String| Obstacle::Failed(format!("{}: {cause}", tree.name(&file)));
        let json = pitfall_yaml::to_json(tree.manifest(&file).source.text());
        view::read(&json.map_err(|error| broken(error.to_string()))?)
            .map_err(|error| broken(error.to_string()))
    }

    /// Notes its own files, and gives the folders in `charts`.
    fn list_files(&mut self, tree: &Tree) -> Result<Vec<PathBuf>, Obstacle> {
        let charts = self.folder.join("charts");
        let is_within_subchart = {
            let charts = charts.clone();
            move |path: &Path| path.parent().and_then(Path::parent) == Some(&charts)
        };
        let entries = WalkBuilder::new(&self.folder)
            .standard_filters(false)
            .add_custom_ignore_filename(".helmignore")
            .follow_links(true)
            .sort_by_file_name(Ord::cmp)
            .filter_entry(move |entry| {
                entry.file_name() != ".git" && !is_within_subchart(entry.path())
            })
            .build();
        let (mut folders, mut bytes) = (Vec::new(), 0);
        for entry in entries {
            let entry =
                entry.map_err(|error| Obstacle::Failed(tree.without_roots(&error.to_string())))?;
            let place = entry.path().strip_prefix(&self.folder).unwrap_or(entry.path());
            let path = tree.resolve(&self.folder, &place.to_string_lossy())?;
            if path.is_file() {
                bytes += 1024 + path.metadata()?.len();
                self.files.push((place.into(), path));
            } else if entry.path().parent() == Some(&charts)
                && !entry.file_name().to_string_lossy().starts_with(['_', '.'])
            {
                folders.push(path);
            }
            if bytes > MAX_BYTES {
                let limit = MAX_BYTES >> 20;
                return Err(Obstacle::Limit(format!("the chart is larger than {limit} MiB")));
            }
        }
        Ok(folders)
    }

    /// The chart and all its subcharts, each with its place in a copy.
    pub fn family(&self) -> Vec<(PathBuf, &Self)> {
        let mut family = vec![(PathBuf::new(), self)];
        for (index, subchart) in self.subcharts.iter().enumerate() {
            let folder = Path::new("charts").join(index.to_string());
            family
                .extend(subchart.family().into_iter().map(|(at, chart)| (folder.join(at), chart)));
        }
        family
    }

    /// Each with its place in a copy.
    pub fn staged_files(&self) -> Vec<(PathBuf, &Path)> {
        let mut staged = Vec::new();
        for (folder, chart) in self.family() {
            staged.extend(chart.files.iter().map(|(at, file)| (folder.join(at), file.as_path())));
        }
        staged
    }

    fn all_files(&self) -> impl Iterator<Item = &(PathBuf, PathBuf)> {
        self.family().into_iter().flat_map(|(_, chart)| &chart.files)
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.all_files().map(|(_, file)| file.as_path())
    }

    /// Other files, such as those in `crds` or `examples`, are manifests in their own right.
    pub fn own_files(&self) -> impl Iterator<Item = &Path> {
        const OWN: [&str; 5] =
            ["templates", CHART_FILE, "requirements.yaml", "values.yaml", "values.schema.json"];
        let own = self.all_files().filter(|(at, _)| OWN.iter().any(|own| at.starts_with(own)));
        own.map(|(_, file)| file.as_path())
    }

    pub fn obstacles(&self) -> impl Iterator<Item = &Obstacle> {
        self.family().into_iter().flat_map(|(_, chart)| &chart.obstacles)
    }

    /// The file that Helm calls `web/charts/db/templates/pod.yaml`. For one of a packed or
    /// downloaded dependency, that is the Chart.yaml which asks for it.
    pub fn source_of(&self, name: &str) -> Option<PathBuf> {
        let (_, place) = name.split_once('/')?;
        let Some(in_subchart) = place.strip_prefix("charts/") else {
            let file = self.files.iter().find(|(own, _)| own == Path::new(place));
            return file.map(|(_, file)| file.clone());
        };
        let (alias, _) = in_subchart.split_once('/')?;
        let mut dependencies = self.dependencies.iter();
        let dependency = dependencies.find(|own| own.alias == alias || own.name == alias);
        let name = dependency.map_or(alias, |dependency| &dependency.name);
        match self.subcharts.iter().find(|chart| chart.name == name) {
            Some(chart) => chart.source_of(in_subchart),
            None => Some(self.folder.join(CHART_FILE)),
        }
    }
}

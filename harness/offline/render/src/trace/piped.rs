//! What `helm template` pipes in names each object's template, by the chart's name.

use std::cell::OnceCell;
use std::path::{Path as FilePath, PathBuf};
use std::sync::Arc;

use ignore::WalkBuilder;
use pitfall_check::Place;
use pitfall_manifest::Manifest;
use pitfall_sdk::Path;
use pitfall_sources::helm::is_template;

use super::{Subject, helm};
use crate::helm::{Chart, is_chart};
use crate::output::source_comments;
use crate::{Folder, Tree};

/// How far below the working folder a chart is looked for.
const MAX_DEPTH: usize = 5;

pub struct Piped {
    manifest: Arc<Manifest>,
    sources: Vec<Option<String>>,
    tree: Tree,
    charts: OnceCell<Vec<Chart>>,
}

impl Piped {
    pub fn new(manifest: Arc<Manifest>) -> Self {
        let sources =
            source_comments(&manifest).into_iter().map(|own| own.map(String::from)).collect();
        let tree = Tree::new(Folder::new(FilePath::new(".")).into_iter().collect());
        Self { manifest, sources, tree, charts: OnceCell::new() }
    }

    /// The chart's folder and the place in the template, or their names if the chart is not at hand.
    pub fn trace(&self, index: usize, path: &Path) -> Option<(String, Place)> {
        let source = self.sources[index].as_deref()?;
        let (name, _) = source.split_once('/').filter(|_| is_template(source))?;
        let mut named = self.charts().iter().filter(|chart| chart.name == name);
        let only = named.next().filter(|_| named.next().is_none());
        let Some((chart, file)) = only.and_then(|chart| Some((chart, chart.source_of(source)?)))
        else {
            return Some((name.into(), Place::of_file(source.into())));
        };
        let subject = Subject { manifest: &self.manifest, index, source: Some(&file), path };
        let template = self.tree.manifest(&file);
        let (place, _) = helm::in_template(self.tree.name(&file), template.source.text(), &subject);
        Some((self.tree.name(&chart.folder), place))
    }

    fn charts(&self) -> &[Chart] {
        self.charts.get_or_init(|| {
            let starts = self.tree.folders().iter();
            let entries = starts.flat_map(|folder| {
                WalkBuilder::new(&folder.path).max_depth(Some(MAX_DEPTH)).build()
            });
            let files =
                entries.flatten().map(ignore::DirEntry::into_path).filter(|file| is_chart(file));
            files.filter_map(|file: PathBuf| Chart::read(file.parent()?, &self.tree)).collect()
        })
    }
}

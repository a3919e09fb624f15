//! What a tool printed, read as objects that know which file they came from.

use std::path::PathBuf;
use std::sync::Arc;

use pitfall_manifest::Manifest;
use pitfall_sources::helm;
use pitfall_sources::variables::{self, Variables};

#[derive(Clone)]
pub struct Output {
    pub manifest: Arc<Manifest>,
    /// For each object, its template or resource file, if that is in the tree.
    pub sources: Vec<Option<PathBuf>>,
}

impl Output {
    pub(crate) fn new(manifest: Manifest, locate: impl Fn(&str) -> Option<PathBuf>) -> Self {
        let sources = source_comments(&manifest).into_iter().map(|source| locate(source?));
        Self { sources: sources.collect(), manifest: Arc::new(manifest) }
    }
}

/// For each object, what the comment at the head of its document names. kustomize's output is
/// given the same comments as Helm's has.
pub(crate) fn source_comments(manifest: &Manifest) -> Vec<Option<&str>> {
    let text = manifest.source.text();
    manifest.objects.iter().map(|object| helm::source_of(&text[object.document()])).collect()
}

/// Does to each object's text what Flux does after its build, so `${ON}` may become a boolean.
pub(crate) fn with_variables(manifest: &Manifest, variables: &Variables) -> Manifest {
    let text = manifest.source.text();
    let (mut filled, mut from) = (String::new(), 0);
    for object in manifest.objects.iter().filter(|object| !variables::opts_out(&object.json)) {
        let extent = manifest.source.extent(object);
        filled += &text[from..extent.start];
        filled += &variables.fill_in(&text[extent.clone()]);
        from = extent.end;
    }
    Manifest::read(filled + &text[from..])
}

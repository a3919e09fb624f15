//! Decides where rendering starts: at what nothing else includes or points at.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pitfall_sources::helm::DEFAULT_RELEASE;
use serde_json::json;

use super::outside::Outside;
use super::{Plan, Survey};
use crate::helm::{Chart, is_chart};
use crate::kustomize::is_kustomization;
use crate::unit::Recipe;
use crate::variables::Stores;
use crate::{FoundIn, Pointer, Release, Settings, State, Tree, Unit, Values};

/// A chart for which the user has named values.
#[derive(Clone, Debug)]
pub struct AskedChart {
    /// `None` for every chart that is found.
    pub folder: Option<PathBuf>,
    pub values: Vec<Values>,
    pub name: Option<String>,
    pub namespace: Option<String>,
}

/// A chart or kustomization as it is, with nothing added.
struct Plain {
    file: PathBuf,
    unit: Unit,
}

/// A pointer as its file has it. A patch may change it, so one in a unit waits for that to render.
struct Waiting {
    file: PathBuf,
    pointer: Pointer,
    inputs: HashSet<PathBuf>,
}

pub(super) struct Roots {
    pub outside: Outside,
    asked: Vec<Unit>,
    plain: Vec<Plain>,
    waiting: Vec<Waiting>,
    /// The names of the ConfigMaps and Secrets that variables come from.
    variable_sources: HashSet<String>,
}

impl Roots {
    pub fn new(survey: &Survey, plan: &Plan, settings: &Settings) -> Self {
        let mut roots = Self {
            outside: Outside::default(),
            asked: Vec::new(),
            plain: Vec::new(),
            waiting: Vec::new(),
            variable_sources: HashSet::new(),
        };
        for file in survey.files {
            let Some(folder) = file.parent() else { continue };
            if is_chart(file) {
                roots.add_chart(file, folder, survey, &plan.tree, settings);
            } else if is_kustomization(file) {
                roots.add_kustomization(file, folder, plan);
            }
            roots.add_pointers(file, plan);
        }
        let has_pointers = !roots.waiting.is_empty();
        if has_pointers || roots.plain.iter().any(|plain| !plain.unit.is_chart()) {
            roots.outside = Outside::survey(plan, has_pointers);
        }
        for Plain { file, unit } in roots.plain.iter_mut().filter(|plain| !plain.unit.is_chart()) {
            unit.is_base = roots.outside.may_change(file);
        }
        roots
    }

    fn add_chart(
        &mut self,
        file: &Path,
        folder: &Path,
        survey: &Survey,
        tree: &Tree,
        settings: &Settings,
    ) {
        let parent = folder.parent().filter(|parent| parent.ends_with("charts"));
        let is_subchart = parent.is_some_and(|charts| {
            let parent_chart = charts.with_file_name("Chart.yaml");
            survey.files.binary_search(&parent_chart).is_ok()
        });
        let is_named = survey.asked.iter().any(|asked| asked.folder.as_deref() == Some(folder));
        let chart = Chart::read(folder, tree)
            .filter(|chart| is_named || !(is_subchart || chart.is_library));
        let Some(chart) = chart.map(Arc::new) else { return };
        let unit = |asked: Option<&AskedChart>| {
            let namespace = asked.and_then(|asked| asked.namespace.clone());
            let namespace = namespace.or_else(|| settings.namespace.clone());
            let is_namespace_assumed = namespace.is_none();
            let release = Release {
                name: asked.and_then(|asked| asked.name.clone()).unwrap_or(DEFAULT_RELEASE.into()),
                namespace: namespace.unwrap_or("default".into()),
                values: asked.map(|asked| asked.values.clone()).unwrap_or_default(),
                ..Release::default()
            };
            let recipe = Recipe::Chart { chart: Arc::clone(&chart), release };
            Unit {
                is_asked_for: asked.is_some(),
                is_namespace_assumed,
                ..Unit::new(folder, recipe)
            }
        };
        if has_excluded_templates(&unit(None), survey, tree) {
            return;
        }
        let asked = survey
            .asked
            .iter()
            .filter(|asked| asked.folder.as_ref().is_none_or(|own| own == folder));
        let asked: Vec<_> = asked.map(|asked| unit(Some(asked))).collect();
        if asked.is_empty() {
            self.plain.push(Plain { file: file.into(), unit: unit(None) });
        }
        self.asked.extend(asked);
    }

    fn add_kustomization(&mut self, file: &Path, folder: &Path, plan: &Plan) {
        let layer = plan.layers.of_folder(folder, &plan.tree);
        if layer.is_some_and(|layer| !layer.is_component() && layer.file.as_deref() == Some(file)) {
            let unit = plan.layers.unit(folder, json!({}), &plan.tree);
            self.plain.push(Plain { file: file.into(), unit });
        }
    }

    fn add_pointers(&mut self, file: &Path, plan: &Plan) {
        let stores = Stores::default();
        for pointer in Pointer::all_in(&plan.tree.manifest(file), &FoundIn::File(file.into())) {
            let units = pointer.units(&plan.surroundings(&pointer, &stores));
            let post_builds = units.iter().filter_map(|unit| unit.post_build.as_ref());
            self.variable_sources
                .extend(post_builds.flat_map(|own| own.sources().map(String::from)));
            let inputs = units.iter().flat_map(Unit::inputs).map(PathBuf::from).collect();
            self.waiting.push(Waiting { file: file.into(), pointer, inputs });
        }
    }

    /// What can start now that all before it is done. `None` when nothing is left.
    pub fn next(&mut self, plan: &Plan) -> Option<(Vec<Unit>, Vec<Pointer>)> {
        self.drop_what_is_covered(plan);
        // What one of the others leads to goes after that.
        // A chart stands by itself, also if another one depends on it.
        let by_plain = self.plain.iter().flat_map(|Plain { file, unit }| {
            unit.own_files().into_iter().filter(move |input| input != file && !is_chart(input))
        });
        let by_pointers = self.waiting.iter().flat_map(|Waiting { file, inputs, .. }| {
            inputs.iter().filter(move |input| *input != file).map(PathBuf::as_path)
        });
        let by_asked = self.asked.iter().flat_map(Unit::own_files).filter(|input| !is_chart(input));
        let claimed: HashSet<_> =
            by_plain.chain(by_pointers).chain(by_asked).map(PathBuf::from).collect();

        let mut plain: Vec<_> =
            self.plain.extract_if(.., |own| !claimed.contains(&own.file)).collect();
        let mut waiting: Vec<_> =
            self.waiting.extract_if(.., |own| !claimed.contains(&own.file)).collect();
        if plain.is_empty() && waiting.is_empty() && self.asked.is_empty() {
            // A bootstrapped Flux points at the folder that holds it, which is a circle.
            waiting = self.waiting.extract_if(.., |own| own.inputs.contains(&own.file)).collect();
            if waiting.is_empty() {
                (plain, waiting) =
                    (std::mem::take(&mut self.plain), std::mem::take(&mut self.waiting));
            }
        }
        let units: Vec<_> =
            self.asked.drain(..).chain(plain.into_iter().map(|own| own.unit)).collect();
        let pointers: Vec<_> = waiting.into_iter().map(|own| own.pointer).collect();
        (!units.is_empty() || !pointers.is_empty()).then_some((units, pointers))
    }

    fn drop_what_is_covered(&mut self, plan: &Plan) {
        let consumed = plan.consumed();
        // A base means little without the overlay that failed.
        let tried: HashSet<_> = plan.units.iter().flat_map(Unit::own_files).collect();
        let charts: HashSet<_> = plan.units.iter().map(|unit| &unit.folder).collect();
        self.plain.retain(|Plain { file, unit }| match unit.is_chart() {
            true => !charts.contains(&unit.folder),
            false => !tried.contains(file.as_path()),
        });
        let skipped_charts = plan
            .units
            .iter()
            .filter(|unit| unit.is_chart() && matches!(unit.state, State::Skipped(_)));
        let templates: HashSet<_> = skipped_charts.flat_map(Unit::own_files).collect();
        self.waiting.retain(|own| {
            !consumed.contains(own.file.as_path()) && !templates.contains(own.file.as_path())
        });
    }

    /// Whether the unit may hold a pointer or a source of variables, to judge by its files' text.
    pub fn may_affect_others(&self, unit: &Unit, tree: &Tree) -> bool {
        unit.own_files().into_iter().any(|file| {
            let manifest = tree.manifest(file);
            let has = |word: &str| manifest.source.text().contains(word);
            has("kustomize.toolkit.fluxcd.io/v")
                || (has("helm.toolkit.fluxcd.io/") && (has("GitRepository") || has("Bucket")))
                || (has("argoproj.io/") && has("Application"))
                || ((has("ConfigMap") || has("Generator"))
                    && self.variable_sources.iter().any(|name| has(name)))
        })
    }
}

/// That is how a chart was left out before there was rendering.
pub(super) fn has_excluded_templates(unit: &Unit, survey: &Survey, tree: &Tree) -> bool {
    let templates = unit.folder.join("templates");
    let is_excluded =
        |path: &Path, is_folder| (survey.is_excluded)(Path::new(&tree.name(path)), is_folder);
    let is_template = |file: &&Path| {
        file.starts_with(&templates)
            && file.extension().is_some_and(|own| own == "yaml" || own == "yml")
    };
    let files: Vec<_> = unit.own_files().into_iter().filter(is_template).collect();
    unit.is_chart()
        && (is_excluded(&templates, true)
            || (!files.is_empty() && files.iter().all(|file| is_excluded(file, false))))
}

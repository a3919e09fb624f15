//! The units of a tree, found and rendered in rounds: what one renders may point at the next.

mod outside;
mod roots;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use pitfall_manifest::Manifest;
use rayon::prelude::*;

use self::outside::Outside;
pub use self::roots::AskedChart;
use self::roots::Roots;
use crate::pointer::Surroundings;
use crate::variables::{Stores, is_store};
use crate::{FoundIn, Layers, Obstacle, Pointer, Renderer, State, Tree, Unit};

/// A chart can render an Application that points at that chart under a new name, for ever.
const MAX_DEPTH: usize = 12;
const MAX_UNITS: usize = 20_000;

/// What to look at.
pub struct Survey<'a> {
    /// Those found in the tree's folders, in order.
    pub files: &'a [PathBuf],
    pub asked: &'a [AskedChart],
    pub is_excluded: IsExcluded<'a>,
    /// Whether to render only what it takes to find the other units.
    pub defers: bool,
}

/// Takes a path as reports name it, and whether that is a folder.
type IsExcluded<'a> = &'a (dyn Fn(&Path, bool) -> bool + Sync);
/// Told how many units are done, and of how many so far.
type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

#[derive(Default)]
pub struct Plan {
    pub tree: Tree,
    pub layers: Layers,
    pub units: Vec<Unit>,
    /// Each with the position of its unit. Several may share one.
    pub pointers: Vec<(Pointer, usize)>,
    /// Those that apply files without rendering them, each with its files.
    pub plain: Vec<(Pointer, Vec<PathBuf>)>,
    /// Those that point at nothing in the tree.
    pub outward: Vec<Pointer>,
    /// The files that hold a ConfigMap or a Secret.
    store_files: Vec<PathBuf>,
    /// The position of each unit, by its signature and its variables' sources.
    known: HashMap<String, usize>,
    rendered: AtomicUsize,
}

impl Plan {
    pub fn empty(tree: Tree) -> Self {
        Self { tree, ..Self::default() }
    }

    pub fn make(tree: Tree, survey: &Survey, renderer: &Renderer, progress: Progress) -> Self {
        let mut plan = Self::empty(tree);
        let has_store = |file: &&PathBuf| plan.tree.manifest(file).objects.iter().any(is_store);
        plan.store_files = survey.files.iter().filter(has_store).cloned().collect();

        let mut roots = Roots::new(survey, &plan, &renderer.settings);
        while let Some((units, mut pointers)) = roots.next(&plan) {
            let mut first = plan.units.len();
            plan.units.extend(units);
            for depth in 0.. {
                plan.follow(pointers, survey, &roots.outside, depth);
                let round = first..plan.units.len();
                if round.is_empty() {
                    break;
                }
                first = round.end;
                let is_needed =
                    |unit: &Unit| !survey.defers || roots.may_affect_others(unit, &plan.tree);
                let needed: Vec<_> =
                    round.clone().filter(|&at| is_needed(&plan.units[at])).collect();
                plan.render_round(round.clone().collect(), &needed, renderer, progress);
                pointers = round.flat_map(|at| plan.pointers_from(at, survey)).collect();
            }
        }
        plan.complete_variables();
        plan
    }

    /// Renders the units at these positions, also if they have been before.
    pub fn render(&mut self, positions: &[usize], renderer: &Renderer, progress: Progress) {
        self.render_round(Vec::new(), positions, renderer, progress);
    }

    /// The files that have gone into a unit, and so are not to be judged by themselves.
    pub fn consumed(&self) -> HashSet<&Path> {
        let units = self.units.iter().filter(|unit| !matches!(unit.state, State::Skipped(_)));
        units.flat_map(Unit::own_files).collect()
    }

    /// Those that it rendered, unless their source is excluded.
    fn pointers_from(&self, position: usize, survey: &Survey) -> Vec<Pointer> {
        let Some(output) = self.units[position].output() else { return Vec::new() };
        let is_excluded =
            |file: &PathBuf| (survey.is_excluded)(Path::new(&self.tree.name(file)), false);
        let mut pointers = Pointer::all_in(&output.manifest, &FoundIn::Unit(position));
        pointers.retain(|pointer| !output.sources[pointer.index].as_ref().is_some_and(is_excluded));
        for pointer in &mut pointers {
            pointer.rests_on_defaults = self.units[position].rests_on_defaults();
        }
        pointers
    }

    fn follow(&mut self, pointers: Vec<Pointer>, survey: &Survey, outside: &Outside, depth: usize) {
        let manifests = self.manifests_with_stores();
        let stores = Stores::new(manifests.iter().flat_map(|manifest| &manifest.objects));
        let skipped = self.units.iter().filter(|unit| matches!(unit.state, State::Skipped(_)));
        let unpatched: HashSet<_> =
            skipped.flat_map(Unit::resource_files).map(PathBuf::from).collect();
        for pointer in pointers {
            let around = self.surroundings(&pointer, &stores);
            let units = pointer.units(&around);
            match pointer.plain_files(survey.files, &around) {
                None if units.is_empty() => {
                    self.outward.push(pointer);
                    continue;
                }
                Some(files) if !files.is_empty() => self.plain.push((pointer.clone(), files)),
                _ => {}
            }
            for mut unit in units {
                if (survey.is_excluded)(Path::new(&self.tree.name(&unit.folder)), true)
                    || roots::has_excluded_templates(&unit, survey, &self.tree)
                {
                    continue;
                }
                unit.is_approximate |= match &pointer.found_in {
                    FoundIn::File(file) => unpatched.contains(file) || outside.may_change(file),
                    FoundIn::Unit(position) => {
                        self.units[*position].is_approximate || self.units[*position].is_base
                    }
                };
                if depth > MAX_DEPTH || self.units.len() > MAX_UNITS {
                    let message = "too many objects point at further units".into();
                    unit.state = State::Skipped(Obstacle::Limit(message));
                }
                self.add(unit);
            }
        }
    }

    fn add(&mut self, unit: Unit) {
        let key = format!("{:?}", (unit.signature(&self.tree), &unit.post_build));
        let position = *self.known.entry(key).or_insert(self.units.len());
        self.pointers.extend(unit.pointer.clone().map(|pointer| (pointer, position)));
        if position == self.units.len() {
            self.units.push(unit);
        }
    }

    fn surroundings<'a>(&'a self, pointer: &'a Pointer, stores: &'a Stores) -> Surroundings<'a> {
        let near = match &pointer.found_in {
            FoundIn::File(file) => file,
            FoundIn::Unit(position) => &self.units[*position].folder,
        };
        Surroundings { tree: &self.tree, layers: &self.layers, stores, near }
    }

    /// Renders the `needed` units, and gives the `new` ones their variables, whose sources may be
    /// in what has just been rendered.
    fn render_round(
        &mut self,
        new: Vec<usize>,
        needed: &[usize],
        renderer: &Renderer,
        progress: Progress,
    ) {
        let all = self.rendered.load(Ordering::Relaxed) + needed.len();
        let render = |&position: &usize| {
            let rendered = match &self.units[position].state {
                State::Skipped(obstacle) => Err(obstacle.clone()),
                _ => renderer.render(&self.units[position], &self.tree),
            };
            progress(self.rendered.fetch_add(1, Ordering::Relaxed) + 1, all);
            rendered
        };
        let results: Vec<_> = needed.par_iter().with_max_len(1).map(render).collect();

        if new.iter().any(|&position| self.units[position].post_build.is_some()) {
            let earlier = self.manifests_with_stores();
            let manifests = earlier.iter().map(Arc::as_ref).chain(results.iter().flatten());
            let stores = Stores::new(manifests.flat_map(|manifest| &manifest.objects));
            new.into_iter().for_each(|position| self.units[position].find_variables(&stores));
        }
        for (&position, rendered) in needed.iter().zip(results) {
            self.units[position].take(rendered);
        }
    }

    /// A source may have been rendered only after the unit that uses it. Its values come too late
    /// to be filled in, but its variables are not undefined.
    fn complete_variables(&mut self) {
        let manifests = self.manifests_with_stores();
        let stores = Stores::new(manifests.iter().flat_map(|manifest| &manifest.objects));
        self.units.iter_mut().for_each(|unit| unit.find_variables(&stores));
    }

    fn manifests_with_stores(&self) -> Vec<Arc<Manifest>> {
        let rendered = || self.units.iter().filter(|unit| unit.output().is_some());
        let consumed: HashSet<_> = rendered().flat_map(Unit::own_files).collect();
        let loose = self.store_files.iter().filter(|file| !consumed.contains(file.as_path()));
        let outputs = rendered().filter_map(|unit| Some(Arc::clone(&unit.output()?.manifest)));
        outputs.chain(loose.map(|file| self.tree.manifest(file))).collect()
    }
}

//! Which Flux and Argo CD objects apply each unit, and each file that is checked as it is written.

use std::collections::HashMap;
use std::path::Path;

use pitfall_render::{Plan, Pointer, State};
use pitfall_sources::Applier;

pub(crate) struct Appliers<'a> {
    /// In the order of the plan's units.
    by_unit: Vec<Vec<Applier>>,
    by_file: HashMap<&'a Path, Vec<Applier>>,
}

impl<'a> Appliers<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        let mut by_unit = vec![Vec::new(); plan.units.len()];
        for (pointer, position) in &plan.pointers {
            by_unit[*position].extend(applier(pointer));
        }
        let mut by_file = HashMap::<_, Vec<_>>::new();
        for (unit, appliers) in plan.units.iter().zip(&by_unit) {
            if matches!(unit.state, State::Skipped(_)) && !appliers.is_empty() {
                for file in unit.resource_files() {
                    by_file.entry(file).or_default().extend_from_slice(appliers);
                }
            }
        }
        for (pointer, files) in &plan.plain {
            let applier = applier(pointer);
            for file in files {
                by_file.entry(file.as_path()).or_default().extend(applier.clone());
            }
        }
        Self { by_unit, by_file }
    }

    pub fn of_unit(&self, position: usize) -> &[Applier] {
        &self.by_unit[position]
    }

    pub fn of_file(&self, file: &Path) -> &[Applier] {
        self.by_file.get(file).map_or(&[], Vec::as_slice)
    }
}

fn applier(pointer: &Pointer) -> Option<Applier> {
    let object = pointer.object();
    Applier::read(&object.kind, &object.name, &object.json)
}

//! Gives the findings of a run their places.

use std::collections::HashMap;

use pitfall_sdk::{Finding, Path};

use crate::entry::{Entry, Written};
use crate::place::Locator;
use crate::{Found, InputField, Place, RelatedField, field};

pub(crate) struct Places<'a> {
    entries: &'a [Entry<'a>],
    locators: HashMap<usize, Locator<'a>>,
}

impl<'a> Places<'a> {
    pub fn new(entries: &'a [Entry<'a>]) -> Self {
        Self { entries, locators: HashMap::new() }
    }

    pub fn locate_all(&mut self, subject: &Entry, findings: Vec<Finding>) -> Vec<Found> {
        let id = subject.origin.id.unwrap_or_default();
        let mut found: Vec<_> =
            findings.into_iter().map(|finding| self.locate(id, finding)).collect();
        field::name_all(&mut found, subject.json);
        found
    }

    fn locate(&mut self, id: usize, finding: Finding) -> Found {
        let mut related = Vec::new();
        for field in &finding.related {
            let Some(other) = field.id else { continue };
            let (place, input) = self.place(other, &field.path, None).unzip();
            let (path, note) = (field.path.clone(), field.note.clone());
            let object = self.entries[other].object_name();
            related.push(RelatedField { object, path, note, place, input });
        }
        let (place, input) = self.place(id, &finding.path, finding.line_in_value).unzip();
        Found {
            finding,
            object: self.entries[id].object_name(),
            place,
            related,
            field: String::new(),
            fingerprint: None,
            rendering: None,
            input,
            id,
        }
    }

    fn place(
        &mut self,
        id: usize,
        path: &Path,
        line_in_value: Option<usize>,
    ) -> Option<(Place, InputField)> {
        let Written { file, object, indices } = self.entries[id].written?;
        let locator = self.locators.entry(id);
        let locator = locator.or_insert_with(|| Locator::new(&file.name, &file.manifest, object));
        let input = InputField { file: indices.0, object: indices.1, path: path.clone() };
        let within = line_in_value.and_then(|line| locator.place_of_line(path, line));
        Some((within.unwrap_or_else(|| locator.place(path)), input))
    }
}

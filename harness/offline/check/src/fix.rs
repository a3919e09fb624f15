//! Mends the findings that a pair of quotes mends.

use std::collections::{BTreeMap, BTreeSet};

use crate::{FileId, Found, InputField, Inputs, Outcome, Remark};

/// What quoting does to one file.
pub struct Fix {
    pub file: FileId,
    /// The whole new file, in its own encoding. `None` if every value was left alone.
    pub bytes: Option<Vec<u8>>,
    /// How many values got quotes.
    pub quoted: usize,
    /// The values that got none, and why.
    pub left_alone: Vec<Remark>,
}

/// One fix for each file with a quotable finding. `outcome` must be that of these `inputs`.
pub fn fixes(inputs: &Inputs, outcome: &Outcome) -> Vec<Fix> {
    let mut by_file = BTreeMap::<_, Vec<_>>::new();
    for found in outcome.findings.iter().filter(|found| found.finding.quotable) {
        if let Some(input) = &found.input {
            by_file.entry(input.file).or_default().push((input, found));
        }
    }
    by_file.into_iter().map(|(id, findings)| fix(inputs, id, &findings)).collect()
}

fn fix(inputs: &Inputs, id: FileId, findings: &[(&InputField, &Found)]) -> Fix {
    let file = &inputs.files[id.0];
    let fields =
        (findings.iter()).map(|(input, _)| (&file.manifest.objects[input.object], &input.path));
    let fix = file.manifest.source.quote(fields);

    let (mut quoted, mut left_alone) = (BTreeSet::new(), Vec::new());
    for ((_, found), outcome) in findings.iter().zip(fix.outcomes) {
        match outcome {
            Ok(span) => _ = quoted.insert(span.start),
            Err(reason) => left_alone.push(Remark {
                file: Some(file.name.clone()),
                line: found.place.as_ref().map(|place| place.line),
                message: format!("{} was not fixed: {reason}", found.finding.path),
            }),
        }
    }
    Fix { file: id, bytes: fix.bytes, quoted: quoted.len(), left_alone }
}

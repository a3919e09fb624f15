//! The files and settings of a check, as Markdown.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use pitfall_cases::Trial;
use similar::TextDiff;

use crate::reference::fenced;
use crate::{files_in, read};

/// What a reader must see to follow a check. The input comes last.
pub struct Shown([Part; 4]);

struct Part {
    /// Introduces it in the faulty example.
    lead: &'static str,
    /// Introduces a change to it in the corrected one.
    lead_of_change: &'static str,
    /// Empty if the check has no such part.
    yaml: String,
}

impl Shown {
    pub fn read(folder: &Path, trial: &Trial, with_context: bool) -> Result<Self> {
        let check = &trial.check;
        let settings = match trial.settings.is_empty() {
            true => String::new(),
            false => serde_saphyr::to_string(&trial.settings)?,
        };
        let context = check.context.iter().flatten().filter(|_| with_context);
        let part = |lead, lead_of_change, yaml| Part { lead, lead_of_change, yaml };
        Ok(Self([
            part("With these settings:", "Corrected, in the settings:", settings),
            part(
                "Among these objects:",
                "Corrected, in the objects around it:",
                documents(folder, context)?,
            ),
            part(
                "Before the change:",
                "Corrected, in what was there before:",
                documents(folder, &check.old)?,
            ),
            part("The faulty input:", "Corrected:", documents(folder, [&check.input])?),
        ]))
    }

    pub fn in_full(&self) -> String {
        let parts = self.0.iter().filter(|part| !part.yaml.is_empty());
        let blocks = parts.map(|part| format!("{}\n\n{}", part.lead, fenced("yaml", &part.yaml)));
        blocks.collect::<Vec<_>>().join("\n\n")
    }

    /// Only the parts that differ from those of `faulty`.
    pub fn as_correction_of(&self, faulty: &Self) -> Result<String> {
        let changes: Vec<_> = (self.0.iter().zip(&faulty.0).rev())
            .filter(|(new, old)| new.yaml != old.yaml)
            .map(|(new, old)| format!("{}\n\n{}", new.lead_of_change, change(&old.yaml, &new.yaml)))
            .collect();
        ensure!(!changes.is_empty(), "the two checks differ in nothing that a page can show");
        Ok(changes.join("\n\n"))
    }
}

/// The files at `paths`, as one stream of YAML.
fn documents<'a>(folder: &Path, paths: impl IntoIterator<Item = &'a PathBuf>) -> Result<String> {
    let mut texts = Vec::new();
    for path in paths {
        for file in files_in(&folder.join(path))? {
            texts.push(format!("{}\n", read(&file)?.replace("\r\n", "\n").trim_end()));
        }
    }
    Ok(texts.join("---\n"))
}

/// A diff, unless so much has changed that the new text reads better.
fn change(old: &str, new: &str) -> String {
    let diff = TextDiff::from_lines(old, new);
    if diff.ratio() < 0.5 && !new.is_empty() {
        return fenced("yaml", new);
    }
    let hunks = diff.grouped_ops(3).into_iter().map(|hunk| {
        let changes = hunk.iter().flat_map(|operation| diff.iter_changes(operation));
        changes.map(|change| format!("{}{}", change.tag(), change.value())).collect::<String>()
    });
    fenced("diff", &hunks.collect::<Vec<_>>().join(" ...\n"))
}

#[cfg(test)]
mod tests {
    use super::change;

    #[test]
    fn a_small_change_is_a_diff_and_a_rewrite_is_shown_whole() {
        assert_eq!(
            change("a\nb\nc\nd\ne\n", "a\nb\nc\nd\nf\n"),
            "```diff\n b\n c\n d\n-e\n+f\n```"
        );
        assert_eq!(change("a\nb\nc\n", "a\nd\ne\n"), "```yaml\na\nd\ne\n```");
    }
}

//! All of a repository's suppressions, indexed so that a finding meets only the few that may match.

use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;

use aho_corasick::AhoCorasick;
use anyhow::Result;
use pitfall_check::{Outcome, Remark};
use pitfall_sdk::Configured;

use crate::suppression::{Suppression, Target};

pub(crate) struct Suppressions {
    /// Each with its line.
    all: Vec<(usize, Suppression)>,
    /// Searches for the rarest literal of each.
    searcher: AhoCorasick,
    /// The position in `all` for each of the searcher's patterns.
    indexed: Vec<usize>,
    /// Those that are all wildcards.
    unindexed: Vec<usize>,
    working: PathBuf,
}

impl Suppressions {
    pub fn new(all: Vec<(usize, Suppression)>) -> Result<Self> {
        let literals: Vec<_> = all.iter().map(|(_, suppression)| suppression.literals()).collect();
        let mut uses = HashMap::<&str, usize>::new();
        for literal in literals.iter().flatten() {
            *uses.entry(literal).or_default() += 1;
        }
        let (mut patterns, mut indexed, mut unindexed) = (Vec::new(), Vec::new(), Vec::new());
        for (position, own) in literals.iter().enumerate() {
            match own.iter().min_by_key(|literal| uses[**literal]) {
                Some(rarest) => {
                    patterns.push(*rarest);
                    indexed.push(position);
                }
                None => unindexed.push(position),
            }
        }
        // A kind matches in any case.
        let searcher = AhoCorasick::builder().ascii_case_insensitive(true).build(patterns)?;
        Ok(Self { all, searcher, indexed, unindexed, working: std::env::current_dir()? })
    }

    /// Takes out the findings that are suppressed. Gives a note, with its line, on each suppression
    /// that matched none, unless its policy is not among those that `ran`.
    pub fn apply(&self, outcome: &mut Outcome, ran: &[Configured]) -> Vec<Remark> {
        let mut used = BTreeSet::new();
        for found in std::mem::take(&mut outcome.findings) {
            let matching: Vec<_> =
                Target::all_of(&found).flat_map(|target| self.matching(&target)).collect();
            if matching.is_empty() {
                outcome.findings.push(found);
            } else {
                outcome.tally.suppressed += 1;
                used.extend(matching);
            }
        }
        let unused = self.all.iter().enumerate().filter(|(position, _)| !used.contains(position));
        unused
            .filter(|(_, (_, suppression))| suppression.could_match(ran, outcome.tally.files > 0))
            .map(|(_, (line, suppression))| {
                Remark::new(format!("the suppression of {suppression} matched nothing"))
                    .at_line(*line)
            })
            .collect()
    }

    fn matching(&self, target: &Target) -> BTreeSet<usize> {
        let mut positions = self.candidates(target);
        positions.retain(|&position| self.all[position].1.matches(target));
        positions
    }

    fn candidates(&self, target: &Target) -> BTreeSet<usize> {
        let text = target.text(&self.working);
        let hits = self.searcher.find_overlapping_iter(&text);
        hits.map(|hit| self.indexed[hit.pattern().as_usize()])
            .chain(self.unindexed.iter().copied())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use pitfall_check::ObjectName;

    use super::*;

    fn suppressions(entries: impl Iterator<Item = String>) -> Suppressions {
        let folder = &std::env::current_dir().unwrap();
        let parse = |entry| toml::from_str(&format!("{entry}\nreason = 'Known.'")).unwrap();
        let all = entries.map(|entry| (1, Suppression::new(parse(entry), folder, &[]).unwrap()));
        Suppressions::new(all.collect()).unwrap()
    }

    fn with_target<T>(use_it: impl FnOnce(&Target) -> T) -> T {
        let object = ObjectName {
            kind: "ConfigMap".into(),
            namespace: Some("n123".into()),
            name: Some("c123-x".into()),
            ..ObjectName::default()
        };
        let (path, file) = ("data.k123".into(), Some("apps/../apps/a123/f.yaml"));
        use_it(&Target { policy: "p", code: "c", path, object: &object, file })
    }

    #[test]
    fn a_finding_meets_few_of_many_suppressions() {
        for entry in [
            "object = 'ConfigMap/c#-x'",
            "object = 'configmap/n#/*'",
            "object = '*/c#-*'",
            "file = 'apps/a#/f.yaml'",
            "file = '**/a#/'\nobject = 'ConfigMap/c123-x'",
            "path = 'data.k#'\nfile = '*.yaml'",
        ] {
            let all = suppressions((0..200).map(|number| entry.replace('#', &number.to_string())));
            assert_eq!(
                with_target(|target| all.matching(target)),
                BTreeSet::from([123]),
                "{entry}"
            );
            // 1, 12 and 123.
            assert!(with_target(|target| all.candidates(target)).len() <= 3, "{entry}");
        }
    }

    #[test]
    fn the_index_loses_no_pattern() {
        let objects = ["*/*", "CONFIGMAP/c???-x", "{Secret,ConfigMap}/[bc]123-x", r"*/c123\-x"];
        let files =
            ["*", "./apps", "/apps/a123/", "apps/**/f.{yml,yaml}", "**/f.yaml  ", "a[0-9]23"];
        let objects = objects.map(|glob| format!("object = '{glob}'"));
        for entry in objects.into_iter().chain(files.map(|glob| format!("file = '{glob}'"))) {
            let all = suppressions([entry.clone()].into_iter());
            assert_eq!(with_target(|target| all.matching(target)).len(), 1, "{entry}");
        }
    }
}

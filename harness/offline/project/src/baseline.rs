//! A file of findings that a repository has accepted for now, so that only new ones fail a run.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use pitfall_check::{Found, Outcome, Place, Remark, Rendering};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::checkout::{root_above, with_slashes};
use crate::fingerprint::Identity;
use crate::globs::without_dots;
use crate::walk::name_of;
use crate::{Checkout, Coverage};

/// The format that this release reads and writes.
const VERSION: u64 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written<'a> {
    #[serde(rename = "version")]
    _version: u64,
    #[serde(borrow)]
    findings: Vec<&'a RawValue>,
}

pub struct Baseline {
    path: PathBuf,
    /// Where the entries' files are named from: the root of its repository or of the checked one, or else the file's folder.
    base: PathBuf,
    /// The lines of each entry. One that is written twice accepts two findings.
    entries: BTreeMap<Identity, Vec<usize>>,
}

impl Baseline {
    pub fn load(path: &Path, checkout: &Checkout) -> Result<Self> {
        let name = path.display();
        let bytes = fs::read(path).with_context(|| format!("cannot read the baseline {name}"))?;
        let text = pitfall_manifest::decode(bytes).map_err(anyhow::Error::msg);
        let entries = text.and_then(|text| parse(&text)).with_context(|| name.to_string())?;
        Ok(Self { entries, ..Self::empty(path, checkout) })
    }

    /// The baseline that is to be written at `path`. Any other file there is an error, and so is safe.
    pub fn load_or_start(path: &Path, checkout: &Checkout) -> Result<Self> {
        if !path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
            return Ok(Self::empty(path, checkout));
        }
        Self::load(path, checkout)
            .context("--write-baseline replaces only a baseline that it can read")
    }

    fn empty(path: &Path, checkout: &Checkout) -> Self {
        let own_folder = checkout.folder(path.parent().unwrap_or(path));
        // Which files are checked must not change what the entries mean.
        let base = root_above(&own_folder).or(checkout.root()).unwrap_or(&own_folder).into();
        Self { path: path.into(), base, entries: BTreeMap::new() }
    }

    /// Moves the findings that have an entry to [`Outcome::accepted`].
    pub fn accept(&self, outcome: &mut Outcome, checkout: &Checkout) {
        let mut seen = HashMap::<_, usize>::new();
        for found in std::mem::take(&mut outcome.findings) {
            let identity = self.identify(&found, checkout);
            let allowed = self.entries.get(&identity).map_or(0, Vec::len);
            let count = seen.entry((identity, unit_of(&found))).or_default();
            *count += 1;
            let list =
                if *count <= allowed { &mut outcome.accepted } else { &mut outcome.findings };
            list.push(found);
        }
    }

    /// A note on each entry whose fault the run would have found, and did not.
    pub fn outdated(
        &self,
        outcome: &Outcome,
        checkout: &Checkout,
        coverage: &Coverage,
    ) -> Vec<Remark> {
        let unmatched = self.unmatched(&self.identify_all(outcome, checkout));
        let outdated = unmatched.into_iter().filter(|(entry, _)| self.is_covered(entry, coverage));
        let note = |(Identity { object, code, .. }, line): (&Identity, usize)| {
            let message = format!(
                "the baseline's entry for {code} on {object} no longer matches; --write-baseline removes it"
            );
            Remark::new(message).in_file(name_of(&self.path)).at_line(line)
        };
        outdated.map(note).collect()
    }

    /// Accepts all the findings of `outcome`, on disk too. Entries that the run says nothing of stay.
    pub fn write(
        &self,
        outcome: &mut Outcome,
        checkout: &Checkout,
        coverage: &Coverage,
    ) -> Result<()> {
        let mut entries = self.identify_all(outcome, checkout);
        let unmatched = self.unmatched(&entries).into_iter().map(|(entry, _)| entry);
        entries.extend(unmatched.filter(|entry| !self.is_covered(entry, coverage)).cloned());
        entries.sort();
        fs::write(&self.path, spell(&entries)?)
            .with_context(|| format!("cannot write the baseline {}", self.path.display()))?;
        outcome.accepted.append(&mut outcome.findings);
        outcome.tally.fixable = 0;
        Ok(())
    }

    fn identify(&self, found: &Found, checkout: &Checkout) -> Identity {
        Identity::of(found, |name| {
            let relative = pathdiff::diff_paths(checkout.file(Path::new(name)), &self.base);
            relative
                .filter(|_| name != Place::STDIN)
                .map_or_else(|| name.into(), |path| with_slashes(&path))
        })
    }

    fn identify_all(&self, outcome: &Outcome, checkout: &Checkout) -> Vec<Identity> {
        let all = outcome.accepted.iter().chain(&outcome.findings);
        // One entry serves every unit that has the fault.
        let (mut seen, mut entries) = (HashMap::<_, usize>::new(), BTreeSet::new());
        for found in all {
            let identity = self.identify(found, checkout);
            let count = seen.entry((identity.clone(), unit_of(found))).or_default();
            *count += 1;
            entries.insert((identity, *count));
        }
        entries.into_iter().map(|(identity, _)| identity).collect()
    }

    /// The entries that none of `findings` uses, each with its line.
    fn unmatched(&self, findings: &[Identity]) -> Vec<(&Identity, usize)> {
        let mut uses = HashMap::<&Identity, usize>::new();
        for identity in findings {
            *uses.entry(identity).or_default() += 1;
        }
        let unused = self.entries.iter().flat_map(|(entry, lines)| {
            let used = uses.get(entry).copied().unwrap_or_default();
            lines.iter().skip(used).map(move |&line| (entry, line))
        });
        unused.collect()
    }

    fn is_covered(&self, entry: &Identity, coverage: &Coverage) -> bool {
        let policy = entry.code.split('/').next().unwrap_or_default();
        match entry.file.as_deref() {
            None => coverage.includes(policy, None, &self.base),
            Some(Place::STDIN) => coverage.includes_stdin(policy),
            Some(file) => {
                coverage.includes(policy, Some(&without_dots(&self.base.join(file))), &self.base)
            }
        }
    }
}

fn unit_of(found: &Found) -> Option<String> {
    found.rendering.as_ref().map(Rendering::unit_name)
}

fn parse(text: &str) -> Result<BTreeMap<Identity, Vec<usize>>> {
    const NO_BASELINE: &str = "it is no baseline, or a damaged one";
    let Versioned { version } = serde_json::from_str(text).context(NO_BASELINE)?;
    if version != VERSION {
        bail!(
            "this release of pitfall reads version {VERSION} of a baseline, not {version}; upgrade pitfall"
        );
    }
    let Written { findings, .. } = serde_json::from_str(text).context(NO_BASELINE)?;
    let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut entries = BTreeMap::<_, Vec<_>>::new();
    for written in findings.into_iter().map(RawValue::get) {
        let offset = written.as_ptr().addr() - text.as_ptr().addr();
        let line = line_ends.partition_point(|&end| end < offset) + 1;
        // By way of a value, so that the error names no line of its own.
        let entry = serde_json::from_str(written).and_then(serde_json::from_value);
        entries
            .entry(entry.with_context(|| format!("the entry at line {line} is damaged"))?)
            .or_default()
            .push(line);
    }
    Ok(entries)
}

/// One entry to a line, so that a diff shows whole findings.
fn spell(entries: &[Identity]) -> Result<String> {
    let lines = entries.iter().map(|entry| Ok(format!("\n    {}", serde_json::to_string(entry)?)));
    let findings = lines.collect::<Result<Vec<_>>>()?.join(",");
    Ok(format!("{{\n  \"version\": {VERSION},\n  \"findings\": [{findings}\n  ]\n}}\n"))
}

//! `pitfall.toml`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use pitfall_check::Outcome;
use pitfall_sdk::text::{nearest, quote};
use pitfall_sdk::{Configured, Linked};
use serde::Deserialize;
use toml::Spanned;

use crate::globs::FileGlobs;
use crate::rendering::{ChartTable, RenderConfig, RenderTable};
use crate::suppression::{self, Suppression};
use crate::suppressions::Suppressions;

pub(crate) const FILE_NAME: &str = "pitfall.toml";
/// The format that this release reads, and that of a file which names none.
const VERSION: i64 = 1;

#[derive(Deserialize)]
struct Versioned {
    version: Option<Spanned<i64>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    version: serde::de::IgnoredAny,
    exclude: Vec<Spanned<String>>,
    deployed: bool,
    policies: BTreeMap<Spanned<String>, PolicyTable>,
    suppress: Vec<Spanned<suppression::Written>>,
    render: RenderTable,
    chart: Vec<Spanned<ChartTable>>,
}

#[derive(Deserialize)]
struct PolicyTable {
    enabled: Option<bool>,
    #[serde(flatten)]
    settings: toml::Table,
}

/// What a repository leaves out, tunes and accepts.
#[derive(Default)]
pub struct Config {
    /// The file, as messages name it.
    name: String,
    exclude: FileGlobs,
    /// Whether the repository says that none of its files is only a sample.
    pub(crate) are_all_deployed: bool,
    pub(crate) rendering: RenderConfig,
    /// As JSON, by policy.
    settings: BTreeMap<&'static str, String>,
    disabled: BTreeSet<&'static str>,
    suppressions: Option<Suppressions>,
}

impl Config {
    /// The nearest `pitfall.toml` in the working folder or above it; without one, the defaults.
    pub fn find(catalogue: &[Linked]) -> Result<Self> {
        let working = std::env::current_dir().context("cannot find the working folder")?;
        let mut candidates = working.ancestors().map(|folder| folder.join(FILE_NAME));
        // A dangling link is found too, and then fails to load: settings never vanish in silence.
        match candidates.find(|file| file.symlink_metadata().is_ok()) {
            Some(file) => Self::load(file.strip_prefix(&working).unwrap_or(&file), catalogue),
            None => Ok(Self::default()),
        }
    }

    pub fn load(file: &Path, catalogue: &[Linked]) -> Result<Self> {
        let name = file.display().to_string();
        let bytes = std::fs::read(file).with_context(|| format!("cannot read {name}"))?;
        let text = String::from_utf8(bytes).map_err(|_| anyhow!("{name}: TOML must be UTF-8"))?;
        let absolute = std::path::absolute(file)?;
        Self::parse(name, &text, absolute.parent().unwrap_or(&absolute), catalogue)
    }

    fn parse(name: String, text: &str, folder: &Path, catalogue: &[Linked]) -> Result<Self> {
        let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
        let line = |span: Range<usize>| line_ends.partition_point(|&end| end < span.start) + 1;
        let at = |span: Range<usize>| format!("{name}:{}", line(span));
        let invalid = |error: toml::de::Error| {
            anyhow!("{}: {}", at(error.span().unwrap_or_default()), error.message())
        };

        let Versioned { version } = toml::from_str(text).map_err(invalid)?;
        if let Some(version) = version.filter(|version| *version.get_ref() != VERSION) {
            bail!(
                "{}: this release of pitfall reads version {VERSION} of the file, not {version}",
                at(version.span())
            );
        }
        let written: Written = toml::from_str(text).map_err(invalid)?;

        let mut config = Self { are_all_deployed: written.deployed, ..Self::default() };
        for glob in &written.exclude {
            // One at a time first, so that an error has its line.
            FileGlobs::new(folder, [glob.get_ref()]).with_context(|| at(glob.span()))?;
        }
        config.exclude = FileGlobs::new(folder, written.exclude.iter().map(Spanned::get_ref))?;
        let charts = written.chart.into_iter().map(|chart| (at(chart.span()), chart.into_inner()));
        config.rendering =
            RenderConfig { folder: folder.into(), table: written.render, charts: charts.collect() };
        for (id, table) in written.policies {
            let policy = find_policy(catalogue, id.get_ref()).with_context(|| at(id.span()))?;
            if !table.enabled.unwrap_or(true) {
                config.disabled.insert(policy.id());
            }
            let settings = serde_json::to_string(&table.settings)?;
            configure(policy, &settings).with_context(|| at(id.span()))?;
            config.settings.insert(policy.id(), settings);
        }
        let mut suppressions = Vec::new();
        for entry in written.suppress {
            let span = entry.span();
            let suppression = Suppression::new(entry.into_inner(), folder, catalogue);
            suppressions.push((line(span.clone()), suppression.with_context(|| at(span))?));
        }
        Ok(Self { name, suppressions: Some(Suppressions::new(suppressions)?), ..config })
    }

    pub fn is_enabled(&self, policy: &Linked) -> bool {
        !self.disabled.contains(policy.id())
    }

    /// The policy with its settings applied.
    pub fn configure(&self, policy: &Linked) -> Result<Configured> {
        configure(policy, self.settings.get(policy.id()).map_or("{}", String::as_str))
    }

    pub(crate) fn exclude(&self) -> &FileGlobs {
        &self.exclude
    }

    /// Takes out the findings that are suppressed, and notes each suppression that matched none,
    /// unless its policy is not among those that `ran`.
    pub fn suppress(&self, outcome: &mut Outcome, ran: &[Configured]) {
        let Some(suppressions) = &self.suppressions else { return };
        let unused = suppressions.apply(outcome, ran);
        outcome.notes.extend(unused.into_iter().map(|note| note.in_file(&self.name)));
    }
}

fn configure(policy: &Linked, settings: &str) -> Result<Configured> {
    policy.configure(settings).map_err(|error| anyhow!("settings of {}: {error}", policy.id()))
}

/// The policy with this id, or an error that suggests the nearest.
pub(crate) fn find_policy<'a>(catalogue: &'a [Linked], id: &str) -> Result<&'a Linked> {
    let ids: Vec<_> = catalogue.iter().map(Linked::id).collect();
    catalogue.iter().find(|policy| policy.id() == id).ok_or_else(|| unknown("policy", id, &ids))
}

pub(crate) fn unknown(what: &str, name: &str, known: &[&str]) -> anyhow::Error {
    match nearest(name, known.iter().copied()) {
        Some(nearest) => {
            anyhow!("unknown {what} {}; did you mean {}?", quote(name), quote(nearest))
        }
        None => anyhow!("unknown {what} {}; the valid ones are {}", quote(name), known.join(", ")),
    }
}

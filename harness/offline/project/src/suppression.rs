//! A `[[suppress]]` entry: findings that a repository has decided to live with.

use std::fmt;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use globset::{Glob, GlobSet};
use pitfall_check::{Found, ObjectName};
use pitfall_sdk::declaration::NOT_CHECKED;
use pitfall_sdk::text::quote;
use pitfall_sdk::{Configured, Linked};
use serde::Deserialize;

use crate::checkout::with_slashes;
use crate::config::{find_policy, unknown};
use crate::globs::{FileGlobs, without_dots};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Written {
    code: Option<String>,
    object: Option<String>,
    file: Option<String>,
    path: Option<String>,
    #[serde(default)]
    reason: String,
}

/// A finding under one of the names that a suppression may know it by.
pub(crate) struct Target<'a> {
    pub policy: &'a str,
    pub code: &'a str,
    pub path: String,
    pub object: &'a ObjectName,
    pub file: Option<&'a str>,
}

impl<'a> Target<'a> {
    /// A finding is suppressed if any of these is.
    pub fn all_of(found: &'a Found) -> impl Iterator<Item = Self> {
        let Found { finding, object, place, rendering, .. } = found;
        let source = rendering.as_ref().and_then(|rendering| rendering.source.as_ref());
        let (source_file, source_name) = source.map(|(file, name)| (file.as_str(), name)).unzip();
        let files = [place.as_ref().map(|place| place.file.as_str())]
            .into_iter()
            .chain(source_file.map(Some));
        let names = files.flat_map(move |file| {
            [object].into_iter().chain(source_name).map(move |name| (file, name))
        });
        names.map(|(file, object)| Self {
            policy: finding.policy,
            code: finding.code,
            path: finding.path.to_string(),
            object,
            file,
        })
    }

    /// All that a suppression can name, with the file's path in full.
    pub fn text(&self, working: &Path) -> String {
        let Self { policy, code, path, object, file } = self;
        let file = with_slashes(&without_dots(&working.join(file.unwrap_or_default())));
        let [namespace, name] =
            [&object.namespace, &object.name].map(|part| part.as_deref().unwrap_or_default());
        [*policy, code, path.as_str(), &object.kind, namespace, name, &file].join("\n")
    }
}

/// Matches a finding if all that it names match.
pub(crate) struct Suppression {
    written: Written,
    policy: Option<&'static str>,
    code: Option<&'static str>,
    object: Option<ObjectGlob>,
    file: Option<FileGlobs>,
}

impl Suppression {
    pub fn new(written: Written, folder: &Path, catalogue: &[Linked]) -> Result<Self> {
        let Written { code, object, file, path, reason } = &written;
        ensure!(!reason.trim().is_empty(), "a suppression needs a reason");
        ensure!(
            [code, object, file, path].iter().any(|part| part.is_some()),
            "a suppression needs a code, an object, a file or a path"
        );
        if let Some(path) = path.as_deref().filter(|path| looks_like_files(path)) {
            bail!("path names a field, such as \"spec.selector\"; write file = {}", quote(path));
        }
        let (policy, code) = match code {
            Some(code) => policy_and_code(code, catalogue)?,
            None => (None, None),
        };
        Ok(Self {
            policy,
            code,
            object: object.as_deref().map(ObjectGlob::new).transpose()?,
            file: file.as_ref().map(|glob| FileGlobs::new(folder, [glob])).transpose()?,
            written,
        })
    }

    pub fn matches(&self, target: &Target) -> bool {
        let is_under = |parent: &str| {
            let rest = target.path.strip_prefix(parent);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        let in_file = |globs: &FileGlobs| {
            target.file.is_some_and(|file| globs.matches(Path::new(file), false))
        };
        self.policy.is_none_or(|policy| policy == target.policy)
            && self.code.is_none_or(|code| code == target.code)
            && self.object.as_ref().is_none_or(|glob| glob.matches(target.object))
            && self.written.path.as_deref().is_none_or(is_under)
            && self.file.as_ref().is_none_or(in_file)
    }

    /// Pieces of text that [`Target::text`] holds wherever this matches.
    pub fn literals(&self) -> Vec<&str> {
        let Written { object, file, path, .. } = &self.written;
        let globs = object.iter().flat_map(|object| object.split('/')).chain(file.as_deref());
        let plain = [self.policy, self.code, path.as_deref()].into_iter().flatten();
        globs.flat_map(literals_of).chain(plain).filter(|text| !text.is_empty()).collect()
    }

    /// Whether a run of these policies says anything about whether it is still needed.
    pub fn could_match(&self, ran: &[Configured], read_files: bool) -> bool {
        self.policy.is_none_or(|id| ran.iter().any(|policy| policy.declaration().id == id))
            && (read_files || self.file.is_none())
    }
}

impl fmt::Display for Suppression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Written { code, object, file, path, .. } = &self.written;
        let parts = [("code", code), ("object", object), ("file", file), ("path", path)];
        let parts = parts
            .iter()
            .filter_map(|(key, value)| Some(format!("{key} {}", quote(value.as_ref()?))));
        f.write_str(&pitfall_sdk::text::enumerate(parts))
    }
}

/// The text between a pattern's wildcards, as far as it has no other syntax.
fn literals_of(glob: &str) -> impl Iterator<Item = &str> {
    let plain = glob.split(['[', '{', '\\', '!']).next().unwrap_or_default();
    plain
        .split(['*', '?'])
        .map(|text| text.trim_end().trim_matches(['/', '.']))
        .filter(|text| text.is_ascii())
}

fn looks_like_files(path: &str) -> bool {
    let unquoted = path.split('"').next().unwrap_or_default();
    unquoted.contains(['/', '*'])
        || [".yaml", ".yml", ".json"].iter().any(|end| path.ends_with(end))
}

/// Reads `POLICY/CODE`, `POLICY` or `CODE`.
fn policy_and_code(
    name: &str,
    catalogue: &[Linked],
) -> Result<(Option<&'static str>, Option<&'static str>)> {
    let codes = |policies: &[Linked]| -> Vec<_> {
        let declared = policies.iter().flat_map(|policy| policy.declaration.codes);
        declared.chain([&NOT_CHECKED]).map(|code| code.name).collect()
    };
    let find = |name: &str, known: &[&'static str]| {
        known
            .iter()
            .copied()
            .find(|known| *known == name)
            .ok_or_else(|| unknown("code", name, known))
    };
    if let Some((id, code)) = name.split_once('/') {
        let policy = find_policy(catalogue, id)?;
        return Ok((Some(policy.id()), Some(find(code, &codes(&[*policy]))?)));
    }
    let ids: Vec<_> = catalogue.iter().map(Linked::id).collect();
    let name = find(name, &[ids.clone(), codes(catalogue)].concat())?;
    Ok(if ids.contains(&name) { (Some(name), None) } else { (None, Some(name)) })
}

/// `KIND/NAME` in any namespace, or `KIND/NAMESPACE/NAME`. A part that is `*` is left out.
struct ObjectGlob {
    kind: Option<GlobSet>,
    namespace: Option<GlobSet>,
    name: Option<GlobSet>,
}

impl ObjectGlob {
    fn new(text: &str) -> Result<Self> {
        let (kind, namespace, name) = match text.split('/').collect::<Vec<_>>()[..] {
            [kind, name] => (kind, "*", name),
            [kind, namespace, name] => (kind, namespace, name),
            _ => bail!("object is {}, not KIND/NAME or KIND/NAMESPACE/NAME", quote(text)),
        };
        // Unlike a single matcher, a set compiles no regular expression for plain text.
        let glob = |part: &str| (part != "*").then(|| GlobSet::new([Glob::new(part)?])).transpose();
        // kubectl takes a kind in any case.
        Ok(Self {
            kind: glob(&kind.to_lowercase())?,
            namespace: glob(namespace)?,
            name: glob(name)?,
        })
    }

    fn matches(&self, object: &ObjectName) -> bool {
        let fits = |glob: &Option<GlobSet>, part: Option<&str>| {
            glob.as_ref().is_none_or(|glob| glob.is_match(part.unwrap_or_default()))
        };
        fits(&self.kind, Some(&object.kind.to_lowercase()))
            && fits(&self.namespace, object.namespace.as_deref())
            && fits(&self.name, object.name.as_deref())
    }
}

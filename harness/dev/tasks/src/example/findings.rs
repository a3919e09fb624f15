//! What the natively linked policy says of a check's input.

use std::borrow::Cow;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, anyhow};
use pitfall_cases::{Check, Trial};
use pitfall_host::cluster::{Cluster as _, Kind, List, Manifests};
use pitfall_sdk::cluster::{Lookup, Source, Unavailable};
use pitfall_sdk::declaration::{Code, Venue};
use pitfall_sdk::{Cluster, Finding, Linked, Request};
use serde_json::Value;

/// The first place where the check expects the code.
pub fn first_venue(code: &Code, check: &Check) -> Option<Venue> {
    let expects = |venue| check.expected(venue).is_some_and(|said| said.codes.contains(code.name));
    Venue::ALL.iter().copied().find(|venue| expects(*venue))
}

/// The findings of one code, each with the kind and name of its object.
pub fn of_code(
    policy: &Linked,
    code: &Code,
    folder: &Path,
    trial: &Trial,
    venue: Venue,
) -> Result<Vec<(String, Finding)>> {
    let mut findings = match venue {
        Venue::Admission => at_admission(policy, trial)?,
        Venue::Files | Venue::Audit => (trial.report(folder, policy, venue)?.findings.into_iter())
            .map(|found| (subject(&found.object.kind, found.object.name), found.finding))
            .collect(),
    };
    findings.retain(|(_, finding)| finding.code == code.name);
    Ok(findings)
}

fn subject(kind: &str, name: Option<String>) -> String {
    format!("{kind} {}", name.unwrap_or_default()).trim_end().into()
}

fn at_admission(policy: &Linked, trial: &Trial) -> Result<Vec<(String, Finding)>> {
    let settings = serde_json::to_string(&trial.settings)?;
    let policy = policy.configure(&settings).map_err(anyhow::Error::msg)?;
    let mut findings = Vec::new();
    for sent in &trial.requests {
        let json = serde_json::to_string(sent)?;
        let mut request = Request::recorded(&json).map_err(|error| anyhow!(error.problem))?;
        request.may_mutate = !request.user.is_empty();
        let judgement = policy.judge(&request, &Cluster::new(&Stored(&trial.cluster)));
        let object = subject(&sent.kind.kind, sent.name.clone());
        findings.extend(judgement.findings.into_iter().map(|found| (object.clone(), found)));
    }
    Ok(findings)
}

/// A check's cluster, as a module would see it.
struct Stored<'a>(&'a Manifests);

impl Source for Stored<'_> {
    fn list(&self, lookup: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        let kind = Kind::new(lookup.api.api_version, lookup.api.kind);
        let query = List { label_selector: lookup.label_selector(), ..List::all(kind) };
        let list: Value = match self.0.list(&query, Instant::now()) {
            Ok(list) => serde_json::from_str(&list).unwrap_or_default(),
            Err(error) => Unavailable::unless_not_installed(&error.to_string())?.into(),
        };
        let items = list["items"].as_array().into_iter().flatten();
        Ok(items.map(|item| item.to_string().into()).collect())
    }

    fn is_complete(&self) -> bool {
        true
    }

    fn venue(&self) -> Venue {
        Venue::Admission
    }
}

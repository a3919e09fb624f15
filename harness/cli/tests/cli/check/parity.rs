//! On every case, `pitfall check` finds what the policy's module finds.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use pitfall_cases::{Case, Trial};
use pitfall_check::{Inputs, Role, Strays};
use pitfall_host::{Host, Limits, Module};
use pitfall_manifest::Manifest;
use pitfall_sdk::{Level, Linked, Request};
use serde_json::{Value, json};

use super::Repository;

/// A finding's level and text. A module wraps long warnings, so spaces do not count.
type Said = (Level, String);

fn said(level: Level, rule: &str, text: &str) -> Said {
    (level, format!("{rule}: {}", text.replace(' ', "")))
}

#[test]
fn findings_equal_the_modules_on_every_case() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let host = Host::new().unwrap();
    let mut differences = Vec::new();
    for policy in pitfall_catalogue::all() {
        let cases = Case::load_all(&root.join("policies").join(policy.id())).unwrap();
        let module = root.join(format!("artifacts/wasm/{}.wasm", policy.id()));
        let module = match host.load(&module) {
            Ok(module) => module,
            Err(error) => {
                differences.push(format!("{error}; `just build` builds the modules"));
                continue;
            }
        };
        for Case { folder, trials, .. } in cases {
            for trial in trials {
                let name = format!("{} ({trial})", folder.strip_prefix(&root).unwrap().display());
                let trial = as_offline(trial, policy, &folder);
                let difference = compare(policy, &module, &folder, &trial).err();
                differences.extend(difference.map(|difference| format!("{name}: {difference}")));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n\n"));
}

/// Offline nothing is mutated, and only a recording names a user of its own.
fn as_offline(mut trial: Trial, policy: &Linked, folder: &Path) -> Trial {
    policy.declaration.mutation_setting.map(|setting| trial.settings.remove(setting));
    trial.settings.retain(|_, value| !value.is_null());
    trial.settings.values_mut().for_each(spell_nulls);
    let recorded =
        pitfall_cases::input::request(&fs::read(folder.join(&trial.check.input)).unwrap());
    for request in &mut trial.requests {
        match &recorded {
            Ok(recorded) => *request = recorded.clone(),
            Err(_) => request.user_info.username = Some(Request::OFFLINE_USER.into()),
        }
    }
    trial
}

/// TOML has no null. Where a setting takes one, as the name of a type, it takes the word too.
fn spell_nulls(value: &mut Value) {
    match value {
        Value::Null => *value = "null".into(),
        Value::Array(items) => items.iter_mut().for_each(spell_nulls),
        Value::Object(fields) => fields.values_mut().for_each(spell_nulls),
        _ => {}
    }
}

fn compare(policy: &Linked, module: &Module, folder: &Path, trial: &Trial) -> Result<(), String> {
    let Answers { findings: expected, is_cut } = answers(module, trial)?;
    let agree = |got: &BTreeSet<Said>| *got == expected || (is_cut && got.is_superset(&expected));

    let in_cluster = engine_in_cluster(policy, folder, trial);
    if !agree(&in_cluster) {
        return Err(format!("the module says {expected:#?}, the engine {in_cluster:#?}"));
    }
    // Files are not the whole cluster, so the command may say less, or warn where the module denies.
    let offline = command(policy, folder, trial);
    let may_differ = !policy.declaration.lookups.is_empty();
    let is_stricter = offline.iter().any(|it| it.0 == Level::Deny && !in_cluster.contains(it));
    let lookups_fail = trial.check.fail_lookups.as_ref().is_some_and(|kinds| !kinds.is_empty());
    if offline != in_cluster && (!may_differ || (is_stricter && !lookups_fail)) {
        return Err(format!("the module says {expected:#?}, the command {offline:#?}"));
    }
    Ok(())
}

struct Answers {
    findings: BTreeSet<Said>,
    /// Whether a response had no room for all of them.
    is_cut: bool,
}

/// The module's findings, but for failed look-ups, which a run lists as skipped.
fn answers(module: &Module, trial: &Trial) -> Result<Answers, String> {
    let (mut findings, mut is_cut) = (Vec::<Said>::new(), false);
    for response in trial.responses(module, Limits::default())? {
        let denials =
            response.message().into_iter().flat_map(str::lines).map(|it| (Level::Deny, it));
        let warnings = response.warnings.iter().map(|it| (Level::Warn, it.as_str()));
        for (level, line) in denials.chain(warnings) {
            let (rule, text) = line.split_once(": ").unwrap();
            match findings.last_mut() {
                _ if !rule.contains('/') => is_cut = true,
                Some((_, last)) if rule.ends_with(')') => *last += &text.replace(' ', ""),
                _ => findings.push(said(level, rule, text)),
            }
        }
    }
    Ok(Answers { findings: without_failed_lookups(findings, trial), is_cut })
}

fn without_failed_lookups(findings: Vec<Said>, trial: &Trial) -> BTreeSet<Said> {
    let fails = trial.check.fail_lookups.as_ref().is_some_and(|kinds| !kinds.is_empty());
    findings.into_iter().filter(|(_, text)| !(fails && text.contains("/not-checked: "))).collect()
}

/// The engine's findings when told, as by `--live`, that its inputs are the whole cluster.
fn engine_in_cluster(policy: &Linked, folder: &Path, trial: &Trial) -> BTreeSet<Said> {
    let mut inputs = Inputs::default();
    for (role, path) in files(trial) {
        let manifest = Manifest::read(fs::read(folder.join(path)).unwrap());
        inputs.add_file(role, path.display().to_string(), manifest, Strays::Refuse);
    }
    inputs.mark_complete();
    for api in policy.declaration.lookups.iter().map(|lookup| lookup.api) {
        if trial.check.fail_lookups.iter().flatten().any(|kind| kind == api.kind) {
            inputs.mark_unavailable(api.group(), api.kind, "an outage");
        }
    }
    let policy = policy.configure(&json!(trial.settings).to_string()).unwrap();
    without_failed_lookups(reported(&json!(pitfall_check::check(&[policy], &inputs))), trial)
}

fn command(policy: &Linked, folder: &Path, trial: &Trial) -> BTreeSet<Said> {
    let config = toml::to_string(&json!({"policies": {policy.id(): trial.settings}})).unwrap();
    let repository = Repository::with(&[("pitfall.toml", &config)]);
    let mut arguments = format!("--format json --policy {}", policy.id());
    for (number, (role, path)) in files(trial).enumerate() {
        repository.write(&number.to_string(), fs::read(folder.join(path)).unwrap());
        arguments += &match role {
            Role::Subject => format!(" {number}"),
            Role::Context => format!(" --context {number}"),
            Role::Old => format!(" --old {number}"),
        };
    }
    reported(&super::json(&repository.check(&arguments))).into_iter().collect()
}

fn files(trial: &Trial) -> impl Iterator<Item = (Role, &Path)> {
    let check = &trial.check;
    let context = check.context.iter().flatten().map(|path| (Role::Context, path));
    let old = check.old.iter().map(|path| (Role::Old, path));
    let files = [(Role::Subject, &check.input)].into_iter().chain(context).chain(old);
    files.map(|(role, path)| (role, path.as_path()))
}

fn reported(report: &Value) -> Vec<Said> {
    assert_eq!(report["errors"], json!([]));
    let finding = |found: &Value| {
        let [policy, code, message, remedy] =
            ["policy", "code", "message", "remedy"].map(|key| found[key].as_str().unwrap());
        let level = serde_json::from_value(found["level"].clone()).unwrap();
        said(level, &format!("{policy}/{code}"), &format!("{message}{remedy}"))
    };
    report["findings"].as_array().unwrap().iter().map(finding).collect()
}

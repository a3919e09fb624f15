//! The values of Gatekeeper's Helm chart, which ignores a key that it does not know.

mod release;
mod values;

use std::cell::LazyCell;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use self::release::Release;
use self::values::Setting;
use crate::declaration::{CHART_LABEL_WITHOUT_FLAG, IGNORED_CHART_VALUE};
use crate::flags::{Exemptions, Flag};

const MANAGER: &str = "controllerManager";
const SELECTOR_KEYS: [&str; 2] =
    ["validatingWebhookExemptNamespacesLabels", "mutatingWebhookExemptNamespacesLabels"];
const HOOKS: [&str; 2] = ["postInstall", "postUpgrade"];
const EXTRA_NAMESPACES: &str = "extraNamespaces";

pub fn check(request: &Request, report: &mut Report) -> Checked {
    let mut releases = release::of_gatekeeper(request)?;
    while !report.is_full()
        && let Some(mut release) = releases.next().transpose()?
    {
        values::unwrap_subchart(&mut release.settings);
        for setting in &release.settings {
            check_setting(setting, report);
        }
        check_labelled_namespaces(&release, report);
    }
    Ok(())
}

fn check_setting(setting: &Setting, report: &mut Report) {
    if let Some(flag) = flag_of(setting) {
        for (index, value) in &setting.items {
            flag.check_value(value, || setting.path_of(*index), report);
        }
    } else if !report.is_full()
        && let Some(meant) = meant_key(&setting.keys())
    {
        let problem = format!(
            "sets {}, which Gatekeeper's chart ignores, so nothing is exempted.",
            quote(&setting.keys().join("."))
        );
        let remedy = format!("Write {meant}.");
        report.add(IGNORED_CHART_VALUE, setting.path.clone(), problem, remedy);
    }
}

fn flag_of(setting: &Setting) -> Option<Flag> {
    Flag::ALL.into_iter().find(|flag| setting.is_at(&[MANAGER, flag.chart_key()]))
}

/// The exemption key that `keys` was meant to be, unless it is that key.
fn meant_key(keys: &[&str]) -> Option<String> {
    let meant = match *keys {
        [key, ..] if is_like_selector_key(key) => {
            let meant = nearest(key, SELECTOR_KEYS)?;
            return (meant != key).then(|| meant.into());
        }
        [hook, "labelNamespace", key] if HOOKS.contains(&hook) => {
            vec![hook, "labelNamespace", nearest(key, [EXTRA_NAMESPACES])?]
        }
        [key] | [_, key] => vec![MANAGER, flag_like(key, keys[0] == MANAGER)?.chart_key()],
        _ => return None,
    };
    (meant != keys).then(|| meant.join("."))
}

fn is_like_selector_key(key: &str) -> bool {
    let key = key.to_ascii_lowercase();
    key.contains("webhookex") && nearest(&key, SELECTOR_KEYS).is_some()
}

/// Under `controllerManager` a synonym gives the intent away too. Elsewhere it may belong to a
/// chart that wraps Gatekeeper's.
fn flag_like(key: &str, is_under_manager: bool) -> Option<Flag> {
    let plain = key.to_ascii_lowercase();
    let is_synonym = plain.starts_with("exempt")
        || (plain.contains("namespace") && (plain.contains("exclu") || plain.contains("ignore")));
    let is_close = || nearest(key, Flag::ALL.map(Flag::chart_key)).is_some();
    let is_meant = if is_under_manager {
        is_synonym || is_close()
    } else {
        plain.starts_with("exe") && is_close()
    };
    if !is_meant {
        None
    } else if plain.contains("pre") {
        Some(Flag::Prefix)
    } else if plain.contains("suf") {
        Some(Flag::Suffix)
    } else {
        Some(Flag::Name)
    }
}

fn check_labelled_namespaces(release: &Release, report: &mut Report) {
    let flags = release.settings.iter().filter_map(|setting| Some((flag_of(setting)?, setting)));
    let mut values = flags.clone().flat_map(|(_, setting)| &setting.items);
    if release.has_unseen_values
        || report.is_full()
        || values.any(|(_, value)| is_placeholder(value))
    {
        return;
    }
    let exemptions = LazyCell::new(|| {
        let values = flags.flat_map(|(flag, setting)| {
            setting.items.iter().map(move |(_, value)| (flag, value.clone()))
        });
        Exemptions::from_iter(values.chain([(Flag::Name, release.namespace.clone())]))
    });
    for hook in HOOKS {
        let setting = |key| {
            release.settings.iter().rfind(|setting| setting.is_at(&[hook, "labelNamespace", key]))
        };
        let switch = setting("enabled").and_then(|setting| setting.items.first());
        if !switch.map_or(hook == "postInstall", |(_, value)| value == "true") {
            continue;
        }
        let Some(extra) = setting(EXTRA_NAMESPACES) else { continue };
        for (index, name) in &extra.items {
            if !report.is_full() && !exemptions.permit(name) && !is_placeholder(name) {
                let name = quote(name);
                let problem = format!(
                    "lists {name}, which no flag permits, so Gatekeeper will refuse the ignore \
                     label from the chart's {hook} job."
                );
                let remedy = format!("Add {name} to {MANAGER}.{}.", Flag::Name.chart_key());
                report.add(CHART_LABEL_WITHOUT_FLAG, extra.path_of(*index), problem, remedy);
            }
        }
    }
}

//! Several configs of one kind on one pool.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::enumerate;

use crate::config::{Config, Kind, Outcome};
use crate::declaration::{SETTINGS_DISCARDED, TOO_MANY_CONFIGS};
use crate::inventory::Configs;
use crate::pool::Pool;
use crate::selectors;

const MAX_CONFIGS: usize = 10;
const LAST_SUFFIX: u32 = 9;
/// More than a pool can have. A repository for many clusters may hold any number.
const MAX_RIVALS: usize = 16;

fn rivals<'a>(config: &Config, on_pool: impl Iterator<Item = &'a Config>) -> Vec<&'a Config> {
    on_pool.filter(|other| other.name != config.name).take(MAX_RIVALS).collect()
}

pub fn discarded(
    config: &Config,
    pools: &[&Pool],
    configs: &Configs,
    path: Path,
    report: &mut Report,
) {
    let mut pools_by_clash = BTreeMap::<String, Vec<String>>::new();
    for pool in pools {
        for clash in clashes(config, &rivals(config, configs.selecting(pool))) {
            pools_by_clash.entry(clash).or_default().push(quote(&pool.name));
        }
    }
    for (clash, mut pools) in pools_by_clash {
        pools.dedup();
        let noun = if pools.len() == 1 { "pool" } else { "pools" };
        report_clash(config, &format!("{noun} {}", enumerate(pools)), &clash, path.clone(), report);
    }
}

/// Offline the pools may be elsewhere, but equal selectors select the same ones.
pub fn on_unseen_pools(config: &Config, configs: &Configs, report: &mut Report) {
    let rivals = rivals(config, configs.with_selector_of(config));
    for clash in clashes(config, &rivals) {
        report_clash(config, "the same pools", &clash, selectors::of_config(), report);
    }
}

fn report_clash(config: &Config, pools: &str, clash: &str, path: Path, report: &mut Report) {
    let remedy = match config.kind {
        Kind::Kubelet => "They do not merge: keep all of a pool's kubelet settings in one config.",
        Kind::Runtime => "Set each option, and all the storage options, in one config per pool.",
    };
    let kind = config.kind.api().kind;
    report.add(
        SETTINGS_DISCARDED,
        path,
        format!("would put two {kind}s on {pools}: {clash}."),
        remedy,
    );
}

/// For each rival with which `config` loses settings, a clause that says which.
fn clashes(config: &Config, rivals: &[&Config]) -> Vec<String> {
    let lost = |earlier: &Config, later: &Config| {
        // Only the last config to write a file counts.
        let successors: Vec<_> = (rivals.iter().copied().chain([config]))
            .filter(|third| third.record.order(&later.record) == Some(Ordering::Greater))
            .collect();
        let names: Vec<_> = (earlier.settings.lost_to(&later.settings))
            .filter(|setting| !successors.iter().any(|third| third.settings.overwrite(setting)))
            .map(|setting| &setting.name)
            .collect();
        (!names.is_empty()).then(|| format!("{} from {}", enumerate(names), quote(&earlier.name)))
    };
    let in_order = |earlier: &Config, later: &Config| {
        Some(format!("the later, {}, discards {}", quote(&later.name), lost(earlier, later)?))
    };
    let clash = |rival: &&Config| match config.record.order(&rival.record) {
        Some(Ordering::Greater) => in_order(rival, config),
        Some(_) => in_order(config, rival),
        None => {
            // By name, so that both configs of a pair word it alike.
            let (a, b) = if config.name < rival.name { (config, *rival) } else { (*rival, config) };
            Some(format!("whichever is created later discards {}, or {}", lost(a, b)?, lost(b, a)?))
        }
    };
    rivals.iter().filter_map(clash).collect()
}

pub fn limit(
    config: &Config,
    pools: &[&Pool],
    configs: &Configs,
    is_surely_new: bool,
    report: &mut Report,
) {
    if config.record.suffix.is_some() || config.record.outcome == Outcome::Applied {
        return;
    }
    for pool in pools.iter().filter(|pool| config.has_reached(pool) != Some(true)) {
        let is_earlier =
            |other: &&Config| other.record.order(&config.record) != Some(Ordering::Greater);
        let mut earlier = rivals(config, configs.selecting(pool).filter(is_earlier));
        let last = earlier.iter().copied().find(|other| other.record.suffix >= Some(LAST_SUFFIX));
        earlier.dedup_by_key(|other| &other.name);
        let cause = match last {
            Some(last) => format!("where {} has taken the last of ten suffixes", last.title()),
            None if earlier.len() >= MAX_CONFIGS => {
                format!("which has ten other {}s, the limit", config.kind.api().kind)
            }
            None => continue,
        };
        report
            .add(
                TOO_MANY_CONFIGS,
                selectors::of_config(),
                format!(
                    "selects pool {}, {cause}, so the operator refuses another.",
                    quote(&pool.name)
                ),
                "Put the settings into the pool's latest config instead.",
            )
            .certain_if(is_surely_new && last.is_some());
    }
}

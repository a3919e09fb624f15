//! Whether a config gets to the pools that it selects, and leaves those that it does not.

use pitfall_sdk::prelude::*;

use crate::config::{Config, Outcome};
use crate::declaration::{NAME_NOT_A_ROLE, NO_POOL, POOL_DROPPED, POOL_MISSED};
use crate::inventory::{Configs, Pools};
use crate::pool::{Pool, ROLE};
use crate::selectors;

/// More than the pools of a cluster have. A repository for many clusters may hold any number.
const MAX_COMPARED_KEYS: usize = 256;

pub fn no_pool(config: &Config, pools: &Pools, cluster: &Cluster, report: &mut Report) {
    let Some(selector) = &config.spec.selector else { return };
    let hint = selector.keys().filter(|key| !pools.have_label_key(key)).find_map(|key| {
        if key == ROLE || key.starts_with("node-role.kubernetes.io/") {
            return Some(format!(
                "Only a pool's own labels count, not those that it selects by, like {}. ",
                quote(key)
            ));
        }
        // Pools' labels share long prefixes, which would make any two of them look alike.
        let (prefix, name) = split_key(key);
        let is_close = |candidate: &&str| {
            let (other_prefix, other_name) = split_key(candidate);
            (name == other_name && nearest(prefix, [other_prefix]).is_some())
                || (prefix == other_prefix && nearest(name, [other_name]).is_some())
        };
        let close = pools.label_keys().take(MAX_COMPARED_KEYS).find(is_close);
        close.map(|close| format!("Did you mean {}? ", quote(close)))
    });
    report.add(
        NO_POOL,
        selectors::of_config(),
        format!(
            "asks for {}, which matches {} ({}), so the config is not applied.",
            quote(&selector.to_string()),
            if cluster.is_complete() { "no pool" } else { "none of the pools known here" },
            pools.names,
        ),
        hint.unwrap_or_default()
            + "Correct the selector, or label the pool; the operator retries until one matches.",
    );
}

fn split_key(key: &str) -> (&str, &str) {
    key.split_once('/').unwrap_or(("", key))
}

pub fn name_not_a_role(config: &Config, pool: &Pool, path: Path, report: &mut Report) {
    if !pool.ignores_own_role() {
        return;
    }
    let name = quote(&pool.name);
    report.add(
        NAME_NOT_A_ROLE,
        path,
        format!(
            "leaves {} without effect on pool {name}: what is generated has the pool's name as its \
             role, and the pool does not select that role.",
            config.title()
        ),
        format!("Make the pool's machineConfigSelector accept {name} for {ROLE}."),
    );
}

/// Whether `config`, which selects `pool` and did not before this request, will stay away from it.
pub fn is_missed(
    config: &Config,
    pool: &Pool,
    is_update: bool,
    request: &Request,
    cluster: &Cluster,
) -> bool {
    let outcome = config.record.outcome;
    let will_sync = outcome == Outcome::Pending || config.record.is_changing;
    if will_sync || config.has_reached(pool) == Some(true) {
        return false;
    }
    if !is_update && (pool.exists || request.user.is_empty()) {
        return outcome == Outcome::Applied && status_shows_miss(config, pool);
    }
    if is_update && outcome == Outcome::Applied {
        return true;
    }
    // A config that matched no pool so far is still being retried, or is as new as this pool.
    let may_be_applied = is_update || outcome == Outcome::Applied || config.record.is_stored;
    let was_matched =
        |other: &Pool| other.name != pool.name && (is_update || other.predates_request);
    may_be_applied && Pools::of(cluster).selected_by(config).into_iter().any(was_matched)
}

fn status_shows_miss(config: &Config, pool: &Pool) -> bool {
    let is_from_config = |source: &String| {
        let suffix = config.kind.suffix_of(source, &pool.name);
        suffix.is_some_and(|suffix| config.record.suffix.is_none_or(|own| own == suffix))
    };
    !pool.sources.is_empty() && !pool.ignores_own_role() && !pool.sources.iter().any(is_from_config)
}

pub fn missed(config: &Config, pool: &Pool, configs: &Configs, report: &mut Report) {
    let problem = if config.record.outcome == Outcome::Applied {
        "which was applied before this pool matched it. The operator does not watch pools, so the"
    } else {
        "which also selects another pool. The operator does not watch pools, so if that config is \
         already applied the"
    };
    let same_suffix = config.record.suffix.and_then(|suffix| {
        let mut others = configs.selecting(pool).filter(|other| other.name != config.name);
        others.find(|other| other.record.suffix == Some(suffix))
    });
    let remedy = match same_suffix {
        Some(other) => format!(
            "Copy the settings into {} and take the label off: both have the same suffix, and \
             would likely write one MachineConfig.",
            other.title()
        ),
        None => format!(
            "Once the pool is labelled, add {} to the config's matchExpressions: any change of \
             spec makes the operator look again, and only this pool should roll. Re-creating the \
             config reboots every pool it selects.",
            redundant_expression(config)
        ),
    };
    report.add(
        POOL_MISSED,
        path!["metadata", "labels"],
        format!(
            "match {}, {problem} settings arrive only at some unrelated later sync.",
            config.title()
        ),
        remedy,
    );
}

/// An expression that changes the config's spec, and not which pools it selects.
fn redundant_expression(config: &Config) -> String {
    let required_key = config.spec.selector.as_ref().and_then(|selector| {
        let expressions = selector.match_expressions.iter();
        let mut positive = expressions.filter(|e| e.operator == "In" || e.operator == "Exists");
        let labelled = selector.match_labels.iter().next().map(|(key, _)| key);
        labelled.or_else(|| positive.next().map(|expression| expression.key.as_str()))
    });
    match required_key {
        Some(key) => format!("{{key: {}, operator: Exists}}", quote(key)),
        None => "a second copy of an expression".into(),
    }
}

/// For a `config` that selected `pool`, and no longer will.
pub fn dropped(config: &Config, pool: &Pool, path: Path, report: &mut Report) {
    let is_new = config.record.is_changing && !config.record.exists();
    if !config.has_reached(pool).unwrap_or(!is_new && config.record.outcome != Outcome::Pending) {
        return;
    }
    report.add(
        POOL_DROPPED,
        path,
        format!(
            "would part pool {} from {}, but nothing deletes the generated MachineConfig: the pool \
             keeps the settings, misses later edits, and may lose them during an upgrade.",
            quote(&pool.name),
            config.title()
        ),
        "To keep the settings, undo this. To remove them, also delete the pool's generated \
         MachineConfig, which rolls that pool.",
    );
}

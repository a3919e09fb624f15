//! Gatekeeper's Assign and ModifySet.

use pitfall_sdk::prelude::*;
use pitfall_webhooks::{MatchConditions, Rule};

use crate::POD_UPDATE;
use crate::declaration::{GATEKEEPER_WEBHOOKS, IMMUTABLE_FIELD, MODIFY_SET};
use crate::write::{CONSEQUENCE, Effect, Write, immutable_fields};

const OPERATIONS_SINCE: Version = Version::new(3, 23);
const WEBHOOK_NAME: &str = "mutation.gatekeeper.sh";
const SET_OPERATIONS: &str = "Set operations: [CREATE] here";
const NARROW_WEBHOOK: &str = "take UPDATE on pods out of the rules of Gatekeeper's mutating \
                              webhook (Helm value mutatingWebhookCustomRules)";

#[derive(Deserialize)]
struct Mutator {
    spec: OrEmpty<Spec>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    apply_to: List<ApplyTo>,
    r#match: OrEmpty<Match>,
    location: Text,
    parameters: OrEmpty<Parameters>,
}

/// Groups, versions and kinds take no wildcards here.
#[derive(Deserialize)]
struct ApplyTo {
    groups: List<Text>,
    versions: List<Text>,
    kinds: List<Text>,
    operations: List<Text>,
}

#[derive(Default, Deserialize)]
struct Match {
    source: Text,
    scope: Text,
    kinds: List<MatchedKinds>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct MatchedKinds {
    api_groups: List<Text>,
    kinds: List<Text>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Parameters {
    operation: Text,
    path_tests: List<PathTest>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PathTest {
    sub_path: Text,
    condition: Text,
}

#[derive(Deserialize)]
struct Configuration {
    webhooks: List<Webhook>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Webhook {
    name: Text,
    rules: List<Rule>,
    match_conditions: MatchConditions,
}

pub fn check(
    request: &Request,
    version: Option<Version>,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let spec = request.object.read::<Mutator>()?.spec.0;
    let has_operations = version.is_none_or(|version| version >= OPERATIONS_SINCE);
    let on_pod_updates = |entry: &ApplyTo| {
        entry.is_for_pods() && (!has_operations || admits(&entry.operations, "UPDATE"))
    };
    let Some(index) = spec.apply_to.iter().position(on_pod_updates) else { return Ok(()) };
    let write = Write::at_location(&spec.location, spec.parameters.effect(request.is(MODIFY_SET)));
    let Some(fields) = immutable_fields(&[write]) else { return Ok(()) };
    if !spec.r#match.admits_pods() || webhook_skips_pod_updates(cluster) {
        return Ok(());
    }

    let remedy = match version {
        Some(_) if has_operations => format!("{SET_OPERATIONS}."),
        Some(version) => format!(
            "Gatekeeper {version} drops applyTo.operations, which came in {OPERATIONS_SINCE}: \
             {NARROW_WEBHOOK}."
        ),
        None => {
            format!("{SET_OPERATIONS}. Before Gatekeeper {OPERATIONS_SINCE}, {NARROW_WEBHOOK}.")
        }
    };
    let is_guarded = spec.parameters.absences().next().is_some();
    let guard = if is_guarded { ", and MustNotExist does not prevent that" } else { "" };
    report.add(
        IMMUTABLE_FIELD,
        path!["spec", "applyTo", index],
        format!("lets this mutator write {fields} on pod updates{guard}. {CONSEQUENCE}"),
        remedy,
    );
    Ok(())
}

/// Whether the cure for older releases is in place.
fn webhook_skips_pod_updates(cluster: &Cluster) -> bool {
    struct Skips(bool);
    let skips = cluster.derive(|cluster| {
        let configurations = cluster.list_optional::<Configuration>(&GATEKEEPER_WEBHOOKS);
        let webhooks = configurations.iter().flat_map(|configuration| &configuration.webhooks);
        let mut own = webhooks.filter(|webhook| webhook.name == WEBHOOK_NAME).peekable();
        Skips(own.peek().is_some() && !own.any(Webhook::may_get_pod_updates))
    });
    skips.0
}

fn lists(list: &[Text], wanted: &str) -> bool {
    list.iter().any(|item| *item == wanted)
}

fn admits(list: &[Text], wanted: &str) -> bool {
    list.is_empty() || lists(list, "*") || lists(list, wanted)
}

impl Webhook {
    fn may_get_pod_updates(&self) -> bool {
        self.rules.iter().any(|rule| rule.covers(&POD_UPDATE))
            && !self
                .match_conditions
                .0
                .iter()
                .any(|condition| condition.admits(&POD_UPDATE).is_no())
    }
}

impl ApplyTo {
    fn is_for_pods(&self) -> bool {
        lists(&self.groups, "") && lists(&self.versions, "v1") && lists(&self.kinds, "Pod")
    }
}

impl Match {
    fn admits_pods(&self) -> bool {
        let has_pods = |matched: &MatchedKinds| {
            admits(&matched.api_groups, "") && admits(&matched.kinds, "Pod")
        };
        // Generated pods are those that Gatekeeper imagines for a workload, to validate it.
        self.source != "Generated"
            && self.scope != "Cluster"
            && (self.kinds.is_empty() || self.kinds.iter().any(has_pods))
    }
}

impl Parameters {
    fn effect(&self, is_set: bool) -> Effect {
        let needs_no_toleration = || {
            self.absences().any(|path| Write::at_location(path, Effect::Add).is_of_tolerations())
        };
        match is_set {
            true if self.operation == "prune" => Effect::Remove,
            true => Effect::Add,
            false if needs_no_toleration() => Effect::Add,
            false => Effect::Set,
        }
    }

    /// The paths that must be absent for the mutator to act.
    fn absences(&self) -> impl Iterator<Item = &str> {
        let tests = self.path_tests.iter().filter(|test| test.condition == "MustNotExist");
        tests.map(|test| test.sub_path.as_str())
    }
}

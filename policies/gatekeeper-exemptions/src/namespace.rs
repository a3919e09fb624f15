//! A namespace's label, against Gatekeeper's flags and webhooks.

use pitfall_sdk::origin::Completeness;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_webhooks::Namespace;

use crate::declaration::{CRITICAL_INTERCEPTED, DEPLOYMENTS, FLAG_ROLLING_OUT, LABEL_WITHOUT_FLAG};
use crate::flags::add_flag_for;
use crate::gatekeeper::{Gatekeeper, Install, guards_label};
use crate::{GatekeeperExemptions, IGNORE_LABEL, config};

pub const STALLS: &str = "so while Gatekeeper is down, as after a restore, its pods and leases can \
                          stall and keep the cluster from starting";

pub fn check(
    settings: &GatekeeperExemptions,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) -> Checked {
    let metadata = request.object.metadata()?;
    let is_labelled = metadata.labels.has(IGNORE_LABEL);
    let is_critical = settings.is_critical(&metadata.name, &metadata.labels);
    if metadata.name.is_empty() || is_placeholder(&metadata.name) || !(is_labelled || is_critical) {
        return Ok(());
    }
    let was_labelled = match &request.old {
        Some(old) => old.metadata().is_ok_and(|old| old.labels.has(IGNORE_LABEL)),
        None => is_labelled && metadata.is_stored(),
    };
    let subject = Subject {
        namespace: Namespace::seen(&metadata.name, &metadata.labels),
        is_labelled,
        was_labelled,
        gatekeeper: &Gatekeeper::of(settings, cluster),
        cluster,
    };
    if is_labelled {
        subject.check_flag(request.operation, report);
    }
    // A patch need not repeat the label, and no pod starts in a namespace that is being deleted.
    let is_whole = request.origin.completeness != Completeness::Partial;
    if is_critical && is_whole && !metadata.is_terminating() {
        subject.check_interception(report);
    }
    Ok(())
}

/// What is left to do for a namespace that lacks the label.
pub fn exemption_steps(gatekeeper: &Gatekeeper, namespace: &str) -> String {
    let label = format!("kubectl label namespace {namespace} {IGNORE_LABEL}=true");
    if gatekeeper.permits(namespace) {
        format!("Its flag is there, and alone exempts nothing. Set the label: {label}.")
    } else {
        format!("First roll out {}, then: {label}.", add_flag_for(namespace))
    }
}

struct Subject<'a> {
    namespace: Namespace,
    is_labelled: bool,
    was_labelled: bool,
    gatekeeper: &'a Gatekeeper,
    cluster: &'a Cluster<'a>,
}

impl Subject<'_> {
    fn check_flag(&self, operation: Operation, report: &mut Report) {
        let (name, installs) = (&self.namespace.name, self.gatekeeper.installs());
        let refuses = |install: &&Install| !install.exemptions.permit(name);
        if let Some(install) = installs.iter().find(refuses) {
            let is_guarded = guards_label(&self.namespace, operation, self.cluster);
            if install.lives_in(name) && is_guarded != Some(true) {
                return;
            }
            let caveat = if is_guarded == Some(false) {
                ", once its check-ignore-label webhook covers it"
            } else if installs.iter().any(|install| install.has_unreadable_flags) {
                ", unless a variable or script supplies the flag"
            } else if !installs.iter().all(|install| refuses(&install))
                || self.cluster.has_passed_over(DEPLOYMENTS.api)
            {
                ", unless another of its Deployments is the one that answers"
            } else {
                ""
            };
            let problem = format!(
                "has no flag in {} that permits it, so Gatekeeper refuses each write of this \
                 namespace{caveat}.",
                install.source()
            );
            let remedy = format!(
                "First add {}, wait for the rollout, then set the label.",
                add_flag_for(name)
            );
            let finding = report.add(LABEL_WITHOUT_FLAG, label_path(), problem, remedy);
            finding.certain_if(caveat.is_empty());
        } else if !self.was_labelled
            && let Some(install) =
                installs.iter().find(|install| install.is_rolling_out && !install.lives_in(name))
            && let Some(Metadata { name, namespace, .. }) = &install.deployment
        {
            let problem = format!(
                "is set before {} has rolled out, so an older pod without the flag may refuse it.",
                install.source()
            );
            let remedy = format!("Wait for: kubectl -n {namespace} rollout status deploy/{name}.");
            report.add(FLAG_ROLLING_OUT, label_path(), problem, remedy);
        }
    }

    fn check_interception(&self, report: &mut Report) {
        if !self.gatekeeper.intercepts(&self.namespace, self.cluster) {
            return;
        }
        let name = &self.namespace.name;
        let (state, remedy) = if self.is_labelled {
            let requirement = format!("{{key: {IGNORE_LABEL}, operator: DoesNotExist}}");
            let remedy = format!("Add {requirement} to their namespaceSelector.matchExpressions.");
            ("is set, but Gatekeeper's webhooks do not skip this critical namespace", remedy)
        } else if self.was_labelled {
            let remedy = "Keep the label for as long as Gatekeeper is installed.".into();
            ("is being removed from a critical namespace", remedy)
        } else if config::excludes(self.cluster, name) {
            let state = "is missing from a critical namespace that only Gatekeeper's Config \
                         excludes. A Config is applied inside Gatekeeper";
            (state, exemption_steps(self.gatekeeper, name))
        } else {
            ("is missing from a critical namespace", exemption_steps(self.gatekeeper, name))
        };
        report.add(CRITICAL_INTERCEPTED, label_path(), format!("{state}, {STALLS}."), remedy);
    }
}

fn label_path() -> Path {
    path!["metadata", "labels", IGNORE_LABEL]
}

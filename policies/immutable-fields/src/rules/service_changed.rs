use pitfall_sdk::prelude::*;

use crate::compare::Writers;
use crate::difference::{Change, Difference};
use crate::update::Update;

pub const CODE: Code = Code::deny(
    "service-changed",
    "A Service becomes headless, or its `clusterIP` or `loadBalancerClass` changes.",
)
.only_in(&[Venue::Files])
.evidence(Evidence::Reproduced);

/// Classes that a mutator gives each load balancer which names none.
const INJECTED_CLASSES: [&str; 2] = ["eks.amazonaws.com/nlb", "service.k8s.aws/nlb"];

pub fn check(update: &Update, report: &mut Report) -> Checked {
    let (old, new) = (&update.old["spec"], &update.new["spec"]);
    // An ExternalName has no address, so a Service that passes through that type may get any.
    if old["type"] == "ExternalName" || new["type"] == "ExternalName" {
        return Ok(());
    }
    check_address(update, report);
    if old["type"] == "LoadBalancer" && new["type"] == "LoadBalancer" {
        check_class(update, report);
    }
    Ok(())
}

fn check_address(update: &Update, report: &mut Report) {
    let [old, new] = [&update.old, &update.new]
        .map(|service| service["spec"]["clusterIP"].as_str().unwrap_or_default());
    let differences = match (old, new) {
        ("", "None") => {
            vec![Difference {
                path: path!["spec", "clusterIP"],
                change: Change::Added(Some(quote(new))),
                doubt: None,
            }]
        }
        // The API server keeps the address of a Service that names none.
        (_, "") => return,
        _ => update.differences(&[("spec.clusterIP", Writers::Cluster)]),
    };
    let (rule, remedy) = if new == "None" {
        (
            "a Service that has an address cannot become headless",
            "Add a headless Service under another name, or delete this one first.",
        )
    } else {
        (
            "the address of a Service cannot be changed",
            "Undo the change, or delete the Service first, which cuts off its clients until it is back.",
        )
    };
    update.refuse(report, CODE, differences, rule, remedy);
}

fn check_class(update: &Update, report: &mut Report) {
    let [old, new] =
        [&update.old, &update.new].map(|service| &service["spec"]["loadBalancerClass"]);
    let stated = if old.is_null() { new } else { old };
    let may_be_injected = INJECTED_CLASSES.iter().any(|class| stated == class);
    if may_be_injected && old.is_null() && !update.is_over_stored() {
        return;
    }
    let differences = update.differences(&[("spec.loadBalancerClass", Writers::Mutators)]);
    let remedy = "Add a second Service with the new class, and move the clients to it. Or delete this \
                  one first, which gives up its external address.";
    update.refuse(
        report,
        CODE,
        differences,
        "the class of a load balancer cannot be changed",
        remedy,
    );
}

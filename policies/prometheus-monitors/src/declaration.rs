use constcat::concat_slices;
use pitfall_sdk::prelude::*;

use crate::monitor::{POD_MONITOR, SERVICE_MONITOR};
use crate::prometheus::Prometheus;
use crate::rules::{not_selected, selects_nothing, unknown_port, wrong_namespace};
use crate::target::{Pods, Service};

pub const DECLARATION: Declaration = Declaration {
    id: "prometheus-monitors",
    summary: "ServiceMonitors and PodMonitors that scrape nothing",
    judges: Kinds::Only(&[SERVICE_MONITOR, POD_MONITOR]),
    lookups: concat_slices!([Lookup]: Prometheus::LOOKUPS, Service::LOOKUPS, Pods::LOOKUPS),
    codes: &[unknown_port::CODE, wrong_namespace::CODE, selects_nothing::CODE, not_selected::CODE],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const SYMPTOMS: &[Symptom] = &[Symptom {
    fragments: &["has disappeared from Prometheus target discovery"],
    example: "Checker has disappeared from Prometheus target discovery.",
    cause: "An alert on absent(up) found no such target. If the program runs, its monitor names a \
            port, labels or a namespace that it does not have, or no Prometheus selects the \
            monitor. None of those is an error.",
    confirm: &["pitfall audit --policy prometheus-monitors"],
    fix: "Give the monitor the name of the Service's port, the Service's labels and its \
          namespace, and the labels by which Prometheus selects monitors.",
}];

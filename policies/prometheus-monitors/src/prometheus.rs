//! A Prometheus object, and which monitors it takes.

use pitfall_sdk::prelude::*;

use crate::monitor::{EVERY_NAMESPACE, Monitor, POD_MONITOR};

const PROMETHEUS: Api = Api::namespaced("monitoring.coreos.com/v1", "Prometheus", "prometheuses");
const PROMETHEUS_AGENT: Api =
    Api::namespaced("monitoring.coreos.com/v1alpha1", "PrometheusAgent", "prometheusagents");

/// What the index files those under that look beyond their own namespace.
const OTHER_NAMESPACES: &str = "*";

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Prometheus {
    service_monitor_selector: Lenient<Selector>,
    service_monitor_namespace_selector: Lenient<Selector>,
    pod_monitor_selector: Lenient<Selector>,
    pod_monitor_namespace_selector: Lenient<Selector>,
}

/// How a Prometheus chooses among the monitors of one kind.
pub struct Choice<'a> {
    pub field: &'static str,
    /// Without one it takes none.
    pub labels: &'a Lenient<Selector>,
    /// Without one it looks in its own.
    pub namespaces: &'a Lenient<Selector>,
}

impl Prometheus {
    /// Those in the monitor's namespace, and those that look beyond their own. `None` if one may
    /// be hidden.
    pub fn around(monitor: &Monitor) -> Option<Vec<Neighbour<Self>>> {
        let local = monitor.find_in(&monitor.metadata.namespace, |all| match all.are_all_known() {
            true => all.selected_by(&Selector::default()),
            false => Presence::Unknown,
        });
        if matches!(local, Presence::Unknown) {
            return None;
        }
        let remote = monitor.find_in(EVERY_NAMESPACE, |all| all.referring_to(OTHER_NAMESPACES));
        Some([local.found(), remote.found()].concat())
    }

    pub fn choice(&self, monitor: &Monitor) -> Choice<'_> {
        match monitor.request.is(POD_MONITOR) {
            true => Choice {
                field: "podMonitorSelector",
                labels: &self.pod_monitor_selector,
                namespaces: &self.pod_monitor_namespace_selector,
            },
            false => Choice {
                field: "serviceMonitorSelector",
                labels: &self.service_monitor_selector,
                namespaces: &self.service_monitor_namespace_selector,
            },
        }
    }
}

impl Joinable for Prometheus {
    const LOOKUPS: &[Lookup] =
        &[Lookup::all(PROMETHEUS).offline_only(), Lookup::all(PROMETHEUS_AGENT).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        object.read_at(&path!["spec"]).map(Some)
    }

    fn reference(&self) -> Option<&str> {
        let is_local = self.service_monitor_namespace_selector.is_absent()
            && self.pod_monitor_namespace_selector.is_absent();
        (!is_local).then_some(OTHER_NAMESPACES)
    }
}

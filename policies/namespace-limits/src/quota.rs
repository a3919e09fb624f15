//! A ResourceQuota, and what it charges for a pod.

use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;
use pitfall_workloads::{Defaults, Quantity, ResourceList, Side};

use crate::figure::{resource_name, show, thousandths};
use crate::limits::Limits;
use crate::template::Template;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Quota {
    pub hard: ResourceList,
    scopes: List<Text>,
    scope_selector: OrEmpty<ScopeSelector>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct ScopeSelector {
    match_expressions: List<Scope>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Scope {
    #[serde(rename = "scopeName")]
    name: Text,
    operator: Text,
    values: List<Text>,
}

impl Joinable for Quota {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::RESOURCE_QUOTA).fields(&[
        "spec.hard",
        "spec.scopeSelector",
        "spec.scopes",
    ])];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        Ok(match object.read_at(&path!["spec"])? {
            Lenient::Given(quota) => Some(quota),
            Lenient::Absent | Lenient::Unknown => None,
        })
    }
}

impl Quota {
    /// Whether every one of its scopes is known to take these pods.
    pub fn covers(&self, template: &Template, defaults: &Defaults) -> bool {
        let takes = |name: &str, operator: &str, values: &[Text]| match name {
            "Terminating" => template.deadline.given().is_some(),
            "NotTerminating" => template.deadline.is_absent(),
            "BestEffort" => template.resources.is_best_effort(defaults) == Some(true),
            "NotBestEffort" => template.resources.is_best_effort(defaults) == Some(false),
            "PriorityClass" => takes_class(&template.priority_class, operator, values),
            _ => false,
        };
        let mut selected = self.scope_selector.match_expressions.iter();
        self.scopes.iter().all(|name| takes(name, "Exists", &[]))
            && selected.all(|scope| takes(&scope.name, &scope.operator, &scope.values))
    }
}

/// A pod without a class may be given the cluster's default one, so nothing is known of it.
fn takes_class(class: &Text, operator: &str, values: &[Text]) -> bool {
    let is_known = !class.is_empty() && !is_placeholder(class);
    is_known
        && match operator {
            "Exists" => true,
            "In" => values.contains(class),
            "NotIn" => values.iter().all(|value| value != class && !is_placeholder(value)),
            _ => false,
        }
}

/// The value of a container that an entry of `hard` adds up, if it adds up any.
pub fn charged(entry: &str) -> Option<(Side, &str)> {
    let (side, resource) = match entry.split_once('.') {
        Some(("requests", resource)) => (Side::Request, resource),
        Some(("limits", resource)) => (Side::Limit, resource),
        _ => (Side::Request, entry),
    };
    let is_counted = match resource {
        "cpu" | "memory" | "ephemeral-storage" => true,
        _ if resource.starts_with("hugepages-") => side == Side::Request,
        // An extended resource, such as a GPU.
        _ => entry.starts_with("requests.") && resource.contains('/'),
    };
    is_counted.then_some((side, resource))
}

/// How many of a workload's pods one entry of a quota has room for, with nothing else charged.
pub struct Room<'a> {
    pub quota: &'a Neighbour<Quota>,
    pub pods: u64,
    entry: &'a str,
    hard: Quantity,
    /// `None` for an entry that counts pods.
    cost: Option<Quantity>,
}

impl<'a> Room<'a> {
    /// The entry with the least room.
    pub fn tightest(template: &Template, limits: &'a Limits) -> Option<Self> {
        let mut rooms = Vec::new();
        for quota in limits.quotas.iter().filter(|quota| quota.covers(template, &limits.defaults)) {
            for (entry, hard) in quota.hard.known() {
                let cost = match charged(entry) {
                    Some((side, resource)) => {
                        match template.resources.total(side, resource, &limits.defaults) {
                            Lenient::Given(cost) if cost > Quantity::ZERO => Some(cost),
                            _ => continue,
                        }
                    }
                    None if matches!(entry, "pods" | "count/pods") => None,
                    None => continue,
                };
                let fitting = thousandths(hard) / thousandths(cost.unwrap_or(Quantity::whole(1)));
                let pods = u64::try_from(fitting.max(0)).unwrap_or(u64::MAX);
                rooms.push(Self { quota, pods, entry, hard, cost });
            }
        }
        rooms.into_iter().min_by_key(|room| room.pods)
    }

    pub fn path(&self) -> Path {
        path!["spec", "hard", self.entry]
    }

    /// `ResourceQuota "compute" allows 3Gi of requests.memory, and a pod takes 1Gi`.
    pub fn describe(&self) -> String {
        let (quota, hard) = (self.quota, show(self.hard));
        match self.cost {
            Some(cost) => {
                let entry = resource_name(self.entry);
                format!("{quota} allows {hard} of {entry}, and a pod takes {}", show(cost))
            }
            None => format!("{quota} allows {}", crate::figure::count(self.pods, "pod")),
        }
    }
}

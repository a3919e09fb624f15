//! The Nodes on which a workload's pods may run.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use pitfall_sdk::origin::Unit;
use pitfall_sdk::prelude::*;
use pitfall_sdk::selector::{OPERATORS, Requirement};
use pitfall_sdk::text::is_placeholder;

use crate::placement::{HOST_NAME, Placement};
use crate::template::Template;

/// The taints that are known to last. Any other may be gone in a minute, as a cordon may.
const CONTROL_PLANE_TAINTS: [&str; 2] =
    ["node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master"];
/// Labels of nodes that are made whenever a pod needs one.
const ON_DEMAND_LABELS: [&str; 2] = ["karpenter.sh/nodepool", "karpenter.sh/provisioner-name"];

pub struct Node {
    is_control_plane: bool,
}

#[derive(Deserialize)]
struct Taint {
    key: Text,
    effect: Text,
}

impl Joinable for Node {
    const LOOKUPS: &[Lookup] = &[Lookup::all(api::NODE).offline_only()];

    fn read(_: Api, object: &Object) -> Result<Option<Self>, Unreadable> {
        let taints: Vec<Taint> = object.read_at(&path!["spec", "taints"])?;
        let is_control_plane = taints.iter().any(|taint| {
            CONTROL_PLANE_TAINTS.contains(&taint.key.as_str()) && taint.effect == "NoSchedule"
        });
        Ok(Some(Self { is_control_plane }))
    }
}

/// What a pod asks of a node. What cannot be judged here is left out, which only adds nodes.
#[derive(Debug)]
struct Demands {
    node_selector: Selector,
    /// A node must meet one of them, if there are any.
    terms: Vec<Selector>,
    tolerates_control_plane: bool,
}

/// Many workloads ask the same, and each answer costs a pass over the Nodes.
#[derive(Default)]
struct Counts(RefCell<HashMap<(Unit, String), Option<usize>>>);

/// How many values of a label the nodes have that fit the template. `None` if that is not known,
/// or bounds nothing.
pub fn count_values(template: &Template, key: &str) -> Result<Option<usize>, Unreadable> {
    let nodes = template.cluster.neighbours::<Node>(template.request)?.optional();
    if template.placement.is_unknown || !nodes.are_all_known() {
        return Ok(None);
    }
    let demands = Demands::of(&template.placement);
    let question = (template.request.origin.unit, format!("{key} {demands:?}"));
    let counts = template.cluster.derive(|_| Counts::default());
    let mut counts = counts.0.borrow_mut();
    Ok(*counts.entry(question).or_insert_with(|| {
        let mut fitting = nodes.selected_by(&demands.node_selector).found();
        fitting.retain(|node| demands.are_met_by(node));
        distinct_values(&fitting, key)
    }))
}

fn distinct_values(nodes: &[Neighbour<Node>], key: &str) -> Option<usize> {
    let mut values = BTreeSet::new();
    for node in nodes {
        let labels = &node.metadata().labels;
        // Without a host name it is a file that labels one node, and no export of them all.
        if !labels.has(HOST_NAME) || ON_DEMAND_LABELS.iter().any(|label| labels.has(label)) {
            return None;
        }
        // Anti-affinity keeps no pod off a node that lacks its key.
        values.insert(labels.get(key)?);
    }
    (!values.is_empty()).then_some(values.len())
}

impl Demands {
    fn of(placement: &Placement) -> Self {
        let is_plain = |demand: &&Requirement| {
            OPERATORS.contains(&demand.operator.as_str())
                && !demand.values.iter().any(|value| is_placeholder(value))
        };
        let terms = placement.node_terms().iter().map(|term| Selector {
            match_expressions: OrEmpty(
                term.match_expressions.iter().filter(is_plain).cloned().collect(),
            ),
            ..Selector::default()
        });
        let match_labels = placement.node_selector.clone();
        Self {
            node_selector: Selector { match_labels, ..Selector::default() },
            terms: terms.collect(),
            tolerates_control_plane: placement.tolerations.iter().any(|toleration| {
                toleration.key.is_empty() || CONTROL_PLANE_TAINTS.contains(&toleration.key.as_str())
            }),
        }
    }

    fn are_met_by(&self, node: &Neighbour<Node>) -> bool {
        let labels = &node.metadata().labels;
        (self.tolerates_control_plane || !node.is_control_plane)
            && (self.terms.is_empty() || self.terms.iter().any(|term| term.matches(labels)))
    }
}

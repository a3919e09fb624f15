//! What is wrong with the labels and selectors that the walk finds.

use pitfall_sdk::declaration::Code;
use pitfall_sdk::labels::{key_fault, value_fault};
use pitfall_sdk::text::{is_placeholder, nearest, quote, shorten};
use pitfall_sdk::{Path, Report, selector};

use crate::declaration::{
    ILLEGAL_KEY, ILLEGAL_VALUE, NOT_A_STRING, NULL_VALUE, SELECTOR_AS_LIST, UNKNOWN_OPERATOR,
    VALUES_MISFIT,
};
use crate::dialect;
use crate::place::Place;
use crate::tree::Node;

/// What a list of requirements belongs to.
#[derive(Clone, Copy, PartialEq)]
pub enum Selection {
    Labels,
    Nodes,
    /// Bare-metal hosts in Metal3 and its kin, which take the operators of `kubectl -l`.
    Hosts,
    /// Probably a label selector, under a name that does not say so.
    Unknown,
}

impl Selection {
    fn operators(self) -> &'static [&'static str] {
        match self {
            Self::Labels => &selector::OPERATORS,
            Self::Nodes | Self::Unknown => &["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"],
            Self::Hosts => &["in", "notin", "exists", "!", "=", "==", "!=", "gt", "lt"],
        }
    }
}

pub struct Rules<'a> {
    report: &'a mut Report,
    /// `None` unless booleans are to be fixed.
    booleans_to_quote: Option<Vec<Path>>,
}

impl<'a> Rules<'a> {
    pub fn new(report: &'a mut Report, fix: bool) -> Self {
        Self { report, booleans_to_quote: fix.then(Vec::new) }
    }

    pub fn into_booleans_to_quote(self) -> Vec<Path> {
        self.booleans_to_quote.unwrap_or_default()
    }

    /// Whether there is no room for more findings.
    pub fn is_done(&self) -> bool {
        self.report.is_full()
    }

    pub fn labels(&mut self, labels: &Node, place: &Place) {
        for (key, value) in labels.entries().iter().filter(|(key, _)| !dialect::is_condition(key)) {
            self.must_be_string(value, &place.key(key));
        }
    }

    pub fn plain_selector(&mut self, labels: &Node, place: &Place) {
        self.labels(labels, place);
        for (key, value) in labels.entries() {
            if !matches!(value, Node::Map(_) | Node::List(_)) {
                self.must_be_legal_key(key, &place.key(key));
                self.must_be_legal_value(value, &place.key(key));
            }
        }
    }

    pub fn match_labels(&mut self, labels: &Node, place: &Place) {
        self.plain_selector(labels, place);
        for (key, value) in labels.entries() {
            if matches!(value, Node::Null) && !dialect::is_patch(place) {
                self.add(
                    NULL_VALUE,
                    &place.key(key),
                    "is null, which kubectl apply drops, so the selector matches more than it says.",
                    "Write \"\" for an empty value, or remove the key.",
                    true,
                );
            }
        }
    }

    pub fn requirements(&mut self, requirements: &Node, place: &Place, selection: Selection) {
        for (index, requirement) in requirements.items().iter().enumerate() {
            if !self.is_done() {
                self.requirement(requirement, &place.index(index), selection);
            }
        }
    }

    pub fn selector_as_list(&mut self, place: &Place) {
        let problem = format!("is a list where one object belongs, so {}.", undecodable(place));
        let remedy = "Remove the dash, and merge the items into one selector.";
        self.add(SELECTOR_AS_LIST, place, &problem, remedy, true);
    }

    fn requirement(&mut self, requirement: &Node, place: &Place, selection: Selection) {
        let values = requirement.get("values").unwrap_or(&Node::Null);
        let values_place = &place.key("values");
        for (index, value) in values.items().iter().enumerate() {
            self.must_be_string(value, &values_place.index(index));
        }

        // Other APIs have matchExpressions of other shapes, such as a quota's scopes.
        let Some(key) = requirement.get("key") else { return };
        let has_only_known_fields =
            || requirement.entries().iter().all(|(field, _)| field == "key" || field == "values");
        let operator = match requirement.get("operator") {
            Some(operator) => operator.text().unwrap_or_default(),
            None if has_only_known_fields() => "",
            None => return,
        };

        self.must_be_string(key, &place.key("key"));
        if let Some(key) = key.text() {
            self.must_be_legal_key(key, &place.key("key"));
        }
        for (index, value) in values.items().iter().enumerate() {
            self.must_be_legal_value(value, &values_place.index(index));
        }
        let is_known = |known: &&str| match selection {
            Selection::Hosts => known.eq_ignore_ascii_case(operator),
            _ => *known == operator,
        };
        if selection.operators().iter().any(is_known) {
            self.must_fit(operator, values, values_place);
        } else if !is_placeholder(operator) {
            self.unknown_operator(operator, &place.key("operator"), selection);
        }
    }

    fn must_be_string(&mut self, value: &Node, place: &Place) {
        const WHERE: &str = "in the source manifest, or the next sync brings it back.";
        let (what, remedy) = match value {
            _ if self.is_done() => return,
            Node::Boolean(it) => (format!("the boolean {it}"), format!("Write \"{it}\" {WHERE}")),
            // Its spelling is lost by now, so there is no string to suggest.
            Node::Number(it) => (format!("the number {it}"), format!("Put it in quotes {WHERE}")),
            _ => return,
        };
        if let (Node::Boolean(it), Some(paths)) = (value, &mut self.booleans_to_quote) {
            paths.push(place.path());
            let problem = format!("is {what}, which this policy turns into a string.");
            let remedy = format!("Write \"{it}\" in the source manifest too.");
            self.report.add(NOT_A_STRING, place.path(), problem, remedy).certain_if(false);
        } else {
            let problem = format!("is {what}, so {}.", undecodable(place));
            self.report.add(NOT_A_STRING, place.path(), problem, remedy).quotable();
        }
    }

    fn must_be_legal_key(&mut self, key: &str, place: &Place) {
        if key_fault(key).is_some()
            && !self.is_done()
            && !dialect::allows(key, place)
            && let Some(fault) = selector::illegal_key(key)
        {
            let remedy = "Use the key that the labelled objects carry, such as example.com/tier.";
            self.unusable(ILLEGAL_KEY, place, &fault, remedy, true);
        }
    }

    fn must_be_legal_value(&mut self, value: &Node, place: &Place) {
        if let Some(value) = value.text().filter(|value| value_fault(value).is_some())
            && !self.is_done()
            && !dialect::allows(value, place)
            && let Some(fault) = selector::illegal_value(value)
        {
            let remedy = if value.starts_with(['"', '\'']) {
                "Remove the inner quotes: one pair makes a string."
            } else if value.contains(['*', '?']) {
                "Selectors have no wildcards: list the values with In, or use Exists."
            } else {
                "Use the value that the labelled objects carry."
            };
            self.unusable(ILLEGAL_VALUE, place, &fault, remedy, true);
        }
    }

    fn unknown_operator(&mut self, operator: &str, place: &Place, selection: Selection) {
        let known = selection.operators();
        let meant = nearest(operator, known.iter().copied());
        let fault = match operator {
            "" => "names no operator".into(),
            _ => format!("is the unknown operator {}", quote(operator)),
        };
        let remedy = match meant {
            Some(meant) => format!("Write {meant}."),
            None => format!("Use one of {}.", known.join(", ")),
        };
        let certain = match selection {
            Selection::Labels | Selection::Nodes => true,
            Selection::Hosts => false,
            Selection::Unknown => meant.is_some(),
        };
        self.unusable(UNKNOWN_OPERATOR, place, &fault, &remedy, certain);
    }

    fn must_fit(&mut self, operator: &str, values: &Node, place: &Place) {
        let is_unfilled = |value: &Node| value.text().is_some_and(is_placeholder);
        let is_no_integer =
            |value: &Node| value.text().is_some_and(|text| text.parse::<i64>().is_err());
        let compares = matches!(operator, "Gt" | "Lt");
        let fault = match values {
            _ if is_unfilled(values) => None,
            Node::List(items) if compares && items.iter().any(is_no_integer) => {
                let fault = format!("is no whole number, which {operator} needs");
                Some(fault).filter(|_| !items.iter().any(is_unfilled))
            }
            Node::List(_) | Node::Null => selector::misfit(operator, values.items().len()),
            _ => Some("is not a list".into()),
        };
        let remedy = match operator {
            "In" | "NotIn" => "List the values, or use Exists or DoesNotExist.",
            _ if compares => "List one whole number, in quotes.",
            _ => "Remove values, or use In or NotIn.",
        };
        if let Some(fault) = fault {
            self.unusable(VALUES_MISFIT, place, &fault, remedy, true);
        }
    }

    /// For a selector that decodes, and that whatever reads it then refuses.
    fn unusable(&mut self, code: Code, place: &Place, fault: &str, remedy: &str, certain: bool) {
        let certain = certain && dialect::is_verbatim(place);
        let is = if certain { "is" } else { "may be" };
        let problem = format!("{fault}, so the whole selector {is} refused as invalid.");
        self.add(code, place, &problem, remedy, certain);
    }

    fn add(&mut self, code: Code, place: &Place, problem: &str, remedy: &str, certain: bool) {
        if !self.is_done() {
            self.report.add(code, place.path(), problem, remedy).certain_if(certain);
        }
    }
}

/// What comes of a wrong type at `place`.
fn undecodable(place: &Place) -> String {
    const MAX_KIND_BYTES: usize = 63;
    let kind = shorten(place.owner.kind, MAX_KIND_BYTES);
    let is_own_metadata = place.keys().last() == Some("metadata");
    if dialect::is_written_by_policy(place) {
        "what this rule writes cannot be applied".into()
    } else if !place.owner.is_built_in() && !is_own_metadata {
        format!("controllers can fail to list any {kind}")
    } else if place.wrappers().next().is_some() {
        format!("the embedded {kind} cannot be applied")
    } else {
        format!("the API server cannot decode this {kind}")
    }
}

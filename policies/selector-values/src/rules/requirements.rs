//! The items of `matchExpressions`.

use pitfall_sdk::selector;
use pitfall_sdk::text::{is_placeholder, nearest, quote};

use super::Rules;
use super::syntax::Purpose;
use crate::declaration::{UNKNOWN_OPERATOR, VALUES_MISFIT};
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

impl Rules<'_> {
    pub fn requirements(&mut self, requirements: &Node, place: &Place, selection: Selection) {
        for (index, requirement) in requirements.items().iter().enumerate() {
            if !self.is_done() {
                self.requirement(requirement, &place.index(index), selection);
            }
        }
    }

    fn requirement(&mut self, requirement: &Node, place: &Place, selection: Selection) {
        let values = requirement.get("values").unwrap_or(&Node::Null);
        let values_place = &place.key("values");
        let key = requirement.get("key");
        for (index, value) in values.items().iter().enumerate() {
            if value.is_scalar() || key.is_some() {
                self.must_be_string(value, &values_place.index(index));
            }
        }

        // Other APIs have matchExpressions of other shapes, such as a quota's scopes.
        let Some(key) = key else { return };
        let has_only_known_fields =
            || requirement.entries().iter().all(|(field, _)| field == "key" || field == "values");
        let operator = match requirement.get("operator") {
            Some(operator) => operator.text().unwrap_or_default(),
            None if has_only_known_fields() => "",
            None => return,
        };

        self.must_be_string(key, &place.key("key"));
        if let Some(key) = key.text() {
            self.must_be_legal_key(key, &place.key("key"), Purpose::Selector);
        }
        for (index, value) in values.items().iter().enumerate() {
            self.must_be_legal_value(value, &values_place.index(index), Purpose::Selector);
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
}

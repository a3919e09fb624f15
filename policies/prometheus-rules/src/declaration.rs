use pitfall_sdk::prelude::*;

use crate::rule_file::PROMETHEUS_RULE;
use crate::rules::{
    ill_typed_expression, invalid_expression, invalid_template, missing_expression, repeated_group,
};

pub const DECLARATION: Declaration = Declaration {
    id: "prometheus-rules",
    summary: "Prometheus rules that never load",
    judges: Kinds::Only(&[PROMETHEUS_RULE, api::CONFIG_MAP]),
    codes: &[
        invalid_expression::CODE,
        ill_typed_expression::CODE,
        missing_expression::CODE,
        invalid_template::CODE,
        repeated_group::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const AUDIT: &str = "pitfall audit --policy prometheus-rules";
const CHECK: &str = "pitfall check . --policy prometheus-rules";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["could not parse expression", "parse error"],
        example: "group \"database\", rule 1, \"ReadsHigh\": could not parse expression: 1:24: \
                  parse error: unexpected number \"1800\"",
        cause: "One rule's expr is not PromQL, and no rule of its file or PrometheusRule is \
                loaded. The position counts from the start of the expression.",
        confirm: &[AUDIT],
        fix: "Correct the expression.",
    },
    Symptom {
        fragments: &["field 'expr' must be set in rule"],
        example: "group \"web\", rule 1, \"Down\": field 'expr' must be set in rule",
        cause: "A rule has no expr, often because a dash before it has begun another rule. No \
                rule of its file is loaded.",
        confirm: &[AUDIT],
        fix: "Give the rule an expr, at the indentation of its name and without a dash.",
    },
    Symptom {
        fragments: &["template: __alert_", "not defined"],
        example: "annotation \"summary\": template: __alert_Down:1: function \"labels\" not defined",
        cause: "A template of the alert has a word that is no function, most often a variable \
                without its dollar sign. No rule of its file or PrometheusRule is loaded.",
        confirm: &[AUDIT],
        fix: "Write $labels.NAME.",
    },
    Symptom {
        fragments: &["template: __alert_", "undefined variable"],
        example: "annotation \"summary\": template: __alert_Down:1: undefined variable \"$label\"",
        cause: "A template of the alert uses a variable that nothing declares. No rule of its \
                file or PrometheusRule is loaded.",
        confirm: &[AUDIT],
        fix: "Write $value for the alert's value, and $labels.NAME for a label.",
    },
    Symptom {
        fragments: &["groupname:", "is repeated in the same file"],
        example: "groupname: \"web\" is repeated in the same file",
        cause: "Two groups of one rule file have one name, and none of its rules is loaded.",
        confirm: &[AUDIT],
        fix: "Rename one, or merge the two.",
    },
    Symptom {
        fragments: &["denied the request: Rules are not valid"],
        example: "admission webhook \"prometheusrulemutate.monitoring.coreos.com\" denied the \
                  request: Rules are not valid",
        cause: "The Prometheus operator found a fault in one rule of the PrometheusRule. Which \
                rule it is may show only in the operator's log.",
        confirm: &[CHECK],
        fix: "Correct the expression or the template that the check names.",
    },
];

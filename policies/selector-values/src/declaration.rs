use pitfall_sdk::declaration::Target;
use pitfall_sdk::prelude::*;

pub const NOT_A_STRING: Code =
    Code::deny("not-a-string", "A label, annotation or selector value is no string.")
        .evidence(Evidence::FromReports);
pub const ILLEGAL_KEY: Code =
    Code::deny("illegal-key", "A label or a selector has a key that no label can have.")
        .evidence(Evidence::FromSource);
pub const ILLEGAL_VALUE: Code =
    Code::deny("illegal-value", "A label or a selector has a value that no label can have.")
        .evidence(Evidence::FromReports);
pub const UNKNOWN_OPERATOR: Code =
    Code::deny("unknown-operator", "A requirement's operator is missing or misspelt.")
        .evidence(Evidence::FromSource);
pub const VALUES_MISFIT: Code =
    Code::deny("values-misfit", "A requirement's `values` do not fit its operator.")
        .evidence(Evidence::FromSource);
pub const NULL_VALUE: Code =
    Code::warn("null-value", "A value in `matchLabels` is null.").evidence(Evidence::FromSource);
pub const SELECTOR_AS_LIST: Code =
    Code::warn("selector-as-list", "A selector is written as a list where one object belongs.")
        .evidence(Evidence::FromReports);

pub const DECLARATION: Declaration = Declaration {
    id: "selector-values",
    summary: "Non-string or illegal values in selectors, labels and annotations",
    judges: Kinds::Any,
    // The API server guards its own types.
    routes: &[Route::to_target(Target::CustomResources)],
    codes: &[
        NOT_A_STRING,
        ILLEGAL_KEY,
        ILLEGAL_VALUE,
        UNKNOWN_OPERATOR,
        VALUES_MISFIT,
        NULL_VALUE,
        SELECTOR_AS_LIST,
    ],
    symptoms: SYMPTOMS,
    mutation_setting: Some("fix"),
    ..Declaration::DEFAULT
};

const FIND_IT: &[&str] = &[
    "kubectl get KIND --all-namespaces -o yaml | pitfall check --policy selector-values -",
    "pitfall check --policy selector-values PATH/TO/MANIFESTS",
];

const QUOTE_IT: &str = "Put the value in quotes in the source manifest; `pitfall check --fix` does \
    that. Patching the live object holds only until the next sync.";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["Labels", "ReadString: expects", "or n, but found"],
        example: r#"v1.LabelSelector.MatchLabels: ReadString: expects " or n, but found t"#,
        cause: "One stored object has an unquoted boolean or number as a label value. The \
            controller decodes all objects of the kind together, so it can list none of them.",
        confirm: FIND_IT,
        fix: QUOTE_IT,
    },
    Symptom {
        fragments: &["cannot unmarshal", "into Go struct field", "labels", "of type string"],
        example: "json: cannot unmarshal bool into Go struct field \
            LabelSelector.items.spec.machineConfigPoolSelector.matchLabels of type string",
        cause: "The same fault in today's words. YAML reads an unquoted true, on, yes or 1.10 as \
            a boolean or a number, and a label value must be a string.",
        confirm: FIND_IT,
        fix: QUOTE_IT,
    },
    Symptom {
        fragments: &["cannot unmarshal", "into Go struct field", "annotations", "of type string"],
        example: "json: cannot unmarshal number into Go struct field \
            ObjectMeta.spec.template.metadata.annotations of type string",
        cause: "An annotation's value, such as a port or true, is not in quotes.",
        confirm: FIND_IT,
        fix: QUOTE_IT,
    },
    Symptom {
        fragments: &["cannot unmarshal", "into Go struct field", "selector", "of type string"],
        example: "json: cannot unmarshal bool into Go struct field \
            PodSpec.spec.template.spec.nodeSelector of type string",
        cause: "A value in a node selector, a Service's selector or a requirement is not in quotes.",
        confirm: FIND_IT,
        fix: QUOTE_IT,
    },
    Symptom {
        fragments: &["cannot unmarshal array into Go struct field", "selector of type"],
        example: "json: cannot unmarshal array into Go struct field \
            ServiceMonitorSpec.items.spec.namespaceSelector of type v1.NamespaceSelector",
        cause: "A selector was written with a leading dash, which makes it a list.",
        confirm: FIND_IT,
        fix: "Remove the dash in the source manifest, and merge the items into one selector.",
    },
    Symptom {
        fragments: &["invalid label value"],
        example: r#"invalid label selector: invalid label value: "\"true\"""#,
        cause: "A selector asks for a value that no label can have, often because it was quoted \
            twice. Custom resources store such a selector, and their controller then refuses it.",
        confirm: FIND_IT,
        fix: "Use one pair of quotes. A value has at most 63 letters, digits, '-', '_' and '.', \
            and begins and ends with a letter or digit; it may also be empty.",
    },
    Symptom {
        fragments: &["labels: Invalid value", "a valid label must be an empty string"],
        example: "metadata.labels: Invalid value: \"store-2.1.0+9c1d7ab\": a valid label must be \
            an empty string or consist of alphanumeric characters, '-', '_' or '.'",
        cause: "A label's value has a character that labels cannot hold. Often it is a chart's \
            version, to which Flux appends a plus sign and a revision.",
        confirm: FIND_IT,
        fix: "Replace the character; in a chart, add `| replace \"+\" \"_\"`. An annotation \
            takes any text.",
    },
    Symptom {
        fragments: &["is not a valid", "selector operator"],
        example: r#""in" is not a valid label selector operator"#,
        cause: "Operators are case-sensitive, and a custom resource's schema seldom checks them.",
        confirm: FIND_IT,
        fix: "Write In, NotIn, Exists or DoesNotExist.",
    },
];

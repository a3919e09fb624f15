use pitfall_sdk::declaration::Target;
use pitfall_sdk::prelude::*;

pub const WRONG_TYPE: Code = Code::deny(
    "wrong-type",
    "A value that a rule's path selects has a type that it does not allow.",
)
.evidence(Evidence::FromReports);

pub const DECLARATION: Declaration = Declaration {
    id: "field-types",
    summary: "A wrong type at a path that you name, in resources without a schema",
    judges: Kinds::Any,
    routes: &[Route::to_target(Target::Configured)],
    codes: &[WRONG_TYPE],
    symptoms: &[Symptom {
        fragments: &["failed to list", "cannot unmarshal", "into Go struct field"],
        example: "failed to list *v1.Widget: json: cannot unmarshal string into Go struct field \
                  WidgetSpec.items.spec.replicas of type int32",
        cause: "One stored object has a value of the wrong type, in a field that its CRD does not \
                check. The controller decodes the whole list at once, so it sees no object of that \
                kind.",
        confirm: &["kubectl get KIND --all-namespaces -o yaml"],
        fix: "Correct the value in the source manifest. Then give the field a schema or, if the \
              CRD is not yours, a field-types rule.",
    }],
    // jsonpath-rust brings a regular expression engine and its Unicode tables.
    size_limit_kb: 2000,
    ..Declaration::DEFAULT
};

use crate::support::{Review, object};

const SPEC: &str = "{type: object, properties: {
    size: {type: integer},
    cpu: {x-kubernetes-int-or-string: true},
    tags: {type: object, additionalProperties: {type: string}},
    storage: {type: object, properties: {className: {type: string}}},
    values: {type: object, x-kubernetes-preserve-unknown-fields: true,
             properties: {image: {type: object, properties: {tag: {type: string}}}}},
    plugins: {type: array, x-kubernetes-preserve-unknown-fields: true, items: {type: object}},
    pod: {type: object, properties: {metadata: {type: object}}},
    anything: {x-kubernetes-preserve-unknown-fields: true},
    template: {type: object, x-kubernetes-embedded-resource: true,
               properties: {spec: {type: object}}}}}";

fn review(schema: &str) -> Review {
    let versions = format!(
        "[{{name: v0, served: false}}, {{name: v1, served: true, schema: {{openAPIV3Schema: {schema}}}}}]"
    );
    let spec =
        format!("spec: {{group: example.com, names: {{kind: Queue}}, versions: {versions}}}");
    let definition = object("apiextensions.k8s.io/v1 CustomResourceDefinition", &spec);
    Review { definitions: vec![definition], ..Review::default() }
}

fn outcome(fields: &str) -> String {
    let review = review(&format!("{{type: object, properties: {{spec: {SPEC}}}}}"));
    review.outcome(&object("example.com/v1 Queue", fields))
}

#[test]
fn what_the_api_server_keeps_passes() {
    for fields in [
        "metadata: {name: a, finalizers: [b]}, status: {any: 1}",
        "spec: {size: 1, cpu: 500m, tags: {any: a}, storage: null}",
        "spec: {values: {any: {deep: 1}}, plugins: [{any: 1}], anything: [{a: 1}]}",
        "spec: {template: {apiVersion: v1, kind: Pod, metadata: {name: a}}}",
    ] {
        assert_eq!(outcome(fields), "", "{fields}");
    }
}

#[test]
fn what_it_prunes_or_refuses_is_found() {
    for (fields, expected) in [
        ("spec: {sise: 1}", "warn unknown-field spec.sise: Write size."),
        ("metadata: {lables: {}}", "warn unknown-field metadata.lables: Write labels."),
        ("spec: {className: a}", "warn misplaced-field spec.className: Move it to spec.storage."),
        (
            "spec: {size: big}, status: {any: 1}",
            "deny wrong-type spec.size: Write a whole number, without quotes.",
        ),
        (
            "spec: {plugins: [{}, 1]}",
            "deny wrong-type spec.plugins[1]: Write its fields below it, each as `key: value`.",
        ),
        ("spec: {cpu: 0.5}", "deny wrong-type spec.cpu: Put it in quotes."),
        ("spec: {tags: {a: 1}}", "deny wrong-type spec.tags.a: Put it in quotes."),
        (
            "spec: {pod: {metadata: {labels: {a: b}}}}",
            "warn unknown-field spec.pod.metadata.labels: Remove it, or update the CRD.",
        ),
        // Pruning starts again below a field that the schema names.
        (
            "spec: {values: {image: {digest: a}}}",
            "warn unknown-field spec.values.image.digest: Remove it, or update the CRD.",
        ),
    ] {
        assert_eq!(outcome(fields), expected);
    }
}

#[test]
fn a_stub_names_no_fields_but_still_has_versions() {
    let stub = review("{type: object}");
    assert_eq!(stub.verdict(&object("example.com/v1 Queue", "spec: {a: 1}")), "");
    assert_eq!(stub.verdict(&object("example.com/v0 Queue", "spec: {}")), "deny unknown-api");
}

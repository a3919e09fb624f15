use pitfall_manifest::ProblemKind::{Invalid, NotAManifest, Unread};
use pitfall_manifest::{Form, Manifest};
use pitfall_sdk::Api;

use crate::{item, names, namespace, namespace_json, problems, values};

#[test]
fn a_bad_document_hides_no_other() {
    let manifest = Manifest::read(format!("{}---\na: [\n---\n{}", namespace("a"), namespace("b")));
    assert_eq!(names(&manifest), ["a", "b"]);
    assert_eq!(problems(&manifest), [(Invalid, 6)]);
}

#[test]
fn a_bad_line_of_json_hides_no_other() {
    let (a, b) = (namespace_json("a"), namespace_json("b"));
    for bad in [r#"{"kind" 1}"#, r#"{"kind":"Pod","#, r#"{"kind":"Po"#] {
        for (text, expected) in [
            (format!("{a}\n{bad}\n{b}\n"), vec!["a", "b"]),
            (format!("{bad}\n{a}\n{b}\n"), vec!["a", "b"]),
        ] {
            let manifest = Manifest::read(text.as_str());
            assert_eq!(names(&manifest), expected, "{text}");
            assert_eq!(manifest.problems.len(), 1, "{text}");
            assert!(manifest.problems[0].message.starts_with("invalid JSON"), "{text}");
        }
    }
}

#[test]
fn json_and_yaml_mix() {
    let flow = "{apiVersion: v1, kind: Namespace, metadata: {name: b}}";
    let text = format!("{} # a\n---\n{flow}\n---\n{}", namespace_json("a"), namespace("c"));
    let manifest = Manifest::read(text);
    assert_eq!((names(&manifest), problems(&manifest)), (vec!["a", "b", "c"], vec![]));
}

#[test]
fn a_list_that_breaks_off_keeps_its_earlier_items() {
    let text = format!("apiVersion: v1\nitems:\n{}- a: \"cut", item(&namespace("a")));
    let manifest = Manifest::read(text);
    assert_eq!((names(&manifest), problems(&manifest)), (vec!["a"], vec![(Invalid, 7)]));
}

#[test]
fn a_dump_that_ends_before_its_kind_is_broken_and_keeps_its_items() {
    let items = item(&namespace("a")) + &item(&namespace("b"));
    let manifest = Manifest::read(format!("apiVersion: v1\nitems:\n{items}"));
    assert_eq!((names(&manifest), problems(&manifest)), (vec!["a", "b"], vec![(Invalid, 1)]));
    assert!(manifest.problems[0].message.contains("cut short"), "{:?}", manifest.problems);
    let other = Manifest::read("apiVersion: 1\nitems: [a]\n---\napiVersion: v1\nitems: [a]\n");
    assert_eq!(problems(&other), [(NotAManifest, 1), (NotAManifest, 4)]);
}

#[test]
fn items_take_their_type_from_a_kind_that_follows_them() {
    let yaml = "items:\n- metadata: {name: a}\nkind: PodList\napiVersion: v1\n";
    let json = r#"{"items":[{"metadata":{"name":"a"}}],"kind":"PodList","apiVersion":"v1"}"#;
    for text in [yaml, json] {
        let pod = serde_json::json!({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}});
        assert_eq!(values(&Manifest::read(text)), [pod]);
        assert_eq!(problems(&Manifest::read(text.replace("PodList", "List")))[0].0, Invalid);
    }
}

#[test]
fn other_yaml_is_no_manifest() {
    for (text, reason) in [
        ("replicas: 3\n".into(), "no apiVersion and no kind"),
        (format!("items:\n{}", item(&namespace("a"))), "no apiVersion and no kind"),
        ("apiVersion: v2\nname: chart\n".into(), "no kind"),
        ("apiVersion: v1\nkind: Pod\npatch: x\n".into(), "no metadata"),
        (
            "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n".into(),
            "no metadata",
        ),
        (r#"[{"op": "add"}]"#.into(), "bare list"),
        ("just words".into(), "single value"),
    ] {
        let manifest = Manifest::read(text);
        assert_eq!((names(&manifest), problems(&manifest)), (vec![], vec![(NotAManifest, 1)]));
        assert!(manifest.problems[0].message.contains(reason), "{:?}", manifest.problems);
    }
}

#[test]
fn a_slip_in_the_first_lines_is_a_broken_manifest() {
    for (right, wrong, line, cause) in [
        ("metadata", "metdata", 3, "metadata is misspelt as \"metdata\""),
        ("metadata", "meta_data", 3, "metadata is misspelt"),
        ("apiVersion", "apiversion", 1, "apiVersion is misspelt"),
        ("kind", "Kind", 2, "kind is misspelt"),
        ("apiVersion", " apiVersion", 1, "indented more"),
        ("apiVersion: ", "apiVersion:", 1, "no colon and space"),
        ("  name", "name", 4, "indent the name"),
    ] {
        let manifest = Manifest::read(namespace("a").replace(right, wrong));
        assert_eq!(problems(&manifest), [(Invalid, line)], "{wrong}");
        assert!(manifest.problems[0].message.contains(cause), "{:?}", manifest.problems);
    }
    for (right, other) in
        [("apiVersion", "version"), ("apiVersion", "api_version"), ("metadata", "data")]
    {
        let manifest = Manifest::read(namespace("a").replace(right, other));
        assert_eq!(problems(&manifest), [(NotAManifest, 1)], "{other}");
    }
}

#[test]
fn the_objects_of_a_review_for_gator_give_its_kind_and_operation() {
    let review = |fields: &str| {
        let fields =
            fields.replace("JOB", "{apiVersion: batch/v1, kind: Job, metadata: {name: a}}");
        Manifest::read(format!(
            "apiVersion: admission.k8s.io/v1beta1\nkind: AdmissionReview\nrequest: {{{fields}}}"
        ))
    };
    for (fields, operation) in [
        ("operation: UPDATE, object: JOB", "UPDATE"),
        ("object: JOB", "CREATE"),
        ("object: JOB, oldObject: JOB", "UPDATE"),
        ("object: null, oldObject: JOB", "DELETE"),
    ] {
        let manifest = review(fields);
        let object = &manifest.objects[0];
        assert_eq!([&object.api_version, &object.kind, &object.name], ["batch/v1", "Job", "a"]);
        assert_eq!(object.request().operation.as_str(), operation);
    }
    for fields in ["operation: CREATE", "object: {}", "operation: MAKE, object: JOB"] {
        assert_eq!(problems(&review(fields)), [(Invalid, 3)], "{fields}");
    }
}

#[test]
fn configuration_files_need_no_metadata() {
    let text = "apiVersion: kubeadm.k8s.io/v1beta4\nkind: InitConfiguration\n---\n\
                apiVersion: kubelet.config.k8s.io/v1beta1\nkind: KubeletConfiguration\n---\n\
                apiVersion: example.com/v2\nkind: Agent\n";
    assert_eq!(problems(&Manifest::read(text)), [(NotAManifest, 7)]);
    let manifest = Manifest::read_with(text, &[Api::document("example.com/v1", "Agent")]);
    let forms: Vec<_> = manifest.objects.into_iter().map(|object| object.form).collect();
    assert_eq!(forms, [Form::Document, Form::Document, Form::Document]);
}

#[test]
fn text_that_kubectl_drops_is_noted() {
    let indented = format!("  {}", namespace("a").replace('\n', "\n  "));
    let manifest = Manifest::read(format!("{}\nspec: {{}}\n", indented.trim_end()));
    assert_eq!((names(&manifest), problems(&manifest)), (vec!["a"], vec![(Unread, 5)]));
}

#[test]
fn an_object_that_the_next_one_overwrites_is_noted() {
    let manifest = Manifest::read(format!("# c\n{}{}", namespace("a"), namespace("b")));
    assert_eq!((names(&manifest), problems(&manifest)), (vec!["b"], vec![(Unread, 6)]));
    let nested = format!("owner:\n  apiVersion: v1\n{}", namespace("a"));
    assert_eq!(problems(&Manifest::read(nested)), []);
}

#[test]
fn nothing_echoes_a_secret() {
    let secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  k: ";
    let broken = [
        "*hunter2",
        "!!int hunter2",
        "!!binary hunter2",
        "!hunter2!x y",
        "\"hunter2",
        "@hunter2",
        "hunter2: x: y",
        "\"\\hunter2\"",
        "{[hunter2]: x}",
        "|hunter2",
        "{<<: hunter2}",
        "[hunter2",
        "x\n%hunter2 y\n",
        "{{ hunter2 }}",
        "!<hunter2 x",
        "hunter2\0",
    ];
    let json = [r#"{"k": hunter2 "x"}"#, r#"{"k": "hunter2\ud800"}"#, r#"{"k": "hunter2"#];
    let review = r#"{"operation": "hunter2", "kind": {"kind": "Secret"}}"#;
    let broken = broken.iter().map(|value| format!("{secret}{value}"));
    for text in broken.chain(json.map(String::from)).chain([review.into()]) {
        let manifest = Manifest::read(text.as_str());
        assert!(!manifest.problems.is_empty(), "{text}");
        assert!(!format!("{manifest:?}").contains("unter2"), "{manifest:?}");
    }
    assert!(!format!("{:?}", Manifest::read(format!("{secret}hunter2"))).contains("hunter2"));
}

#[test]
fn damage_from_copying_and_merging_is_named() {
    for (text, kind, line, cause) in [
        (format!("```yaml\n{}```\n", namespace("a")), Invalid, 1, "code fence"),
        (namespace("a") + "<<<<<<< HEAD\na: 1\n=======\n", Invalid, 5, "merge conflict"),
        (namespace("a").replace("name: ", "name:\u{a0}"), Invalid, 4, "no-break space"),
        (namespace("a").replace("  ", "\u{a0} "), Invalid, 4, "no-break space"),
        ("image:\n\u{a0} tag: v1\n".into(), NotAManifest, 2, "no-break space"),
        (namespace("\x1b[32ma\x1b[0m"), Invalid, 4, "colour code"),
    ] {
        let manifest = Manifest::read(text);
        assert_eq!(problems(&manifest), [(kind, line)]);
        assert!(manifest.problems[0].message.contains(cause), "{:?}", manifest.problems);
    }
}

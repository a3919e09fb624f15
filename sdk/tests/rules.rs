//! The rules that the sdk keeps for every policy, tried on one that does as its object says.

use std::borrow::Cow;
use std::cell::Cell;

use pitfall_sdk::cluster::{NoCluster, Source, Unavailable};
use pitfall_sdk::prelude::*;
use pitfall_sdk::verdict::{MAX_MESSAGE_BYTES, MAX_WARNING_BYTES, MAX_WARNINGS_BYTES, Verdict};
use pitfall_sdk::{Configured, Linked};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const BAD: Code = Code::deny("bad", "Listed in spec.bad.");
const ODD: Code = Code::warn("odd", "Listed in spec.odd.");
const NAMESPACES: Lookup = Lookup::all(api::NAMESPACE);

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Puppet {
    mark_it: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Spec {
    bad: Vec<String>,
    odd: Vec<String>,
    guessed: bool,
    look: bool,
}

#[derive(Deserialize)]
struct Widget {
    spec: Spec,
}

impl Policy for Puppet {
    const README: &str = "";
    const DECLARATION: &Declaration = &Declaration {
        id: "puppet",
        judges: Kinds::Only(&[Api::namespaced("example.com/v1", "Widget", "widgets")]),
        lookups: &[NAMESPACES],
        codes: &[BAD, ODD],
        ..Declaration::DEFAULT
    };

    fn check(&self, request: &Request, cluster: &Cluster, report: &mut Report) -> Checked {
        let Widget { spec } = request.object.read()?;
        for (code, texts) in [(BAD, &spec.bad), (ODD, &spec.odd)] {
            for (index, text) in texts.iter().enumerate() {
                let path = path!["spec", code.name, index];
                report.add(code, path, format!("is {text}."), "Mend it.").certain_if(!spec.guessed);
            }
        }
        if spec.look {
            cluster.derive(|cluster| cluster.list_metadata(&NAMESPACES));
        }
        if self.mark_it {
            report.mutate(json!({"marked": true}));
        }
        Ok(())
    }
}

/// Fails every look-up with a host's error text.
struct Failing {
    error: &'static str,
    calls: Cell<usize>,
}

fn failing(error: &'static str) -> Failing {
    Failing { error, calls: Cell::new(0) }
}

impl Source for Failing {
    fn list(&self, _: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        self.calls.set(self.calls.get() + 1);
        Unavailable::unless_not_installed(self.error).map(|()| Vec::new())
    }

    fn is_complete(&self) -> bool {
        true
    }
}

fn create(spec: Value) -> Value {
    json!({
        "operation": "CREATE",
        "kind": {"group": "example.com", "version": "v2", "kind": "Widget"},
        "userInfo": {"username": "someone"},
        "object": {"spec": spec},
    })
}

fn update(old: Value, new: Value) -> Value {
    with(with(create(new), "operation", json!("UPDATE")), "oldObject", json!({"spec": old}))
}

fn with(mut request: Value, key: &str, value: Value) -> Value {
    request[key] = value;
    request
}

fn respond_in(source: &dyn Source, request: &Value, settings: Value) -> Verdict {
    let payload = json!({"request": request, "settings": settings}).to_string();
    Linked::of::<Puppet>().respond(payload.as_bytes(), source)
}

fn respond(request: &Value, settings: Value) -> Verdict {
    respond_in(&NoCluster, request, settings)
}

/// How many denials and how many warnings there are.
fn counts(verdict: &Verdict) -> (usize, usize) {
    assert_eq!(verdict.accepted, verdict.message.is_none());
    (verdict.message.iter().flat_map(|message| message.lines()).count(), verdict.warnings.len())
}

#[test]
fn what_could_cause_an_outage_passes_unseen() {
    let spec = json!({"bad": ["x"], "look": true});
    let terminating =
        json!({"metadata": {"deletionTimestamp": "2026-01-01T00:00:00Z"}, "spec": spec});
    let source = failing("down");
    for (key, value) in [
        ("operation", json!("DELETE")),
        ("operation", json!("CONNECT")),
        ("subResource", json!("status")),
        ("kind", json!({"group": "example.org", "version": "v1", "kind": "Widget"})),
        ("object", terminating),
    ] {
        let request = with(create(spec.clone()), key, value);
        assert_eq!(
            counts(&respond_in(&source, &request, json!({"onError": "deny"}))),
            (0, 0),
            "{key}"
        );
    }
    assert_eq!(source.calls.get(), 0);
    assert_eq!(counts(&respond_in(&source, &create(spec), json!({}))), (1, 1));
}

#[test]
fn an_object_that_is_being_deleted_is_judged_offline_but_not_in_a_recorded_write() {
    let object =
        json!({"metadata": {"deletionTimestamp": "2026-01-01T00:00:00Z"}, "spec": {"bad": ["x"]}});
    let policy = Configured::new::<Puppet>("{}").unwrap();
    let findings = |request| policy.judge(&request, &Cluster::new(&NoCluster)).findings.len();
    let (file, review) =
        (object.to_string(), with(create(json!({})), "object", object).to_string());
    assert_eq!(findings(Request::create("example.com/v1", "Widget", &file)), 1);
    assert_eq!(findings(Request::recorded(&review).unwrap()), 0);
}

#[test]
fn an_unreadable_neighbour_blocks_no_request() {
    struct OneUnreadable;
    impl Source for OneUnreadable {
        fn list(&self, _: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
            Ok(vec![r#"{"metadata": {"name": []}}"#.into(), r#"{"metadata": {}}"#.into()])
        }

        fn is_complete(&self) -> bool {
            true
        }
    }

    let request = create(json!({"look": true}));
    assert_eq!(counts(&respond_in(&OneUnreadable, &request, json!({"onError": "deny"}))), (0, 0));
    let cluster = Cluster::new(&OneUnreadable);
    assert_eq!(cluster.list_metadata(&NAMESPACES).map(|listed| listed.len()), Some(1));
    assert!(cluster.has_passed_over(api::NAMESPACE) && !cluster.has_passed_over(api::POD));
}

#[test]
fn only_new_faults_block_an_update() {
    for (new, settings, expected) in [
        (json!(["x"]), json!({}), (0, 1)),
        (json!(["y", "x"]), json!({}), (1, 1)),
        (json!(["x", "x"]), json!({}), (1, 1)),
        (json!(["x"]), json!({"strict": true}), (1, 0)),
    ] {
        let request = update(json!({"bad": ["x"]}), json!({"bad": new}));
        assert_eq!(counts(&respond(&request, settings)), expected, "{new}");
    }
}

#[test]
fn an_old_object_with_too_many_faults_to_list_blocks_nothing() {
    let faults: Vec<_> = (0..Report::MAX_FINDINGS + 10).map(|n| n.to_string()).collect();
    let request = update(json!({"bad": faults}), json!({"bad": faults[5..]}));
    assert!(respond(&request, json!({})).accepted);
}

#[test]
fn what_was_not_checked_is_said() {
    let unreadable = create(json!({"bad": "hunter2"}));
    assert_eq!(
        respond(&unreadable, json!({})).warnings,
        ["puppet/not-checked: spec.bad is a string where a list belongs, so the object was not \
          fully checked. Correct the field; if it is valid, report this as a bug."]
    );
    assert_eq!(counts(&respond(&unreadable, json!({"onError": "deny"}))), (1, 0));

    let (looks, down) = (create(json!({"look": true})), failing("Host error: timed out"));
    let warnings = respond_in(&down, &looks, json!({})).warnings;
    assert!(
        warnings[0].contains("because looking up namespaces failed: timed out."),
        "{warnings:?}"
    );
    assert_eq!(counts(&respond_in(&down, &looks, json!({"onError": "deny"}))), (1, 0));

    for payload in [&b""[..], b"\xff", b"{}", br#"{"request": 1, "settings": {"x": 1}}"#] {
        assert_eq!(counts(&Linked::of::<Puppet>().respond(payload, &NoCluster)), (0, 1));
    }
}

#[test]
fn a_kind_that_is_not_installed_is_an_answer() {
    for (error, warnings) in [
        ("Callback evaluation failure: Cannot find resource v1/Namespace", 0),
        ("error finding resource v1 / Namespace: ApiError: not found, code: 404", 0),
        ("error finding resource v1 / Namespace: ApiError: unavailable, code: 503", 1),
    ] {
        let verdict = respond_in(&failing(error), &create(json!({"look": true})), json!({}));
        assert_eq!(counts(&verdict), (0, warnings), "{error}");
    }
}

#[test]
fn the_audit_scanner_gets_a_refusal_for_a_warning() {
    let audit = |spec| respond(&with(create(spec), "userInfo", json!({})), json!({"markIt": true}));
    assert_eq!(audit(json!({"odd": ["x"]})).code, Some(400));
    assert_eq!(audit(json!({"bad": 1})).code, Some(500));
    let clean = audit(json!({}));
    assert!(clean.accepted && clean.mutated.is_none());
}

#[test]
fn settings_tune_levels_but_never_make_a_guess_a_denial() {
    for (guessed, settings, expected) in [
        (false, json!(null), (1, 1)),
        (false, json!({"levels": {"odd": "deny"}}), (2, 0)),
        (false, json!({"levels": {"bad": "warn", "odd": "off"}}), (0, 1)),
        (false, json!({"levels": {"odd": "deny"}, "warnOnly": true}), (0, 2)),
        (false, json!({"levels": {"odd": false}}), (1, 0)),
        (true, json!({"levels": {"odd": "deny"}}), (0, 2)),
    ] {
        let request = create(json!({"bad": ["x"], "odd": ["y"], "guessed": guessed}));
        assert_eq!(counts(&respond(&request, settings.clone())), expected, "{settings}");
    }
}

#[test]
fn wrong_settings_are_refused_with_the_nearest_right_one() {
    for (settings, expected) in [
        (r#"{"mark_it": true}"#, r#"unknown setting "mark_it"; did you mean "markIt"?"#),
        (r#"{"stirct": true}"#, r#"unknown setting "stirct"; did you mean "strict"?"#),
        (
            r#"{"levels": {"od": "off"}}"#,
            r#"levels has the unknown code "od"; did you mean "odd"?"#,
        ),
        (r#"{"markIt": "yes"}"#, "markIt is a string where a boolean belongs"),
        (r#"{"onError": "block"}"#, "onError is not `warn` or `deny`"),
        (r#"{"onError": false}"#, "onError is a boolean where a string belongs"),
        (r#"{"levels": {"odd": true}}"#, "levels.odd is not `deny`, `warn` or `off`"),
        ("[]", "settings are a list, not an object"),
    ] {
        assert_eq!(Configured::new::<Puppet>(settings).err().as_deref(), Some(expected));
    }
}

#[test]
fn a_denial_carries_no_mutation() {
    let mutated = |spec| respond(&create(spec), json!({"markIt": true})).mutated;
    assert_eq!(mutated(json!({})), Some(json!({"marked": true})));
    assert_eq!(mutated(json!({"bad": ["x"]})), None);
}

#[test]
fn a_run_looks_up_once_and_tells_every_object_of_the_gap() {
    let (source, policy) = (failing("down"), Configured::new::<Puppet>("{}").unwrap());
    let cluster = Cluster::new(&source);
    let gaps = [true, false, true].map(|look| {
        let object = json!({"spec": {"look": look}}).to_string();
        policy.judge(&Request::create("example.com/v1", "Widget", &object), &cluster).gaps.len()
    });
    assert_eq!((gaps, source.calls.get()), ([1, 0, 1], 1));
}

#[test]
fn findings_past_the_limit_are_counted_and_admitted_to() {
    let verdict = respond(&create(json!({"bad": vec!["x"; Report::MAX_FINDINGS + 1]})), json!({}));
    let (message, listed) = (verdict.message.as_deref().unwrap(), counts(&verdict).0 - 1);
    let more = Report::MAX_FINDINGS - listed;
    assert!(message.ends_with(&format!("puppet: and {more} more; `pitfall check` lists all.")));
    assert!(verdict.warnings[0].contains("too many faults to list"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn responses_are_bounded_and_printable(texts in prop::collection::vec("[a é\\n\\x1b.🦀]{0,700}", 1..40)) {
        let verdict = respond(&create(json!({"bad": texts, "odd": texts})), json!({}));
        let message = verdict.message.unwrap();
        prop_assert!(message.len() <= MAX_MESSAGE_BYTES);
        prop_assert!(message.lines().all(|line| line.starts_with("puppet")));
        prop_assert!(verdict.warnings.concat().len() <= MAX_WARNINGS_BYTES);
        for warning in verdict.warnings {
            prop_assert!(warning.len() <= MAX_WARNING_BYTES && !warning.contains(char::is_control));
        }
    }
}

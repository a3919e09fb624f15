//! A bundle of two policies that do as their object says.

use std::borrow::Cow;
use std::cell::Cell;

use pitfall_sdk::cluster::{NoCluster, Source, Unavailable};
use pitfall_sdk::prelude::*;
use pitfall_sdk::verdict::Verdict;
use pitfall_sdk::{Bundle, Linked};
use serde_json::{Value, json};

const BAD: Code = Code::deny("bad", "The object says so.");
const NAMESPACES: Lookup = Lookup::all(api::NAMESPACE);
const BUNDLE: Bundle =
    Bundle::new("both", &[Linked::of::<Member<true>>(), Linked::of::<Member<false>>()]);

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Member<const IS_FIRST: bool> {}

#[derive(Deserialize)]
struct Orders {
    #[serde(default)]
    fail: bool,
    #[serde(default)]
    look: bool,
}

impl<const IS_FIRST: bool> Policy for Member<IS_FIRST> {
    const README: &str = "";
    const DECLARATION: &Declaration = &Declaration {
        id: if IS_FIRST { "first" } else { "second" },
        judges: Kinds::Any,
        lookups: &[NAMESPACES],
        codes: &[BAD],
        ..Declaration::DEFAULT
    };

    fn check(&self, request: &Request, cluster: &Cluster, report: &mut Report) -> Checked {
        let orders: Orders = request.object.read()?;
        if orders.look {
            cluster.list_metadata(&NAMESPACES);
        }
        if orders.fail {
            report.add(BAD, path!["fail"], "is true.", "Unset it.");
        }
        Ok(())
    }
}

/// Counts look-ups, and fails each with its text.
struct Host(&'static str, Cell<usize>);

impl Source for Host {
    fn list(&self, _: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        self.1.set(self.1.get() + 1);
        Err(Unavailable::Failed(self.0.into()))
    }

    fn is_complete(&self) -> bool {
        true
    }
}

/// The findings that deny and those that warn, each as `policy/code`.
fn names(verdict: &Verdict) -> [Vec<String>; 2] {
    let name = |line: &str| line.split_once(':').unwrap().0.to_owned();
    let denials = verdict.message.as_deref().unwrap_or_default().lines().map(name);
    let warnings = verdict.warnings.iter().map(|line| name(line));
    [denials.collect(), warnings.filter(|name| !name.ends_with(')')).collect()]
}

fn answer(object: Value, settings: Value, source: &dyn Source) -> [Vec<String>; 2] {
    let request = json!({
        "operation": "CREATE",
        "kind": {"group": "example.com", "version": "v1", "kind": "Widget"},
        "userInfo": {"username": "alice"},
        "object": object,
    });
    let payload = json!({"request": request, "settings": settings}).to_string();
    names(&BUNDLE.respond(payload.as_bytes(), source))
}

fn on_a_fault(settings: Value) -> [Vec<String>; 2] {
    answer(json!({"fail": true}), settings, &NoCluster)
}

#[test]
fn each_member_speaks_under_its_own_id_and_settings() {
    let (first, second) = ("first/bad", "second/bad");
    assert_eq!(on_a_fault(json!({})), [vec![first, second], vec![]]);
    assert_eq!(on_a_fault(json!({"first": {"warnOnly": true}})), [[second], [first]]);
    assert_eq!(on_a_fault(json!({"second": {"levels": {"bad": "warn"}}})), [[first], [second]]);
    assert_eq!(on_a_fault(json!({"first": {"enabled": false}})), [vec![second], vec![]]);
    assert_eq!(on_a_fault(json!({"first": null, "lookups": null})), on_a_fault(json!({})));
}

#[test]
fn the_bundles_warn_only_overrides_every_member() {
    let settings = json!({"warnOnly": true, "first": {"warnOnly": false}});
    assert_eq!(on_a_fault(settings), [vec![], vec!["first/bad", "second/bad"]]);
}

#[test]
fn a_member_overrides_the_other_shared_settings() {
    let settings = json!({"onError": "deny", "first": {"onError": "warn"}});
    let answer = answer(json!({"fail": "unreadable"}), settings, &NoCluster);
    assert_eq!(answer, [["second/not-checked"], ["first/not-checked"]]);
}

#[test]
fn the_setting_decides_what_is_looked_up_and_which_failures_are_told() {
    let not_granted = "Policy has not been granted access to Kubernetes v1/Namespace resources";
    for (lookups, error, calls, warnings) in [
        (json!(false), "down", 0, 0),
        (json!(null), not_granted, 1, 0),
        (json!(null), "down", 1, 2),
        (json!(true), not_granted, 1, 2),
    ] {
        let host = Host(error, Cell::new(0));
        let [_, told] = answer(json!({"look": true}), json!({"lookups": lookups}), &host);
        assert_eq!((host.1.get(), told.len()), (calls, warnings), "{lookups}, {error}");
    }
}

#[test]
fn an_unreadable_request_is_refused_if_any_member_would_refuse_it() {
    let answer = |settings: Value| {
        let payload = json!({"request": 1, "settings": settings}).to_string();
        BUNDLE.respond(payload.as_bytes(), &NoCluster)
    };
    assert_eq!(names(&answer(json!({}))), [vec![], vec!["first/not-checked"]]);
    let refusal = answer(json!({"second": {"onError": "deny"}}));
    assert_eq!(names(&refusal), [vec!["second/not-checked"], vec![]]);
    let off = json!({"enabled": false});
    let silence = answer(json!({"first": off, "second": off}));
    assert!(silence.accepted && silence.warnings.is_empty());
}

#[test]
fn invalid_settings_are_explained_and_deny_nothing() {
    for (settings, cause) in [
        (json!([]), "not an object"),
        (json!({"frist": {}}), r#"did you mean "first"?"#),
        (json!({"first": true}), "first is a boolean, not an object"),
        (json!({"lookups": "yes"}), "lookups is a string where a boolean belongs"),
        (json!({"second": {"enabled": 0}}), "in second, enabled is a number"),
        (json!({"second": {"enabled": false, "levels": {"bda": "off"}}}), "in second, levels has"),
    ] {
        let error = BUNDLE.validate_settings(&settings.to_string()).unwrap_err();
        assert!(error.contains(cause), "{error}");
        assert_eq!(on_a_fault(settings), [vec![], vec!["both/not-checked"]]);
    }
}

#[test]
fn the_schema_holds_each_members_settings_under_its_id() {
    let schema = BUNDLE.settings_schema();
    let keys = Vec::from_iter(schema["properties"].as_object().unwrap().keys());
    assert_eq!(keys.len(), 6, "{keys:?}");
    for key in ["lookups", "onError", "strict", "warnOnly"] {
        assert!(schema["properties"][key]["description"].is_string(), "{key}");
    }
    let member = &schema["properties"]["second"]["properties"];
    assert_eq!(member["enabled"]["type"], "boolean");
    assert!(member["levels"]["properties"]["bad"].is_object());
}

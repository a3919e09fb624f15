//! A policy and a host as someone else would write them against the released sdk. They name as
//! much of it as they can, in the ways that additions break: struct literals, patterns without
//! `..`, matches without `_`, trait implementations, and names beside the prelude's.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::rc::Rc;

use pitfall_sdk::cluster::{Before, Gap, NoCluster, Source, Unavailable};
use pitfall_sdk::declaration::{NOT_CHECKED, Phase, Target};
use pitfall_sdk::finding::Link;
use pitfall_sdk::prelude::*;
use pitfall_sdk::selector::{self, Requirement};
use pitfall_sdk::view::{self, Raw, Unreadable};
use pitfall_sdk::{
    Configured, Finding, GroupVersionKind, Judgement, Level, Linked, Segment, flags, labels,
    settings, text, verdict,
};
use serde_json::json;

const WIDGET: Api =
    Api { api_version: "example.com/v1", kind: "Widget", resource: "widgets", namespaced: true };
const GADGET: Api = Api::cluster_scoped("example.com/v1", "Gadget", "gadgets");
const TEAMS: Lookup =
    Lookup::all(api::NAMESPACE).labelled(&[("team", "yes")]).fields(&["status.phase"]);
const NO_TEAM: Code = Code::deny("no-team", "The selector matches no team.");
const VERBOSE: Code = Code::warn("verbose", "The log level is high.");

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct WidgetTeams {
    /// The oldest release in use.
    since: Option<Version>,
    /// Drop the arguments.
    quieten: bool,
}

#[derive(Deserialize)]
struct Widget<'a> {
    #[serde(borrow)]
    spec: OrEmpty<Spec<'a>>,
}

#[derive(Default, Deserialize)]
struct Spec<'a> {
    selector: OrEmpty<Selector>,
    args: List<String>,
    #[serde(borrow)]
    extra: Option<Raw<'a>>,
}

#[derive(Deserialize)]
struct Team {
    status: OrEmpty<Status>,
}

#[derive(Default, Deserialize)]
struct Status {
    phase: Text,
}

/// Names that a later prelude might have too.
struct Neighbour(Labels);
struct Presence(Option<Vec<Neighbour>>);

struct Rule<'a> {
    request: &'a Request<'a>,
    cluster: &'a Cluster<'a>,
}

impl Policy for WidgetTeams {
    const README: &str = "# widget-teams";
    const DECLARATION: &Declaration = &Declaration {
        id: "widget-teams",
        summary: "Widgets that select no team",
        judges: Kinds::Only(&[WIDGET]),
        operations: &[Operation::Create, Operation::Update],
        subresources: &["status"],
        routes: &[
            Route::to(&[WIDGET])
                .on(&[Operation::Create])
                .labelled(&[("a", "b")])
                .only("default", "widget")
                .requiring(GADGET)
                .when(&[Condition { name: "has-spec", expression: "has(object.spec)" }]),
            Route::to_target(Target::CustomResources).named("late").last_mutating(),
            Route::to_target(Target::Configured).named("audit").audit_only(),
        ],
        lookups: &[TEAMS],
        codes: &[NO_TEAM, VERBOSE],
        symptoms: &[Symptom {
            fragments: &["no team"],
            example: "no team was found",
            cause: "The selector is wrong.",
            confirm: &["kubectl get namespaces"],
            fix: "Correct it.",
        }],
        mutation_setting: Some("quieten"),
        judges_terminating: false,
        size_limit_kb: 300,
        ..Declaration::DEFAULT
    };

    fn check(&self, request: &Request, cluster: &Cluster, report: &mut Report) -> Checked {
        let Widget { spec: OrEmpty(spec) } = request.object.read()?;
        if spec.extra.is_some_and(|extra| view::fields_of(extra.get()).is_none()) {
            return Err(Unreadable::new(path!["extra"], "is no object").within(&path!["spec"]));
        }
        Rule { request, cluster }.selects_a_team(&spec.selector, report)?;
        for (index, level) in flags::values(&spec.args, "v") {
            if self.quieten {
                report.mutate(json!({"spec": {}}));
            }
            let problem = format!("sets the level {}.", quote(level));
            report.add(VERBOSE, path!["spec", "args"].at(index), problem, "Lower it.").quotable();
        }
        Ok(())
    }

    fn validate(&self) -> Result<(), String> {
        match self.since {
            Some(Version { major: 0, minor }) => Err(format!("0.{minor} is too old")),
            _ => Ok(()),
        }
    }
}

pitfall_sdk::module!(WidgetTeams);

impl Rule<'_> {
    fn selects_a_team(&self, selector: &Selector, report: &mut Report) -> Checked {
        let teams: Rc<Presence> = self.cluster.derive(active_teams);
        let Some(teams) = &teams.0 else { return Ok(()) };
        if !teams.iter().any(|team| selector.matches(&team.0)) {
            let name = self.request.object.metadata()?.name.to_string();
            report
                .add(NO_TEAM, path!["spec", "selector"], "matches no team.", "Correct it.")
                .certain_if(self.cluster.is_complete())
                .identified_by(selector.to_string())
                .with_chain(vec![Link { blocker: name, blocked: "b".into(), what: "c".into() }]);
        }
        Ok(())
    }
}

fn active_teams(cluster: &Cluster) -> Presence {
    let active = |Listed { metadata, view }: Listed<Team>| {
        let is_new = match cluster.before(api::NAMESPACE, &metadata) {
            Before::Absent => true,
            Before::Unknown | Before::Was(_) => false,
        };
        let labels = metadata.labels.of_namespace(&metadata.name);
        (is_new || view.status.phase == "Active").then_some(Neighbour(labels))
    };
    Presence(cluster.list(&TEAMS).map(|teams| teams.into_iter().filter_map(active).collect()))
}

/// Has only the methods that the release required.
struct Namespaces(Result<&'static str, Unavailable>);

impl Source for Namespaces {
    fn list(&self, lookup: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
        assert_eq!(lookup.label_selector().as_deref(), Some("team=yes"));
        self.0.clone().map(|json| vec![Cow::Borrowed(json)])
    }

    fn is_complete(&self) -> bool {
        true
    }
}

const RED: &str =
    r#"{"metadata": {"name": "red", "labels": {"team": "yes"}}, "status": {"phase": "Active"}}"#;

fn widget(team: &str) -> String {
    let selector = json!({"matchLabels": {labels::NAMESPACE_NAME: team}});
    json!({"metadata": {"name": "w"}, "spec": {"selector": selector, "args": ["-v=9"]}}).to_string()
}

fn levels(findings: &[Finding]) -> Vec<(&str, &str)> {
    let word = |level| match level {
        Level::Deny => "deny",
        Level::Warn => "warn",
    };
    findings.iter().map(|finding| (finding.code, word(finding.level))).collect()
}

#[test]
fn it_judges_creates_and_updates() {
    let policy = Configured::new::<WidgetTeams>(r#"{"since": "1.30"}"#).unwrap();
    let source = Namespaces(Ok(RED));
    let judge = |request: &Request| policy.judge(request, &Cluster::new(&source)).findings;
    let (red, blue) = (widget("red"), widget("blue"));
    let create = |json| Request::create(WIDGET.api_version, WIDGET.kind, json);

    assert_eq!(levels(&judge(&create(&red))), [("verbose", "warn")]);
    let findings = judge(&create(&blue));
    assert_eq!(levels(&findings), [("no-team", "deny"), ("verbose", "warn")]);
    assert_eq!(findings[0].message(), "spec.selector matches no team.");
    assert_eq!(findings[0].chain[0].blocker, "w");
    assert_eq!(levels(&judge(&create(&blue).replacing(&red)))[0], ("no-team", "deny"));
    assert_eq!(levels(&judge(&create(&blue).replacing(&blue)))[1], ("no-team", "warn"));
    assert_eq!(judge(&create(r#"{"spec": {"extra": 1}}"#))[0].code, NOT_CHECKED.name);
}

#[test]
fn it_tells_of_gaps() {
    let policy = Configured::new::<WidgetTeams>("{}").unwrap();
    let object = widget("blue");
    let request = Request::create(WIDGET.api_version, WIDGET.kind, &object);
    let down = Namespaces(Err(Unavailable::Failed("down".into())));
    for (source, expected) in [(&NoCluster as &dyn Source, "none"), (&down, "down")] {
        let Judgement { gaps, .. } = policy.judge(&request, &Cluster::new(source));
        let [Gap { api, cause }] = &gaps[..] else { panic!("{gaps:?}") };
        let cause = match cause {
            Unavailable::NotSupplied => "none",
            Unavailable::Failed(cause) => cause,
        };
        assert_eq!((*api, cause), (api::NAMESPACE, expected));
        assert_eq!(policy.not_checked(&gaps[0]).code, "not-checked");
    }
}

#[test]
fn it_answers_as_a_module() {
    let linked = Linked::of::<WidgetTeams>();
    let respond = |team: &str, settings: &str| {
        let payload = format!(
            r#"{{"settings": {settings}, "request": {{"operation": "CREATE", "object": {},
                "kind": {{"group": "example.com", "version": "v1", "kind": "Widget"}},
                "userInfo": {{"username": "alice"}}}}}}"#,
            widget(team)
        );
        linked.respond(payload.as_bytes(), &Namespaces(Ok(RED)))
    };
    let verdict::Verdict { accepted, message, code, .. } = respond("blue", "{}");
    assert_eq!((accepted, code), (false, Some(400)));
    assert_eq!(verdict::codes_in(message.as_deref()), BTreeSet::from(["no-team"]));
    assert!(respond("blue", r#"{"warnOnly": true}"#).accepted);
    assert!(respond("blue", r#"{"levels": {"no-team": "off"}}"#).accepted);
    assert_eq!(respond("red", r#"{"quieten": true}"#).mutated, Some(json!({"spec": {}})));

    assert_eq!(linked.configure(r#"{"since": "0.9"}"#).err().unwrap(), "0.9 is too old");
    let common: [&str; 4] = settings::COMMON_KEYS;
    assert!(common.iter().all(|key| linked.settings_schema()["properties"][key].is_object()));
}

#[test]
fn its_declaration_reads_back() {
    let declaration = WidgetTeams::DECLARATION;
    let describe = |route: &Route| {
        let target = match route.target {
            Target::Apis(apis) => apis[0].resource,
            Target::CustomResources => "*",
            Target::Configured => "",
        };
        let phase = match route.phase {
            Phase::Validating => 0,
            Phase::LastMutating => 1,
            Phase::AuditOnly => 2,
        };
        (target, phase)
    };
    let routes = Vec::from_iter(declaration.routes.iter().map(describe));
    assert_eq!(routes, [("widgets", 0), ("*", 1), ("", 2)]);
    let writes = |operation: &Operation| match operation {
        Operation::Create | Operation::Update => true,
        Operation::Delete | Operation::Connect => false,
    };
    assert!(declaration.operations.iter().all(writes));
    let kind = GroupVersionKind {
        group: "example.com".into(),
        version: "v2".into(),
        kind: "Widget".into(),
    };
    match declaration.judges {
        Kinds::Any => panic!("it names its kinds"),
        Kinds::Only(apis) => assert!(apis[0].is(&kind)),
    }
    assert_eq!(declaration.code("verbose").unwrap().level.as_str(), "warn");
}

#[test]
fn the_helpers_keep_their_meaning() {
    let requirement = Requirement {
        key: OrEmpty("a".into()),
        operator: OrEmpty(selector::OPERATORS[0].into()),
        values: vec!["b".into()],
    };
    let selector =
        Selector { match_labels: Labels::default(), match_expressions: OrEmpty(vec![requirement]) };
    assert!(selector.matches(&Labels::from_iter([("a", "b")])) && selector.fault().is_none());
    assert!(selector::misfit("Exists", 1).is_some() && selector::illegal_key("a b").is_some());
    assert!(labels::key_fault("a/b").is_none() && labels::value_fault("-").is_some());

    let Err(Unreadable { path, problem }) =
        Object::new(r#"{"spec": {"args": [1]}}"#).read::<Widget>()
    else {
        panic!("a number was read as a string")
    };
    let segments = path.segments().iter().map(|segment| match segment {
        Segment::Key(key) => key.clone(),
        Segment::Index(index) => index.to_string(),
    });
    assert_eq!(Vec::from_iter(segments), ["spec", "args", "0"], "{problem}");
    assert_eq!(Path::from(vec![Segment::from("a")]).join(&path![1]).to_string(), "a[1]");

    assert!(!Metadata::default().is_stored());
    assert_eq!(Version::parse("v1.31.2"), Some(Version::new(1, 31)));
    assert_eq!(nearest("strct", ["strict"]), Some("strict"));
    assert_eq!(text::enumerate(["a", "b"]), "a and b");
    assert_eq!(api::split_api_version("apps/v1"), ("apps", "v1"));
    assert!(Api::document("a/v1", "File").is_document());
    assert_eq!(Unavailable::unless_not_installed("Cannot find resource a/v1/B"), Ok(()));
}

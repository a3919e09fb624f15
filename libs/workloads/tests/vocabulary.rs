use pitfall_sdk::prelude::*;
use pitfall_workloads::{Amount, KINDS, Kind, Role, Workload};
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Image {
    image: Text,
}

/// An object of this kind around `template`, with `own` in its spec.
fn object(kind: Kind, template: Value, own: Value) -> String {
    let mut object = match kind {
        Kind::Pod => template,
        Kind::CronJob => json!({"spec": {"jobTemplate": {"spec": {"template": template}}}}),
        _ => json!({"spec": {"template": template}}),
    };
    object["metadata"]["name"] = "web".into();
    for (key, value) in own.as_object().unwrap() {
        object["spec"][key] = value.clone();
    }
    object.to_string()
}

fn read(api: Api, json: &str) -> Workload {
    Workload::of(&Request::create(api.api_version, api.kind, json)).unwrap().unwrap()
}

#[test]
fn every_kind_gives_its_labels_and_containers_at_paths_that_exist() {
    let template = json!({"metadata": {"labels": {"app": "web"}}, "spec": {
        "containers": [{"name": "main", "image": "c"}],
        "initContainers": [
            {"name": "setup", "image": "a"},
            {"name": "proxy", "image": "b", "restartPolicy": "Always"},
        ],
    }});
    for api in KINDS {
        let json = object(Kind::of(*api).unwrap(), template.clone(), json!({}));
        let (workload, tree) = (read(*api, &json), serde_json::from_str::<Value>(&json).unwrap());
        let at = |path: Path| {
            let pointer = format!("/{path}").replace(['.', '['], "/").replace(']', "");
            tree.pointer(&pointer).unwrap().clone()
        };
        assert_eq!(workload.labels.get("app"), Some("web"), "{}", api.kind);
        assert_eq!(at(workload.labels_path()), json!({"app": "web"}));

        let containers = workload.containers::<Image>(&Object::new(&json)).unwrap();
        let roles = containers.iter().map(|container| (container.name.as_str(), container.role));
        assert_eq!(
            Vec::from_iter(roles),
            [("setup", Role::Init), ("proxy", Role::Sidecar), ("main", Role::Main)]
        );
        for container in containers {
            assert_eq!(at(container.path.at("image")), *container.image);
        }
    }
}

#[test]
fn no_pod_is_wanted_at_zero_or_while_suspended() {
    for (api, own, replicas, wants_pods) in [
        (api::DEPLOYMENT, json!({}), Some(1), true),
        (api::DEPLOYMENT, json!({"replicas": 0}), Some(0), false),
        (api::STATEFUL_SET, json!({"replicas": "${REPLICAS}"}), None, true),
        (api::DAEMON_SET, json!({}), None, true),
        (api::JOB, json!({"parallelism": 0}), None, false),
        (api::CRON_JOB, json!({"suspend": true}), None, false),
        (api::CRON_JOB, json!({"jobTemplate": {"spec": {"suspend": true}}}), None, false),
    ] {
        let workload = read(api, &object(Kind::of(api).unwrap(), json!({}), own.clone()));
        assert_eq!((workload.replicas(), workload.wants_pods()), (replicas, wants_pods), "{own}");
    }
}

#[test]
fn a_jobs_pods_carry_its_name() {
    let workload = read(api::JOB, &object(Kind::Job, json!({}), json!({})));
    assert_eq!(workload.labels.get("batch.kubernetes.io/job-name"), Some("web"));
}

#[test]
fn a_percentage_rounds_either_way_and_a_count_is_itself() {
    let amount = |json: Value| serde_json::from_value::<Amount>(json).ok();
    let rounded = |json, total| amount(json).map(|a| (a.rounded_down(total), a.rounded_up(total)));
    assert_eq!(rounded(json!("33%"), 3), Some((0, 1)));
    assert_eq!(rounded(json!("34%"), 3), Some((1, 2)));
    assert_eq!(rounded(json!("80%"), 5), Some((4, 4)));
    assert_eq!(rounded(json!(2), 9), Some((2, 2)));
    for neither in [json!("2"), json!("%"), json!("1.5%"), json!(-1), json!(true)] {
        assert_eq!(amount(neither.clone()), None, "{neither}");
    }
}

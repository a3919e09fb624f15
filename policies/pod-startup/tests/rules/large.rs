//! Objects as large as a request can be. A rule that compared all with all would not finish.

use serde_json::{Value, json};

use crate::support::{outcome, workload};

const COUNT: usize = 8000;

fn many(item: impl Fn(usize) -> Value) -> Value {
    (0..COUNT).map(item).collect()
}

#[test]
fn the_last_of_many_mounts_is_judged() {
    let mut mounts = many(|n| json!({"name": format!("v{n}"), "mountPath": format!("/etc/{n}")}));
    mounts[COUNT - 1] = json!({"name": "v0", "mountPath": "/etc/7/key", "subPath": "key"});
    let spec = json!({
        "volumes": many(|n| json!({"name": format!("v{n}"), "configMap": {"name": "web"}})),
        "containers": [{"name": "web", "volumeMounts": mounts}],
    });
    assert_eq!(outcome(&workload("Deployment", spec)), "warn file-in-config-mount");
}

#[test]
fn the_last_of_many_variables_is_judged() {
    let mut env = many(|n| json!({"name": format!("V{n}"), "value": format!("$(V{})", n / 2)}));
    env[COUNT - 2]["value"] = json!(format!("{}$(V{})", "$$".repeat(500_000), COUNT - 1));
    let spec = json!({"containers": [{"name": "web", "env": env}]});
    assert_eq!(outcome(&workload("Deployment", spec)), "warn variable-defined-later");
}

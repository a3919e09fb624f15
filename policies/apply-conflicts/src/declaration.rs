use constcat::concat_slices;
use pitfall_sdk::prelude::*;
use pitfall_workloads::SPEC_WRITTEN;

use crate::rules::{
    duplicate_env, duplicate_port, env_lost, port_lost, too_large, unnamed_pull_secret,
};

/// The kinds that commonly grow too large.
const BULKY: &[Api] = &[
    api::CONFIG_MAP,
    api::SECRET,
    api::CUSTOM_RESOURCE_DEFINITION,
    Api::namespaced("grafana.integreatly.org/v1beta1", "GrafanaDashboard", "grafanadashboards"),
    Api::namespaced("monitoring.coreos.com/v1", "PrometheusRule", "prometheusrules"),
];

pub const DECLARATION: Declaration = Declaration {
    id: "apply-conflicts",
    summary: "What apply loses or refuses",
    judges: Kinds::Only(concat_slices!([Api]: &[api::SERVICE], pitfall_workloads::KINDS, BULKY)),
    routes: &[
        Route::to(concat_slices!([Api]: &[api::SERVICE], pitfall_workloads::ROUTED))
            .when(SPEC_WRITTEN),
        pitfall_workloads::ROLLOUT_ROUTE,
    ],
    codes: &[
        duplicate_env::CODE,
        duplicate_port::CODE,
        env_lost::CODE,
        port_lost::CODE,
        unnamed_pull_secret::CODE,
        too_large::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const CHECK: &str = "pitfall check . --policy apply-conflicts";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["duplicate entries for key"],
        example: "failed to create typed patch object (shop/web; apps/v1, Kind=Deployment): \
                  .spec.template.spec.containers[name=\"web\"].env: duplicate entries for key \
                  [name=\"LOG_LEVEL\"]",
        cause: "A container has one env name or port twice. Server-side apply, which Flux and Helm \
                4 use, refuses that. Client-side apply accepts it, and loses entries later.",
        confirm: &[CHECK],
        fix: "Keep one entry. If the object is stored already, apply that change twice, or with \
              --server-side --force-conflicts.",
    },
    Symptom {
        fragments: &["hides previous definition of"],
        example: "Warning: spec.template.spec.containers[0].env[2]: hides previous definition of \
                  \"LOG_LEVEL\", which may be dropped when using apply",
        cause: "A container has one env name or port twice. Server-side apply, which Flux and Helm \
                4 use, refuses that. Client-side apply accepts it, and loses entries later.",
        confirm: &[CHECK],
        fix: "Keep one entry. If the object is stored already, apply that change twice, or with \
              --server-side --force-conflicts.",
    },
    Symptom {
        fragments: &["duplicate port definition with"],
        example: "Warning: spec.template.spec.containers[0].ports[1]: duplicate port definition \
                  with spec.template.spec.containers[0].ports[0]",
        cause: "A container has one env name or port twice. Server-side apply, which Flux and Helm \
                4 use, refuses that. Client-side apply accepts it, and loses entries later.",
        confirm: &[CHECK],
        fix: "Keep one entry. If the object is stored already, apply that change twice, or with \
              --server-side --force-conflicts.",
    },
    Symptom {
        fragments: &["The order in patch list", "doesn't match $setElementOrder list"],
        example: "The order in patch list: [map[name:A value:2] map[name:A value:1]] doesn't match \
                  $setElementOrder list: [map[name:A] map[name:B] map[name:A]]",
        cause: "A container has one env name or port twice. Server-side apply, which Flux and Helm \
                4 use, refuses that. Client-side apply accepts it, and loses entries later.",
        confirm: &[CHECK],
        fix: "Keep one entry. If the object is stored already, apply that change twice, or with \
              --server-side --force-conflicts.",
    },
    Symptom {
        fragments: &["spec.ports: Required value"],
        example: "The Service \"dns\" is invalid: spec.ports: Required value",
        cause: "If the manifest has a port, the change removed another with the same number. \
                Client-side apply tells ports apart by number alone, so it removed both.",
        confirm: &["pitfall check . --live --policy apply-conflicts"],
        fix: "Make the change with kubectl apply --server-side --force-conflicts.",
    },
    Symptom {
        fragments: &["does not contain declared merge key"],
        example: "Error: UPGRADE FAILED: failed to create patch: map: map[] does not contain \
                  declared merge key: name",
        cause: "An entry of a list lacks the field by which a patch names it. Most often it is an \
                imagePullSecrets entry whose name came from an unset value.",
        confirm: &[CHECK],
        fix: "Leave the entry out. If the error stays, remove it from the stored object too.",
    },
    Symptom {
        fragments: &["metadata.annotations: Too long", "262144"],
        example: "The ConfigMap \"dashboards\" is invalid: metadata.annotations: Too long: may not \
                  be more than 262144 bytes",
        cause: "Client-side apply copies the whole object into an annotation, so it fails for any \
                object over 256 KiB, also one without annotations.",
        confirm: &[CHECK],
        fix: "Apply it with --server-side, in Argo CD with ServerSideApply=true, or split it.",
    },
];

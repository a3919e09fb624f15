use pitfall_sdk::prelude::*;

use crate::definition::Definition;
use crate::rules::{
    invalid_quantity, misplaced_field, not_base64, removed_api, unknown_api, unknown_field,
    wrong_type,
};

pub const DECLARATION: Declaration = Declaration {
    id: "api-schema",
    summary: "Fields that are dropped or refused, and removed APIs",
    judges: Kinds::Any,
    lookups: Definition::LOOKUPS,
    codes: &[
        wrong_type::CODE,
        not_base64::CODE,
        invalid_quantity::CODE,
        unknown_field::CODE,
        misplaced_field::CODE,
        removed_api::CODE,
        unknown_api::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const CHECK: &[&str] = &["pitfall check . --policy api-schema"];

const WRONG_TYPE: &str = "A value has another type than its field takes. Most often it is a \
    number or a boolean without quotes where a string belongs, as in a variable's value or a \
    ConfigMap's data. The error names neither the file nor the list item.";
const MEND_TYPE: &str = "Put the value in quotes, which `pitfall check --fix` does; in a chart, \
    add `| quote`. Where a number belongs, remove the quotes.";

const UNKNOWN_FIELD: &str = "A field is misspelt, is indented to the wrong level, or is newer \
    than the cluster or the CRD. A client without strict validation drops it in silence, so it may \
    have been without effect for a long time.";
const MEND_FIELD: &str = "Correct its name or move it. Mind that it then takes effect.";

const BAD_QUANTITY: &str = "An amount of memory, CPU or storage is empty, or has a unit that \
    Kubernetes does not know, such as MB or gi. The error names no field.";
const MEND_QUANTITY: &str = "Write Ki, Mi, Gi or Ti for bytes, and m for thousandths of a CPU.";

const fn wrong_type(fragments: &'static [&'static str], example: &'static str) -> Symptom {
    Symptom { fragments, example, cause: WRONG_TYPE, confirm: CHECK, fix: MEND_TYPE }
}

const fn unknown_field(fragments: &'static [&'static str], example: &'static str) -> Symptom {
    Symptom { fragments, example, cause: UNKNOWN_FIELD, confirm: CHECK, fix: MEND_FIELD }
}

const SYMPTOMS: &[Symptom] = &[
    wrong_type(
        &["cannot be handled as a", "cannot unmarshal"],
        "Deployment in version \"v1\" cannot be handled as a Deployment: json: cannot unmarshal \
         number into Go struct field EnvVar.spec.template.spec.containers.env.value of type string",
    ),
    wrong_type(
        &["cannot unmarshal", "into Go struct field EnvVar"],
        "json: cannot unmarshal bool into Go struct field EnvVar.value of type string",
    ),
    wrong_type(
        &["cannot unmarshal", "into Go struct field ConfigMap.data"],
        "json: cannot unmarshal bool into Go struct field ConfigMap.data of type string",
    ),
    wrong_type(
        &["unable to convert unstructured object to", "cannot convert"],
        "unable to convert unstructured object to apps/v1, Kind=Deployment: cannot convert int64 \
         to string",
    ),
    wrong_type(&["unrecognized type: string"], "for: \"web.yaml\": unrecognized type: string"),
    wrong_type(
        &["expected string, got &value.valueUnstructured"],
        "failed to create typed patch object (shop/web; /v1, Kind=ConfigMap): .data.DEBUG: \
         expected string, got &value.valueUnstructured{Value:true}",
    ),
    wrong_type(
        &["v1.EnvVar.Value: ReadString: expects"],
        "v1.Container.Env: []v1.EnvVar: v1.EnvVar.Value: ReadString: expects \" or n, but found 8",
    ),
    wrong_type(
        &["ValidationError", "invalid type for"],
        "error validating data: ValidationError(Service.spec.ports[0].port): invalid type for \
         io.k8s.api.core.v1.ServicePort.port: got \"string\", expected \"integer\"",
    ),
    wrong_type(
        &["Invalid value", "in body must be of type"],
        "spec.size: Invalid value: \"string\": spec.size in body must be of type integer: \"string\"",
    ),
    Symptom {
        fragments: &["illegal base64 data at input byte"],
        example: "Secret in version \"v1\" cannot be handled as a Secret: illegal base64 data at \
                  input byte 4",
        cause: "A value under a Secret's data, or a caBundle, is plain text, or is base64 with a \
                space in it or without its padding. The error does not say which key.",
        confirm: CHECK,
        fix: "Move plain text to stringData, or encode it with `base64 -w0`.",
    },
    Symptom {
        fragments: &["quantities must match the regular expression"],
        example: "Deployment in version \"v1\" cannot be handled as a Deployment: quantities must \
                  match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'",
        cause: BAD_QUANTITY,
        confirm: CHECK,
        fix: MEND_QUANTITY,
    },
    Symptom {
        fragments: &["unable to parse quantity's suffix"],
        example: "Pod in version \"v1\" cannot be handled as a Pod: unable to parse quantity's suffix",
        cause: BAD_QUANTITY,
        confirm: CHECK,
        fix: MEND_QUANTITY,
    },
    unknown_field(
        &["strict decoding error", "unknown field"],
        "Service in version \"v1\" cannot be handled as a Service: strict decoding error: unknown \
         field \"spec.nodeSelector\"",
    ),
    unknown_field(
        &["unable to find api field in struct"],
        "failed to create two-way merge patch: unable to find api field in struct ServiceSpec for \
         the json field \"nodeSelector\"",
    ),
    unknown_field(
        &["field not declared in schema"],
        "failed to create typed patch object (shop/web; /v1, Kind=Service): .spec.nodeSelector: \
         field not declared in schema",
    ),
    unknown_field(
        &["ValidationError", "unknown field"],
        "error validating data: ValidationError(Service.spec): unknown field \"nodeSelector\" in \
         io.k8s.api.core.v1.ServiceSpec",
    ),
    unknown_field(&["Warning: unknown field"], "Warning: unknown field \"spec.nodeSelector\""),
    Symptom {
        fragments: &["no matches for kind", "in version"],
        example: "no matches for kind \"CronJob\" in version \"batch/v1beta1\"",
        cause: "The cluster does not serve the kind in that version. Kubernetes has removed it, \
                the apiVersion or the kind is mistyped, or its CRD is not installed yet. kubectl \
                blames a missing CRD in every case.",
        confirm: &["pitfall check . --policy api-schema", "kubectl api-resources"],
        fix: "Write the version that the cluster serves, or install the CRD first. If Helm says \
              it of a release that is installed, the plugin mapkubeapis mends the stored release.",
    },
];

//! The API server's errors for immutable fields.

use pitfall_sdk::prelude::*;

const LIVE: &str = "pitfall check . --live --policy immutable-fields";

pub const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["spec.selector: Invalid value", "field is immutable"],
        example: "The Deployment \"web\" is invalid: spec.selector: Invalid value: \
                  {\"matchLabels\":{\"app\":\"web\",\"team\":\"shop\"}}: field is immutable",
        cause: "The selector differs from the stored one. The error shows only the new one. Often \
                a label for all objects, or the chart's version, has reached it.",
        confirm: &[LIVE],
        fix: "Put the old selector back, and keep the new label on the pods only. Otherwise delete \
              the workload first, or give it a new name.",
    },
    Symptom {
        fragments: &["updates to statefulset spec for fields other than"],
        example: "The StatefulSet \"db\" is invalid: spec: Forbidden: updates to statefulset spec \
                  for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', \
                  'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and \
                  'minReadySeconds' are forbidden",
        cause: "A StatefulSet's selector, claim templates, serviceName and podManagementPolicy are \
                fixed. Most often a claim template got a new size, or a label with the chart's \
                version.",
        confirm: &[LIVE],
        fix: "Undo the change, or delete the StatefulSet with --cascade=orphan, which keeps its \
              pods and claims, and apply it again. Existing claims must be resized one by one.",
    },
    Symptom {
        fragments: &["spec.volumeClaimTemplates: Invalid value", "field is immutable"],
        example: "spec.volumeClaimTemplates: Invalid value: [...]: field is immutable",
        cause: "A StatefulSet's selector, claim templates, serviceName and podManagementPolicy are \
                fixed. Most often a claim template got a new size, or a label with the chart's \
                version.",
        confirm: &[LIVE],
        fix: "Undo the change, or delete the StatefulSet with --cascade=orphan, which keeps its \
              pods and claims, and apply it again. Existing claims must be resized one by one.",
    },
    Symptom {
        fragments: &["spec.serviceName: Invalid value", "field is immutable"],
        example: "spec.serviceName: Invalid value: \"db-headless\": field is immutable",
        cause: "A StatefulSet's selector, claim templates, serviceName and podManagementPolicy are \
                fixed. Most often a claim template got a new size, or a label with the chart's \
                version.",
        confirm: &[LIVE],
        fix: "Undo the change, or delete the StatefulSet with --cascade=orphan, which keeps its \
              pods and claims, and apply it again. Existing claims must be resized one by one.",
    },
    Symptom {
        fragments: &["spec.podManagementPolicy: Invalid value", "field is immutable"],
        example: "spec.podManagementPolicy: Invalid value: \"Parallel\": field is immutable",
        cause: "A StatefulSet's selector, claim templates, serviceName and podManagementPolicy are \
                fixed. Most often a claim template got a new size, or a label with the chart's \
                version.",
        confirm: &[LIVE],
        fix: "Undo the change, or delete the StatefulSet with --cascade=orphan, which keeps its \
              pods and claims, and apply it again. Existing claims must be resized one by one.",
    },
    Symptom {
        fragments: &["spec.template: Invalid value", "field is immutable"],
        example: "The Job \"migrate\" is invalid: spec.template: Invalid value: {...}: field is \
                  immutable",
        cause: "A Job is fixed once it is created, and a finished one stays until something \
                deletes it. Often only the image differs, or a label with the chart's version.",
        confirm: &[LIVE],
        fix: "Give the Job a new name with each change, delete the old one first, or make it a \
              hook of Helm or Argo CD.",
    },
    Symptom {
        fragments: &["spec.completions: Invalid value", "field is immutable"],
        example: "The Job \"migrate\" is invalid: spec.completions: Invalid value: 2: field is \
                  immutable",
        cause: "A Job is fixed once it is created, and a finished one stays until something \
                deletes it. Often only the image differs, or a label with the chart's version.",
        confirm: &[LIVE],
        fix: "Give the Job a new name with each change, delete the old one first, or make it a \
              hook of Helm or Argo CD.",
    },
    Symptom {
        fragments: &["field can not be less than status.capacity"],
        example: "spec.resources.requests.storage: Forbidden: field can not be less than \
                  status.capacity",
        cause: "The manifest asks for less storage than the claim has. The claim may have been \
                grown by hand, or the unit changed: 10G is less than 10Gi.",
        confirm: &[LIVE],
        fix: "Ask for at least the claim's present size.",
    },
    Symptom {
        fragments: &["field can not be less than previous value"],
        example: "spec.resources.requests.storage: Forbidden: field can not be less than previous \
                  value",
        cause: "The manifest asks for less storage than the claim has. The claim may have been \
                grown by hand, or the unit changed: 10G is less than 10Gi.",
        confirm: &[LIVE],
        fix: "Ask for at least the claim's present size.",
    },
    Symptom {
        fragments: &["spec is immutable after creation except resources.requests"],
        example: "spec: Forbidden: spec is immutable after creation except resources.requests and \
                  volumeAttributesClassName for bound claims",
        cause: "A claim's class, modes or volume differ from the stored ones, or it is resized \
                before it is bound. A replace does it too, by dropping the volumeName that the \
                cluster wrote.",
        confirm: &[LIVE],
        fix: "Undo the change, or make a claim with a new name and copy the data. Deleting a claim \
              may delete its volume.",
    },
    Symptom {
        fragments: &["spec.persistentvolumesource is immutable after creation"],
        example: "spec.persistentvolumesource: Forbidden: spec.persistentvolumesource is immutable \
                  after creation",
        cause: "A PersistentVolume is pointed at another server, path or disk.",
        confirm: &[LIVE],
        fix: "Make a volume and a claim with new names.",
    },
    Symptom {
        fragments: &["spec.clusterIPs", "may not change once set"],
        example: "The Service \"web\" is invalid: spec.clusterIPs[0]: Invalid value: [\"None\"]: \
                  may not change once set",
        cause: "The manifest's clusterIP is not the stored one. With None, a Service that has an \
                address is being made headless.",
        confirm: &[LIVE],
        fix: "Add a second Service under another name, or delete this one first.",
    },
    Symptom {
        fragments: &["spec.loadBalancerClass: Invalid value", "may not change once set"],
        example: "spec.loadBalancerClass: Invalid value: \"example.com/internal\": may not change \
                  once set",
        cause: "The class of a load balancer is added, changed or removed. A mutator may have \
                written the stored one.",
        confirm: &[LIVE],
        fix: "State the stored class, or add a second Service and move the clients to it.",
    },
    Symptom {
        fragments: &["cannot change roleRef"],
        example: "The RoleBinding \"web\" is invalid: roleRef: Invalid value: \
                  {\"APIGroup\":\"rbac.authorization.k8s.io\",\"Kind\":\"ClusterRole\",\"Name\":\"edit\"}: \
                  cannot change roleRef",
        cause: "A binding is pointed at another role, perhaps because the role was renamed.",
        confirm: &[LIVE],
        fix: "Give the binding a new name, or apply it with kubectl auth reconcile.",
    },
    Symptom {
        fragments: &["type: Invalid value", "field is immutable"],
        example: "The Secret \"tls\" is invalid: type: Invalid value: \"kubernetes.io/tls\": field \
                  is immutable",
        cause: "A Secret of this name is stored with another type. One that named no type is \
                Opaque.",
        confirm: &["kubectl get secrets -A"],
        fix: "Give the Secret a new name, or delete it first.",
    },
    Symptom {
        fragments: &["field is immutable when `immutable` is set"],
        example: "The ConfigMap \"settings\" is invalid: data: Forbidden: field is immutable when \
                  `immutable` is set",
        cause: "The stored ConfigMap or Secret has immutable: true, which cannot be taken back.",
        confirm: &[LIVE],
        fix: "Give it a new name, and point its pods at that.",
    },
    Symptom {
        fragments: &["updates to parameters are forbidden"],
        example: "The StorageClass \"fast\" is invalid: parameters: Forbidden: updates to \
                  parameters are forbidden.",
        cause: "That field of a class is fixed once it is created.",
        confirm: &[LIVE],
        fix: "Give the class a new name, or delete it first. Existing volumes and pods are not \
              changed.",
    },
    Symptom {
        fragments: &["value: Forbidden: may not be changed in an update"],
        example: "The PriorityClass \"urgent\" is invalid: value: Forbidden: may not be changed in \
                  an update.",
        cause: "That field of a class is fixed once it is created.",
        confirm: &[LIVE],
        fix: "Give the class a new name, or delete it first. Existing volumes and pods are not \
              changed.",
    },
    Symptom {
        fragments: &["may not be specified when strategy `type` is 'Recreate'"],
        example: "spec.strategy.rollingUpdate: Forbidden: may not be specified when strategy \
                  `type` is 'Recreate'",
        cause: "If the manifest has no rollingUpdate, this is the one that the API server filled \
                in. Server-side apply keeps it, as no manager owns it.",
        confirm: &[LIVE],
        fix: "Set the type and a null rollingUpdate with one kubectl patch, and apply again. A \
              null in the manifest does not help.",
    },
    Symptom {
        fragments: &["only allowed for updateStrategy 'RollingUpdate'"],
        example: "spec.updateStrategy.rollingUpdate: Invalid value: {\"Partition\":0}: only allowed \
                  for updateStrategy 'RollingUpdate'",
        cause: "If the manifest has no rollingUpdate, this is the one that the API server filled \
                into the StatefulSet. An apply keeps it.",
        confirm: &[LIVE],
        fix: "Set the type and a null rollingUpdate with one kubectl patch, and apply again.",
    },
];

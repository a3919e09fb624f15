//! The errors by which people meet these faults.

use pitfall_sdk::prelude::*;

const CHECK_WORKLOADS: &[&str] = &["pitfall audit --policy pod-startup"];

pub const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["image: Invalid value", "must not have leading or trailing whitespace"],
        example: "Error creating: Pod \"web-644f59d8f8-v6fng\" is invalid: \
                  spec.containers[0].image: Invalid value: \"registry.example.com/web:1.4.2 \": \
                  must not have leading or trailing whitespace",
        cause: "The template's image has white space at one end. The API server allows that in a \
                template and refuses it in a pod (`image-whitespace`).",
        confirm: CHECK_WORKLOADS,
        fix: "Remove the white space. A YAML block that opens with `|` or `>` ends in a newline.",
    },
    Symptom {
        fragments: &["cannot be set until all schedulingGates have been cleared"],
        example: "Error creating: Pod \"web-644f59d8f8-v6fng\" is invalid: spec.nodeName: \
                  Forbidden: cannot be set until all schedulingGates have been cleared",
        cause: "The template has both `nodeName` and `schedulingGates` (`gates-with-node-name`).",
        confirm: CHECK_WORKLOADS,
        fix: "Remove the gates, or choose the node with a `nodeSelector`.",
    },
    Symptom {
        fragments: &["Pod Overhead set without corresponding RuntimeClass"],
        example: "Error creating: pods \"web-644f59d8f8-\" is forbidden: pod rejected: Pod \
                  Overhead set without corresponding RuntimeClass defined Overhead",
        cause: "The template sets `overhead`, which only a RuntimeClass may give a pod \
                (`field-without-class`).",
        confirm: CHECK_WORKLOADS,
        fix: "Remove `overhead` from the template.",
    },
    Symptom {
        fragments: &["value of", "must not be provided in pod spec"],
        example: "Error creating: pods \"web-644f59d8f8-\" is forbidden: the integer value of \
                  priority (5) must not be provided in pod spec; priority admission controller \
                  computed 0 from the given PriorityClass name",
        cause: "The template sets `priority` or `preemptionPolicy`, and its PriorityClass gives \
                another value (`field-without-class`, `priority-mismatch`).",
        confirm: &["kubectl get priorityclasses"],
        fix: "Remove the field, and set `priorityClassName`.",
    },
    Symptom {
        fragments: &["volumeMounts", "name: Not found"],
        example: "create Pod db-0 in StatefulSet db failed error: Pod \"db-0\" is invalid: \
                  spec.containers[0].volumeMounts[0].name: Not found: \"datadir\"",
        cause: "A mount names neither a volume nor a claim template (`mount-without-volume`). The \
                API server says the same of a volume that is there but invalid.",
        confirm: CHECK_WORKLOADS,
        fix: "Make the names agree.",
    },
    Symptom {
        fragments: &["must be a number between 0 and 0777"],
        example: "spec.template.spec.volumes[0].secret.defaultMode: Invalid value: 644: must be a \
                  number between 0 and 0777 (octal), both inclusive",
        cause: "Without a leading zero the mode is a decimal number (`decimal-file-mode`).",
        confirm: &[],
        fix: "Write `0644` in YAML, or 420 in JSON.",
    },
    Symptom {
        fragments: &["didn't match Pod's node affinity/selector"],
        example: "0/3 nodes are available: 3 node(s) didn't match Pod's node affinity/selector.",
        cause: "If this is said of every node, either none has the labels yet, or the affinity \
                asks for what no node can have, such as two zones in one term \
                (`impossible-node-affinity`).",
        confirm: &["pitfall audit --policy pod-startup", "kubectl get nodes --show-labels"],
        fix: "Put alternatives in one `values` list or in separate terms, or label the nodes.",
    },
    Symptom {
        fragments: &["forbidden sysctl", "listed"],
        example: "SysctlForbidden: forbidden sysctl: \"vm.max_map_count\" not allowlisted",
        cause: "The kubelet does not allow the sysctl. It can be told to allow those under `net`, \
                `kernel.shm`, `kernel.msg`, `kernel.sem` and `fs.mqueue`, and no others \
                (`node-sysctl`).",
        confirm: CHECK_WORKLOADS,
        fix: "Add a namespaced sysctl to the kubelet's `allowedUnsafeSysctls`. Set any other on \
              the node, or from a privileged init container.",
    },
    Symptom {
        fragments: &["Failed to apply default image tag", "couldn't parse image"],
        example: "InvalidImageName: Failed to apply default image tag \
                  \"registry.example.com/web:2.417603e+06\": couldn't parse image name \
                  \"registry.example.com/web:2.417603e+06\": invalid reference format",
        cause: "The image is no valid reference, often because a template printed a missing or \
                numeric tag (`invalid-image`).",
        confirm: CHECK_WORKLOADS,
        fix: "Set the tag, and quote it in the values file or pass it with `--set-string`.",
    },
    Symptom {
        fragments: &["runAsUser breaks non-root policy"],
        example: "Error: container's runAsUser breaks non-root policy (pod: \
                  \"web-644f59d8f8-v6fng_shop\", container: chown)",
        cause: "The container runs as user 0, and sets or inherits `runAsNonRoot` \
                (`root-with-non-root`).",
        confirm: CHECK_WORKLOADS,
        fix: "Run it as another user, or set `runAsNonRoot: false` on that container.",
    },
    Symptom {
        fragments: &["MountVolume.SetUp failed for volume", "container not found"],
        example: "MountVolume.SetUp failed for volume \"limits\" : container not found",
        cause: "A downward API item asks for the resources of a container that the pod lacks \
                (`unknown-container`).",
        confirm: CHECK_WORKLOADS,
        fix: "Correct the item's `containerName`.",
    },
    Symptom {
        fragments: &["Error: missing value for"],
        example: "CreateContainerConfigError: Error: missing value for POD_NAME",
        cause: "A `subPathExpr` refers to a variable that is undefined or empty in its container \
                (`sub-path-variable-missing`).",
        confirm: CHECK_WORKLOADS,
        fix: "Give the variable a value in that container's `env`.",
    },
    Symptom {
        fragments: &["invalid specification: destination can't be '/'"],
        example: "Error response from daemon: invalid mount config for type \"bind\": invalid \
                  specification: destination can't be '/'",
        cause: "A volume is mounted at `/`, which Docker refuses (`mount-at-root`).",
        confirm: CHECK_WORKLOADS,
        fix: "Mount it in a directory.",
    },
    Symptom {
        fragments: &["mountpoint", "is on the top of rootfs"],
        example: "error mounting \"/\" to rootfs at \"/\": create mountpoint for / mount: \
                  mountpoint \"/run/containerd/rootfs\" is on the top of rootfs",
        cause: "A volume is mounted at `/`, which runc refuses (`mount-at-root`).",
        confirm: CHECK_WORKLOADS,
        fix: "Mount it in a directory.",
    },
    Symptom {
        fragments: &["volume-subpaths", "not a directory"],
        example: "error mounting \"/var/lib/kubelet/pods/UID/volume-subpaths/token/web/1\" to \
                  rootfs at \"/etc/web/token\": not a directory",
        cause: "A file is mounted on a directory, or the reverse. Either the mount lies inside a \
                ConfigMap or Secret mount, where the kubelet prepares a directory \
                (`file-in-config-mount`), or its `subPath` is no key of the volume.",
        confirm: CHECK_WORKLOADS,
        fix: "Join both volumes in one `projected` volume, or correct the `subPath`.",
    },
    Symptom {
        fragments: &["to rootfs", "mkdir", "read-only file system"],
        example: "error mounting \"/var/lib/kubelet/pods/UID/volumes/kube-api-access\" to rootfs \
                  at \"/var/run/secrets/kubernetes.io/serviceaccount\": mkdir \
                  /run/secrets/kubernetes.io: read-only file system",
        cause: "The mount point lies inside a read-only mount that lacks the directory: a Secret \
                at `/run/secrets` (`mount-over-token`), or a read-only emptyDir \
                (`mount-in-read-only-volume`).",
        confirm: CHECK_WORKLOADS,
        fix: "Move the outer mount, or make it writable.",
    },
    Symptom {
        fragments: &["probe errored", "strconv.Atoi: parsing", "invalid syntax"],
        example: "Readiness probe errored and resulted in unknown state: strconv.Atoi: parsing \
                  \"http\": invalid syntax",
        cause: "The probe names a port that its own container does not declare \
                (`unknown-port-name`).",
        confirm: CHECK_WORKLOADS,
        fix: "Name a port of that container, or give the number.",
    },
    Symptom {
        fragments: &["exec:", "stat", "no such file or directory"],
        example: "exec: \"/bin/sh /opt/run.sh\": stat /bin/sh /opt/run.sh: no such file or \
                  directory",
        cause: "The image has no such program. If the quoted name has a space in it, a whole \
                command line was given as the first element of `command` (`unsplit-command`).",
        confirm: CHECK_WORKLOADS,
        fix: "Give each word an element of its own, or correct the path.",
    },
    Symptom {
        fragments: &["Cannot run handler: invalid handler"],
        example: "FailedPostStartHook: Cannot run handler: invalid handler",
        cause: "A lifecycle hook uses `tcpSocket`, which the API accepts and no kubelet runs \
                (`tcp-hook`).",
        confirm: CHECK_WORKLOADS,
        fix: "Use `exec`, `httpGet` or `sleep`.",
    },
    Symptom {
        fragments: &["PreStop hook not completed in grace period"],
        example: "PreStop hook not completed in grace period",
        cause: "The hook took the whole grace period, perhaps by a sleep that is as long \
                (`pre-stop-outlasts-grace`).",
        confirm: CHECK_WORKLOADS,
        fix: "Raise `terminationGracePeriodSeconds` to the hook's time plus that of the shutdown.",
    },
];

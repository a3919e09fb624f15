//! The incidents, and the checks of the policies' cases that replay them.

use pitfall_cases::Verdict;

#[derive(Clone, Copy)]
pub struct Incident {
    pub title: &'static str,
    pub reference: &'static str,
    pub policy: &'static str,
    pub case: &'static str,
    /// The policy's own, or the bundle that deploys it.
    pub module: &'static str,
    pub story: &'static str,
    /// The error as people saw it, if there was one.
    pub error: Option<&'static str>,
    pub mistake: Step,
    pub correction: Step,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub request: &'static str,
    /// How the check's heading in `responses.snap` ends.
    pub check: &'static str,
    pub verdict: Verdict,
}

pub const INCIDENTS: [Incident; 7] = [
    Incident {
        title: "A boolean in a selector stops a cluster upgrade",
        reference: "Red Hat bug 1755568",
        policy: "selector-values",
        case: "recorded",
        module: "selector-values",
        story: "The API server accepted a KubeletConfig with an unquoted true. Workers stopped \
                upgrading, and a controller's log named no object:",
        error: Some(r#"v1.LabelSelector.MatchLabels: ReadString: expects " or n, but found t"#),
        mistake: Step {
            request: "The KubeletConfig, as recorded from kube-apiserver",
            check: "kubeletconfig-create-boolean-matchlabels.json",
            verdict: Verdict::Deny,
        },
        correction: Step {
            request: "The same with \"true\" in quotes",
            check: "kubeletconfig-update-fix-boolean-to-string.json",
            verdict: Verdict::Pass,
        },
    },
    Incident {
        title: "`kubectl label pod` fails, blaming tolerations",
        reference: "fabric8io/kubernetes-client issue 853",
        policy: "toleration-updates",
        case: "label-patch-toleration-stripped",
        module: "toleration-updates",
        story: "A patch that touched only a label was refused:",
        error: Some(
            "spec.tolerations: Forbidden: existing toleration can not be modified except its \
             tolerationSeconds",
        ),
        mistake: Step {
            request: "The patch, as recorded after a webhook stripped a toleration",
            check: "mutating-after-culprit.json",
            verdict: Verdict::Deny,
        },
        correction: Step {
            request: "The same patch, untouched by that webhook",
            check: "mutating-before-culprit.json",
            verdict: Verdict::Pass,
        },
    },
    Incident {
        title: "A restored cluster does not come back",
        reference: "Adrian Wyssmann, \"OPA Gatekeeper and issue while doing a cluster restore\"",
        policy: "gatekeeper-exemptions",
        case: "restored-cluster",
        module: "gatekeeper-exemptions",
        story: "System pods waited for Gatekeeper, which waited for them. The cure is a label on \
                the system namespaces, but setting it was refused:",
        error: Some("Only exempt namespace can have the admission.gatekeeper.sh/ignore label"),
        mistake: Step {
            request: "Labelling kube-system, as recorded from kube-apiserver",
            check: "namespace-update-add-gatekeeper-ignore.json, context before.yaml",
            verdict: Verdict::Deny,
        },
        correction: Step {
            request: "The same request once the flag has rolled out",
            check: "namespace-update-add-gatekeeper-ignore.json, context after.yaml",
            verdict: Verdict::Pass,
        },
    },
    Incident {
        title: "A KubeletConfig never reaches a second pool",
        reference: "Red Hat bug 1995621",
        policy: "kubeletconfig-pools",
        case: "kubeletconfig-second-pool-labelled",
        module: "kubeletconfig-pools",
        story: "The master pool got the label that a config selects, and nothing happened: no \
                error, no event. Re-creating the config worked, and rebooted every node.",
        error: None,
        mistake: Step {
            request: "Labelling the master pool",
            check: "bad.yaml, old old.yaml",
            verdict: Verdict::Warn,
        },
        correction: Step {
            request: "The edit that makes the operator look again",
            check: "nudged.yaml, old bad.yaml",
            verdict: Verdict::Pass,
        },
    },
    Incident {
        title: "The kubelet will not start under the systemd cgroup driver",
        reference: "Red Hat bug 1567229",
        policy: "cgroup-driver",
        case: "cgroup-docker-drop-in",
        module: "cgroup-driver",
        story: "The kubelet failed with \"Delegation not available for unit type\". The workaround \
                switches Docker to cgroupfs. Done for Docker alone, it is accepted, and then new \
                nodes log:",
        error: Some(
            "misconfiguration: kubelet cgroup driver: \"systemd\" is different from docker cgroup \
             driver: \"cgroupfs\"",
        ),
        mistake: Step {
            request: "A node template with that drop-in, for Kubernetes 1.23",
            check: r#"bad.yaml, settings {"kubernetesVersion":"1.23"}"#,
            verdict: Verdict::Deny,
        },
        correction: Step {
            request: "The same with one driver on both sides",
            check: "good.yaml",
            verdict: Verdict::Pass,
        },
    },
    Incident {
        title: "A disruption budget blocks every drain",
        reference: "atlassian/voyager pull request 133",
        policy: "disruption-budgets",
        case: "needs-every-pod",
        module: "everyday",
        story: "A platform gave each service a budget in percent. That rounds up, so for a small \
                service it came to every pod. Nothing shows until a node is drained:",
        error: Some("Cannot evict pod as it would violate the pod's disruption budget."),
        mistake: Step {
            request: "A budget of 80% and a Deployment of four replicas, with look-ups on",
            check: "bad.yaml",
            verdict: Verdict::Warn,
        },
        correction: Step {
            request: "The same with five replicas",
            check: "good.yaml",
            verdict: Verdict::Pass,
        },
    },
    Incident {
        title: "A pod can never start once it is hardened",
        reference: "redpanda-data/redpanda-operator issue 1162",
        policy: "pod-startup",
        case: "root-container-in-non-root-pod",
        module: "everyday",
        story: "An audit tool asked for runAsNonRoot on a pod whose init container runs as root. \
                The API server accepted that, and the kubelet did not:",
        error: Some("CreateContainerConfigError: container's runAsUser breaks non-root policy"),
        mistake: Step {
            request: "A Deployment with such an init container, with denials on",
            check: "bad.yaml",
            verdict: Verdict::Deny,
        },
        correction: Step {
            request: "The same with runAsNonRoot: false on that container",
            check: "good.yaml",
            verdict: Verdict::Pass,
        },
    },
];

use crate::support::{Rule, outcome, pod_spec, workload};

#[test]
fn gates_with_node_name() {
    let rule = Rule("gates-with-node-name");
    rule.denies(["nodeName: node-1, schedulingGates: [{name: quota}]"]);
    rule.passes([
        "nodeName: node-1, schedulingGates: []",
        "nodeName: '', schedulingGates: [{name: quota}]",
    ]);
}

#[test]
fn field_without_class() {
    let rule = Rule("field-without-class");
    rule.denies(["overhead: {cpu: 250m}"]);
    rule.warns_of(["priority: 5", "preemptionPolicy: Never"]);
    rule.passes([
        "overhead: {}",
        "overhead: {cpu: 250m}, runtimeClassName: kata",
        "priority: 0, preemptionPolicy: PreemptLowerPriority",
        "priority: 5, preemptionPolicy: Never, priorityClassName: batch",
    ]);
}

#[test]
fn node_sysctl() {
    let rule = Rule("node-sysctl");
    let sysctl = |name| format!("securityContext: {{sysctls: [{{name: '{name}', value: '1'}}]}}");
    rule.denies(["vm.max_map_count", "vm/swappiness", "fs.inotify.max_user_watches"].map(sysctl));
    rule.warns_of(["kernel.pid_max", "user.max_user_namespaces"].map(sysctl));
    rule.passes(
        [
            "net.core.somaxconn",
            "net/ipv4/tcp_syncookies",
            "kernel.shm_rmid_forced",
            "kernel.msgmax",
            "kernel.sem",
            "fs.mqueue.msg_max",
            "fs/mqueue/msg_max",
            "${SYSCTL}",
        ]
        .map(sysctl),
    );
}

/// Terms stand between bars, and their expressions between commas: `zone In a b, gpu Exists`.
fn affinity(terms: &str) -> String {
    let expression = |text: &str| {
        let words = Vec::from_iter(text.split_whitespace());
        format!("{{key: {}, operator: {}, values: {:?}}}", words[0], words[1], &words[2..])
    };
    let term = |text: &str| {
        let expressions = Vec::from_iter(text.split_terminator(',').map(expression));
        format!("{{matchExpressions: [{}]}}", expressions.join(", "))
    };
    format!(
        "affinity: {{nodeAffinity: {{requiredDuringSchedulingIgnoredDuringExecution: \
         {{nodeSelectorTerms: [{}]}}}}}}",
        Vec::from_iter(terms.split('|').map(term)).join(", ")
    )
}

#[test]
fn impossible_node_affinity() {
    let rule = Rule("impossible-node-affinity");
    rule.denies(
        [
            "zone In a, zone In b",
            "zone In a b, zone In b c, zone In a c",
            "zone In a b, zone NotIn a, zone NotIn b",
            "zone In a, zone DoesNotExist",
            "gpu DoesNotExist, gpu Exists",
            "cores Gt 1.5",
            "",
            "zone In a, zone In b|cores Lt many",
        ]
        .map(affinity),
    );
    rule.passes(
        [
            "zone In a b, zone In b c",
            "zone In a b, zone NotIn a",
            "zone In a, rack In b",
            "zone NotIn a, zone DoesNotExist",
            "zone In a|zone In b",
            "zone In a, zone In b|gpu Exists",
            "|gpu Exists",
            "cores Gt 4",
            "cores Gt ${CORES}",
            "zone In a, zone In ${ZONE}",
        ]
        .map(affinity),
    );

    let in_zone_a = |terms| format!("nodeSelector: {{zone: a}}, {}", affinity(terms));
    rule.denies(["zone In b", "zone NotIn a", "zone DoesNotExist"].map(in_zone_a));
    rule.passes(["zone In a b", "zone In b|gpu Exists"].map(in_zone_a));
    rule.passes([
        format!("nodeSelector: {{zone: '${{ZONE}}'}}, {}", affinity("zone In b")),
        affinity("metadata.name In node-1").replace("matchExpressions", "matchFields"),
        affinity("zone In a, zone In b").replace("required", "preferred"),
    ]);

    let parked = workload("DaemonSet", pod_spec(&affinity("zone In a, zone In b")));
    assert_eq!(outcome(&parked), "warn impossible-node-affinity");
}

#[test]
fn host_network_dns() {
    const DIALS: &str = "web: {args: ['--server=http://web.shop.svc']}";
    let rule = Rule("host-network-dns");
    let on_host = |fields: &str| format!("hostNetwork: true, {fields}");
    rule.warns_of(
        [
            DIALS,
            &format!("dnsPolicy: ClusterFirst, {DIALS}"),
            "web: {args: [--server, 'web.shop.svc.cluster.local:80']}",
            "web: {command: [sh, -c, 'curl https://web.$(NAMESPACE).svc.cluster.local./ready']}",
            "web: {env: [{name: PEERS, value: 'a.example.com:80,db.shop.svc:5432'}]}",
        ]
        .map(on_host),
    );
    rule.passes([DIALS]);
    rule.passes(
        [
            "web: {}",
            &format!("dnsPolicy: ClusterFirstWithHostNet, {DIALS}"),
            &format!("dnsPolicy: Default, {DIALS}"),
            &format!("dnsPolicy: None, {DIALS}"),
            &format!("dnsConfig: {{nameservers: [192.0.2.10]}}, {DIALS}"),
            &format!("hostAliases: [{{ip: 192.0.2.1, hostnames: [web.shop.svc]}}], {DIALS}"),
            "web: {args: [--tls-name=web.shop.svc, 'https://web.svc.example.com']}",
            "web: {args: [--issuer, 'https://sso.shop.svc', '--audience=https://web.shop.svc']}",
            "web: {args: ['https://kubernetes.default.svc:443']}",
            "web: {env: [{name: NO_PROXY, value: 'web.shop.svc:80,.svc'}]}",
        ]
        .map(on_host),
    );
}

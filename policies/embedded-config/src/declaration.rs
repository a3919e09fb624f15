use pitfall_sdk::prelude::*;

use crate::rules::corefile_forwards_to_itself::DnsService;
use crate::rules::{
    AWS_AUTH, COREDNS, SYSTEM_NAMESPACE, aws_auth_groups_not_a_list, aws_auth_missing_arn,
    aws_auth_role_path, aws_auth_syntax, corefile_forwards_to_itself, corefile_no_upstream,
    corefile_proxy, corefile_repeated_plugin, corefile_repeated_zone, corefile_syntax,
    invalid_file, invalid_patch,
};

pub const DECLARATION: Declaration = Declaration {
    id: "embedded-config",
    summary: "Files inside ConfigMaps that do not load",
    judges: Kinds::Only(&[
        api::CONFIG_MAP,
        api::SECRET,
        invalid_patch::KUSTOMIZATION,
        invalid_patch::COMPONENT,
        invalid_patch::FLUX_KUSTOMIZATION,
        invalid_patch::HELM_RELEASE,
        invalid_patch::APPLICATION,
        invalid_patch::SYNC_SET,
        invalid_patch::SELECTOR_SYNC_SET,
    ]),
    routes: &[
        Route::to(&[api::CONFIG_MAP]).only(SYSTEM_NAMESPACE, COREDNS),
        Route::to(&[api::CONFIG_MAP]).only(SYSTEM_NAMESPACE, AWS_AUTH).named(AWS_AUTH),
    ],
    lookups: DnsService::LOOKUPS,
    codes: &[
        corefile_syntax::CODE,
        corefile_repeated_zone::CODE,
        corefile_repeated_plugin::CODE,
        corefile_no_upstream::CODE,
        corefile_proxy::CODE,
        corefile_forwards_to_itself::CODE,
        aws_auth_syntax::CODE,
        aws_auth_missing_arn::CODE,
        aws_auth_groups_not_a_list::CODE,
        aws_auth_role_path::CODE,
        invalid_file::CODE,
        invalid_patch::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    judges_sources: true,
    ..Declaration::DEFAULT
};

const CHECK_COREFILE: &str = "kubectl -n kube-system get configmap coredns -o yaml | pitfall check --policy embedded-config -";
const CHECK_AWS_AUTH: &str = "kubectl -n kube-system get configmap aws-auth -o yaml \
    | pitfall check --policy embedded-config -";

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        fragments: &["Corefile changed but reload failed"],
        example: "[ERROR] plugin/reload: Corefile changed but reload failed: starting with \
                  listener file descriptors",
        cause: "CoreDNS refused the edited Corefile, and still runs the old one. Each new pod \
                exits, so DNS goes down at the next drain or upgrade.",
        confirm: &[CHECK_COREFILE],
        fix: "Correct the Corefile before any CoreDNS pod is replaced.",
    },
    Symptom {
        fragments: &["Error during parsing: Unknown directive"],
        example: "/etc/coredns/Corefile:12 - Error during parsing: Unknown directive \
                  'corp.example.com:53'",
        cause: "CoreDNS took the word for a plugin. If it is a zone, its server block stands \
                inside another. If it is proxy, that plugin went in 1.5.",
        confirm: &[CHECK_COREFILE],
        fix: "Put a stub zone after the closing brace of the main block. Write forward for proxy.",
    },
    Symptom {
        fragments: &["Syntax error: Unexpected token", "expecting '}'"],
        example: "/etc/coredns/Corefile:14 - Syntax error: Unexpected token 'reload', expecting '}'",
        cause: "A block of the Corefile is never closed. The line that is named is the file's \
                last, and not the one at fault.",
        confirm: &[CHECK_COREFILE],
        fix: "Close the block with a brace on a line of its own.",
    },
    Symptom {
        fragments: &["cannot serve", "it is already defined"],
        example: "cannot serve dns://.:53 - it is already defined",
        cause: "Two server blocks of the Corefile, or of a file that it imports, have one zone \
                and port.",
        confirm: &[CHECK_COREFILE],
        fix: "Merge the two into one server block.",
    },
    Symptom {
        fragments: &["this plugin can only be used once per Server Block"],
        example: "plugin/hosts: this plugin can only be used once per Server Block",
        cause: "One server block of the Corefile has the plugin twice, perhaps through an import.",
        confirm: &[CHECK_COREFILE],
        fix: "Merge the two, or move one to a server block for its own zone.",
    },
    Symptom {
        fragments: &["plugin/loop: Loop", "detected for zone"],
        example: "[FATAL] plugin/loop: Loop (127.0.0.1:39495 -> :53) detected for zone \".\"",
        cause: "CoreDNS forwards to itself. Either the Corefile names a loopback address or the \
                DNS Service, or it names /etc/resolv.conf and the node's file does, as under \
                systemd-resolved.",
        confirm: &[CHECK_COREFILE],
        fix: "Forward to a real resolver, or set the kubelet's resolvConf to a file that names \
              one, such as /run/systemd/resolve/resolv.conf.",
    },
    Symptom {
        fragments: &["You must be logged in to the server (Unauthorized)"],
        example: "error: You must be logged in to the server (Unauthorized)",
        cause: "The API server does not know who is asking, most often because a credential has \
                expired. On EKS, if it began with an edit of aws-auth, a mapping was lost: all of \
                a list that does not parse, or a role whose ARN has a path.",
        confirm: &["aws sts get-caller-identity", CHECK_AWS_AUTH],
        fix: "Renew the credential. If aws-auth is at fault, correct it as the cluster's creator \
              or through an access entry, neither of which depends on it.",
    },
    Symptom {
        fragments: &["There was an error parsing the config maps"],
        example: "There was an error parsing the config maps.  Only saving data that was good, \
                  error parsing config map: [yaml: line 6: did not find expected '-' indicator]",
        cause: "mapRoles or mapUsers of aws-auth does not parse. The authenticator keeps none of \
                that list's old mappings.",
        confirm: &[CHECK_AWS_AUTH],
        fix: "Correct the list. The line in the error counts from the start of its value.",
    },
    Symptom {
        fragments: &["unable to parse SM or JSON patch"],
        example: "trouble configuring builtin PatchTransformer with config: unable to parse SM or \
                  JSON patch from [patch: \"- op: replace\"]",
        cause: "A patch is neither a list of operations nor a partial object. Most often it is not \
                YAML, or a partial object lacks its kind or its name.",
        confirm: &["pitfall check . --policy embedded-config"],
        fix: "Correct the patch's indentation. Give a partial object a kind and a name.",
    },
];

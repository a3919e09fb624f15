use pitfall_sdk::prelude::*;

pub const DECLARATION: Declaration = Declaration {
    id: "cgroup-driver",
    summary: "A kubelet and a container runtime that disagree on cgroups",
    ..Declaration::DEFAULT
};

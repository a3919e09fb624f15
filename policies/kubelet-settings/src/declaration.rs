use pitfall_sdk::prelude::*;

pub const DECLARATION: Declaration = Declaration {
    id: "kubelet-settings",
    summary: "Kubelet settings that are refused later, ignored, or fatal",
    ..Declaration::DEFAULT
};

use pitfall_sdk::prelude::*;

pub const DECLARATION: Declaration = Declaration {
    id: "toleration-updates",
    summary: "A pod update whose tolerations were changed on the way in",
    ..Declaration::DEFAULT
};

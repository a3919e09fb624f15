use pitfall_sdk::prelude::*;

pub const DECLARATION: Declaration = Declaration {
    id: "webhook-deadlock",
    summary: "Webhooks that would stop a cluster from coming back",
    ..Declaration::DEFAULT
};

use pitfall_sdk::prelude::*;

pub const DECLARATION: Declaration = Declaration {
    id: "gatekeeper-exemptions",
    summary: "Gatekeeper's ignore label and its flag, out of order or out of step",
    ..Declaration::DEFAULT
};

use pitfall_sdk::prelude::*;

pub const DECLARATION: Declaration = Declaration {
    id: "selector-values",
    summary: "Non-string or illegal values in selectors, labels and annotations",
    ..Declaration::DEFAULT
};

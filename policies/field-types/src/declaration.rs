use pitfall_sdk::prelude::*;

pub const DECLARATION: Declaration = Declaration {
    id: "field-types",
    summary: "A wrong type at a path that you name, in resources without a schema",
    ..Declaration::DEFAULT
};

use pitfall_sdk::prelude::*;

pub const DECLARATION: Declaration = Declaration {
    id: "pod-mutators",
    summary: "Mutators that rewrite immutable pod fields on update",
    ..Declaration::DEFAULT
};

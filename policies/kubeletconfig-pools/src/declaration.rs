use pitfall_sdk::prelude::*;

pub const DECLARATION: Declaration = Declaration {
    id: "kubeletconfig-pools",
    summary: "Node configs that miss their pool or replace each other",
    ..Declaration::DEFAULT
};

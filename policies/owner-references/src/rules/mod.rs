pub mod namespaced_owner;
pub mod owner_in_other_namespace;
pub mod owner_not_found;

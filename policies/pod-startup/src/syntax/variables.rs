//! The `$(NAME)` references that the kubelet expands.

use std::iter;

/// The names that `text` refers to. `$$` is an escaped dollar sign.
pub fn references(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    iter::from_fn(move || {
        loop {
            (_, rest) = rest.split_once('$')?;
            if let Some(opened) = rest.strip_prefix('(') {
                let name;
                (name, rest) = opened.split_once(')')?;
                return Some(name);
            }
            rest = rest.strip_prefix('$').unwrap_or(rest);
        }
    })
}

/// Whether the kubelet may define it for a Service, before any variable of the container's own.
pub fn is_service_link(name: &str) -> bool {
    name.ends_with("_SERVICE_HOST")
        || name.contains("_SERVICE_PORT")
        || name.starts_with("KUBERNETES_PORT")
}

//! Which of a container's mounts lie inside which.

use pitfall_sdk::prelude::*;

use crate::pod::Pod;
use crate::view::{Container, Mount};

/// A mount inside another, with no third between them.
pub struct Nested<'a> {
    pub outer: &'a Mount,
    pub inner: &'a Mount,
    /// The first name on the way from the outer mount point to the inner.
    pub entry: &'a str,
    /// The inner mount's position in `volumeMounts`.
    pub index: usize,
}

pub fn nested_mounts<'a>(pod: &Pod, container: &'a Container) -> Vec<Nested<'a>> {
    if container.volume_mounts.len() < 2 {
        return Vec::new();
    }
    let mut mounts = Vec::new();
    for (index, mount) in container.volume_mounts.iter().enumerate() {
        if let Some(mount_path) = pod.literal(&mount.mount_path) {
            mounts.push((Vec::from_iter(components(mount_path)), index, mount));
        }
    }
    // In this order, each mount is followed by all that lie inside it.
    mounts.sort_by(|(left, ..), (right, ..)| left.cmp(right));

    let mut nested = Vec::new();
    let mut enclosing: Vec<(&[&str], &Mount)> = Vec::new();
    for (place, index, inner) in &mounts {
        while enclosing.last().is_some_and(|(outer_place, _)| !place.starts_with(outer_place)) {
            enclosing.pop();
        }
        if let Some((outer_place, outer)) = enclosing.last()
            && let Some(entry) = place.get(outer_place.len())
        {
            nested.push(Nested { outer, inner, entry, index: *index });
        }
        enclosing.push((place, inner));
    }
    nested
}

/// The names in a file path, whatever slashes and single dots stand between them.
pub fn components(file_path: &str) -> impl Iterator<Item = &str> {
    file_path.split('/').filter(|name| !matches!(*name, "" | "."))
}

/// The path of a field of one of the container's mounts.
pub fn mount_field(container: &Container, index: usize, field: &str) -> Path {
    container.path.join(&path!["volumeMounts", index, field])
}

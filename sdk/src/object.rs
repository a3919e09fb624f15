mod memory;

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::Deserialize;
use serde::de::IgnoredAny;

pub use self::memory::Memory;
use crate::decode::decode;
use crate::labels::Labels;
use crate::outline::{Node, Outline};
use crate::view::{self, MAX_ITEMS, Raw, Text, Unreadable};
use crate::{Path, Segment, path};

/// A Kubernetes object, kept as JSON text so that each policy decodes only what it needs.
#[derive(Clone)]
pub struct Object<'a> {
    json: &'a str,
    /// Whether its syntax is known to be valid.
    is_valid: bool,
    /// Clones share it.
    decoded: Arc<Decoded>,
}

/// What has been read of an object so far.
#[derive(Default)]
struct Decoded {
    outline: OnceLock<Result<Outline, Unreadable>>,
    metadata: OnceLock<Result<Metadata, Unreadable>>,
    memory: Memory,
}

impl<'a> Object<'a> {
    pub fn new(json: &'a str) -> Self {
        Self { json, is_valid: false, decoded: Arc::default() }
    }

    /// For text that a JSON library has read or written, whose syntax is not checked again.
    /// Reading from any other text may panic.
    pub fn of_valid(json: &'a str) -> Self {
        Self { is_valid: true, ..Self::new(json) }
    }

    pub(crate) fn of_raw(raw: Raw<'a>) -> Self {
        Self::of_valid(raw.get())
    }

    pub fn json(&self) -> &'a str {
        self.json
    }

    /// Decodes a view: a struct with just the fields that the rule is about. What it leaves out
    /// costs nothing after the first call. Each reads at most [`MAX_ITEMS`] list items.
    pub fn read<View: Deserialize<'a>>(&self) -> Result<View, Unreadable> {
        self.decode(self.root()?, MAX_ITEMS)
    }

    /// Decodes a view of the field at `path`. One that is absent or null gives the default.
    pub fn read_at<View>(&self, path: &Path) -> Result<View, Unreadable>
    where
        View: Deserialize<'a> + Default,
    {
        self.find(path)?.map_or_else(|| Ok(View::default()), |field| self.decode(field, MAX_ITEMS))
    }

    /// Runs `read` once for each `key` and type of result, however many policies ask. So `read`
    /// must depend on nothing but this object and the key. Give a result that is cheap to clone.
    pub fn remember<Key, T>(&self, key: Key, read: impl FnOnce() -> T) -> T
    where
        Key: PartialEq + Send + 'static,
        T: Clone + Send + 'static,
    {
        self.decoded.memory.get_or_insert(key, read)
    }

    /// For a walk over the whole object that decodes next to nothing. Its depth has no limit.
    pub fn root(&self) -> Result<Node<'a, '_>, Unreadable> {
        let outline = self.decoded.outline.get_or_init(|| {
            let outline = if self.is_valid { Outline::of_valid } else { Outline::of };
            outline(self.json).map_err(|error| view::explain(self.json, &error))
        });
        outline.as_ref().map(|outline| outline.root(self.json)).map_err(Clone::clone)
    }

    fn decode<View: Deserialize<'a>>(
        &self,
        node: Node<'a, '_>,
        max_items: usize,
    ) -> Result<View, Unreadable> {
        decode(node, max_items).map_err(|failure| view::explain_failure(self.json, &failure))
    }

    fn find(&self, path: &Path) -> Result<Option<Node<'a, '_>>, Unreadable> {
        let mut node = self.root()?;
        for (depth, segment) in path.segments().iter().enumerate() {
            let child = match (segment, node.first_byte()) {
                (Segment::Key(key), b'{') => node.field(key),
                (Segment::Index(index), b'[') => node.items().nth(*index),
                _ => {
                    let wanted =
                        if matches!(segment, Segment::Key(_)) { "an object" } else { "a list" };
                    let found = view::type_of(node.text());
                    let parent = Path::from(path.segments()[..depth].to_vec());
                    let problem = format!("is {found} where {wanted} belongs");
                    return Err(Unreadable::new(parent, problem));
                }
            };
            match child {
                Some(child) if child.text() != "null" => node = child,
                _ => return Ok(None),
            }
        }
        Ok(Some(node))
    }

    /// Decodes a tree of any size. For a mutation, read a `serde_json::Value`, which loses nothing.
    pub fn read_whole<Tree: Deserialize<'a>>(&self) -> Result<Tree, Unreadable> {
        serde_json::from_str(self.json).map_err(|error| view::explain(self.json, &error))
    }

    /// Like [`Self::read_whole`], and quicker if other policies read the object too: what the tree
    /// leaves out is not scanned again.
    pub fn read_whole_shared<Tree: Deserialize<'a>>(&self) -> Result<Tree, Unreadable> {
        self.decode(self.root()?, usize::MAX)
    }

    pub fn metadata(&self) -> Result<&Metadata, Unreadable> {
        let metadata = self.decoded.metadata.get_or_init(|| self.read_at(&path!["metadata"]));
        metadata.as_ref().map_err(Clone::clone)
    }

    /// Whether it is being deleted.
    pub fn is_terminating(&self) -> bool {
        self.metadata().is_ok_and(Metadata::is_terminating)
    }
}

impl fmt::Debug for Object<'_> {
    // It may be a Secret.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Object({} bytes)", self.json.len())
    }
}

/// The commonly needed part of an object's `metadata`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Metadata {
    /// Empty while only `generateName` is set.
    pub name: Text,
    /// Empty for cluster-scoped objects, and in files that leave it to kubectl.
    pub namespace: Text,
    #[serde(default)]
    pub labels: Labels,
    pub generation: Option<i64>,
    resource_version: Option<IgnoredAny>,
    deletion_timestamp: Option<IgnoredAny>,
}

impl Metadata {
    /// Whether the object came out of a cluster. With a CREATE, that means an audit or a dump.
    pub fn is_stored(&self) -> bool {
        self.resource_version.is_some()
    }

    pub fn is_terminating(&self) -> bool {
        self.deletion_timestamp.is_some()
    }

    /// Whether two objects of one kind are versions of the same object.
    pub fn same_identity(&self, other: &Self) -> bool {
        self.name == other.name && self.namespace == other.namespace
    }
}

/// `namespace/name`, or the name alone.
impl fmt::Display for Metadata {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.namespace.is_empty() {
            write!(f, "{}/", self.namespace)?;
        }
        self.name.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_remembered_is_read_once_for_each_key_and_type() {
        let object = Object::new("{}");
        assert_eq!(object.remember("a", || object.remember("b", || 1_u8) + 1), 2);
        assert_eq!(object.remember("a", || 3_u8), 2);
        assert_eq!(object.clone().remember("b", || 3_u8), 1);
        assert_eq!(object.remember("a", || 3_u16), 3);
        assert_eq!(Object::new("{}").remember("a", || 3_u8), 3);
    }

    #[test]
    fn only_an_object_has_fields_and_only_a_list_has_items() {
        let object = Object::of_valid(r#"{"a\n": [1, {"b": 2}], "\ud800": "c"}"#);
        let root = object.root().unwrap();
        let fields = Vec::from_iter(root.fields());
        assert_eq!(Vec::from_iter(fields.iter().map(|(key, _)| key)), ["a\n", r#""\ud800""#]);
        let (list, text) = (fields[0].1, fields[1].1);
        assert_eq!(Vec::from_iter(list.items().map(Node::text)), ["1", r#"{"b": 2}"#]);
        assert_eq!(root.items().count() + list.fields().count() + text.items().count(), 0);
    }

    #[test]
    fn a_field_is_read_where_it_lies() {
        let object =
            Object::new(r#"{"spec": {"a": null, "ports": [{"port": 80}, {"port": "x"}]}}"#);
        let read = |path| object.read_at::<u16>(&path).map_err(|error| error.to_string());
        assert_eq!(read(path!["spec", "ports", 0, "port"]), Ok(80));
        for absent in [path!["status", "b"], path!["spec", "a", "b"], path!["spec", "ports", 2]] {
            assert_eq!(read(absent), Ok(0));
        }
        assert_eq!(
            read(path!["spec", "ports", 1, "port"]).unwrap_err(),
            "spec.ports[1].port is a string where a whole number from 0 belongs"
        );
        assert_eq!(
            read(path!["spec", "ports", "port"]).unwrap_err(),
            "spec.ports is a list where an object belongs"
        );
    }
}

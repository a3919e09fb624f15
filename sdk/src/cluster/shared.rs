//! What several policies of a run derive alike.

use std::sync::{Arc, OnceLock};

use super::{Cluster, Gap, PassedOver};

/// A value, and what could not be learnt for it. Each policy that takes it has to tell that.
struct Shared<T> {
    value: Arc<T>,
    gaps: Vec<Gap>,
    passed_over: Vec<PassedOver>,
}

impl Cluster<'_> {
    /// Like [`Cluster::derive`], and built once for all policies that give an equal `key`. So
    /// `build` must depend on no setting that is not in the key.
    pub fn share<Key, T>(&self, key: &Key, build: impl FnOnce(&Cluster) -> T) -> Arc<T>
    where
        Key: ToOwned + ?Sized,
        Key::Owned: PartialEq + Send + 'static,
        T: Send + Sync + 'static,
    {
        let value = self.derive(|_| {
            let slot = match self.source.memory() {
                Some(memory) => memory.get_or_insert(key.to_owned(), Arc::default),
                None => Arc::new(OnceLock::new()),
            };
            let shared = slot.get_or_init(|| {
                let own = Cluster::new(self.source);
                let value = Arc::new(build(&own));
                Shared { value, gaps: own.take_gaps(), passed_over: own.passed_over() }
            });
            self.note_all(&shared.gaps);
            self.passed_over.borrow_mut().extend_from_slice(&shared.passed_over);
            Arc::clone(&shared.value)
        });
        Arc::clone(&value)
    }
}

#[cfg(test)]
mod tests {
    use std::borrow::Cow;

    use crate::cluster::{Lookup, Memory, Source, Unavailable};
    use crate::{Cluster, api};

    /// Has one Namespace that can be read and one that cannot, and no other kind.
    #[derive(Default)]
    struct Run(Memory);

    impl Source for Run {
        fn list(&self, lookup: &Lookup) -> Result<Vec<Cow<'_, str>>, Unavailable> {
            let namespaces = vec![r#"{"metadata": {"name": []}}"#.into(), "{}".into()];
            (lookup.api == api::NAMESPACE).then_some(namespaces).ok_or(Unavailable::NotSupplied)
        }

        fn is_complete(&self) -> bool {
            false
        }

        fn memory(&self) -> Option<&Memory> {
            Some(&self.0)
        }
    }

    #[test]
    fn a_value_is_built_once_for_each_key() {
        let run = Run::default();
        assert_eq!(*Cluster::new(&run).share("a", |_| 1), 1);
        assert_eq!(*Cluster::new(&run).share("a", |_| 2), 1);
        assert_eq!(*Cluster::new(&run).share("b", |_| 3), 3);
    }

    #[test]
    fn each_policy_learns_what_was_missing_for_it() {
        let run = Run::default();
        for cluster in [Cluster::new(&run), Cluster::new(&run)] {
            cluster.share("a", |own| {
                [api::NAMESPACE, api::POD].map(|api| own.list_metadata(&Lookup::all(api)))
            });
            assert_eq!(cluster.passed_over().len(), 1);
            assert_eq!(Vec::from_iter(cluster.take_gaps().iter().map(|gap| gap.api)), [api::POD]);
        }
    }
}

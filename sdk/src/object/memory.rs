//! Results that several policies need.

use std::any::Any;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Pairs of a key and a value, of any types. There are few, so they are searched in order.
#[derive(Default)]
pub struct Memory(Mutex<Vec<Box<dyn Any + Send>>>);

impl Memory {
    pub(crate) fn get_or_insert<Key, T>(&self, key: Key, make: impl FnOnce() -> T) -> T
    where
        Key: PartialEq + Send + 'static,
        T: Clone + Send + 'static,
    {
        if let Some(value) = self.get(&key) {
            return value;
        }
        // No lock is held meanwhile, since `make` may use this memory too.
        let value = make();
        self.pairs().push(Box::new((key, value.clone())));
        value
    }

    fn get<Key: PartialEq + 'static, T: Clone + 'static>(&self, key: &Key) -> Option<T> {
        let pairs = self.pairs();
        let mut of_type = pairs.iter().filter_map(|pair| pair.downcast_ref::<(Key, T)>());
        of_type.find(|(known, _)| known == key).map(|(_, value)| value.clone())
    }

    fn pairs(&self) -> MutexGuard<'_, Vec<Box<dyn Any + Send>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

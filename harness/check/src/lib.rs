//! Judges a set of objects with the natively linked policies.

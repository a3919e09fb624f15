//! What was written against the released sdk still builds and judges. If this stops compiling,
//! mend the sdk and not the policy.

#[allow(clippy::all, reason = "the file is frozen")]
#[rustfmt::skip]
#[path = "../../testdata/released/policy.rs"]
mod policy;

//! What a host needs of a module before it sends any request.

use pitfall_host::{Sandbox, Settings, metadata};
use serde_json::Value;

use crate::subject::{Built, limits, or_fail};

pub fn module_imports_only_wapc(subject: &Built) {
    let foreign: Vec<_> = subject.module().imports().filter(|(from, _)| *from != "wapc").collect();
    assert_eq!(foreign, []);
}

pub fn module_carries_its_declaration(subject: &Built) {
    or_fail(subject.module().metadata().expect("no metadata").validate());
    let wasm = subject.wasm();
    let carried: Value =
        or_fail(serde_json::from_slice(or_fail(metadata::section(&wasm)).unwrap()));
    assert!(
        carried == pitfall_catalogue::metadata(&subject.policy),
        "the module is older than its README or declaration; `scripts/modules` rebuilds it"
    );
    let sandbox = Sandbox::isolated().with_limits(limits());
    let version = subject.module().call("protocol_version", Vec::new(), &sandbox).result;
    assert_eq!(or_fail(version), br#""v1""#);
}

pub fn module_keeps_its_size_limit(subject: &Built) {
    /// For the bundle, and for a module with a large parser.
    const HIGHEST_LIMIT_KB: usize = 2000;
    let (size, limit) = (subject.wasm().len(), subject.policy.declaration.size_limit_kb);
    assert!(size <= limit * 1000, "the module has {size} bytes, and its limit is {limit} KB");
    assert!(limit <= HIGHEST_LIMIT_KB);
}

pub fn module_validates_settings(subject: &Built) {
    let ask = |settings| or_fail(subject.module().validate_settings(&settings, limits()));
    assert_eq!(ask(Settings::new()), Ok(()));
    let reason = ask(Settings::from_iter([("strct".into(), true.into())])).unwrap_err();
    assert!(reason.ends_with(r#"did you mean "strict"?"#), "{reason}");
}

//! The contents of a node's files: `data:` URLs, base64 and gzip.
#![no_main]

use pitfall_cgroup_driver::parse::encoding;
use pitfall_embedded::Budget;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let from_url = encoding::data_url(&String::from_utf8_lossy(bytes)).ok().flatten();
    let contents = [from_url, encoding::base64(bytes).ok(), Some(bytes.to_vec())];
    let budget = Budget::default();
    for content in contents.iter().flatten() {
        if let Ok(inflated) = encoding::gunzip(content, &budget) {
            assert!(budget.spend(inflated.len()).is_ok());
        }
    }

    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    assert_eq!(encoding::data_url(&format!("data:,{escaped}")), Ok(Some(bytes.to_vec())));
});

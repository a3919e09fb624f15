//! The contents of a node's files: `data:` URLs, base64 and gzip.
#![no_main]

use pitfall_cgroup_driver::parse::encoding::{self, Inflater, MAX_DECODED_BYTES};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let from_url = encoding::data_url(&String::from_utf8_lossy(bytes)).ok().flatten();
    let contents = [from_url, encoding::base64(bytes).ok(), Some(bytes.to_vec())];
    let mut inflater = Inflater::default();
    let inflated = contents.iter().flatten().filter_map(|content| inflater.gunzip(content).ok());
    assert!(inflated.map(|content| content.len()).sum::<usize>() <= MAX_DECODED_BYTES);

    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    assert_eq!(encoding::data_url(&format!("data:,{escaped}")), Ok(Some(bytes.to_vec())));
});

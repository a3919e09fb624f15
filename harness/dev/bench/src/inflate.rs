//! Growing a request to the largest that Kubewarden takes.

use pitfall_host::AdmissionRequest;
use serde_json::{Value, json};

pub const LARGEST_REVIEW: usize = 2 << 20;

fn size(value: &Value) -> usize {
    value.to_string().len()
}

/// The request with as many copies of `filler` as fit, in a field that no API has.
pub fn padded(request: &AdmissionRequest, filler: &Value) -> Option<AdmissionRequest> {
    let mut request = request.clone();
    for object in request.object.iter_mut().chain(&mut request.old_object) {
        object.as_object_mut()?.insert("padding".into(), json!([filler]));
    }
    repeated(&request, "/padding", LARGEST_REVIEW)
}

/// The request with the list at `pointer` repeated as often as fits in `bytes`, in the old object too.
pub fn repeated(
    request: &AdmissionRequest,
    pointer: &str,
    bytes: usize,
) -> Option<AdmissionRequest> {
    let room = bytes.checked_sub(size(&request.to_review()))?;
    let mut request = request.clone();
    let lists: Vec<_> = (request.object.iter_mut().chain(&mut request.old_object))
        .filter_map(|object| object.pointer_mut(pointer)?.as_array_mut())
        .collect();
    let once: usize = lists.iter().flat_map(|list| list.iter()).map(|item| size(item) + 1).sum();
    let copies = 1 + room.checked_div(once)?;
    for list in lists {
        *list = list.iter().cycle().take(list.len() * copies).cloned().collect();
    }
    Some(request)
}

/// The JSON pointer of each list in `value` that has items. Within a list, only the first counts.
pub fn lists(value: &Value) -> Vec<String> {
    let below = |key: &str, child| {
        let key = key.replace('~', "~0").replace('/', "~1");
        lists(child).into_iter().map(move |rest| format!("/{key}{rest}"))
    };
    match value {
        Value::Object(fields) => fields.iter().flat_map(|(key, field)| below(key, field)).collect(),
        Value::Array(items) if !items.is_empty() => {
            [String::new()].into_iter().chain(below("0", &items[0])).collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_list_can_fill_a_review_and_none_overfills_it() {
        let object = json!({"a/b": [{"c": ["x".repeat(300)], "d": []}], "e": 1});
        let request = AdmissionRequest::for_object(object.clone(), Some(object.clone()), "alice");
        assert_eq!(lists(&object), ["/a~1b", "/a~1b/0/c"]);
        let grown =
            lists(&object).into_iter().map(|pointer| repeated(&request, &pointer, LARGEST_REVIEW));
        for request in grown.chain([padded(&request, &object)]) {
            let bytes = size(&request.unwrap().to_review());
            assert!((LARGEST_REVIEW - 1000..=LARGEST_REVIEW).contains(&bytes), "{bytes}");
        }
    }
}

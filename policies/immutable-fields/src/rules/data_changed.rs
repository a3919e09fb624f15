use pitfall_sdk::Segment;
use pitfall_sdk::prelude::*;

use crate::compare::Writers;
use crate::update::Update;

pub const CODE: Code =
    Code::deny("data-changed", "The data of a ConfigMap or Secret with `immutable: true` changes.")
        .only_in(&[Venue::Files])
        .evidence(Evidence::Reproduced);

pub fn check(update: &Update, report: &mut Report) -> Checked {
    if update.old["immutable"] != true {
        return Ok(());
    }
    let is_secret = update.request.is(api::SECRET);
    let mut differences = update.differences(&[
        // A stored Secret does not show which keys came by `stringData`, and so would stay.
        ("data", if is_secret { Writers::Mutators } else { Writers::AuthorOnly }),
        ("binaryData", Writers::AuthorOnly),
        ("immutable", Writers::Mutators),
    ]);
    for difference in &mut differences {
        if let [_, Segment::Key(key)] = difference.path.segments()
            && update.new["stringData"].get(key).is_some()
        {
            difference.path = path!["stringData", key];
        }
        if is_secret && update.is_from_chart {
            difference.doubt = Some("a chart may take the value from the stored Secret");
        }
    }
    let rule = "the old version has `immutable: true`";
    let remedy = "Give it a new name, and point its pods at that. Or delete it first, and restart the \
                  pods, which keep the old data.";
    update.refuse(report, CODE, differences, rule, remedy);
    Ok(())
}

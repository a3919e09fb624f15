use pitfall_manifest::{Fix, Manifest};
use pitfall_sdk::{Path, path};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{item, namespace, saved, values};

/// Spellings of a value, and whether they need quotes to be strings.
const VALUES: &[(&str, bool)] = &[
    ("on", true),
    ("No", true),
    ("1.10", true),
    ("-0x1F", true),
    ("1_000", true),
    ("null", true),
    ("web", false),
    ("café😀", false),
    ("'true'", false),
    ("!!str 1", false),
];
const LABELS: usize = 3;

#[derive(Clone, Debug)]
struct Sample {
    /// Each object's label values, and whether they are in flow style.
    objects: Vec<([(&'static str, bool); LABELS], bool)>,
    as_list: bool,
}

fn sample() -> impl Strategy<Value = Sample> {
    let object = (prop::array::uniform(prop::sample::select(VALUES)), any::<bool>());
    (prop::collection::vec(object, 1..4), any::<bool>())
        .prop_map(|(objects, as_list)| Sample { objects, as_list })
}

impl Sample {
    /// The file as written, or as a careful person would mend it.
    fn text(&self, mended: bool) -> String {
        let documents = self.objects.iter().map(|(labels, flow)| {
            let label = |(index, &(value, loose)): (usize, &(&str, bool))| {
                let quote = if mended && loose { "\"" } else { "" };
                format!("k{index}: {quote}{value}{quote}")
            };
            let labels: Vec<_> = labels.iter().enumerate().map(label).collect();
            let labels = match flow {
                true => format!(" {{{}}}", labels.join(", ")),
                false => format!("\n    {}", labels.join(" # § é\n    ")),
            };
            format!("{}  # § 😀\n  labels:{labels}\nspec: {{replicas: 1}}\n", namespace("a"))
        });
        match self.as_list {
            true => format!(
                "apiVersion: v1\nitems:\n{}kind: List\n",
                String::from_iter(documents.map(|d| item(&d)))
            ),
            false => Vec::from_iter(documents).join("---\n"),
        }
    }
}

fn label_paths() -> Vec<Path> {
    (0..LABELS).map(|index| path!["metadata", "labels", format!("k{index}")]).collect()
}

fn quote_labels(manifest: &Manifest) -> Fix {
    let paths = label_paths();
    let fields =
        manifest.objects.iter().flat_map(|object| paths.iter().map(move |path| (object, path)));
    manifest.source.quote(fields)
}

fn label_positions(manifest: &Manifest) -> Vec<(usize, usize, &str)> {
    let mut positions = Vec::new();
    for object in &manifest.objects {
        for path in label_paths() {
            let at = manifest.source.locate(object, &path);
            positions.push((at.line, at.column, &manifest.source.text()[at.span]));
        }
    }
    positions
}

/// Text that is rich in what YAML and JSON give a meaning to.
fn syntax() -> impl Strategy<Value = &'static str> {
    prop::sample::select(
        &[
            "\n",
            "\r",
            " ",
            "\t",
            "- ",
            ": ",
            ",",
            "? ",
            "{",
            "}",
            "[",
            "]",
            "\"",
            "'",
            "\\",
            "#",
            "|",
            ">",
            "&a ",
            "*a ",
            "<<: ",
            "!!int ",
            "\n---\n",
            "\n...\n",
            "{{",
            "é",
            "\u{feff}",
            "\nitems:\n",
            "%",
            "1",
        ][..],
    )
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn how_a_file_is_saved_changes_nothing(sample in sample(), way in saved::any_way()) {
        let clean = Manifest::read(sample.text(false));
        let saved = Manifest::read(way.bytes(&sample.text(false)));
        prop_assert_eq!(saved.objects.len(), sample.objects.len());
        prop_assert_eq!(&saved.problems, &[]);
        prop_assert_eq!(values(&saved), values(&clean));
        prop_assert_eq!(label_positions(&saved), label_positions(&clean));
    }

    #[test]
    fn the_fix_adds_only_quotes_and_only_once(sample in sample(), way in saved::any_way()) {
        let before = way.bytes(&sample.text(false));
        let after = quote_labels(&Manifest::read(before.clone())).bytes.unwrap_or(before);
        prop_assert_eq!(&after, &way.bytes(&sample.text(true)));
        prop_assert_eq!(quote_labels(&Manifest::read(after)).bytes, None);
    }

    #[test]
    fn in_a_mangled_file_the_fix_changes_only_the_types_asked_for(
        sample in sample(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), syntax()), 1..4),
    ) {
        let mut text = sample.text(false);
        for (at, syntax) in edits {
            text.insert_str(text.floor_char_boundary(at.index(text.len())), syntax);
        }
        let before = Manifest::read(text.as_str());
        label_positions(&before);
        let fix = quote_labels(&before);
        let mut expected = values(&before);
        for (index, outcome) in fix.outcomes.into_iter().enumerate() {
            if let Ok(span) = outcome {
                let labels = &mut expected[index / LABELS]["metadata"]["labels"];
                labels[format!("k{}", index % LABELS)] = before.source.text()[span].into();
            }
        }
        prop_assert_eq!(values(&Manifest::read(fix.bytes.unwrap_or(text.into()))), expected);
    }

    #[test]
    fn any_text_is_read_without_a_panic(parts in prop::collection::vec(syntax(), 0..24)) {
        let text = parts.concat();
        let lines = text.matches(['\n', '\r']).count() + 1;
        prop_assert!(Manifest::read(text).problems.iter().all(|problem| problem.line <= lines));
    }
}

//! Starts a policy from the files in `template/`, and lists it in the catalogue and in the bundle.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{read, write};

macro_rules! templates {
    ($($path:literal),*) => { [$(($path, include_str!(concat!("../template/", $path, ".in")))),*] };
}

const TEMPLATES: [(&str, &str); 10] = templates![
    "Cargo.toml",
    "README.md",
    "src/lib.rs",
    "src/declaration.rs",
    "src/rules/mod.rs",
    "src/rules/no_replicas.rs",
    "codes/no-replicas.md",
    "cases/scaled-to-zero/case.yaml",
    "cases/scaled-to-zero/bad.yaml",
    "cases/scaled-to-zero/good.yaml"
];

/// Leaves room for the prefixes and suffixes of deployed names, which may have 63 characters.
const MAX_ID_BYTES: usize = 30;
/// The crates that list policies, each with its way back to the root.
const LISTS: [(&str, &str); 2] =
    [("harness/catalogue", "../.."), ("harness/catalogue/everyday", "../../..")];

pub fn create(root: &Path, id: &str) -> Result<()> {
    let is_word = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_lowercase())
            && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    ensure!(
        id.len() <= MAX_ID_BYTES && id.split('-').all(is_word),
        "{id:?} is no policy id: join lower-case words with hyphens, in at most {MAX_ID_BYTES} characters"
    );
    let package = format!("pitfall-{id}");
    let folder = root.join("policies").join(id);
    ensure!(!folder.exists(), "{} exists already", folder.display());
    ensure!(
        !read(&root.join("Cargo.lock"))?.contains(&format!("name = \"{package}\"\n")),
        "another crate is named {package}"
    );

    let type_name: String =
        id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    ensure!(!is_taken(&type_name), "{id:?} would make a type {type_name}, and that name is taken");

    // The edits are worked out first, so that a failure leaves nothing half done.
    let mut files = Vec::new();
    for (list, way_back) in LISTS {
        files.extend(list_in(&root.join(list), way_back, id, &type_name)?);
    }
    for (path, template) in TEMPLATES {
        let text = template.replace("{{id}}", id).replace("{{Type}}", &type_name);
        files.push((folder.join(path), text));
    }
    files.iter().try_for_each(|(path, text)| write(path, text))
}

/// The manifest and the source of the crate in `folder`, with the policy added to both.
fn list_in(
    folder: &Path,
    way_back: &str,
    id: &str,
    type_name: &str,
) -> Result<[(PathBuf, String); 2]> {
    let (manifest_path, source_path) = (folder.join("Cargo.toml"), folder.join("src/lib.rs"));
    let manifest = read(&manifest_path)?;
    let dependency = format!("pitfall-{id} = {{ path = \"{way_back}/policies/{id}\" }}");
    // Dependencies sort as their ids do, which Rust paths do not.
    let is_earlier = |line: &&str| line.contains("/policies/") && **line < *dependency;
    let position = manifest.lines().filter(is_earlier).count();
    let entry = format!("    Linked::of::<pitfall_{}::{type_name}>(),", id.replace('-', "_"));
    let manifest = insert(&manifest, "# Policies", position, &dependency)?;
    let source = insert(&read(&source_path)?, "&[Linked] = &[", position, &entry)?;
    Ok([(manifest_path, manifest), (source_path, source)])
}

/// Whether the template's code means something else by this name.
fn is_taken(type_name: &str) -> bool {
    let sources = TEMPLATES.iter().filter(|(path, _)| *path == "src/lib.rs");
    let code = sources.flat_map(|(_, text)| text.lines()).filter(|line| !line.starts_with("//"));
    let mut words = code.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric()));
    type_name == "Self" || words.any(|word| word == type_name)
}

/// Adds `new` at `position` among the lines below the one that ends in `opening`.
fn insert(text: &str, opening: &str, position: usize, new: &str) -> Result<String> {
    let mut lines: Vec<_> = text.lines().collect();
    let above = (lines.iter().position(|line| line.ends_with(opening)))
        .with_context(|| format!("a list of policies has no line that ends in {opening}"))?;
    lines.insert(above + 1 + position, new);
    Ok(lines.join("\n") + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn repository() -> tempfile::TempDir {
        let root = tempfile::tempdir().unwrap();
        let real = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
        let lists = LISTS.iter().flat_map(|(list, _)| {
            ["Cargo.toml", "src/lib.rs"].map(|file| format!("{list}/{file}"))
        });
        for file in lists.chain(["Cargo.lock".into()]) {
            write(&root.path().join(&file), read(&real.join(&file)).unwrap()).unwrap();
        }
        root
    }

    #[test]
    fn a_new_policy_is_listed_in_order_in_the_catalogue_and_the_bundle() {
        let root = repository();
        for id in ["mid2", "mid-list2", "mid"] {
            create(root.path(), id).unwrap();
        }
        let in_order = ["mid::Mid", "mid_list2::MidList2", "mid2::Mid2"]
            .map(|path| format!("    Linked::of::<pitfall_{path}>(),\n"));
        for (list, way_back) in LISTS {
            let folder = root.path().join(list);
            let source = read(&folder.join("src/lib.rs")).unwrap();
            assert!(source.contains(&in_order.concat()), "{source}");
            let path = format!("{way_back}/policies/mid2");
            assert!(read(&folder.join("Cargo.toml")).unwrap().contains(&path));
            assert!(folder.join(path).is_dir());
        }
        let error = create(root.path(), "mid-list2").unwrap_err();
        assert!(error.to_string().ends_with("exists already"));
    }

    #[test]
    fn unusable_ids_leave_nothing_behind() {
        let root = repository();
        let malformed = ["", "Upper", "../up", "a--b", "a-", "1st", "é", &"a".repeat(31)];
        for id in malformed.into_iter().chain(["sdk", "everyday", "self", "policy", "workload"]) {
            assert!(create(root.path(), id).is_err(), "{id}");
        }
        assert!(!root.path().join("policies").exists());
    }
}

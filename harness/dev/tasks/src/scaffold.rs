//! Starts a policy from the files in `template/`, and lists it in the catalogue.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{read, write};

macro_rules! templates {
    ($($path:literal),*) => { [$(($path, include_str!(concat!("../template/", $path, ".in")))),*] };
}

const TEMPLATES: [(&str, &str); 7] = templates![
    "Cargo.toml",
    "README.md",
    "src/lib.rs",
    "src/declaration.rs",
    "cases/scaled-to-zero/case.yaml",
    "cases/scaled-to-zero/bad.yaml",
    "cases/scaled-to-zero/good.yaml"
];

/// Leaves room for the prefixes and suffixes of deployed names, which may have 63 characters.
const MAX_ID_BYTES: usize = 30;
const POLICY_PATH: &str = "../../policies/";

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

    // Both edits are worked out first, so that a failure leaves nothing half done.
    let manifest_path = root.join("harness/catalogue/Cargo.toml");
    let manifest = read(&manifest_path)?;
    let dependency = format!("{package} = {{ path = \"../../policies/{id}\" }}");
    // Dependencies sort as their ids do, which Rust paths do not.
    let earlier =
        manifest.lines().filter(|line| line.contains(POLICY_PATH) && **line < *dependency);
    let position = earlier.count();
    let manifest = insert(&manifest, POLICY_PATH, position, &dependency)?;
    let list_path = root.join("harness/catalogue/src/lib.rs");
    let entry = format!("    Linked::of::<{}::{type_name}>(),", package.replace('-', "_"));
    let list = insert(&read(&list_path)?, "Linked::of::<", position, &entry)?;

    for (path, template) in TEMPLATES {
        write(&folder.join(path), template.replace("{{id}}", id).replace("{{Type}}", &type_name))?;
    }
    write(&manifest_path, manifest)?;
    write(&list_path, list)
}

/// Whether the template's code means something else by this name.
fn is_taken(type_name: &str) -> bool {
    let sources = TEMPLATES.iter().filter(|(path, _)| *path == "src/lib.rs");
    let code = sources.flat_map(|(_, text)| text.lines()).filter(|line| !line.starts_with("//"));
    let mut words = code.flat_map(|line| line.split(|c: char| !c.is_ascii_alphanumeric()));
    type_name == "Self" || words.any(|word| word == type_name)
}

/// Adds `new` at `position` in the run of lines that contain `marker`.
fn insert(text: &str, marker: &str, position: usize, new: &str) -> Result<String> {
    let mut lines: Vec<_> = text.lines().collect();
    let first = (lines.iter().position(|line| line.contains(marker)))
        .with_context(|| format!("the catalogue has no line with {marker}"))?;
    let run = lines[first..].iter().take_while(|line| line.contains(marker));
    lines.insert(first + run.take(position).count(), new);
    Ok(lines.join("\n") + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn repository() -> tempfile::TempDir {
        let root = tempfile::tempdir().unwrap();
        let real = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..");
        for file in ["Cargo.lock", "harness/catalogue/Cargo.toml", "harness/catalogue/src/lib.rs"] {
            write(&root.path().join(file), read(&real.join(file)).unwrap()).unwrap();
        }
        root
    }

    #[test]
    fn a_new_policy_is_listed_in_order() {
        let root = repository();
        for id in ["mid2", "mid-list2", "mid"] {
            create(root.path(), id).unwrap();
        }
        let list = read(&root.path().join("harness/catalogue/src/lib.rs")).unwrap();
        let in_order = ["mid::Mid", "mid_list2::MidList2", "mid2::Mid2"]
            .map(|path| format!("    Linked::of::<pitfall_{path}>(),\n"));
        assert!(list.contains(&in_order.concat()), "{list}");
        let error = create(root.path(), "mid-list2").unwrap_err();
        assert!(error.to_string().ends_with("exists already"));
    }

    #[test]
    fn unusable_ids_leave_nothing_behind() {
        let root = repository();
        let malformed = ["", "Upper", "../up", "a--b", "a-", "1st", "é", &"a".repeat(31)];
        for id in malformed.into_iter().chain(["sdk", "self", "policy", "or-empty"]) {
            assert!(create(root.path(), id).is_err(), "{id}");
        }
        assert!(!root.path().join("policies").exists());
    }
}

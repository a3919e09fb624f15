//! The marks that Helm leaves on what it renders.

use pitfall_sdk::labels::Labels;

/// What a release is called that is only rendered.
pub const DEFAULT_RELEASE: &str = "release-name";

/// Helm starts each document with this.
pub const SOURCE_COMMENT: &str = "# Source: ";

/// Whether an object with these labels comes from a chart, whichever tool applies it.
pub fn is_from_chart(labels: &Labels) -> bool {
    let is_helm = |key: &&str| labels.get(key) == Some("Helm");
    labels.has("helm.sh/chart") || ["app.kubernetes.io/managed-by", "heritage"].iter().any(is_helm)
}

/// Whether two texts are equal but for [`DEFAULT_RELEASE`] before a name. Charts leave that prefix
/// out where the release is named after the chart.
pub fn differ_only_by_release(a: &str, b: &str) -> bool {
    let prefix = format!("{DEFAULT_RELEASE}-");
    a != b && a.replace(&prefix, "") == b.replace(&prefix, "")
}

/// A name with [`DEFAULT_RELEASE`] taken off its front, or else put there.
pub fn with_release_toggled(name: &str) -> String {
    let prefix = format!("{DEFAULT_RELEASE}-");
    name.strip_prefix(&prefix).map_or_else(|| format!("{prefix}{name}"), String::from)
}

/// Whether an object is a hook of Helm, or of Argo CD, which has the same idea.
pub fn is_hook(json: &str) -> bool {
    [r#""helm.sh/hook":"#, r#""argocd.argoproj.io/hook":"#].iter().any(|key| json.contains(key))
}

/// What the [`SOURCE_COMMENT`] at the head of a YAML document names.
pub fn source_of(document: &str) -> Option<&str> {
    // Only comments are read to their end, since the next line may be all of a long List.
    let mut rest = document.trim_ascii_start();
    while rest.starts_with('#') {
        let (line, after) = rest.split_once('\n')?;
        if let Some(source) = line.strip_prefix(SOURCE_COMMENT) {
            return Some(source.trim_end());
        }
        rest = after.trim_ascii_start();
    }
    None
}

/// Whether a source is a chart's template, rather than one of its CRDs or another tool's file.
pub fn is_template(source: &str) -> bool {
    source.contains("/templates/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_source_counts_only_at_the_head_of_its_document() {
        let comment = "# Source: web/templates/a.yaml\r\n";
        let source = Some("web/templates/a.yaml");
        assert_eq!(source_of(&format!("\n# Licence\n\n{comment}kind: Pod\n")), source);
        assert_eq!(source_of(&format!("kind: Pod\n{comment}")), None);
    }
}

//! An entry of a kustomization's `images`.

use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Image {
    pub name: String,
    pub new_name: Option<String>,
}

impl Image {
    /// An image reference without its tag and digest.
    pub fn name_in(reference: &str) -> &str {
        let tagged = reference.split('@').next().unwrap_or_default();
        match tagged.rsplit_once(':') {
            // Before a slash, a colon starts a registry's port.
            Some((name, tag)) if !tag.contains('/') => name,
            _ => tagged,
        }
    }

    /// Whether it is a plain name. kustomize reads it as a regular expression.
    pub fn is_literal(&self) -> bool {
        self.name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._-/:@".contains(&byte))
    }

    /// Whether a literal entry can apply to an image of this name. A dot matches any character.
    pub fn matches(&self, name: &str) -> bool {
        let own = Self::name_in(&self.name);
        own.len() == name.len() && own.bytes().zip(name.bytes()).all(|(a, b)| a == b || a == b'.')
    }
}

#[cfg(test)]
mod tests {
    use super::Image;

    #[test]
    fn a_name_keeps_its_registry_port_and_loses_its_tag_and_digest() {
        for reference in ["r:5000/web", "r:5000/web:1.0", "r:5000/web:1.0@sha256:ab"] {
            assert_eq!(Image::name_in(reference), "r:5000/web");
        }
    }
}

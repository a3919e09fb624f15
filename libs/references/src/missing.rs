//! An absence that is worth telling, and how it is told.

use pitfall_sdk::Finding;
use pitfall_sdk::origin::Closeness;
use pitfall_sdk::prelude::*;

use crate::Wanted;
use crate::products::Product;

pub struct Missing<T> {
    /// `ConfigMap "web"`.
    wanted: String,
    /// True in an audit.
    pub is_certain: bool,
    /// Always there in files.
    pub sign: Option<Sign<T>>,
}

/// Why an absence in files is likely to be a fault.
pub struct Sign<T> {
    pub reason: Reason,
    /// The object that it points at, if the run holds that.
    pub meant: Option<Neighbour<T>>,
    /// That object as the subject of a sentence.
    subject: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A name that is a letter or two off.
    Slip,
    OtherKind,
    OtherNamespace,
    /// An unused object has the name with a prefix or suffix added, or taken away.
    Affixed,
    /// An unused object has the name of the one that refers.
    Namesake,
    /// The unit holds an unused object of that kind.
    Spare,
    /// The name has the prefix that the unit gives its own objects of that kind.
    OwnPrefix,
    Scaffold,
    /// The cluster of `--live` lacks it too.
    NotInCluster,
}

impl<T> Missing<T> {
    pub(crate) fn new(wanted: Wanted, is_certain: bool, sign: Option<Sign<T>>) -> Self {
        let mut described = format!("{} {}", wanted.api.kind, quote(wanted.name));
        if !wanted.namespace.is_empty() {
            described += &format!(" in namespace {}", quote(wanted.namespace));
        }
        Self { wanted: described, is_certain, sign }
    }

    pub fn reason(&self) -> Option<Reason> {
        self.sign.as_ref().map(|sign| sign.reason)
    }

    /// Reports the field at `path`. `consequence` is a clause: "so the pod never starts".
    pub fn report<'r>(
        &self,
        code: Code,
        path: Path,
        consequence: &str,
        report: &'r mut Report,
    ) -> &'r mut Finding {
        let Self { wanted, is_certain, sign } = self;
        let absence = if *is_certain { "does not exist" } else { "nothing here defines" };
        let mut problem = format!("names {wanted}, which {absence}, {consequence}.");
        if let Some(sign) = sign {
            problem += &format!(" {}", sign.sentence());
        }
        let remedy = match self.reason() {
            Some(Reason::OtherKind) => "Correct the kind, or create the object.",
            Some(Reason::OtherNamespace) => {
                "Correct the namespace of one of them, or create the object there too."
            }
            Some(Reason::OwnPrefix) => "Create the object, or remove the reference.",
            _ => "Correct the name, or create the object.",
        };
        let finding = report.add(code, path, problem, remedy);
        finding.certain_if(*is_certain).identified_by(wanted);
        if let Some(Sign { meant: Some(meant), reason, .. }) = sign {
            let (field, note) = match reason {
                Reason::OtherKind => (path!["kind"], "of another kind"),
                Reason::OtherNamespace => (path!["metadata", "namespace"], "in another namespace"),
                Reason::OwnPrefix => (path!["metadata", "name"], "named in the same way"),
                _ => (path!["metadata", "name"], "this may be meant"),
            };
            finding.pointing_at(meant, field, note);
        }
        finding
    }
}

impl<T> Sign<T> {
    pub(crate) fn held(reason: Reason, meant: Neighbour<T>) -> Self {
        Self { reason, subject: meant.to_string(), meant: Some(meant) }
    }

    pub(crate) fn made(reason: Reason, product: &Product) -> Self {
        let Product { kind, name, maker_kind, maker } = product;
        let subject = format!("{kind} {}, from {maker_kind} {},", quote(name), quote(&maker.name));
        Self { reason, subject, meant: None }
    }

    pub(crate) fn scaffold() -> Self {
        Self { reason: Reason::Scaffold, subject: String::new(), meant: None }
    }

    pub(crate) fn not_in_cluster() -> Self {
        Self { reason: Reason::NotInCluster, subject: String::new(), meant: None }
    }

    pub(crate) fn is_in_unit(&self) -> bool {
        self.meant.as_ref().is_some_and(|meant| meant.closeness() == Closeness::Together)
    }

    /// The sign, for a message.
    pub fn sentence(&self) -> String {
        let subject = &self.subject;
        match self.reason {
            Reason::Slip => format!("{subject} has almost that name."),
            Reason::OtherKind => format!("{subject} has that name, and is of another kind."),
            Reason::OtherNamespace => {
                let namespace = self.meant.as_ref().map(|meant| &meant.metadata().namespace);
                format!("{subject} is in namespace {}.", quote(namespace.map_or("", |name| name)))
            }
            Reason::Affixed => format!("{subject} has a similar name, and nothing uses it."),
            Reason::Namesake => format!("{subject} has this object's name, and nothing uses it."),
            Reason::OwnPrefix => {
                format!("{subject} is named in the same way, and is defined here.")
            }
            Reason::Spare => format!("{subject} is defined beside it, and nothing uses it."),
            Reason::Scaffold => "That is the placeholder of a Kubebuilder scaffold.".into(),
            Reason::NotInCluster => "The cluster does not have it either.".into(),
        }
    }
}

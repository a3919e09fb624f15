use pitfall_references::{Inventory, Reason, Wanted, may_be_same_namespace};
use pitfall_sdk::prelude::*;

use crate::accounts::{Account, Client, DEFAULT, account_of, clients_named, clients_of};
use crate::binding::{Binding, Subject};
use crate::grants::Grants;

pub const CODE: Code = Code::warn(
    "missing-account",
    "A binding names a ServiceAccount that is not there, and a workload runs under one like it.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

pub fn check(
    binding: &Neighbour<Binding>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) {
    for (path, subject) in binding.subjects_of(Subject::ACCOUNT) {
        let inventory = Inventory::<Account>::of(cluster, &[]);
        // A workload shows that its account is made by something.
        let may_exist = subject.name == DEFAULT
            || inventory.holds(wanted(subject))
            || inventory.products.may_include(wanted(subject), request)
            || clients_of(subject, request, cluster).is_present();
        if may_exist {
            continue;
        }
        let search = Search { subject, binding, inventory: &inventory, request, cluster };
        let (field, client) = match (search.in_other_namespace(), search.under_near_name()) {
            (Some(client), _) => ("namespace", client),
            (None, Some(client)) => ("name", client),
            (None, None) => continue,
        };
        let meant = account_of(&client);
        let (written, right) = match field {
            "name" => (&subject.name, &meant.name),
            _ => (&subject.namespace, &meant.namespace),
        };
        let problem = format!(
            "is {}, but {client} runs under ServiceAccount {}, so its pods do not get {}.",
            quote(written),
            quote(format!("{}/{}", meant.namespace, meant.name).trim_start_matches('/')),
            binding.role
        );
        let remedy = format!("Write {}, or delete the subject if it is left over.", quote(right));
        report.add(CODE, path.at(field), problem, remedy).related(
            &client,
            client.account_path.clone(),
            "the account of its pods",
        );
    }
}

/// The search for the workload that a subject was meant for.
struct Search<'a> {
    subject: &'a Subject,
    binding: &'a Binding,
    inventory: &'a Inventory<Account>,
    request: &'a Request<'a>,
    cluster: &'a Cluster<'a>,
}

impl Search<'_> {
    fn in_other_namespace(&self) -> Option<Neighbour<Client>> {
        let clients = clients_named(&self.subject.name, self.request, self.cluster);
        clients.into_iter().find(|client| {
            let account = account_of(client);
            // A chart that is rendered without a namespace is in `default` for want of another.
            let is_assumed = account.namespace == DEFAULT && !client.metadata().is_stored();
            !may_be_same_namespace(&account.namespace, &self.subject.namespace)
                && !is_assumed
                && self.inventory.holds(wanted(&account))
                && self.lacks_role(&account)
        })
    }

    fn under_near_name(&self) -> Option<Neighbour<Client>> {
        let Self { request, cluster, .. } = *self;
        let is_unfit = |other: Wanted| {
            let account = Subject::account(other.namespace, other.name);
            other.name == DEFAULT || !self.lacks_role(&account)
        };
        let sign =
            self.inventory.missing(wanted(self.subject), request, cluster, &is_unfit)?.sign?;
        if !matches!(sign.reason, Reason::Slip | Reason::Affixed | Reason::Namesake) {
            return None;
        }
        let meant = Subject::account(&self.subject.namespace, &sign.meant?.metadata().name);
        // An account that has roles of its own is more likely a sibling of the subject.
        let is_likely = match sign.reason {
            Reason::Slip => self.lacks_role(&meant),
            _ => !Grants::of(cluster).has_any_role(&meant),
        };
        let mut clients = clients_named(&meant.name, request, cluster).into_iter();
        clients.find(|client| is_likely && client.metadata().namespace == meant.namespace)
    }

    fn lacks_role(&self, account: &Subject) -> bool {
        !Grants::of(self.cluster).has_role_of(account, self.binding)
    }
}

fn wanted(account: &Subject) -> Wanted<'_> {
    Wanted { api: api::SERVICE_ACCOUNT, namespace: &account.namespace, name: &account.name }
}

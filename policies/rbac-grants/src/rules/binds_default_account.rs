use pitfall_references::ask_in;
use pitfall_sdk::prelude::*;
use pitfall_sdk::text::is_placeholder;

use crate::accounts::{Client, DEFAULT, account_of};
use crate::binding::{Binding, Subject};
use crate::grants::Grants;

pub const CODE: Code = Code::warn(
    "binds-default-account",
    "A binding names the `default` ServiceAccount, and the workloads there run under another.",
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
        if subject.name != DEFAULT {
            continue;
        }
        let clients = ask_in::<Client>(&subject.namespace, request, cluster, |near| {
            near.selected_by(&Selector::default())
        });
        let clients = clients.found();
        let Some(client) = clients.first() else { continue };
        let share_account = clients.iter().all(|c| c.account == client.account && !c.is_partial());
        if !share_account || client.account == DEFAULT || is_placeholder(&client.account) {
            continue;
        }
        // Pods that an operator or a pipeline makes later may be what the binding is for.
        let (grants, account) = (Grants::of(cluster), account_of(client));
        let name = &binding.metadata().name;
        let suffix = name.strip_prefix(client.account.as_str());
        let is_named_after =
            suffix.is_some_and(|rest| rest.is_empty() || rest.ends_with("binding"));
        let is_meant =
            !name.contains(DEFAULT) && (is_named_after || !grants.has_any_role(&account));
        if !is_meant || grants.has_role_of(&account, binding) {
            continue;
        }
        let problem = format!(
            "is \"default\", but {client} runs under ServiceAccount {}, so its pods do not get {}.",
            quote(&client.account),
            binding.role
        );
        let remedy = format!("Write {}.", quote(&client.account));
        report.add(CODE, path.at("name"), problem, remedy).related(
            client,
            client.account_path.clone(),
            "the account of its pods",
        );
    }
}

use pitfall_sdk::prelude::*;

use crate::accounts::{account_of, clients_named};
use crate::binding::Binding;
use crate::grants::Grants;

pub const CODE: Code = Code::warn(
    "user-for-account",
    "A binding has a `User` with the bare name of a workload's ServiceAccount.",
)
.only_in(Venue::OFFLINE)
.evidence(Evidence::Reproduced);

pub fn check(
    binding: &Neighbour<Binding>,
    request: &Request,
    cluster: &Cluster,
    report: &mut Report,
) {
    for (path, user) in binding.subjects_of("User") {
        let mut clients = clients_named(&user.name, request, cluster);
        // A cluster is large, and a person may well share a name with a program somewhere in it.
        clients.retain(|client| {
            !client.metadata().is_stored() || *client.metadata().namespace == binding.namespace
        });
        let has_role = |client| Grants::of(cluster).has_role_of(&account_of(client), binding);
        let Some(client) = clients.first().filter(|_| !clients.iter().any(has_role)) else {
            continue;
        };
        let problem = format!(
            "is \"User\", which is not the ServiceAccount {} that {client} runs under, so its pods \
             do not get {}.",
            quote(&user.name),
            binding.role
        );
        let remedy = "Write \"ServiceAccount\", give the subject the account's namespace, and \
                      remove its apiGroup.";
        report.add(CODE, path.at("kind"), problem, remedy).related(
            client,
            client.account_path.clone(),
            "the account of its pods",
        );
    }
}

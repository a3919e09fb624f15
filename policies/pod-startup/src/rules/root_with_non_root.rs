use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::pod::Pod;

pub const CODE: Code = Code::deny(
    "root-with-non-root",
    "A container runs as user 0 while `runAsNonRoot` holds for it.",
)
.evidence(Evidence::FromSource);

pub fn check(pod: &Pod, findings: &mut Findings) {
    if pod.is_for_windows() {
        return;
    }
    let shared = &pod.spec.security_context;
    for container in &pod.containers {
        let own = &container.security_context;
        let inherits_user = own.run_as_user.is_absent();
        let inherits_ban = own.run_as_non_root.is_absent();
        let user = if inherits_user { shared.run_as_user } else { own.run_as_user };
        let ban = if inherits_ban { shared.run_as_non_root } else { own.run_as_non_root };
        if user != Lenient::Given(0) || ban != Lenient::Given(true) {
            continue;
        }

        let name = quote(&container.name);
        let user_owner = if inherits_user { &pod.path } else { &container.path };
        let finding = findings.add(
            CODE,
            user_owner.join(&path!["securityContext", "runAsUser"]),
            format!(
                "is 0 while container {name} {}, so the kubelet never creates it.",
                if inherits_ban { "inherits runAsNonRoot" } else { "sets runAsNonRoot" }
            ),
            "Run it as another user, or set runAsNonRoot: false on that container.",
        );
        finding.identified_by(name);
        if inherits_user || inherits_ban {
            finding.by_omission();
        }
    }
}

use pitfall_sdk::prelude::*;

use crate::findings::Findings;
use crate::pod::Pod;

pub const CODE: Code = Code::deny(
    "decimal-file-mode",
    "A file mode lacks its leading zero, and so is read as a decimal number.",
)
.evidence(Evidence::Reproduced);

/// The usual modes that the API server accepts as decimal numbers too. 420 is how 0644 is stored.
const ACCEPTED_BY_MISTAKE: [u32; 4] = [400, 440, 444, 500];
const MAX_MODE: u32 = 0o777;

pub fn check(pod: &Pod, findings: &mut Findings) {
    for (index, volume) in pod.spec.volumes.iter().enumerate() {
        let mut judge = |mode: Lenient<u32>, field: &dyn Fn() -> Path| {
            if let Some((meant, problem)) = mode.given().and_then(|mode| misreading(*mode)) {
                findings
                    .add(
                        CODE,
                        pod.volume_path(index).join(&field()),
                        problem,
                        format!("Write 0{meant:o} in YAML, or {meant} in JSON."),
                    )
                    .certain_if(mode.given().is_some_and(|mode| *mode > MAX_MODE));
            }
        };
        if let Some(projected) = &volume.projected {
            judge(projected.default_mode, &|| path!["projected", "defaultMode"]);
        }
        for (path, source) in volume.sources() {
            judge(source.default_mode, &|| path.at("defaultMode"));
            for (position, item) in source.items.iter().enumerate() {
                judge(item.mode, &|| path.join(&path!["items", position, "mode"]));
            }
        }
    }
}

/// The mode that was meant, and what comes of the one that was written.
fn misreading(written: u32) -> Option<(u32, String)> {
    let outcome = match written {
        _ if ACCEPTED_BY_MISTAKE.contains(&written) => "so the files are more open than was meant",
        _ if written > MAX_MODE => "so the API server refuses it",
        _ => return None,
    };
    let meant =
        u32::from_str_radix(&written.to_string(), 8).ok().filter(|mode| *mode <= MAX_MODE)?;
    Some((
        meant,
        format!("is the decimal number {written}, which is mode 0{written:o}, {outcome}."),
    ))
}

use std::io::{self, Write};
use std::process::ExitCode;

use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// List each policy's finding codes too, with their default levels
    #[arg(long)]
    codes: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    terminal::print(|out| if args.codes { codes(out) } else { policies(out) })?;
    Ok(ExitCode::SUCCESS)
}

fn policies(out: &mut dyn Write) -> io::Result<()> {
    let policies = pitfall_catalogue::all().iter();
    table(out, policies.map(|policy| (policy.id().into(), policy.declaration.summary.into())))
}

fn codes(out: &mut dyn Write) -> io::Result<()> {
    let rows = pitfall_catalogue::all().iter().flat_map(|policy| {
        policy.declaration.codes.iter().map(|code| {
            let name = format!("{}/{}", policy.id(), code.name);
            (name, format!("{}  {}", code.level.as_str(), code.summary))
        })
    });
    table(out, rows)
}

fn table(out: &mut dyn Write, rows: impl Iterator<Item = (String, String)>) -> io::Result<()> {
    let rows: Vec<_> = rows.collect();
    let width = rows.iter().map(|(name, _)| name.len()).max().unwrap_or_default();
    rows.iter().try_for_each(|(name, text)| writeln!(out, "{name:width$}  {text}"))
}

use std::process::ExitCode;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::terminal;

const AFTER_HELP: &str = "\
Examples:
  pitfall completions bash > ~/.local/share/bash-completion/completions/pitfall
  pitfall completions zsh > \"${fpath[1]}/_pitfall\"
  pitfall completions fish > ~/.config/fish/completions/pitfall.fish";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    // The generator panics if it cannot write, as into a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "pitfall", &mut script);
    terminal::print(|out| out.write_all(&script))?;
    Ok(ExitCode::SUCCESS)
}

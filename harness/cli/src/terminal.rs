//! The standard streams, colour and progress.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use pitfall_report::Colour;

/// Writes to standard output. A reader that leaves early, as `head` does, is no failure, and the
/// exit code still gives the answer.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let mut out = BufWriter::new(anstream::AutoStream::always(io::stdout().lock()));
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the output"),
    }
}

/// If standard input is a terminal, says that the command waits for it, and returns true.
pub fn prompt_for(what: &str) -> bool {
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        let _ = writeln!(io::stderr(), "Paste {what}, then press {end} on a new line.");
    }
    is_typed
}

pub fn colour(choice: clap::ColorChoice) -> Colour {
    let is_on = match choice {
        clap::ColorChoice::Always => true,
        clap::ColorChoice::Never => false,
        clap::ColorChoice::Auto => {
            anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
        }
    };
    if is_on { Colour::On } else { Colour::Off }
}

/// A bar on standard error, if that is a terminal and the work takes long enough to wonder.
/// Dropping it clears it.
pub struct Progress {
    bar: ProgressBar,
    /// Dropping the sender ends the thread.
    painter: Option<(Sender<()>, std::thread::JoinHandle<()>)>,
}

impl Progress {
    pub fn start(activity: &'static str) -> Self {
        const PATIENCE: Duration = Duration::from_millis(500);
        const FRAME: Duration = Duration::from_millis(100);
        let bar = ProgressBar::hidden().with_message(activity);
        let painter = io::stderr().is_terminal().then(|| {
            let (sender, stop) = mpsc::channel();
            let bar = bar.clone();
            let paint = move || {
                let runs_on = |wait| stop.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
                if runs_on(PATIENCE) {
                    let style =
                        ProgressStyle::with_template("{spinner} {msg} [{bar:30}] {pos}/{len}");
                    bar.set_style(style.expect("the template is valid").progress_chars("=> "));
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                    while runs_on(FRAME) {
                        bar.tick();
                    }
                    bar.finish_and_clear();
                }
            };
            (sender, std::thread::spawn(paint))
        });
        Self { bar, painter }
    }

    pub fn turn_to(&self, activity: &'static str) {
        if self.painter.is_some() {
            self.bar.set_message(activity);
        }
    }

    pub fn update(&self, done: usize, all: usize) {
        if self.painter.is_some() {
            self.bar.set_length(all as u64);
            self.bar.set_position(done as u64);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.painter.take() {
            drop(sender);
            // The report must not start before the bar is gone.
            let _ = thread.join();
        }
    }
}

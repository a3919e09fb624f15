//! Running programs, apart from the user's own settings and clusters.

use std::ffi::OsStr;
use std::fmt;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream, UdpSocket};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

/// For what should happen at once, on a machine that may be very busy.
const DEADLINE: Duration = Duration::from_secs(120);
/// A debug build takes minutes to compile every module there.
const START_DEADLINE: Duration = Duration::from_secs(900);
const PAUSE: Duration = Duration::from_millis(500);

/// The folder that holds all data and logs, and is every program's home.
#[derive(Clone)]
pub struct Work(PathBuf);

impl Work {
    pub fn create(folder: &Path) -> Result<Self> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.create(folder).with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(Self(folder.canonicalize()?))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.0))?;
        fs::write(&path, contents)?;
        Ok(path)
    }

    /// `words` are split at white space. Relative paths among them are inside this folder.
    pub fn command(&self, program: impl AsRef<OsStr>, words: &str) -> Command {
        let mut command = Command::new(program);
        command.args(words.split_whitespace()).current_dir(&self.0).env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap_or_default()).env("HOME", &self.0);
        command.env("KUBECONFIG", self.path("admin.kubeconfig"));
        command
    }

    pub fn spawn(&self, name: &str, command: &mut Command) -> Result<Daemon> {
        let log = self.path(&format!("{name}.log"));
        let file = File::options().create(true).append(true).open(&log)?;
        let child = command.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file).spawn();
        Ok(Daemon { child: child.with_context(|| format!("cannot start {name}"))?, log })
    }
}

/// A program that runs until this is dropped.
pub struct Daemon {
    child: Child,
    log: PathBuf,
}

impl Daemon {
    pub fn wait_until<T>(&mut self, mut is_ready: impl FnMut() -> Result<T>) -> Result<T> {
        let started = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait()? {
                bail!("it ended ({status}); {}", self.last_words());
            }
            match is_ready() {
                Err(_) if started.elapsed() < START_DEADLINE => std::thread::sleep(PAUSE),
                result => return result.with_context(|| self.last_words()),
            }
        }
    }

    /// Leaves its ports open, and nothing behind them.
    pub fn freeze(&self) -> Result<()> {
        let signal = format!("kill -STOP {}", self.child.id());
        run(Command::new("sh").args(["-c", &signal]))?.succeeded().map(drop)
    }

    fn last_words(&self) -> String {
        let log = fs::read_to_string(&self.log).unwrap_or_default();
        let lines = Vec::from_iter(log.lines());
        let tail = lines[lines.len().saturating_sub(10)..].join("\n");
        format!("{} ends with:\n{tail}", self.log.display())
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        // Either fails only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What a command printed, and how it ended.
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(command: &mut Command) -> Result<Ran> {
    run_with_input(command, "")
}

pub fn run_with_input(command: &mut Command, input: &str) -> Result<Ran> {
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let mut child = child.with_context(|| format!("cannot run {:?}", command.get_program()))?;
    let mut stdin = child.stdin.take().context("no pipe")?;
    let output = std::thread::scope(|scope| {
        // A command that stops reading has failed, and says why itself.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output()
    })?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ok(Ran {
        code: output.status.code(),
        stdout: text(&output.stdout),
        stderr: text(&output.stderr),
    })
}

impl Ran {
    pub fn succeeded(self) -> Result<Self> {
        ensure!(self.code == Some(0), "it failed:\n{self}");
        Ok(self)
    }

    pub fn failed(self) -> Result<Self> {
        ensure!(self.code != Some(0), "it succeeded:\n{self}");
        Ok(self)
    }

    pub fn saying(self, text: &str) -> Result<Self> {
        ensure!(self.to_string().contains(text), "{text:?} is missing from:\n{self}");
        Ok(self)
    }

    pub fn not_saying(self, text: &str) -> Result<Self> {
        ensure!(!self.to_string().contains(text), "{text:?} is in:\n{self}");
        Ok(self)
    }

    pub fn json(&self) -> Result<Value> {
        serde_json::from_str(&self.stdout).with_context(|| format!("not JSON:\n{self}"))
    }
}

impl fmt::Display for Ran {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.stderr, self.stdout)
    }
}

/// Repeats an attempt until it succeeds. Webhooks take a moment to register, caches to catch up,
/// and ours fail open when the machine is too slow for them.
pub fn eventually<T>(attempt: impl FnMut() -> Result<T>) -> Result<T> {
    within(DEADLINE, attempt)
}

/// Repeats an attempt until it succeeds or the time is up, at first quickly.
pub fn within<T>(limit: Duration, mut attempt: impl FnMut() -> Result<T>) -> Result<T> {
    let started = Instant::now();
    let mut pause = PAUSE / 8;
    loop {
        match attempt() {
            Err(_) if started.elapsed() < limit => std::thread::sleep(pause),
            result => return result,
        }
        pause = PAUSE.min(pause * 2);
    }
}

pub fn on_path(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(program).is_file())
}

/// Below the ports that the kernel hands to clients, so that it stays free until it is used. The
/// UDP port of the same number is held as a claim, which keeps any other run of the suite off it.
pub fn free_addr() -> Result<SocketAddr> {
    static CLAIMS: Mutex<Vec<UdpSocket>> = Mutex::new(Vec::new());
    for addr in (20_000..30_000).map(|port| SocketAddr::from(([127, 0, 0, 1], port))) {
        if let Ok(claim) = UdpSocket::bind(addr)
            && TcpListener::bind(addr).is_ok()
        {
            CLAIMS.lock().unwrap_or_else(PoisonError::into_inner).push(claim);
            return Ok(addr);
        }
    }
    bail!("no port is free")
}

/// The body of a 200 answer in plain HTTP. Version 1.0 keeps it free of chunks.
pub fn http_get(addr: SocketAddr, path: &str) -> Result<Vec<u8>> {
    let mut stream = TcpStream::connect(addr)?;
    stream.set_read_timeout(Some(DEADLINE))?;
    let accept = "Accept: application/vnd.oci.image.manifest.v1+json, */*";
    stream
        .write_all(format!("GET {path} HTTP/1.0\r\nHost: {addr}\r\n{accept}\r\n\r\n").as_bytes())?;
    let mut reply = Vec::new();
    stream.read_to_end(&mut reply)?;
    let end = reply.windows(4).position(|bytes| bytes == b"\r\n\r\n").context("no HTTP answer")?;
    let head = String::from_utf8_lossy(&reply[..end]);
    ensure!(head.split(' ').nth(1) == Some("200"), "GET {path}: {head}");
    Ok(reply.split_off(end + 4))
}

//! Running the binary.

use std::fmt::{self, Display, Formatter};
use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

/// All that a run leaves behind. It prints as a transcript, for snapshots.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The command, with settings and a clock that do not depend on the machine.
pub fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_chomp"));
    command.args(["--memory-limit", "2G", "--threads", "2"]).env("CHOMP_CLOCK", "counted");
    command.env("CHOMP_CHECKPOINTS", "off");
    command.current_dir(env!("CARGO_MANIFEST_DIR")).env_remove("CLICOLOR_FORCE");
    command
}

/// The command, which hears signals even if the tests were started with `nohup` or `&`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "a child's signals can be reset only between fork and exec")]
pub fn interruptible() -> Command {
    use std::os::unix::process::CommandExt;

    use nix::sys::signal::{SigHandler, Signal, signal};

    let reset = || {
        for each in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP, Signal::SIGQUIT] {
            // SAFETY: the default action runs no code of this program.
            unsafe { signal(each, SigHandler::SigDfl) }?;
        }
        Ok(())
    };
    let mut command = command();
    // SAFETY: `signal` may be called after a fork, and nothing is allocated.
    unsafe { command.pre_exec(reset) };
    command
}

/// Runs `chomp` with these arguments and this on standard input.
pub fn chomp(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(&mut command(), arguments, input)
}

/// The same in a new folder that has these files, each with its path and its text.
pub fn in_folder(files: &[(&str, &str)], arguments: &[&str], input: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    run(command().current_dir(&folder), arguments, input)
}

fn run(command: &mut Command, arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The command may well end without reading it all.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let status = output.status.code().expect("it ends by itself");
    Run { status, stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// The objects that a script gives under `--format json`.
pub fn json(script: impl AsRef<[u8]>) -> Vec<Value> {
    chomp(&["--format", "json"], script).objects()
}

impl Run {
    pub fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

impl Display for Run {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.stdout)?;
        if !self.stderr.is_empty() {
            write!(f, "--- standard error\n{}", self.stderr)?;
        }
        write!(f, "--- status {}", self.status)
    }
}

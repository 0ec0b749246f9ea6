//! The command on a terminal, and under signals.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use nix::pty::{Winsize, openpty};
use nix::sys::signal::{Signal, kill};
use nix::sys::termios::{LocalFlags, tcgetattr};
use nix::unistd::Pid;
use tempfile::TempDir;

use super::harness::interruptible;

/// The editor switches bracketed paste on once it is ready for keys, and off afterwards.
const READY: &str = "\x1b[?2004h";
const PASTE_OFF: &str = "\x1b[?2004l";
const PROGRESS: &str = "% of ";
const ERASE: &str = "\r\x1b[K";

struct Terminal {
    child: Child,
    keys: File,
    screen: Receiver<Vec<u8>>,
    unread: Vec<u8>,
    state: TempDir,
    /// Keeps the terminal open after the command has ended.
    _slave: OwnedFd,
}

impl Terminal {
    fn open(arguments: &[&str], history: &str) -> Self {
        let state = tempfile::tempdir().unwrap();
        fs::create_dir(state.path().join("chomp")).unwrap();
        fs::write(state.path().join("chomp/history"), history).unwrap();
        let size = Winsize { ws_row: 24, ws_col: 200, ws_xpixel: 0, ws_ypixel: 0 };
        let pty = openpty(&size, None).unwrap();
        let end = || pty.slave.try_clone().unwrap();
        let mut command = interruptible();
        command.args(["--color", "never", "--time-limit", "0"]).args(arguments);
        command.env("TERM", "xterm").env("XDG_STATE_HOME", state.path());
        let child = command.stdin(end()).stdout(end()).stderr(end()).spawn().unwrap();
        let keys = File::from(pty.master);
        let (mut output, (sender, screen)) = (keys.try_clone().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        Self { child, keys, screen, unread: Vec::new(), state, _slave: pty.slave }
    }

    /// What appears up to the end of this text.
    fn until(&mut self, text: &str) -> String {
        loop {
            if let Some(at) = self.unread.windows(text.len()).position(|it| it == text.as_bytes()) {
                return String::from_utf8_lossy(self.unread.drain(..at + text.len()).as_slice())
                    .into();
            }
            let more = self.screen.recv_timeout(Duration::from_mins(1));
            let shown = String::from_utf8_lossy(&self.unread);
            let more = more.unwrap_or_else(|_| panic!("no {text:?} in {shown:?}"));
            self.unread.extend(more);
        }
    }

    fn enter(&mut self, keys: impl AsRef<[u8]>) {
        self.until(READY);
        self.keys.write_all(&[keys.as_ref(), b"\r"].concat()).unwrap();
    }

    fn send(&self, signal: Signal) {
        kill(Pid::from_raw(self.child.id().cast_signed()), signal).unwrap();
    }

    fn status(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

#[test]
fn a_line_that_is_not_utf8_is_refused_whole() {
    let mut terminal = Terminal::open(&[], "");
    terminal.enter("let a = 40");
    terminal.enter(b"2\xd73; let a = 7");
    terminal.until("not UTF-8");
    terminal.enter("a + 2");
    terminal.until("\n42\r");
    terminal.enter("quit");
    assert!(terminal.status().success());
}

#[test]
fn the_history_is_recalled_harmlessly_and_extended() {
    let mut terminal = Terminal::open(&[], "#V2\n6*\\n7\n1 # \x1b[2J");
    terminal.enter("\x10");
    assert!(!terminal.until("\n1\r").contains("\x1b[2J"));
    terminal.enter("\x10\x10");
    terminal.until("\n42\r");
    let history = fs::read_to_string(terminal.state.path().join("chomp/history")).unwrap();
    assert_eq!(history, "#V2\n6*\\n7\n1 # \x1b[2J\n6*\\n7\n");
}

#[test]
fn a_proof_is_typed_line_by_line_and_can_be_given_up_or_recalled() {
    let mut terminal = Terminal::open(&[], "");
    let opening = "claim exists a: a > 5 by {";
    terminal.enter(opening);
    terminal.enter("");
    terminal.until("lack their closing brace");
    terminal.enter(opening);
    terminal.until(READY);
    terminal.keys.write_all(b"take a = 0\x03").unwrap();
    for line in [opening, "have 6 > 5; tak\t a = 6", "}"] {
        terminal.enter(line);
    }
    assert!(!terminal.until("proved").contains("error"));
    terminal.enter("\x10");
    terminal.until("take a = 6");
    terminal.until("proved");
}

#[test]
fn tab_in_the_middle_of_a_word_replaces_all_of_it() {
    let mut terminal = Terminal::open(&[], "");
    // Ctrl-A goes to the start of the line, and Ctrl-F one character on.
    terminal.enter("winer(2×ω)\x01\x06\x06\t");
    terminal.until("\nsecond\r");
}

#[test]
fn a_signal_at_the_prompt_leaves_the_terminal_as_it_was() {
    for signal in [Signal::SIGTERM, Signal::SIGHUP] {
        let mut terminal = Terminal::open(&[], "");
        let is_cooked =
            |keys: &File| tcgetattr(keys).unwrap().local_flags.contains(LocalFlags::ICANON);
        terminal.until("chomp> ");
        assert!(!is_cooked(&terminal.keys));
        terminal.send(signal);
        terminal.until(PASTE_OFF);
        assert_eq!(terminal.status().signal(), Some(signal as i32));
        assert!(is_cooked(&terminal.keys));
    }
}

#[test]
fn ctrl_c_ends_a_script_and_takes_the_progress_line_away() {
    let mut terminal = Terminal::open(&["-e", "moves(19×20)"], "");
    terminal.until(PROGRESS);
    terminal.send(Signal::SIGINT);
    terminal.until(&format!("{ERASE}unknown"));
    terminal.until("the run was interrupted");
    assert_eq!(terminal.status().code(), Some(3));
}

#[test]
fn sigterm_keeps_the_cells_of_a_json_table() {
    let table = "table n in {2, 19}: count(moves(n×(n+1)))";
    let mut terminal = Terminal::open(&["--format", "json", "-e", table], "");
    terminal.until(PROGRESS);
    terminal.send(Signal::SIGTERM);
    terminal.until(r#""rows":[[2,1],[19,null]],"complete":false"#);
    assert_eq!(terminal.status().code(), Some(3));
}

#[test]
fn ctrl_c_marks_the_end_of_a_csv_file_before_it_ends_the_run() {
    let endless = "table n in 1..10^30 where mod(n, 1000) = 7: n";
    let mut terminal = Terminal::open(&["--format", "csv", "-e", endless, "-e", "1 - 2"], "");
    terminal.until("7,7");
    terminal.send(Signal::SIGINT);
    terminal.until("\"unknown\",\"unknown\"");
    assert_eq!(terminal.status().code(), Some(3));
}

#[test]
fn ctrl_c_at_the_prompt_stops_the_rest_of_the_line_and_keeps_the_names() {
    let mut terminal = Terminal::open(&[], "");
    terminal.enter("let a = 40; moves(19×20); let a = 7");
    terminal.until(PROGRESS);
    terminal.send(Signal::SIGINT);
    terminal.until("interrupted");
    terminal.enter("a + 2");
    terminal.until("\n42\r");
}

#[test]
fn a_statement_in_a_live_game_is_answered_and_the_game_goes_on() {
    let mut terminal = Terminal::open(&[], "");
    terminal.enter("play 2×2");
    terminal.enter("explain here");
    terminal.until("Square");
    terminal.enter("let p = bite(here, (0, 1))");
    terminal.enter("1 0");
    terminal.until("I win.");
    terminal.enter("p");
    terminal.until("2×1: the first player wins");
}

#[test]
fn ctrl_c_in_a_game_brings_a_guess_and_skips_no_claim() {
    let mut terminal = Terminal::open(&["-e", "play 19×20; claim 1 = 2"], "");
    terminal.enter("pass");
    terminal.until(PROGRESS);
    terminal.send(Signal::SIGINT);
    terminal.until("I am guessing");
    terminal.enter("quit");
    assert_eq!(terminal.status().code(), Some(1));
}

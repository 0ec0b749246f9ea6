//! Ctrl-C, and the signals that end the program, which must leave the terminal as they found it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::progress::ProgressLine;

/// What the thread that hears signals shares with the one that calculates.
#[derive(Default)]
pub struct Signals {
    pub interrupt: Arc<AtomicBool>,
    pub progress: ProgressLine,
    /// Whether Ctrl-C stops only the work in hand, and not the program.
    spares_the_program: AtomicBool,
    is_editing: AtomicBool,
    listener: OnceLock<()>,
}

impl Signals {
    /// Takes over the signals. A run with no terminal, no game and no CSV has no need to.
    pub fn listen(self: &Arc<Self>) {
        // Without a listener Ctrl-C ends the program, which is no reason not to start it.
        self.listener.get_or_init(|| drop(system::listen(self.clone())));
    }

    /// Runs work during which Ctrl-C interrupts the calculator and spares the program.
    pub fn catching<T>(self: &Arc<Self>, work: impl FnOnce() -> T) -> T {
        self.listen();
        raised_during(&self.spares_the_program, work)
    }

    /// Runs work that puts the terminal into raw mode.
    pub fn editing<T>(&self, work: impl FnOnce() -> T) -> T {
        raised_during(&self.is_editing, work)
    }

    pub fn spares_the_program(&self) -> bool {
        self.spares_the_program.load(Relaxed)
    }

    /// Passes Ctrl-C on to the calculator. False if it is meant for the program.
    fn catch(&self) -> bool {
        let is_caught = self.spares_the_program();
        self.interrupt.fetch_or(is_caught, Relaxed);
        is_caught
    }
}

fn raised_during<T>(flag: &AtomicBool, work: impl FnOnce() -> T) -> T {
    let before = flag.swap(true, Relaxed);
    let result = work();
    flag.store(before, Relaxed);
    result
}

#[cfg(unix)]
mod system {
    use std::io::{self, IsTerminal};
    use std::sync::Arc;
    use std::sync::atomic::Ordering::Relaxed;

    use nix::sys::termios::{SetArg, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    use super::Signals;
    use crate::cli::streams::print;

    const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l\n";

    pub fn listen(signals: Arc<Signals>) -> io::Result<()> {
        // Away from a terminal there is nothing to tidy, and `nohup` must keep its effect.
        let has_terminal = io::stdin().is_terminal() || io::stderr().is_terminal();
        let endings = [SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|_| has_terminal);
        let mut incoming = signal_hook::iterator::Signals::new(endings.chain([SIGINT]))?;
        let mode = tcgetattr(io::stdin()).ok();
        let listener = move || {
            for signal in &mut incoming {
                if signal == SIGINT && signals.catch() {
                    continue;
                }
                let _erased = signals.progress.clear();
                if let Some(mode) = mode.as_ref().filter(|_| signals.is_editing.load(Relaxed)) {
                    let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, mode);
                    let _ = print(END_BRACKETED_PASTE);
                }
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        };
        std::thread::Builder::new().spawn(listener).map(drop)
    }
}

#[cfg(not(unix))]
mod system {
    use std::sync::Arc;

    use super::Signals;

    /// The status of a Windows program that Ctrl-C has ended.
    const CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

    pub fn listen(signals: Arc<Signals>) -> Result<(), ctrlc::Error> {
        ctrlc::set_handler(move || {
            if !signals.catch() {
                let _erased = signals.progress.clear();
                std::process::exit(CONTROL_C_EXIT);
            }
        })
    }
}

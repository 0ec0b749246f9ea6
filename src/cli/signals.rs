//! Ctrl-C and SIGTERM, which interrupt the work in hand so that what it has found is still written.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

use super::progress::ProgressLine;

/// How long a run may take to end by itself after a signal. Its output may be blocked.
const GRACE: Duration = Duration::from_secs(10);

/// What the thread that hears signals shares with the one that calculates.
#[derive(Default)]
pub struct Signals {
    pub interrupt: Arc<AtomicBool>,
    pub progress: ProgressLine,
    /// Whether the run is that of a REPL, which Ctrl-C never ends.
    pub is_repl: AtomicBool,
    /// Whether a game is on, in which Ctrl-C only makes the calculator guess.
    pub is_playing: AtomicBool,
    /// Whether the line editor has the terminal in raw mode.
    pub is_editing: AtomicBool,
    is_waiting: AtomicBool,
    is_ending: AtomicBool,
}

impl Signals {
    /// Takes over the signals, but for those that were ignored when the program started.
    pub fn listen() -> Arc<Self> {
        let signals = Arc::<Self>::default();
        // Without a listener a signal ends the program, which is no reason not to start it.
        drop(system::listen(signals.clone()));
        signals
    }

    /// Whether a signal has asked for the end of the run.
    pub fn is_ending(&self) -> bool {
        self.is_ending.load(SeqCst)
    }

    /// Forgets a Ctrl-C that was meant only for earlier work, and says whether there was one.
    pub fn resume(&self) -> bool {
        let was_interrupted = self.interrupt.swap(false, SeqCst);
        self.interrupt.fetch_or(self.is_ending(), SeqCst);
        was_interrupted
    }

    /// Runs a read, which no flag can interrupt. No work is in hand, so a signal may end the
    /// program at once. Nothing is read if one has come already.
    pub fn waiting<T>(&self, read: impl FnOnce() -> T) -> Option<T> {
        self.is_waiting.store(true, SeqCst);
        let result = (!self.is_ending()).then(read);
        self.is_waiting.store(false, SeqCst);
        result
    }

    /// Passes a signal on to the calculator. True if the listener has to end the program.
    fn receive(&self, is_ctrl_c: bool) -> bool {
        let is_thinking = self.is_playing.load(SeqCst) && !self.is_waiting.load(SeqCst);
        let ends = !(is_ctrl_c && (self.is_repl.load(SeqCst) || is_thinking));
        self.is_ending.fetch_or(ends, SeqCst);
        self.interrupt.store(true, SeqCst);
        if ends && !self.is_waiting.load(SeqCst) {
            std::thread::sleep(GRACE);
        }
        ends
    }
}

#[cfg(unix)]
mod system {
    use std::ffi::c_int;
    use std::io;
    use std::mem::MaybeUninit;
    use std::sync::Arc;
    use std::sync::atomic::Ordering::SeqCst;

    use nix::libc;
    use nix::sys::termios::{SetArg, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    use super::Signals;
    use crate::cli::streams::print;

    const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l\n";

    pub fn listen(signals: Arc<Signals>) -> io::Result<()> {
        let wanted = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&it| !is_ignored(it));
        let mut incoming = signal_hook::iterator::Signals::new(wanted)?;
        let mode = tcgetattr(io::stdin()).ok();
        let listener = move || {
            for signal in &mut incoming {
                if signal != SIGQUIT && !signals.receive(signal == SIGINT) {
                    continue;
                }
                let _erased = signals.progress.clear();
                let is_editing = signals.is_editing.load(SeqCst);
                if let Some(mode) = mode.as_ref().filter(|_| is_editing) {
                    let _ = tcsetattr(io::stdin(), SetArg::TCSANOW, mode);
                    let _ = print(END_BRACKETED_PASTE);
                }
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        };
        std::thread::Builder::new().spawn(listener).map(drop)
    }

    /// `nohup` and a shell's `&` start a program so.
    #[expect(unsafe_code, reason = "nix can ask for a signal's action only by setting another")]
    fn is_ignored(signal: c_int) -> bool {
        let mut action = MaybeUninit::<libc::sigaction>::zeroed();
        // SAFETY: with no new action the call only writes the present one, and zeros are valid too.
        let action = unsafe {
            libc::sigaction(signal, std::ptr::null(), action.as_mut_ptr());
            action.assume_init()
        };
        action.sa_sigaction == libc::SIG_IGN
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
            if signals.receive(true) {
                let _erased = signals.progress.clear();
                std::process::exit(CONTROL_C_EXIT);
            }
        })
    }
}

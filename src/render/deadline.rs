//! The time limit and Ctrl-C, applied to the writing of a result.
//!
//! Writing is slow in three places: formulas, long lists and pictures. Every format gets those
//! through [`timed`], [`in_time`] and [`whole`], which stop once the [`Deadline`] has passed. The
//! writer then closes what it has opened, and adds the [`notice`].

use std::cell::{Cell, RefCell};
use std::fmt::{self, Display, Write as _};
use std::io::{self, BufWriter, Write};
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use crate::budget::{Instant, Stop};
use crate::formula::{Element, Printer, Spell, formula};
use crate::proof::{Message, Unknown, message};
use crate::solver::Solver;

/// Work is counted in bytes of output, and the clock is read after so many. A short result never
/// reads it, and so is never cut short.
const WORK_PER_READING: usize = 16 << 10;
/// What a sign or an item of a list counts for.
const WORK_PER_ITEM: usize = 16;

/// How long writing goes on after Ctrl-C, so that a table keeps the cells that it has.
const GRACE_AFTER_INTERRUPT: Duration = Duration::from_millis(500);
/// The same after the time limit. A higher limit allows a quarter of itself.
const LEAST_GRACE_AFTER_LIMIT: Duration = Duration::from_millis(750);

/// When the writing of one statement's result must end.
///
/// Start it just before the statement, and [`run`](Self::run) all writing under it. Writing outside
/// any deadline is never cut short.
pub struct Deadline(Rc<State>);

struct State {
    /// The time since the statement began.
    clock: Box<dyn Fn() -> Duration>,
    limit: Option<Duration>,
    interrupt: Arc<AtomicBool>,
    /// The time spent waiting for a slow reader, such as a pager. It does not count.
    waited: Cell<Duration>,
    work_since_reading: Cell<usize>,
    interrupted_since: Cell<Option<Duration>>,
    overdue_since: Cell<Option<Duration>>,
    /// Set only when something has been left out.
    missed: Cell<Option<Stop>>,
}

thread_local! {
    static CURRENT: RefCell<Weak<State>> = const { RefCell::new(Weak::new()) };
}

impl Deadline {
    /// Starts the clock, with the solver's time limit and interrupt.
    pub fn start(solver: &Solver) -> Self {
        let started = Instant::now();
        Self::with_clock(solver, move || started.elapsed())
    }

    pub(super) fn with_clock(solver: &Solver, clock: impl Fn() -> Duration + 'static) -> Self {
        Self(Rc::new(State {
            clock: Box::new(clock),
            limit: solver.limits.time,
            interrupt: Arc::clone(&solver.monitor.interrupt),
            waited: Cell::default(),
            work_since_reading: Cell::default(),
            interrupted_since: Cell::default(),
            overdue_since: Cell::default(),
            missed: Cell::default(),
        }))
    }

    /// Runs any writing, in any format, under this deadline.
    pub fn run<T>(&self, write: impl FnOnce() -> T) -> T {
        let outer = CURRENT.replace(Rc::downgrade(&self.0));
        let result = write();
        CURRENT.set(outer);
        result
    }

    /// Why something that was written under it is cut short, if anything is.
    pub fn missed(&self) -> Option<Unknown> {
        self.0.missed.get().map(Unknown::from)
    }
}

impl State {
    fn count(&self, work: usize) {
        self.work_since_reading.update(|before| before.saturating_add(work));
    }

    fn allows(&self, work: usize) -> bool {
        self.count(work);
        if self.missed.get().is_none() && self.work_since_reading.get() >= WORK_PER_READING {
            self.work_since_reading.set(0);
            self.missed.set(self.reason_to_stop());
        }
        self.missed.get().is_none()
    }

    /// Each grace period starts when its cause is first seen.
    fn reason_to_stop(&self) -> Option<Stop> {
        let has_lasted = |since: &Cell<Option<Duration>>, now: Duration, grace| {
            since.update(|since| since.or(Some(now)));
            since.get().is_some_and(|since| now.saturating_sub(since) >= grace)
        };
        let now = (self.clock)();
        if self.interrupt.load(Relaxed)
            && has_lasted(&self.interrupted_since, now, GRACE_AFTER_INTERRUPT)
        {
            return Some(Stop::Interrupted);
        }
        let (limit, busy) = (self.limit?, now.saturating_sub(self.waited.get()));
        let grace = LEAST_GRACE_AFTER_LIMIT.max(limit / 4);
        (busy > limit && has_lasted(&self.overdue_since, busy, grace))
            .then_some(Stop::OutOfTime { limit })
    }
}

fn current() -> Option<Rc<State>> {
    CURRENT.with_borrow(Weak::upgrade)
}

/// Why the result that is being written is cut short, if it is.
pub(super) fn missed() -> Option<Unknown> {
    current()?.missed.get().map(Unknown::from)
}

/// The clause that ends a result that was cut short.
pub(super) fn notice() -> Option<Message> {
    missed().map(|why| message!("the writing of this result was cut short: {}", why.reason))
}

/// The items that there is time for.
pub(super) fn in_time<I: IntoIterator>(items: I) -> impl Iterator<Item = I::Item> {
    let state = current();
    items.into_iter().take_while(move |_| state.as_ref().is_none_or(|it| it.allows(WORK_PER_ITEM)))
}

/// A picture, if there is time for all of it. Part of one would mislead.
pub(super) fn whole<T>(draw: impl FnOnce() -> T) -> Option<T> {
    let has_time = current().is_none_or(|state| state.allows(WORK_PER_READING));
    has_time.then(draw).filter(|_| missed().is_none())
}

/// The same formula, which fails between two of its elements when time is up.
pub(super) fn timed(math: &dyn Spell) -> impl Spell {
    formula(move |printer| match current() {
        Some(state) => math.print(&mut TimedPrinter { printer, state: &state }),
        None => math.print(printer),
    })
}

struct TimedPrinter<'a> {
    printer: &'a mut dyn Printer,
    state: &'a State,
}

impl Printer for TimedPrinter<'_> {
    fn write(&mut self, element: Element<'_>) -> fmt::Result {
        let state = self.state;
        match element {
            _ if !state.allows(WORK_PER_ITEM) => Err(fmt::Error),
            Element::Plain(text) => self.printer.write(Element::Plain(&Counted(text, state))),
            Element::Script(tier, script, inline) => {
                let script = formula(|printer| script.print(&mut TimedPrinter { printer, state }));
                self.printer.write(Element::Script(tier, &script, inline))
            }
            _ => self.printer.write(element),
        }
    }

    fn expect_work(&mut self, bytes: usize) {
        self.state.count(bytes);
    }
}

/// Counts all the text that is made, since a huge numeral is slow however little of it is kept.
struct Counted<'a, T>(T, &'a State);

impl Display for Counted<'_, &dyn Display> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(Counted(f, self.1), "{}", self.0)
    }
}

impl fmt::Write for Counted<'_, &mut fmt::Formatter<'_>> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.1.count(text.len());
        self.0.write_str(text)
    }
}

/// Lets `write` write to `out`, with the clock stopped while `out` keeps it waiting.
pub(super) fn write_to(
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut buffer = BufWriter::new(Untimed(out));
    write(&mut buffer)?;
    buffer.into_inner().map(drop).map_err(io::IntoInnerError::into_error)
}

struct Untimed<'a>(&'a mut dyn Write);

impl Untimed<'_> {
    fn wait<T>(&mut self, output: impl FnOnce(&mut dyn Write) -> T) -> T {
        let Some(state) = current() else { return output(self.0) };
        let before = (state.clock)();
        let result = output(self.0);
        state.waited.update(|waited| waited + (state.clock)().saturating_sub(before));
        result
    }
}

impl Write for Untimed<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.wait(|out| out.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.wait(|out| out.flush())
    }
}

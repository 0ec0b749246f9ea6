//! Searches that are stopped and resumed, against those that run through.

use std::collections::HashMap;
use std::fmt::Debug;
use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fastrand::Rng;

use super::super::phase::REVISION;
use super::super::{Periodicity, Stability};
use super::side;
use crate::budget::{
    Budget, CheckpointStore, Checkpoints, Limits, Monitor, StepCounter, Stop, resumable,
};

/// A store in memory, which also keeps the notes and counts the reports of progress.
#[derive(Default)]
struct Host {
    saved: Mutex<HashMap<String, Vec<u8>>>,
    is_full: AtomicBool,
    notes: Mutex<Vec<String>>,
    reports: AtomicU64,
}

impl CheckpointStore for Arc<Host> {
    fn load(&self, key: &str, most: u64) -> io::Result<Option<Vec<u8>>> {
        let saved = self.saved.lock().unwrap();
        Ok(saved.get(key).map(|bytes| bytes[..bytes.len().min(most as usize)].to_vec()))
    }

    fn save(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_full.load(Relaxed) {
            return Err(ErrorKind::StorageFull.into());
        }
        self.saved.lock().unwrap().insert(key.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.saved.lock().unwrap().remove(key);
        Ok(())
    }
}

/// The clock stands still in unit tests, so a search pauses at every chance or at none.
const ALWAYS: Duration = Duration::ZERO;
const NEVER: Duration = Duration::MAX;
const ENDLESS: u64 = 1 << 60;

impl Host {
    fn budget(self: &Arc<Self>, interval: Duration, reports: u64) -> Budget {
        let limits = Limits { threads: NonZeroUsize::MIN, ..Limits::default() };
        Budget::new(limits, self.monitor(interval, reports))
    }

    /// It interrupts after so many more reports.
    fn monitor(self: &Arc<Self>, interval: Duration, reports: u64) -> Monitor {
        let (noted, counted) = (self.clone(), self.clone());
        let listener = move |note: &str| noted.notes.lock().unwrap().push(note.to_owned());
        let mut checkpoints = Checkpoints::new(self.clone(), listener);
        checkpoints.interval = interval;
        let (interrupt, last) = (Arc::<AtomicBool>::default(), self.reports() + reports);
        let stopper = interrupt.clone();
        let count = move |_| stopper.store(counted.reports.fetch_add(1, Relaxed) >= last, Relaxed);
        Monitor { interrupt, progress: Some(Arc::new(count)), checkpoints: Some(checkpoints) }
    }

    fn reports(&self) -> u64 {
        self.reports.load(Relaxed)
    }

    fn saved(&self) -> HashMap<String, Vec<u8>> {
        self.saved.lock().unwrap().clone()
    }

    fn take_notes(&self) -> String {
        std::mem::take(&mut *self.notes.lock().unwrap()).join("\n")
    }
}

fn stability(text: &str, budget: &Budget) -> Result<String, Stop> {
    Stability::of(&side(text), &mut StepCounter::new(budget)).map(|found| format!("{found:?}"))
}

/// Stops the search again and again. It must give the same answer, and do no level twice.
fn assert_resumes<T: Debug>(search: impl Fn(&Budget) -> Result<T, Stop>) {
    let (straight, host, mut rng) =
        (Arc::<Host>::default(), Arc::<Host>::default(), Rng::with_seed(6));
    let expected = search(&straight.budget(NEVER, ENDLESS)).unwrap();
    let mut stops = 0;
    let found = loop {
        let interval = if stops == 0 || rng.u8(..4) == 0 { ALWAYS } else { NEVER };
        let threads = NonZeroUsize::new(rng.usize(1..4)).unwrap();
        let monitor = host.monitor(interval, rng.u64(1..straight.reports() / 8));
        match search(&Budget::new(Limits { threads, ..Limits::default() }, monitor)) {
            Ok(found) => break found,
            Err(stop) => assert_eq!(stop, Stop::Interrupted),
        }
        stops += 1;
        assert!(host.reports() <= straight.reports(), "work was lost");
    };
    assert_eq!(format!("{found:?}"), format!("{expected:?}"));
    assert_eq!(host.reports(), straight.reports());
    assert!(stops > 2, "{stops}");
}

#[test]
fn every_kind_of_search_resumes_where_it_stopped() {
    assert_resumes(|budget| stability("[ω, ω, 98, 98]", budget));
    assert_resumes(|budget| side("[ω, ω, 60, 60]").likely_stable_options(4_000, budget));
    for text in ["[ω, ω, 120]", "[ω, ω, 56, 56]", "[ω, ω, 57, 50]"] {
        assert_resumes(|budget| Periodicity::of(&side(text), &mut StepCounter::new(budget)));
    }
    // These try more heaps, and have late cuts.
    for (text, value) in [("[ω, ω, 22]", 0), ("[ω, ω, 15, 9]", 0), ("[ω, ω, 22, 4]", 3)] {
        assert_resumes(|budget| side(text).heap_for(value, budget));
    }
}

const SIDE: &str = "[ω, ω, 56, 56]";

/// A host that has a checkpoint of the first levels of `SIDE`.
fn stopped() -> Arc<Host> {
    let host = Arc::<Host>::default();
    assert_eq!(stability(SIDE, &host.budget(ALWAYS, 70)), Err(Stop::Interrupted));
    assert!(host.take_notes().starts_with("the search is saved after "));
    host
}

#[test]
fn a_resumed_search_counts_the_work_of_earlier_runs() {
    let quanta = |budget: Budget| {
        let mut meter = StepCounter::new(&budget);
        Stability::of(&side(SIDE), &mut meter).unwrap();
        meter.quanta()
    };
    let whole = quanta(Budget::default());
    assert!((whole..whole + whole / 20).contains(&quanta(stopped().budget(NEVER, ENDLESS))));
}

#[test]
fn a_short_search_saves_nothing() {
    let host = Arc::<Host>::default();
    assert_eq!(stability(SIDE, &host.budget(NEVER, 70)), Err(Stop::Interrupted));
    assert!(host.saved().is_empty() && host.take_notes().is_empty());
}

#[test]
fn an_optional_search_neither_resumes_nor_saves() {
    let host = stopped();
    let before = host.saved();
    stability(SIDE, &host.budget(ALWAYS, ENDLESS).with_step_budget(9.0)).unwrap();
    assert!(host.saved() == before && host.take_notes().is_empty());
}

#[test]
fn a_damaged_checkpoint_is_passed_over() {
    let host = stopped();
    for bytes in host.saved.lock().unwrap().values_mut() {
        *bytes.last_mut().unwrap() ^= 1;
    }
    let budget = host.budget(NEVER, ENDLESS);
    assert_eq!(stability(SIDE, &budget), stability(SIDE, &Budget::default()));
    assert!(host.take_notes().ends_with("is passed over, since it is damaged"));
    assert!(!budget.has_resumed() && host.saved().is_empty());
}

#[test]
fn a_full_store_gives_one_note() {
    let host = Arc::new(Host { is_full: true.into(), ..Host::default() });
    assert_eq!(stability(SIDE, &host.budget(ALWAYS, ENDLESS)), stability(SIDE, &Budget::default()));
    assert_eq!(host.take_notes(), "the search could not be saved: no storage space");
}

#[test]
fn too_little_memory_leaves_the_checkpoint_as_it_is() {
    let host = stopped();
    let before = host.saved();
    let memory = 2 * before.values().next().unwrap().len() as u64;
    let budget = Budget::new(Limits { memory, ..Limits::default() }, host.monitor(ALWAYS, ENDLESS));
    let loaded = resumable(
        &("stability", REVISION, side(SIDE)),
        &mut StepCounter::new(&budget),
        |_| Ok(()),
        |(), _| Ok(()),
    );
    assert_eq!(loaded, Err(Stop::OutOfMemory { limit: memory }));
    assert!(host.saved() == before);
}

#[test]
fn a_run_that_is_behind_leaves_the_checkpoint_of_one_that_is_ahead() {
    let (ahead, host) = (stopped().saved(), Arc::<Host>::default());
    let mut monitor = host.monitor(ALWAYS, 30);
    let (count, shared, planted) = (monitor.progress.unwrap(), host.clone(), ahead.clone());
    monitor.progress = Some(Arc::new(move |progress| {
        count(progress);
        if progress.done == 5 {
            shared.saved.lock().unwrap().clone_from(&planted);
        }
    }));
    assert_eq!(stability(SIDE, &Budget::new(Limits::default(), monitor)), Err(Stop::Interrupted));
    assert!(host.saved() == ahead);
}

#[test]
fn a_question_that_was_cut_short_does_not_repeat_the_searches_that_had_ended() {
    let both = |budget: Budget| Ok([stability("[ω, ω, 9]", &budget)?, stability(SIDE, &budget)?]);
    let (straight, host) = (Arc::<Host>::default(), Arc::<Host>::default());
    let expected: Result<_, Stop> = both(straight.budget(NEVER, ENDLESS));
    assert_eq!(both(host.budget(ALWAYS, 70)), Err(Stop::Interrupted));
    assert_eq!(host.saved().len(), 2);
    assert_eq!(both(host.budget(NEVER, ENDLESS)), expected);
    assert_eq!(host.reports(), straight.reports());
    assert!(host.saved().is_empty());
}

#[test]
fn the_saved_state_changes_only_with_its_revision() {
    let checksum = |reports| {
        let host = Arc::<Host>::default();
        stability(SIDE, &host.budget(ALWAYS, reports)).unwrap_err();
        let bytes = host.saved().into_values().next().unwrap();
        let progress = bytes.windows(6).position(|word| word == b"levels").unwrap();
        xxhash_rust::xxh3::xxh3_64(&bytes[progress..]) as u32
    };
    assert_eq!(
        (REVISION, [20, 100].map(checksum)),
        (1, [1_037_208_531, 954_731_323]),
        "raise REVISION, too"
    );
}

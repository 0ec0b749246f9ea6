//! The tails that have no height yet, on their way from one band to the next.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};

use crate::budget::{Meter, Stop};

/// The tails of one run that have no height yet.
pub struct PendingTails {
    /// The set of their lengths of row 1, from word `first` on. Words outside `live` are stale.
    words: Vec<u64>,
    first: usize,
    pub live: Range<usize>,
    /// The length of row 1 whose height equals it. Cutting to that wins from the rest of the run.
    pub cut: Option<u32>,
}

impl PendingTails {
    /// Room for the lengths from `least` to `most`.
    pub fn new(least: usize, most: usize) -> Self {
        let first = least / 64;
        Self { words: vec![0; most / 64 - first + 1], first, live: 0..0, cut: None }
    }

    /// Starts a run in which row 1 is at least `shortest`.
    #[inline]
    pub fn start(&mut self, shortest: u32) {
        let w = shortest as usize / 64;
        (self.live, self.cut) = (w..w, None);
    }

    /// Adds the lengths from `least` to `most`, within the next word, unless the run is cut.
    #[inline]
    pub fn extend(&mut self, least: usize, most: usize) {
        if self.cut.is_none() && least <= most {
            *self.word(most / 64) = u64::MAX << (least % 64) & u64::MAX >> (63 - most % 64);
            self.live.end = most / 64 + 1;
        }
    }

    #[inline]
    pub fn word(&mut self, w: usize) -> &mut u64 {
        &mut self.words[w - self.first]
    }

    /// Ends the run at `cut`, which lies in the last word.
    #[inline]
    pub fn cut_at(&mut self, cut: u32) {
        self.cut = Some(cut);
        *self.word(cut as usize / 64) &= (1 << (cut % 64)) - 1;
    }

    /// Leaves out the empty words at the start.
    #[inline]
    pub fn trim(&mut self) {
        while !self.live.is_empty() && *self.word(self.live.start) == 0 {
            self.live.start += 1;
        }
    }

    #[inline]
    pub fn is_finished(&self) -> bool {
        self.cut.is_some() && self.live.is_empty()
    }

    #[inline]
    fn live_words(&mut self) -> &mut [u64] {
        let Range { start, end } = self.live;
        if start == end { &mut [] } else { &mut self.words[start - self.first..end - self.first] }
    }
}

/// Some consecutive runs, which are sent together.
#[derive(Default)]
struct Packet {
    /// For each run, its number of words and its cut.
    heads: Vec<(u32, u32)>,
    words: Vec<u64>,
}

const UNCUT: u32 = u32::MAX;

/// A packet is sent once it has this many words, or runs.
const PACKET: usize = 1 << 11;

/// The memory of the packets. A run is in one channel at a time, so the most that any has carried
/// stands for them all, and that does not depend on the threads.
pub struct ChannelMemory<'a> {
    most: AtomicUsize,
    meter: &'a Meter<'a>,
}

impl<'a> ChannelMemory<'a> {
    pub fn new(meter: &'a Meter<'a>) -> Self {
        Self { most: 0.into(), meter }
    }

    pub fn channel(&self) -> (RunWriter<'_>, RunReader) {
        let (sender, receiver) = mpsc::channel();
        let reader = RunReader { receiver, packet: Packet::default(), run: 0, word: 0 };
        (RunWriter { sender, packet: Packet::default(), sent: 0, memory: self }, reader)
    }
}

pub struct RunWriter<'a> {
    sender: Sender<Packet>,
    packet: Packet,
    /// In words.
    sent: usize,
    memory: &'a ChannelMemory<'a>,
}

impl RunWriter<'_> {
    #[inline]
    pub fn write(&mut self, pending: &mut PendingTails) -> Result<(), Stop> {
        let Packet { heads, words } = &mut self.packet;
        heads.push((pending.live.len() as u32, pending.cut.unwrap_or(UNCUT)));
        words.extend(&*pending.live_words());
        if heads.len().max(words.len()) < PACKET { Ok(()) } else { self.flush() }
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
        let Packet { heads, words } = &mut self.packet;
        self.sent += heads.len() + words.len();
        let ChannelMemory { most, meter } = self.memory;
        meter.hold::<u64>(self.sent.saturating_sub(most.fetch_max(self.sent, Relaxed)))?;
        // The copies have no room to spare, and the originals keep theirs.
        let copy = Packet { heads: heads.clone(), words: words.clone() };
        heads.clear();
        words.clear();
        if copy.heads.is_empty() {
            Ok(())
        } else {
            self.sender.send(copy).map_err(|_| Stop::Interrupted)
        }
    }
}

pub struct RunReader {
    receiver: Receiver<Packet>,
    packet: Packet,
    run: usize,
    word: usize,
}

impl RunReader {
    /// Reads the next run, whose row 1 has got as far as `reached` unless it is cut. It fails if
    /// the writer has stopped.
    #[inline]
    pub fn read(&mut self, reached: u32, pending: &mut PendingTails) -> Result<(), Stop> {
        if self.run == self.packet.heads.len() {
            self.packet = self.receiver.recv().map_err(|_| Stop::Interrupted)?;
            (self.run, self.word) = (0, 0);
        }
        let (len, cut) = self.packet.heads[self.run];
        let (len, end) = (len as usize, cut.min(reached) as usize / 64 + 1);
        (pending.live, pending.cut) = (end - len..end, (cut != UNCUT).then_some(cut));
        pending.live_words().copy_from_slice(&self.packet.words[self.word..][..len]);
        (self.run, self.word) = (self.run + 1, self.word + len);
        Ok(())
    }
}

//! The order in which states are taken, eight at a time, and where their offsets are handed on.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::graph::OptionGraph;
use super::lanes::LANES;

/// States of which none is an option of another, one to a lane.
#[derive(Default, Serialize, Deserialize)]
pub struct Octet {
    pub states: Vec<usize>,
    /// A lane, and a row that holds the offsets of its options along some chain.
    pub reads: Vec<(u8, u32)>,
    /// In the order in which they must be done, after all the reads.
    pub writes: Vec<Handover>,
}

/// Row `to` gets the offsets in row `from` and those of a lane.
#[derive(Serialize, Deserialize)]
pub struct Handover {
    pub lane: u8,
    pub from: Option<u32>,
    pub to: u32,
}

/// Groups of states, options first, and the number of rows that they use.
pub fn schedule(graph: &OptionGraph) -> (Vec<Octet>, usize) {
    let (mut groups, place) = (group(graph), |state, chain| state * graph.chains() + chain);
    let mut readers = vec![0_u32; graph.len() * graph.chains()];
    for state in 0..graph.len() {
        for (chain, option) in graph.nearest(state).enumerate() {
            option.inspect(|&option| readers[place(option, chain)] += 1);
        }
    }
    // The last reader of a row takes it over or frees it, so that few rows are in use at a time.
    let (mut row_of, mut free, mut rows) = (vec![0; readers.len()], Vec::new(), 0);
    for Octet { states, reads, writes } in &mut groups {
        for (&state, lane) in states.iter().zip(0..) {
            for (chain, option) in graph.nearest(state).enumerate() {
                let from = option.map(|option| place(option, chain)).map(|option| {
                    let row = row_of[option];
                    reads.push((lane, row));
                    readers[option] -= 1;
                    free.extend((readers[option] == 0).then_some(row));
                    row
                });
                if readers[place(state, chain)] > 0 {
                    let to = free.pop().unwrap_or(rows);
                    rows = rows.max(to + 1);
                    row_of[place(state, chain)] = to;
                    writes.push(Handover { lane, from, to });
                }
            }
        }
    }
    (groups, rows as usize)
}

/// Puts each state in the first group that has room and comes after its options.
fn group(graph: &OptionGraph) -> Vec<Octet> {
    let (mut groups, mut with_room) = (Vec::<Octet>::new(), BTreeSet::new());
    let mut group_of = Vec::with_capacity(graph.len());
    for state in 0..graph.len() {
        let earliest = graph.nearest(state).flatten().map(|option| group_of[option] + 1).max();
        let group = with_room.range(earliest.unwrap_or(0)..).next().copied().unwrap_or_else(|| {
            with_room.insert(groups.len());
            groups.push(Octet::default());
            groups.len() - 1
        });
        groups[group].states.push(state);
        if groups[group].states.len() == LANES {
            with_room.remove(&group);
        }
        group_of.push(group);
    }
    groups
}

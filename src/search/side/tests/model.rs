//! Random graphs and sets, which have far more late cuts and wide swings than real sides do.

use std::collections::HashMap;

use fastrand::Rng;
use itertools::Itertools;

use super::super::fate::Fate;
use super::super::graph::OptionGraph;
use super::super::levels::Levels;
use super::super::sets::NumberSets;
use super::super::survivors::Survivors;
use super::{any_tuning, budget};
use crate::budget::{Break, StepCounter};

/// The rule of the levels, one level and one option at a time.
#[derive(Clone)]
struct Model {
    options: Vec<Vec<usize>>,
    level: u64,
    sets: Vec<u128>,
    cuts: Vec<Option<u64>>,
}

impl Model {
    /// The offsets at the next level.
    fn step(&mut self) -> Vec<Option<u32>> {
        self.level += 1;
        let mut offsets: Vec<Option<u32>> = Vec::new();
        for (state, options) in self.options.iter().enumerate() {
            let theirs = options.iter().filter_map(|&option| offsets[option]);
            let offset = theirs.fold(self.sets[state], |set, o| set | 1 << o).trailing_ones();
            offsets.push(self.cuts[state].is_none().then_some(offset));
            if offsets[state] == Some(0) {
                self.cuts[state] = Some(self.level);
            }
            let is_alive = self.cuts[state].is_none();
            self.sets[state] = if is_alive { (self.sets[state] | 1 << offset) >> 1 } else { 0 };
        }
        offsets
    }

    /// Every fate, unless everything together is slow to repeat.
    fn fates(mut self) -> Option<Vec<Fate>> {
        let mut seen = HashMap::new();
        (0..2_000).find(|_| {
            self.step();
            seen.insert(self.sets.clone(), self.cuts.clone()).is_some_and(|cuts| cuts == self.cuts)
        })?;
        let mut fates: Vec<Fate> = Vec::new();
        for (options, cut) in self.options.iter().zip(self.cuts) {
            let is_free = |&fate: &Fate| options.iter().all(|&option| fates[option] != fate);
            fates.push(cut.map(Fate::Cut).or((0..99).map(Fate::Stable).find(is_free))?);
        }
        Some(fates)
    }
}

/// The sets start at an edge of a word or near 0, and few have so many members that counting is easy.
fn sample(rng: &mut Rng, most: usize) -> (Survivors, Model) {
    let (count, chains) = (rng.usize(1..=most), rng.usize(1..=3));
    let (mut graph, mut sets) = (OptionGraph::new(chains, count), NumberSets::new(2, count));
    let mut model = Model { options: vec![], level: 0, sets: vec![], cuts: vec![None; count] };
    let mut along: Vec<Vec<Vec<usize>>> = Vec::new();
    let (base, reach) = (rng.choice([0, 0, 0, 26, 58]).unwrap(), rng.usize(2..12));
    for state in 0..count {
        let nearest = (0..chains).map(|_| state.checked_sub(rng.usize(1..reach))).collect_vec();
        graph.push(nearest.iter().copied());
        let chain = |(chain, option): (usize, &Option<usize>)| {
            option.map_or(vec![], |option| [&along[option][chain][..], &[option]].concat())
        };
        along.push(nearest.iter().enumerate().map(chain).collect());
        model.options.push(along[state].concat());
        let full = base + rng.usize(0..=state.min(30) / 2 + 1);
        let set = ((1 << full) - 1) | (u128::from(rng.u8(..) & rng.u8(..)) << full);
        model.sets.push(set);
        sets.get_mut(state).copy_from_slice(&[set as u64, (set >> 64) as u64]);
    }
    (Survivors::new(0, graph, sets), model)
}

#[test]
fn stints_follow_the_model_with_any_tuning() {
    let (mut rng, mut repeats) = (Rng::with_seed(1), 0);
    for round in 0..60 {
        let (mut survivors, mut model) = sample(&mut rng, if round % 4 == 0 { 70 } else { 20 });
        let budget = budget(rng.usize(1..4));
        let mut meter = StepCounter::new(&budget);
        survivors.tuning = any_tuning(&mut rng);
        // A round is long enough for threads only at a high level.
        let start = rng.u64(..2) * 1_000;
        (survivors.level, model.level) = (start, start);
        while survivors.level < start + 500 && !survivors.states.is_empty() {
            let (before, place) = (model.clone(), rng.usize(..survivors.states.len()));
            let (watched, last) = (survivors.states[place], survivors.level + rng.u64(1..400));
            let found = survivors.advance(last, Some(place), &mut meter).unwrap();
            let (mut history, mut period) = (Vec::new(), None);
            while model.level < survivors.level {
                history.extend(model.step()[watched]);
                let repeats = model.sets == before.sets && model.cuts == before.cuts;
                period = period.or(repeats.then_some(model.level - before.level));
            }
            let is_new = |&(state, _): &(usize, u64)| before.cuts[state].is_none();
            let cuts = model.cuts.iter().enumerate().filter_map(|(i, cut)| Some((i, (*cut)?)));
            assert!(found.cuts.into_iter().sorted().eq(cuts.filter(is_new)), "{round}");
            assert_eq!((found.history, found.period), (history, period), "{round}");
            for (place, &state) in survivors.states.iter().enumerate() {
                let set = model.sets[state];
                assert_eq!(survivors.sets.get(place), [set as u64, (set >> 64) as u64], "{round}");
            }
            if period.is_some() {
                repeats += 1;
                break;
            }
        }
    }
    assert!((10..55).contains(&repeats), "{repeats}");
}

#[test]
fn what_counting_calls_stable_never_has_a_cut() {
    let (mut rng, budget, mut counted) = (Rng::with_seed(2), budget(1), 0);
    for round in 0..400 {
        let (mut survivors, model) = sample(&mut rng, 10);
        let Some(fates) = model.fates() else { continue };
        // Stints this short leave the cuts still to come.
        while survivors.level < 12 {
            let last = survivors.level + rng.u64(1..5);
            let found = survivors.advance(last, None, &mut StepCounter::new(&budget)).unwrap();
            for place in survivors.is_stable.iter().positions(|&is_stable| is_stable) {
                assert!(matches!(fates[survivors.states[place]], Fate::Stable(_)), "{round}");
                counted += usize::from(found.period.is_none());
            }
        }
    }
    assert!(counted > 1_000, "{counted}");
}

#[test]
fn a_confirmed_fate_is_the_one_at_the_repeat_of_everything() {
    let (mut rng, budget) = (Rng::with_seed(3), budget(1));
    let (mut revised, mut repeated) = (0, 0);
    for round in 0..200 {
        let (survivors, model) = sample(&mut rng, 16);
        let (top, options) = (model.sets.len() - 1, model.options[model.sets.len() - 1].clone());
        let Some(fates) = model.fates() else { continue };
        let meter = &mut StepCounter::new(&budget);
        let mut levels = Levels::new(vec![0; top + 1], survivors);
        levels.reach(0, meter).unwrap();
        let confirmation = loop {
            match levels.confirm(top, meter).unwrap() {
                Some(confirmation) => break confirmation,
                None => revised += 1,
            }
        };
        repeated += usize::from(confirmation.period.is_some());
        assert_eq!(levels.likely_fate(top), fates[top], "{round}");
        for option in options {
            let is_lower =
                |fate| matches!((fate, fates[top]), (Fate::Stable(a), Fate::Stable(b)) if a < b);
            if is_lower(levels.likely_fate(option)) || is_lower(fates[option]) {
                assert_eq!(levels.likely_fate(option), fates[option], "{round}");
            }
        }
    }
    assert!(revised > 20 && repeated > 20, "{revised} {repeated}");
}

#[test]
fn a_value_stays_while_its_witnesses_do() {
    let (mut rng, budget, mut removed) = (Rng::with_seed(4), budget(1), 0);
    let meter = &mut StepCounter::new(&budget);
    for round in 0..500 {
        let graph = sample(&mut rng, 40).0.graph;
        let values = graph.values(meter).unwrap();
        let witnesses = graph.witnesses(graph.len() - 1, &values, meter).unwrap();
        let kept = witnesses.iter().map(|&is_witness| is_witness || rng.bool()).collect_vec();
        removed += kept.iter().filter(|&&kept| !kept).count();
        assert_eq!(graph.among(&kept).values(meter).unwrap().last(), values.last(), "{round}");
    }
    assert!(removed > 1_000, "{removed}");
}

#[test]
fn the_charge_does_not_depend_on_the_tuning() {
    let run = |seed, threads, seconds| {
        let (mut survivors, _) = sample(&mut Rng::with_seed(seed), 70);
        let budget = budget(threads).with_step_budget(seconds);
        let mut meter = StepCounter::new(&budget);
        survivors.tuning = any_tuning(&mut Rng::with_seed(threads as u64));
        survivors.level = 2_000;
        let periods = [(); 2].map(|()| Ok(survivors.advance(u64::MAX, None, &mut meter)?.period));
        (periods.into_iter().collect::<Result<Vec<_>, Break>>(), meter.quanta())
    };
    let outcomes = itertools::iproduct!(0..6, [4e-5, 1.0]).map(|(seed, seconds)| {
        assert_eq!(run(seed, 1, seconds), run(seed, 3, seconds), "{seed}");
        run(seed, 1, seconds).0.is_ok()
    });
    assert_eq!(outcomes.unique().count(), 2);
}

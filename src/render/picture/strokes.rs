//! The layout of an ordinal: a stroke for each smaller one, dwindling towards each limit.

use itertools::Itertools;
use num_bigint::BigUint;

use super::labels::{DIGIT_WIDTH, Legend};
use crate::ordinal::Ordinal;
use crate::proof::Message;
use crate::render::Prose;

/// About the most characters in an ordinal that is drawn.
const LONGEST_ORDINAL: u64 = 2_000;
const WIDEST_LABEL: usize = 24;
/// The relative widths of the summands 1, ω, ω² and any higher power.
const WEIGHTS: [f64; 4] = [1.0, 7.0, 18.0, 26.0];
/// The relative width of the dots for summands that are left out.
const GAP: f64 = 3.0;

/// The measures of a medium, in its own unit of length.
pub struct Metrics {
    width: f64,
    /// The least and the greatest width of the summand 1.
    unit: [f64; 2],
    /// The least distance between strokes.
    least_gap: f64,
    /// The width of a character in a label.
    character: f64,
    /// The ratio by which the steps shrink towards ω, and towards a higher power.
    ratios: [f64; 2],
}

pub const IN_CHARACTERS: Metrics =
    Metrics { width: 74.0, unit: [2.0, 6.0], least_gap: 1.0, character: 1.0, ratios: [0.7, 0.55] };
pub const ON_A_PAGE: Metrics = Metrics {
    width: 440.0,
    unit: [7.0, 28.0],
    least_gap: 0.8,
    character: DIGIT_WIDTH,
    ratios: [0.8, 0.62],
};

#[derive(Default)]
pub struct OrderDiagram {
    pub width: f64,
    /// This list and the following ones run from left to right.
    pub strokes: Vec<Stroke>,
    pub tails: Vec<Tail>,
    /// The middles of the places where whole parts are left out.
    pub gaps: Vec<f64>,
    /// Each begins under its stroke.
    pub labels: Vec<(f64, Message)>,
}

pub struct Stroke {
    pub ordinal: Ordinal,
    pub x: f64,
    /// Up to 1.
    pub height: f64,
    /// The width of the largest part that begins here.
    pub room: f64,
}

/// The last stretch before a limit, where the strokes are too close to tell apart.
pub struct Tail {
    pub from: f64,
    pub to: f64,
    pub height: f64,
}

/// One copy of a power of ω in the normal form, as the ordinal at which it starts and the power.
/// `None` stands for some that are left out.
type Summand = Option<(Ordinal, Ordinal)>;

impl OrderDiagram {
    /// The strokes, or the reason why there are none.
    pub fn new(ordinal: &Ordinal, metrics: &Metrics) -> Result<Self, &'static str> {
        match ordinal {
            _ if ordinal.is_zero() => return Err("there is nothing below it"),
            _ if !ordinal.is_countable() => {
                return Err("it is uncountable, and no strokes on a line have such an order");
            }
            _ if ordinal.length() >= LONGEST_ORDINAL => return Err("it takes too long to write"),
            _ => {}
        }
        let total = |summands: &[Summand]| summands.iter().map(weight).sum::<f64>();
        let fits = |summands: &Vec<Summand>| total(summands) * metrics.unit[0] <= metrics.width;
        let mut attempts = [(30, 8), (6, 8), (3, 8), (3, 4), (2, 3)].into_iter();
        let summands = attempts.find_map(|most| Some(summands(ordinal, most)).filter(fits));
        let summands = summands.unwrap_or_else(|| self::summands(ordinal, (2, 3)));
        let unit = (metrics.width / total(&summands)).min(metrics.unit[1]);

        let mut layout = Self::default();
        for summand in &summands {
            let (x, room) = (layout.width, weight(summand) * unit);
            match summand {
                Some((start, power)) => {
                    let first = Stroke { ordinal: start.clone(), x, height: 1.0, room };
                    // A small gap is left before the next limit's stroke.
                    layout.fill(first, power, room - unit.min(room / 8.0), metrics);
                }
                None => layout.gaps.push(x + (room / 2.0 - unit / 2.0).max(1.0)),
            }
            layout.width += room;
        }
        layout.label(metrics);
        Ok(layout)
    }

    /// Draws a power of ω from its `first` stroke on. Its parts are powers too, and lie between the
    /// members of its fundamental sequence.
    fn fill(&mut self, first: Stroke, power: &Ordinal, width: f64, metrics: &Metrics) {
        let ratio = metrics.ratios[usize::from(*power != Ordinal::omega())];
        let (start, end, mut height) = (first.ordinal.clone(), first.x + width, first.height);
        if self.strokes.last().is_none_or(|last| last.ordinal != start) {
            self.strokes.push(first);
        }
        if power.is_finite() {
            return;
        }
        let (mut rest, mut reached) = (width, Ordinal::ZERO);
        for next in (1..).map_while(|n| power.fundamental(&n.into()).ok()) {
            let room = rest * (1.0 - ratio);
            let Some(part) = reached.left_sub(&next).filter(|_| room >= metrics.least_gap) else {
                break;
            };
            let first = Stroke { ordinal: &start + &reached, x: end - rest, height, room };
            self.fill(first, &part, room, metrics);
            (rest, height, reached) = (rest - room, height * ratio.powf(0.8), next);
        }
        self.tails.push(Tail { from: end - rest, to: end, height });
    }

    /// Names the strokes that begin the largest parts, as far as the names fit side by side.
    fn label(&mut self, metrics: &Metrics) {
        let mut taken = Vec::<(f64, f64, Message)>::new();
        let rank = |stroke: &&Stroke| (stroke.height < 1.0, -(stroke.room * 1e3) as i64);
        for stroke in self.strokes.iter().sorted_by_key(rank) {
            let mut legend = Legend::no_wider_than(WIDEST_LABEL);
            let Some(label) = legend.of(&stroke.ordinal) else { continue };
            let length = Prose::ASCII.message(&label).len() as f64;
            let (from, to) = (stroke.x, stroke.x + (length + 1.0) * metrics.character);
            let is_free = taken.iter().all(|other| to <= other.0 || other.1 <= from);
            let is_clear = stroke.height >= 1.0 || stroke.room >= 1.5 * metrics.character;
            if is_free && is_clear && legend.definitions().next().is_none() {
                taken.push((from, to, label));
            }
        }
        taken.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.width =
            taken.iter().map(|label| label.1 - metrics.character).fold(self.width, f64::max);
        self.labels = taken.into_iter().map(|(x, _, label)| (x, label)).collect();
    }
}

fn weight(summand: &Summand) -> f64 {
    let degree = |power: &Ordinal| power.degree().to_u64().map_or(3, |n| n.min(3) as usize);
    summand.as_ref().map_or(GAP, |(_, power)| WEIGHTS[degree(power)])
}

/// The summands to draw. If a term has too many copies, or the ordinal too many terms, only the first
/// few and the last are kept.
fn summands(ordinal: &Ordinal, (most_copies, most_terms): (u64, usize)) -> Vec<Summand> {
    let (terms, mut start, mut summands) = (ordinal.terms(), Ordinal::ZERO, Vec::new());
    for (index, term) in terms.iter().enumerate() {
        let copies = |count: BigUint| &start + &Ordinal::monomial(term.exponent.clone(), count);
        let copy = |count| Some((copies(count), Ordinal::omega_to(term.exponent.clone())));
        let first = |count: u64| (0..count).map(|n| copy(n.into()));
        match u64::try_from(&term.coefficient) {
            _ if index + 1 >= most_terms && index + 1 < terms.len() => summands.push(None),
            Ok(count) if count <= most_copies => summands.extend(first(count)),
            _ => {
                let last = copy(&term.coefficient - 1u8);
                summands.extend(first(most_copies.min(6) - 1).chain([None, last]));
            }
        }
        start = copies(term.coefficient.clone());
    }
    summands.dedup();
    summands
}

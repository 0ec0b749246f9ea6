//! Where the values of a series stand along an axis, and which of them are labelled.

use itertools::Itertools;
use num_traits::ToPrimitive;

use crate::calculator::plot::{PlotValue, Series};
use crate::language::value::Value;
use crate::proof::{Argument, Message, message};
use crate::render::Prose;
use crate::render::deadline::in_time;

pub struct Scale<'a> {
    pub series: &'a Series,
    /// The place of each of the series' other values.
    others: Vec<f64>,
    /// The distinct values in order, if the axis spaces them evenly and not to scale.
    ranks: Option<Vec<PlotValue>>,
    /// The least and the greatest place.
    pub low: f64,
    pub high: f64,
}

impl<'a> Scale<'a> {
    /// The axis is to scale if all values are natural numbers that an `f64` tells apart.
    pub fn new(series: &'a Series) -> Self {
        let size = |value: &Value| match value {
            Value::Ordinal(n) => n.to_natural()?.to_f64().filter(|&n| n < 1e300),
            _ => None,
        };
        let others = series.others.iter().map(size).collect::<Option<_>>();
        let linear = others.map(|others| Self::with(series, others, None));
        let is_sharp = |it: &Self| it.high < 1e15 || it.high - it.low > it.high * 1e-3;
        linear.filter(is_sharp).unwrap_or_else(|| Self::ranked(series))
    }

    pub fn ranked(series: &'a Series) -> Self {
        let numbers = in_time(&series.coordinates).filter(|it| matches!(it, PlotValue::Number(_)));
        let mut ranks = numbers.copied().dedup().sorted_unstable().dedup().collect_vec();
        let mut others = vec![0.0; series.others.len()];
        for &index in &series.ascending {
            others[index] = ranks.len() as f64;
            ranks.push(PlotValue::Other(index));
        }
        Self::with(series, others, Some(ranks))
    }

    fn with(series: &'a Series, others: Vec<f64>, ranks: Option<Vec<PlotValue>>) -> Self {
        let mut scale = Self { series, others, ranks, low: 0.0, high: 0.0 };
        let places = in_time(0..series.coordinates.len()).filter_map(|point| scale.place(point));
        (scale.low, scale.high) = places.minmax().into_option().unwrap_or_default();
        scale
    }

    pub fn is_ranked(&self) -> bool {
        self.ranks.is_some()
    }

    /// How many whole places it spans.
    pub fn extent(&self) -> f64 {
        self.high - self.low + 1.0
    }

    /// `None` if the point's value is unknown.
    pub fn place(&self, point: usize) -> Option<f64> {
        match (self.series.coordinates[point], &self.ranks) {
            (PlotValue::Unknown, _) => None,
            (PlotValue::Other(index), _) => Some(self.others[index]),
            (PlotValue::Number(n), None) => Some(n as f64),
            (number, Some(ranks)) => Some(ranks.partition_point(|&it| it < number) as f64),
        }
    }

    pub fn title(&self) -> Message {
        let Series { label, is_variable, .. } = self.series;
        let code = || Argument::code(&Prose::default().quote(label));
        message!("{}", if *is_variable { Argument::name(label) } else { code() })
    }

    pub fn label(&self, place: f64) -> Message {
        match &self.ranks {
            Some(ranks) => {
                let value = ranks.get(place as usize).and_then(|&it| self.series.value(it));
                value.map_or_else(|| message!(""), |value| message!("{}", &value))
            }
            None if place < 1e7 || self.extent() < self.high * 1e-3 => {
                message!("{}", format!("{place:.0}"))
            }
            None => {
                let rounded = format!("{place:.4e}");
                let (digits, power) = rounded.split_once('e').unwrap_or_default();
                match digits.trim_end_matches('0').trim_end_matches('.') {
                    "1" => message!("$10^{}$", power),
                    digits => message!("${}·10^{}$", digits, power),
                }
            }
        }
    }

    /// As many ticks at round numbers, from `from` on, as have room for their labels in `length`.
    /// `room` measures a label.
    pub fn ticks(
        &self,
        from: f64,
        length: f64,
        room: impl Fn(&Message) -> f64,
    ) -> Vec<(f64, Message)> {
        const MOST: f64 = 40.0;
        let extent = self.high - from + 1.0;
        let steps = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
        let ticks = |step: f64| {
            let first = (from / step).ceil();
            let places = (0..).map(|k| (first + f64::from(k)) * step);
            let places = places.take_while(|&place| place <= self.high);
            let ticks = places.map(|place| (place, self.label(place))).collect_vec();
            let pitch = length * step / extent;
            (ticks.len() < 2 || ticks.iter().all(|(_, label)| room(label) <= pitch))
                .then_some(ticks)
        };
        let found = steps.filter(|step| extent / step <= MOST).find_map(ticks);
        found
            .filter(|ticks| !ticks.is_empty())
            .unwrap_or_else(|| vec![(self.low, self.label(self.low))])
    }
}

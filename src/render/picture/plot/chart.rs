//! The points of a plot, with their axes and their colours.

use itertools::Itertools;

use super::scale::Scale;
use crate::calculator::plot::Plot;
use crate::proof::{Message, message};
use crate::render::{deadline, table};

/// Up to so many values get a colour each, and a place in the legend.
pub const MOST_CLASSES: usize = 8;

pub struct Chart<'a> {
    pub plot: &'a Plot,
    pub x: PlotAxis<'a>,
    pub y: PlotAxis<'a>,
    pub colour: Option<Scale<'a>>,
    /// How many tints there are. Unless each value has its own, they share the range evenly.
    pub tints: usize,
    /// For each tint, its priority in a bin that several points share.
    precedence: Vec<usize>,
}

pub struct PlotAxis<'a> {
    pub scale: Scale<'a>,
    /// The first place that may get a tick, and how far the frame goes beyond the places.
    pub start: f64,
    margin: f64,
}

/// The colour of a point, as an index into the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tint {
    Known(u8),
    Unknown,
}

/// Rows from the top, with what shows in each bin.
pub type Bins = Vec<Vec<Option<Tint>>>;

impl<'a> PlotAxis<'a> {
    fn new(mut scale: Scale<'a>, is_grid: bool) -> Self {
        if is_grid {
            // If the values are far apart, cells drawn to scale would be thin stripes.
            let ranked = Scale::ranked(scale.series);
            if 1.5 * ranked.extent() < scale.extent() {
                scale = ranked;
            }
            return Self { start: scale.low, margin: 0.5, scale };
        }
        let start = if scale.low <= scale.high / 5.0 { 0.0 } else { scale.low };
        Self { start, margin: (0.025 * (scale.high - start)).max(0.4), scale }
    }

    /// How far along the frame a place is, from 0 to 1.
    pub fn share(&self, place: f64) -> f64 {
        (place - self.start + self.margin) / (self.scale.high - self.start + 2.0 * self.margin)
    }

    /// Which of so many bins a place falls in.
    pub fn bin(&self, place: f64, bins: usize) -> usize {
        ((self.share(place) * bins as f64) as usize).min(bins - 1)
    }
}

impl<'a> Chart<'a> {
    /// A colour that has too many values for a legend gets so many `shades`.
    pub fn new(plot: &'a Plot, shades: usize) -> Self {
        let [x, y] = [0, 1].map(|it| PlotAxis::new(Scale::new(&plot.series[it]), plot.is_grid));
        let colour = plot.series.get(2).map(|series| {
            let classes = Scale::ranked(series);
            if classes.extent() <= MOST_CLASSES as f64 { classes } else { Scale::new(series) }
        });
        let tints = colour.as_ref().map_or(1, |it| it.extent().min(shades as f64) as usize);
        let mut chart = Self { plot, x, y, colour, tints, precedence: (0..tints).collect() };
        if chart.has_classes() {
            let counts = chart.points().counts_by(|point| chart.tint(point));
            let rarity = |tint| !counts.get(&Tint::Known(tint as u8)).copied().unwrap_or(0);
            chart.precedence = (0..tints).map(rarity).collect();
        }
        chart
    }

    /// Whether the legend names each value of the colour.
    pub fn has_classes(&self) -> bool {
        self.colour.as_ref().is_some_and(|scale| scale.extent() <= MOST_CLASSES as f64)
    }

    fn points(&self) -> impl Iterator<Item = usize> + use<> {
        deadline::in_time(0..self.plot.series[0].coordinates.len())
    }

    fn tint(&self, point: usize) -> Tint {
        let Some(scale) = &self.colour else { return Tint::Known(0) };
        scale.place(point).map_or(Tint::Unknown, |place| {
            let share = (place - scale.low + 0.5) / scale.extent();
            Tint::Known(((share * self.tints as f64) as usize).min(self.tints - 1) as u8)
        })
    }

    pub fn bins(&self, columns: usize, rows: usize) -> Bins {
        let strength = |tint: &Tint| match *tint {
            Tint::Known(tint) => (false, self.precedence[usize::from(tint)]),
            Tint::Unknown => (true, 0),
        };
        let mut bins = vec![vec![None; columns]; rows];
        for (row, column, tint) in self.marks(columns, rows) {
            let bin = &mut bins[row][column];
            *bin = bin.iter().copied().chain([tint]).max_by_key(strength);
        }
        bins
    }

    /// The row, the column and the tint of each point that has a place.
    fn marks(&self, columns: usize, rows: usize) -> impl Iterator<Item = (usize, usize, Tint)> {
        self.points().filter_map(move |point| {
            let (x, y) = (self.x.scale.place(point)?, self.y.scale.place(point)?);
            Some((rows - 1 - self.y.bin(y, rows), self.x.bin(x, columns), self.tint(point)))
        })
    }

    /// Whether some point lies under another of a different tint.
    pub fn hides_a_value(&self, bins: &Bins) -> bool {
        let mut marks = self.marks(bins[0].len(), bins.len());
        marks.any(|(row, column, tint)| bins[row][column] != Some(tint))
    }

    /// The bins of the x axis over which some point has an unknown height.
    pub fn unknown_heights(&self, columns: usize) -> Vec<usize> {
        let points = self.points().filter(|&point| self.y.scale.place(point).is_none());
        let bins = points.filter_map(|point| Some(self.x.bin(self.x.scale.place(point)?, columns)));
        bins.unique().collect()
    }

    /// Whether the legend needs the mark for an unknown value.
    pub fn has_unknowns(&self) -> bool {
        let is_marked =
            |point| self.y.scale.place(point).is_none() || self.tint(point) == Tint::Unknown;
        self.points().any(|point| self.x.scale.place(point).is_some() && is_marked(point))
    }

    pub fn title(&self) -> Message {
        let (x, y) = (self.x.scale.title(), self.y.scale.title());
        match &self.colour {
            Some(colour) if self.plot.is_grid => {
                message!("{} over {} and {}", colour.title(), x, y)
            }
            Some(colour) => message!("{} against {}, by {}", y, x, colour.title()),
            None => message!("{} against {}", y, x),
        }
    }

    pub fn caption(&self, hides_a_value: bool) -> Vec<Message> {
        let mut clauses = Vec::new();
        if self.plot.series[0].coordinates.is_empty() {
            clauses.push(message!("there are no instances, and so no points"));
        }
        let is_uneven = |scale: &&Scale| scale.is_ranked() && scale.extent() > 2.0;
        for scale in [&self.x.scale, &self.y.scale].into_iter().filter(is_uneven) {
            clauses
                .push(message!("the values of {} are in order, and not to scale", scale.title()));
        }
        if hides_a_value {
            let kept = if self.has_classes() { "rarest" } else { "greatest" };
            clauses.push(message!("where points share a mark, it shows the {} value", kept));
        }
        match self.points().filter(|&point| self.x.scale.place(point).is_none()).count() {
            0 => {}
            count => clauses.push(message!(
                "points left out, since {} is unknown: {}",
                self.x.scale.title(),
                count
            )),
        }
        clauses.extend(table::notes(&self.plot.summary));
        clauses
    }
}

//! A plot as shapes on a page.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::chart::{Bins, Chart, Tint};
use crate::proof::{Message, message};
use crate::render::Prose;
use crate::render::picture::geometry::{Point, point};
use crate::render::picture::labels::{LETTER_WIDTH, advance};
use crate::render::picture::scene::Scene;
use crate::render::picture::shapes::{Anchor, Ink, Primitive};

const WIDTH: f64 = 380.0;
const HEIGHT: f64 = 260.0;
const LARGEST_CELL: f64 = 30.0;
const LABEL_GAP: f64 = 12.0;
const TICK: f64 = 4.0;
const LINE: f64 = 18.0;
const SWATCH: f64 = 12.0;

struct PlotPage<'a> {
    chart: &'a Chart<'a>,
    scene: Scene,
    /// The top left corner of the frame, and its size.
    origin: Point,
    size: Point,
}

/// The scene, with at most so many marks, and whether it hides a value.
pub fn scene(chart: &Chart<'_>, most_marks: usize) -> (Scene, bool) {
    let (across, up) = (chart.x.scale.extent(), chart.y.scale.extent());
    let size = if chart.plot.is_grid {
        // On an axis that is not to scale, a value cannot be inferred from its neighbours' labels.
        let labels = (0..across.min(WIDTH) as usize).filter(|_| chart.x.scale.is_ranked());
        let rooms = labels.map(|place| room(&chart.x.scale.label(place as f64)) + LABEL_GAP);
        let cell = (WIDTH / across.max(up)).min(rooms.fold(LARGEST_CELL, f64::max).ceil());
        // Cells are square, unless that would leave a side too short to read.
        let side = |cells: f64| (cell * cells).max((cells * LARGEST_CELL).min(120.0)).round();
        point(side(across), side(up))
    } else {
        point(WIDTH, HEIGHT)
    };
    let y_ticks = chart.y.scale.ticks(chart.y.start, size.y, |_| 1.4 * LINE);
    let margin = y_ticks.iter().map(|(_, label)| room(label)).fold(LETTER_WIDTH, f64::max);
    let strip = chart.unknown_heights(size.x as usize);
    let origin = point((LINE + margin + 12.0).round(), if strip.is_empty() { 8.0 } else { 22.0 });
    let mut page = PlotPage { chart, scene: Scene::default(), origin, size };

    let bins = if chart.plot.is_grid { page.cells(most_marks) } else { page.dots(most_marks) };
    page.strip(&strip);
    page.frame(&y_ticks, margin);
    page.legend();
    (page.scene, chart.hides_a_value(&bins))
}

fn room(label: &Message) -> f64 {
    Prose::default().message(label).chars().map(advance).sum()
}

impl PlotPage<'_> {
    /// Viridis falls evenly in lightness, so it survives printing in grey. Its yellow end is too
    /// faint for dots.
    fn ink(&self, tint: Tint) -> Ink {
        let Tint::Known(tint) = tint else { return Ink::Unknown };
        let share = match self.chart.tints {
            1 => 0.3,
            tints => f64::from(tint) / (tints - 1) as f64,
        };
        let lightest = if self.chart.plot.is_grid { 1.0 } else { 0.8 };
        Ink::Rgb(colorous::VIRIDIS.eval_continuous(share * lightest).into_array())
    }

    fn add(&mut self, shape: Primitive, ink: Ink) {
        self.scene.shapes.push((shape, ink));
    }

    fn line(&mut self, from: Point, to: Point) {
        self.add(Primitive::Line { ends: [from, to], width: 0.8 }, Ink::Text);
    }

    fn label(&mut self, at: Point, anchor: Anchor, text: Message) {
        let reach = match anchor {
            Anchor::Start => room(&text),
            Anchor::Middle => room(&text) / 2.0,
            _ => 0.0,
        };
        let Point { x, y } = self.scene.size;
        self.scene.size = point(x.max(at.x + reach), y.max(at.y + LINE / 2.0));
        self.add(Primitive::Label { at, anchor, text }, Ink::Text);
    }

    fn cross(&mut self, centre: Point, ink: Ink) {
        for arm in [point(3.0, 3.0), point(3.0, -3.0)] {
            self.add(Primitive::Line { ends: [centre - arm, centre + arm], width: 1.3 }, ink);
        }
    }

    /// The centres of the bins that have each tint.
    fn centres(&self, bins: &Bins) -> BTreeMap<Tint, Vec<Point>> {
        let step = point(self.size.x / bins[0].len() as f64, self.size.y / bins.len() as f64);
        let mut centres = BTreeMap::<_, Vec<_>>::new();
        for (row, tints) in bins.iter().enumerate() {
            for (column, tint) in tints.iter().enumerate() {
                let at = point((column as f64 + 0.5) * step.x, (row as f64 + 0.5) * step.y);
                if let Some(tint) = *tint {
                    centres.entry(tint).or_default().push(self.origin + at);
                }
            }
        }
        centres
    }

    fn dots(&mut self, most: usize) -> Bins {
        const BINS_PER_PIXEL: f64 = 4.0;
        let finest = self.size * BINS_PER_PIXEL;
        let bins = self.chart.bins(finest.x as usize, finest.y as usize);
        let centres = self.centres(&bins);
        let count: usize = centres.values().map(Vec::len).sum();
        if count > most {
            return self.tiles(self.size, most);
        }
        let radius = (12.0 / (count as f64).powf(0.3)).clamp(0.5, 3.0);
        for (tint, centres) in centres {
            if tint == Tint::Unknown && centres.len() <= most / 20 {
                for centre in centres {
                    self.cross(centre, Ink::Unknown);
                }
            } else {
                self.add(Primitive::Dots { centres, radius }, self.ink(tint));
            }
        }
        bins
    }

    fn cells(&mut self, most: usize) -> Bins {
        let cells = point(self.chart.x.scale.extent(), self.chart.y.scale.extent());
        let finest = point(cells.x.min(2.0 * self.size.x), cells.y.min(2.0 * self.size.y));
        let bins = self.tiles(finest, most);
        if (self.size.x / cells.x).min(self.size.y / cells.y) >= 9.0 {
            for centre in self.centres(&bins).remove(&Tint::Unknown).unwrap_or_default() {
                self.cross(centre, Ink::Paper);
            }
        }
        bins
    }

    /// Draws each run of equal bins as one rectangle. It starts from the `finest` grid of bins, and
    /// coarsens that until there are few enough runs.
    fn tiles(&mut self, finest: Point, most: usize) -> Bins {
        let coarser = |bins: &Point| Some(point((bins.x * 0.7).ceil(), (bins.y * 0.7).ceil()));
        let runs = |bins: &Bins| {
            bins.iter().map(|row| row.iter().dedup().flatten().count()).sum::<usize>()
        };
        let bins = std::iter::successors(Some(finest), coarser)
            .map(|size| self.chart.bins(size.x as usize, size.y as usize))
            .find(|bins| runs(bins) <= most)
            .expect("a few bins have few runs");
        let step = point(self.size.x / bins[0].len() as f64, self.size.y / bins.len() as f64);
        let corner = |column: usize, row: usize| point(column as f64 * step.x, row as f64 * step.y);
        let mut tiles = BTreeMap::<_, Vec<_>>::new();
        for (row, tints) in bins.iter().enumerate() {
            let mut column = 0;
            for (length, tint) in tints.iter().dedup_with_count() {
                let tile = [corner(column, row), corner(column + length, row + 1)];
                let tile = tile.map(|at| self.origin + at);
                if let Some(tint) = *tint {
                    tiles.entry(tint).or_default().push(tile);
                }
                column += length;
            }
        }
        for (tint, tiles) in tiles {
            self.add(Primitive::Tiles(tiles), self.ink(tint));
        }
        bins
    }

    /// Above the frame, a cross for each point whose height is unknown.
    fn strip(&mut self, columns: &[usize]) {
        for &column in columns {
            self.cross(self.origin + point(column as f64 + 0.5, -11.0), Ink::Unknown);
        }
        if !columns.is_empty() {
            self.label(self.origin + point(-TICK - 3.0, -11.0), Anchor::End, message!("?"));
        }
    }

    fn frame(&mut self, y_ticks: &[(f64, Message)], margin: f64) {
        let (Chart { x, y, .. }, origin, size) = (self.chart, self.origin, self.size);
        let corners = [point(0.0, 0.0), point(size.x, 0.0), size, point(0.0, size.y)];
        for (from, to) in corners.into_iter().circular_tuple_windows() {
            self.line(origin + from, origin + to);
        }
        self.scene.size = origin + size;
        for (place, label) in x.scale.ticks(x.start, size.x, |label| room(label) + LABEL_GAP) {
            let at = origin + point(x.share(place) * size.x, size.y);
            self.line(at, at + point(0.0, TICK));
            self.label(at + point(0.0, TICK + 9.0), Anchor::Middle, label);
        }
        for (place, label) in y_ticks {
            let at = origin + point(0.0, (1.0 - y.share(*place)) * size.y);
            self.line(at, at - point(TICK, 0.0));
            self.label(at - point(TICK + 3.0, 0.0), Anchor::End, label.clone());
        }
        let below = origin + point(size.x / 2.0, size.y + TICK + 9.0 + LINE);
        self.label(below, Anchor::Middle, short(x.scale.title(), size.x + 2.0 * origin.x, "x"));
        let beside = origin + point(-margin - 12.0 - LINE / 2.0, size.y / 2.0);
        self.label(beside, Anchor::Upright, short(y.scale.title(), size.y + 30.0, "y"));
    }

    /// Below the frame.
    fn legend(&mut self) {
        let chart = self.chart;
        let mut at = point(self.origin.x, self.scene.size.y + LINE);
        if let Some(scale) = &chart.colour {
            self.label(at, Anchor::Start, short(scale.title(), WIDTH, "colour"));
            at.y += LINE;
        }
        let mut entries = Vec::new();
        match &chart.colour {
            Some(scale) if chart.has_classes() => {
                let known =
                    (0..chart.tints).map(|it| (Tint::Known(it as u8), scale.label(it as f64)));
                entries.extend(known.filter(|(_, label)| room(label) > 0.0));
            }
            Some(scale) => {
                let (length, tints) = (self.size.x.max(WIDTH / 2.0), chart.tints);
                let along = |share: f64| at + point(share * length, 0.0);
                for tint in 0..tints {
                    let [from, to] = [tint, tint + 1].map(|edge| along(edge as f64 / tints as f64));
                    let tile = [from - point(0.0, SWATCH / 2.0), to + point(0.0, SWATCH / 2.0)];
                    self.add(Primitive::Tiles(vec![tile]), self.ink(Tint::Known(tint as u8)));
                }
                for (place, label) in scale.ticks(scale.low, length, |label| room(label) + 16.0) {
                    let edge = along((place - scale.low + 0.5) / scale.extent())
                        + point(0.0, SWATCH / 2.0);
                    self.line(edge, edge + point(0.0, TICK));
                    self.label(edge + point(0.0, TICK + 9.0), Anchor::Middle, label);
                }
                at.y = self.scene.size.y + LINE / 2.0;
            }
            None => {}
        }
        entries.extend(chart.has_unknowns().then(|| (Tint::Unknown, message!("unknown"))));
        for (tint, label) in entries {
            let width = SWATCH + 5.0 + room(&label);
            if at.x > self.origin.x && at.x + width > self.origin.x + WIDTH {
                at = point(self.origin.x, at.y + LINE);
            }
            self.swatch(at + point(SWATCH / 2.0, 0.0), tint);
            self.label(at + point(SWATCH + 5.0, 0.0), Anchor::Start, label);
            at.x += width + 14.0;
        }
    }

    fn swatch(&mut self, centre: Point, tint: Tint) {
        let (half, is_grid) = (point(SWATCH, SWATCH) * 0.5, self.chart.plot.is_grid);
        match tint {
            _ if is_grid => {
                self.add(Primitive::Tiles(vec![[centre - half, centre + half]]), self.ink(tint));
            }
            Tint::Known(_) => self.add(Primitive::Disc { centre, radius: 3.5 }, self.ink(tint)),
            Tint::Unknown => {}
        }
        if tint == Tint::Unknown {
            self.cross(centre, if is_grid { Ink::Paper } else { Ink::Unknown });
        }
    }
}

/// A title that is too long for its axis is left to the caption.
fn short(title: Message, length: f64, axis: &str) -> Message {
    let is_short = room(&title) <= length;
    if is_short { title } else { message!("{} (see below)", axis) }
}

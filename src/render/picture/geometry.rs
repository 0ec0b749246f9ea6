//! Points in the plane of a picture, where y runs downwards.

use std::f64::consts::TAU;
use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// The point of the unit circle that is so many turns clockwise from its top.
    pub fn on_circle(turns: f64) -> Self {
        let (sin, cos) = (turns * TAU).sin_cos();
        point(sin, -cos)
    }

    /// Each coordinate times that of the `scale`.
    pub fn stretched(self, scale: Self) -> Self {
        point(self.x * scale.x, self.y * scale.y)
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The nearest point of a segment, and how far along it lies, from 0 to 1.
    pub fn foot_on(self, [a, b]: [Self; 2]) -> (Self, f64) {
        let along = ((self - a).dot(b - a) / (b - a).dot(b - a)).clamp(0.0, 1.0);
        (a + (b - a) * along, along)
    }

    pub fn distance_to_segment(self, segment: [Self; 2]) -> f64 {
        (self - self.foot_on(segment).0).length()
    }

    pub fn is_inside(self, [a, b, c]: [Self; 3]) -> bool {
        let sides = [[a, b], [b, c], [c, a]].map(|edge| self.side_of(edge));
        sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
    }

    fn side_of(self, [a, b]: [Self; 2]) -> f64 {
        (b - a).cross(self - a)
    }
}

/// A regular polygon that stands on a side.
pub fn ring(order: usize) -> Vec<Point> {
    let shift = if order.is_multiple_of(2) { 0.5 } else { 0.0 };
    (0..order).map(|index| Point::on_circle((index as f64 - shift) / order as f64)).collect()
}

/// Whether two segments meet anywhere but at an end.
pub fn cross(first: [Point; 2], second: [Point; 2]) -> bool {
    let straddles = |[a, b]: [Point; 2], line| a.side_of(line) * b.side_of(line) < -1e-9;
    straddles(first, second) && straddles(second, first)
}

/// A triangle with its sides moved in by `margin`, but no further than half way.
pub fn inset(corners @ [a, b, c]: [Point; 3], margin: f64) -> [Point; 3] {
    let [bc, ca, ab] = [b - c, c - a, a - b].map(Point::length);
    let perimeter = bc + ca + ab;
    let incentre = (a * bc + b * ca + c * ab) * perimeter.recip();
    let inradius = a.side_of([b, c]).abs() / perimeter;
    corners.map(|at| at + (incentre - at) * (margin / inradius).min(0.5))
}

/// The top left and bottom right corners of the least rectangle around some points.
pub fn bounds(points: &[Point]) -> [Point; 2] {
    [f64::min, f64::max].map(|pick| {
        let extreme = |a: Point, b: Point| point(pick(a.x, b.x), pick(a.y, b.y));
        points.iter().copied().reduce(extreme).unwrap_or_default()
    })
}

/// A coordinate as it is written in a file: to a tenth, and never as `-0`.
pub fn rounded(coordinate: f64) -> f64 {
    (coordinate * 10.0).round() / 10.0 + 0.0
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

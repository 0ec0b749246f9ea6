//! The plain shapes that a scene is made of, and their inks.

use super::geometry::Point;
use super::marks::Mark;
use crate::proof::Message;

/// The angle of a label that is too wide for its column, in degrees.
pub const SLANT: f64 = 50.0;

pub enum Primitive {
    Block {
        centre: Point,
        size: Point,
        rounding: f64,
    },
    Disc {
        centre: Point,
        radius: f64,
    },
    Line {
        ends: [Point; 2],
        width: f64,
    },
    Polygon {
        corners: Vec<Point>,
        opacity: f64,
    },
    /// Many small discs.
    Dots {
        centres: Vec<Point>,
        radius: f64,
    },
    /// Many rectangles that may touch, each by its top left and bottom right corners.
    Tiles(Vec<[Point; 2]>),
    /// `at` is half way up the text.
    Label {
        at: Point,
        anchor: Anchor,
        text: Message,
    },
}

impl Primitive {
    pub fn shift(&mut self, by: Point) {
        let points = match self {
            Self::Block { centre: at, .. }
            | Self::Disc { centre: at, .. }
            | Self::Label { at, .. } => std::slice::from_mut(at),
            Self::Line { ends, .. } => ends,
            Self::Polygon { corners: points, .. } | Self::Dots { centres: points, .. } => points,
            Self::Tiles(tiles) => tiles.as_flattened_mut(),
        };
        for at in points {
            *at = *at + by;
        }
    }
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
    /// The start of a text that rises at the [`SLANT`].
    Slanted,
    /// The middle of a text that runs upwards.
    Upright,
}

/// The inks differ in lightness too, so that a picture survives printing in grey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ink {
    Dark,
    Chocolate,
    Milk,
    Poison,
    Win,
    Shade,
    Hatching,
    Text,
    Paper,
    Unknown,
    Rgb([u8; 3]),
}

impl Ink {
    pub fn hex(self) -> String {
        String::from(match self {
            Self::Dark => "5A3420",
            Self::Chocolate => "7A4A2E",
            Self::Milk => "EBDCCB",
            Self::Poison => "1F4D3A",
            Self::Win => "F5A31A",
            Self::Shade => "BFD3E8",
            Self::Hatching => "7FA2C8",
            Self::Text => "2B2320",
            Self::Paper => "FFFFFF",
            Self::Unknown => "D1322B",
            Self::Rgb([red, green, blue]) => return format!("{red:02X}{green:02X}{blue:02X}"),
        })
    }

    /// As a colour of LaTeX.
    pub fn name(self) -> String {
        match self {
            Self::Rgb(_) => format!("chomp{}", self.hex()),
            _ => format!("chomp{self:?}"),
        }
    }
}

impl From<Mark> for Ink {
    fn from(mark: Mark) -> Self {
        if mark == Mark::Wins { Self::Win } else { Self::Hatching }
    }
}

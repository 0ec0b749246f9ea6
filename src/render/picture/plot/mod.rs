//! Plots. A [`Chart`] sorts the points into bins of any size, which a page or a terminal then draws.

mod chart;
mod page;
mod scale;
mod text;

pub use chart::{Chart, MOST_CLASSES};
pub use page::scene;
pub use text::lines;

//! Results as HTML with MathML, for the page. `maud` escapes all text, so what a user wrote stays
//! text. A button with `data-run` holds a statement that the page runs when it is pressed.

mod answer;
mod board;
mod diagnostic;
pub mod game;
mod help;
mod math;
mod steps;
mod table;
mod words;

pub use answer::{latex, report};
pub use board::board;
pub use diagnostic::failure;

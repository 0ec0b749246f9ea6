//! The pages of `help`, as text.

use super::Prose;
use crate::language::help::Page;

pub fn page(prose: Prose, page: &Page) -> String {
    page.text.lines().map(|line| prose.words(line) + "\n").collect()
}

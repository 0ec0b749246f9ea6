//! Two vertices that lie alike in a complex: the simplest involution.

use crate::position::complex::Vertex;
use crate::proof::{Message, Rule, Standing, message, rule};
use crate::theorems::words::some;

pub static RULE: Rule = rule! {
    name: "Binary star",
    statement: "If two vertices span no edge, and swapping them maps a complex to itself, then \
        deleting both keeps its Grundy value. A bite through one of them is answered by the same \
        bite through the other.",
    source: "Christensen and Tilford, \"David Gale's Subset Takeaway Game\" (1997)",
    standing: Standing::Elementary,
    example: "bite(complete(30), {1,2})",
};

/// The binary stars among some involutions, and a clause that names them.
pub fn among(involutions: &[Vec<[Vertex; 2]>]) -> Option<(Vec<[Vertex; 2]>, Message)> {
    let stars: Vec<_> =
        involutions.iter().filter(|pairs| pairs.len() == 1).map(|pairs| pairs[0]).collect();
    let pair = |&[x, y]: &[Vertex; 2]| message!("{} and {}", x, y);
    let clause = match stars.as_slice() {
        [] => return None,
        [star] => message!("the vertices {} are a binary star", pair(star)),
        _ => message!("there are binary stars ({})", some(stars.iter().map(pair))),
    };
    Some((stars, clause))
}

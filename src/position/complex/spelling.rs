//! Writing a complex in the calculator's language.

use itertools::Itertools;

use super::Face;
use super::diagram::{Diagram, MOST_STATES};
use super::family::Family;

/// A complex with at most this many faces can always be written as the list of its facets.
pub const ALWAYS_SPELLED: usize = 1 << 19;

/// A short expression for the complex, which depends on nothing but its faces.
pub fn spell(diagram: &Diagram) -> Option<String> {
    let bitten = as_bitten(diagram);
    // Facets are easier to read than bites, so they may be up to twice as long.
    let longest = match &bitten {
        Some(Bitten { bites: 0, .. }) => 0,
        Some(Bitten { text, .. }) => 2 * text.len(),
        None => usize::MAX,
    };
    let listed = (longest > 0).then(|| diagram.facets(longest.min(ALWAYS_SPELLED))).flatten();
    let listed = listed.map(|facets| format!("complex({})", facets.iter().format(", ")));
    listed.filter(|text| text.len() <= longest).or(bitten.map(|bitten| bitten.text))
}

struct Bitten {
    text: String,
    bites: usize,
}

/// The complex as what some bites leave of a named one.
fn as_bitten(diagram: &Diagram) -> Option<Bitten> {
    let (name, whole) = host(diagram)?;
    if whole == *diagram {
        return Some(Bitten { text: name, bites: 0 });
    }
    let fuel = match diagram.count() {
        few if few <= ALWAYS_SPELLED as u64 => 64 * (whole.size() + diagram.size()),
        _ => usize::MAX,
    };
    let missing = diagram.missing_from(&whole, fuel.min(2 * MOST_STATES)).ok()?;
    let bites = missing.list(ALWAYS_SPELLED)?;
    Some(Bitten {
        text: format!("bite({name}, {})", bites.iter().format(", ")),
        bites: bites.len(),
    })
}

/// The smallest named complex that holds this one, or else the simplex on its vertices.
fn host(diagram: &Diagram) -> Option<(String, Diagram)> {
    let vertices = diagram.vertices();
    let &[lowest, _, .., n] = vertices.as_slice() else { return None };
    let k = diagram.rank() as u64;
    let mut families = Vec::new();
    if lowest > 0 && n <= 2 * vertices.len() as u64 + 1000 {
        families.push(Family::Skeleton { n, k });
        let lower_ends = diagram.beginnings(diagram.root());
        let last = lower_ends.filter(|node| diagram.node(node.with).is_some()).last();
        if let Some(m) = last.filter(|_| k == 2).map(|node| node.vertex) {
            let graphs = [Family::Path(n), Family::Cycle(n), Family::Wheel(n - 1)];
            families.extend(graphs.into_iter().chain([Family::Bipartite(m, n - m)]));
        }
    }
    let named = families.iter().filter_map(|name| Some((name.to_string(), name.diagram().ok()?)));
    named
        .filter(|(_, whole)| whole.union(diagram).is_ok_and(|both| both == *whole))
        .min_by_key(|(_, whole)| whole.count())
        .or_else(|| {
            let simplex = Diagram::skeleton(&vertices, usize::MAX).ok()?;
            Some((format!("complex({})", Face::of(vertices)), simplex))
        })
}

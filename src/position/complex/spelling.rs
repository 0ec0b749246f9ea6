//! Writing a complex in the calculator's language.

use itertools::Itertools;

use super::Face;
use super::diagram::Diagram;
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
    if diagram.is_sparse() && whole.count() / 4 > diagram.count() {
        return None;
    }
    let fuel = match diagram.count() {
        few if few <= ALWAYS_SPELLED as u64 => 64 * (whole.size() + diagram.size()),
        _ => usize::MAX,
    };
    let missing = diagram.missing_from(&whole, fuel).ok()?;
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
        families.push((n * (n - 1) / 2, Family::Skeleton { n, k }));
        let lower_ends = diagram.beginnings(diagram.root());
        let last = lower_ends.filter(|node| diagram.node(node.with).is_some()).last();
        if let Some(m) = last.filter(|_| k == 2).map(|node| node.vertex) {
            families.extend([
                (n - 1, Family::Path(n)),
                (n, Family::Cycle(n)),
                (2 * (n - 1), Family::Wheel(n - 1)),
                (m * (n - m), Family::Bipartite(m, n - m)),
            ]);
            let own = diagram.count() - 1 - vertices.len() as u64;
            families.retain(|&(edges, _)| edges >= own);
            families.sort_by_key(|&(edges, _)| edges);
        }
    }
    let mut named =
        families.iter().filter_map(|(_, name)| Some((name.to_string(), name.diagram().ok()?)));
    named
        .find(|(_, whole)| {
            whole == diagram || whole.intersection(diagram).is_ok_and(|both| both == *diagram)
        })
        .or_else(|| {
            let simplex = Diagram::skeleton(&vertices, usize::MAX).ok()?;
            Some((format!("complex({})", Face::of(vertices)), simplex))
        })
}

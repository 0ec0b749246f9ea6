//! A board, as a table of tiles for each layer.

use itertools::Itertools;
use maud::{Markup, html};
use serde_json::json;

use super::classes;
use crate::position::Move;
use crate::proof::{Message, message};
use crate::render::html::inline::message;
use crate::render::picture::bites::{Band, ButtonGrid, GridTile, Presence};

/// So many tiles and row headings fit across a phone.
const MOST_ACROSS: usize = 12;

/// The entries that a board adds to the key.
pub fn marks(bar: &ButtonGrid) -> Vec<(&'static str, &'static str)> {
    let has_dots = bar.axes.iter().flatten().any(|band| band.label.is_none());
    [("poison", "Poison")]
        .into_iter()
        .chain(has_dots.then_some(("left-out", "Many cells")))
        .collect()
}

/// The style sheet sizes the tiles by the `data-` of the whole: the columns of a layer, the layers
/// that should stand side by side, and the rows of tiles that this makes.
pub fn bar(bar: &ButtonGrid, hint: Option<&Move>) -> Markup {
    let (rows, columns) = (&bar.axes[0], &bar.axes[1]);
    let heading = |band: &Band, scope: &str| {
        html! {
            @match &band.label {
                Some(label) => th scope=(scope) { (message(label)) },
                None => td {},
            }
        }
    };
    let tiles = bar.tiles.iter().enumerate().collect_vec();
    let layers = tiles.chunks(rows.len() * columns.len());
    let across = (MOST_ACROSS / (columns.len() + 1)).clamp(1, layers.len());
    let down = layers.len().div_ceil(across) * rows.len();
    html! {
        .layers data-columns=(columns.len()) data-across=(across) data-down=(down) { @for layer in layers {
            table.bar {
                @if bar.axes.len() > 2 { caption { (caption(bar, layer[0].1)) } }
                thead { tr { td {} @for column in columns { (heading(column, "col")) } } }
                tbody { @for (row, tiles) in rows.iter().zip(layer.chunks(columns.len())) {
                    tr {
                        (heading(row, "row"))
                        @for &(spot, square) in tiles { td { (tile(bar, spot, square, hint)) } }
                    }
                } }
            }
        } }
    }
}

fn bands<'a>(bar: &'a ButtonGrid, square: &'a GridTile) -> impl Iterator<Item = &'a Band> + Clone {
    bar.axes.iter().zip(&square.place).map(|(axis, &at)| &axis[at])
}

/// The further coordinates that the tiles of a layer share.
fn caption(bar: &ButtonGrid, square: &GridTile) -> Markup {
    let coordinate = |band: &Band| band.label.clone().unwrap_or_else(|| message!("⋯"));
    html! { "layer " (message(&Message::list(", ", bands(bar, square).skip(2).map(coordinate)))) }
}

fn tile(bar: &ButtonGrid, spot: usize, square: &GridTile, hint: Option<&Move>) -> Markup {
    let GridTile { corner, above, .. } = square;
    let is_single = bands(bar, square).all(|band| band.label.is_some());
    let dots = match bands(bar, square).position(|band| band.label.is_none()) {
        None => "",
        Some(0) if bar.axes[1][square.place[1]].label.is_none() => "⋱",
        Some(0) => "⋮",
        Some(_) => "⋯",
    };
    let is_hinted = matches!(hint, Some(Move::Cell(cell)) if cell == corner);
    let above = above.iter().join(" ");
    html! {
        @match square.presence {
            _ if corner.is_poison() => span.tile.poison role="img" aria-label={ "The poison, " (corner) } {},
            Presence::Outside => {},
            Presence::Left if is_single => {
                button.tile.hinted[is_hinted] type="button" data-spot=(spot) data-above=(above)
                    data-move=(corner) aria-label={ "Bite " (corner) } {}
            },
            Presence::Left => (left_out(bands(bar, square).collect(), spot, &above, dots)),
            taken => span.tile.(classes(taken)) aria-hidden="true" { (dots) },
        }
    }
}

fn left_out(bands: Vec<&Band>, spot: usize, above: &str, dots: &str) -> Markup {
    let is_space = bands.len() == 3;
    let (mut asks, mut spoken) = (Vec::new(), Vec::new());
    for (axis, Band { start, end, label }) in bands.into_iter().enumerate() {
        let name = match axis {
            0 => "row".to_owned(),
            1 => "column".to_owned(),
            _ if is_space => "layer".to_owned(),
            _ => format!("coordinate {}", axis + 1),
        };
        let range = label.is_none().then(|| format!("at least {start} and less than {end}"));
        spoken.push(format!("{name} {}", range.clone().unwrap_or_else(|| start.to_string())));
        asks.push(json!({ "name": name, "least": start.to_string(), "bound": end.to_string(), "range": range }));
    }
    html! {
        button.tile.left-out type="button" data-spot=(spot) data-above=(above) data-ask=(json!(asks))
            aria-haspopup="dialog" aria-label={ "Choose a cell: " (spoken.join(", ")) } { (dots) }
    }
}

//! A position whose bites are buttons.
//!
//! Each has a number, `data-spot`, and lists in `data-above` the next spots that it takes with it.
//! `data-move` is the move as it would be typed. A tile of left-out cells has `data-ask` instead:
//! for each coordinate, either its value or the range that it is to be taken from.

use itertools::Itertools;
use maud::{Markup, html};
use serde_json::json;

use super::inline::message;
use super::math::math;
use crate::position::{Move, Position};
use crate::proof::{Message, message};
use crate::render::picture::bites::{Band, ButtonGrid, FaceButtons, FaceShape, GridTile, Presence};
use crate::solver::game::{Game, Participant};

/// Pixels between the nearest two vertices, and around the outermost.
const SPACING: f64 = 90.0;
const MARGIN: f64 = 24.0;

pub fn board(game: &Game, hint: Option<&Move>) -> Markup {
    let drawn = match (game.start(), game.position()) {
        (Position::Complex(start), Position::Complex(now)) => {
            FaceButtons::of(start, now).map(|it| web(&it, hint))
        }
        _ => ButtonGrid::of(game, hint).map(|it| bar(&it, hint)),
    };
    drawn.unwrap_or_else(
        || html! { p { "This position is too large to draw, so type your moves." } },
    )
}

fn key(definitions: &[Message]) -> Markup {
    let clause = message!("here {}", Message::list("; ", definitions.iter().cloned()));
    html! { @if !definitions.is_empty() { p.aside { (message(&clause.sentence())) } } }
}

fn bar(bar: &ButtonGrid, hint: Option<&Move>) -> Markup {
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
    html! {
        .layers { @for layer in tiles.chunks(rows.len() * columns.len()) {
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
        (key(&bar.key))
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
            Presence::Outside => {},
            Presence::Taken => span.tile.taken aria-hidden="true" { (dots) },
            Presence::JustTaken(Participant::User) => span.tile.taken.by-first aria-hidden="true" { (dots) },
            Presence::JustTaken(_) => span.tile.taken.by-second aria-hidden="true" { (dots) },
            Presence::Left if corner.is_poison() => {
                span.tile.poison role="img" aria-label={ "The poison, " (corner) } {}
            },
            Presence::Left if is_single => {
                button.tile.hinted[is_hinted] type="button" data-spot=(spot) data-above=(above)
                    data-move=(corner) aria-label={ "Bite " (corner) } {}
            },
            Presence::Left => (left_out(bands(bar, square).collect(), spot, &above, dots)),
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
        asks.push(json!({ "name": name, "least": start.to_string(), "range": range }));
    }
    html! {
        button.tile.left-out type="button" data-spot=(spot) data-above=(above) data-ask=(json!(asks))
            aria-haspopup="dialog" aria-label={ "Choose a cell: " (spoken.join(", ")) } { (dots) }
    }
}

/// The drawing serves a pointer. The list has every face, and serves the keyboard too.
fn web(web: &FaceButtons, hint: Option<&Move>) -> Markup {
    let is_hinted = |spot: usize| matches!(hint, Some(Move::Face(it)) if *it == web.faces[spot].0);
    let (width, height) =
        (web.size.x * SPACING + 2.0 * MARGIN, web.size.y * SPACING + 2.0 * MARGIN);
    html! {
        @if !web.shapes.is_empty() {
            svg.web aria-hidden="true" width=(format!("{width:.0}"))
                viewBox=(format!("-{MARGIN} -{MARGIN} {width:.0} {height:.0}")) {
                @for each in &web.shapes {
                    g.hinted[is_hinted(each.face)] data-spot=(each.face) { (shape(each)) }
                }
            }
        }
        .faces { @for (spot, (face, above)) in web.faces.iter().enumerate() {
            @let bite = Move::Face(face.clone());
            button.face.hinted[is_hinted(spot)] type="button" data-spot=(spot)
                data-above=(above.iter().join(" ")) data-move=(bite) aria-label={ "Erase " (bite) } {
                (math(&bite))
            }
        } }
        (key(&web.key))
    }
}

fn shape(FaceShape { corners, name, .. }: &FaceShape) -> Markup {
    let places = corners.iter().map(|&at| at * SPACING).map(|at| (at.x.round(), at.y.round()));
    let places = places.collect_vec();
    let points = places.iter().map(|(x, y)| format!("{x},{y}")).join(" ");
    html! {
        @match places[..] {
            [(x, y)] => { circle cx=(x) cy=(y) r="16" {} text x=(x) y=(y) { (name) } },
            [_, _] => { polyline.reach points=(points) {} polyline points=(points) {} },
            _ => polygon points=(points) {},
        }
    }
}

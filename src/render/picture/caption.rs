//! The words around a figure.

use itertools::Itertools;

use super::grid::{Tile, Tiling};
use super::layout::{Layout, Medium};
use super::marks::Marks;
use super::strokes::OrderDiagram;
use crate::position::{Board, Complex, Move, PosetGame, Position};
use crate::proof::{Message, Moves, by_host, message};
use crate::theorems::words;

/// The most moves or corners that a caption lists.
const MOST_LISTED: usize = 16;
const MOST_VERTICES_LISTED: usize = 120;
const MOST_FACETS_COUNTED: usize = 10_000;
/// About the most characters in the corners that a caption lists.
const LONGEST_LIST: u64 = 20_000;

pub fn title(position: &Position, marks: Marks<'_>) -> Message {
    let name = match position {
        Position::Board(board) if !is_short(board) => message!("A board"),
        Position::Poset(_) => words::position(position),
        _ => message!("{}", position),
    };
    match marks {
        _ if !marks.winning_moves().is_empty() => message!("{}: the first player wins", name),
        Marks::Winning(Ok(moves)) if moves.value.incomplete.is_none() => {
            message!("{}: the second player wins", name)
        }
        Marks::Bite(bite) => message!("{}, with the bite {}", name, bite),
        _ => name,
    }
}

pub(super) fn clauses(
    position: &Position,
    marks: Marks<'_>,
    layout: &Result<Layout, &'static str>,
    medium: Medium,
) -> Vec<Message> {
    let (poison, mark) = match (medium, position) {
        (Medium::Terminal(glyphs), _) => (glyphs.poison, glyphs.win),
        (Medium::Page, Position::Board(_)) => ("the skull", "a star"),
        (Medium::Page, _) => ("the skull", "orange"),
    };
    let keys = layout.iter().flat_map(Layout::parts).flat_map(|part| match part {
        Layout::Tiling(grid) => key(grid, poison),
        Layout::Hasse(_) => {
            vec![message!("a move takes a number, and all that lie above it along the lines")]
        }
        _ => Vec::new(),
    });
    let mut clauses = keys.unique_by(Message::to_string).collect_vec();
    clauses.extend(essentials(position, layout));
    let marked = layout.as_ref().map_or(0, Layout::marked);
    match marks {
        Marks::Nothing | Marks::Part(_) => {}
        Marks::Bite(bite) => {
            clauses.extend(layout.iter().filter_map(|it| shading(it, bite, medium)));
        }
        Marks::Winning(Ok(moves)) => {
            clauses.extend(winning(&moves.value, marked, mark));
            if !moves.value.found.is_empty() || moves.value.incomplete.is_none() {
                clauses.push(message!("rests on {}", moves.derivation.basis()));
            }
        }
        Marks::Winning(Err(unknown)) => {
            clauses.push(message!("the winning moves are unknown: {}", unknown.reason.clone()));
        }
    }
    clauses
}

/// The caption of one move of a game. Its title names what the bite leaves, but its figure shows the
/// position before the bite, so the caption must say which of the two it describes.
pub(super) fn in_a_game(
    position: &Position,
    marks: Marks<'_>,
    layout: &Result<Layout, &'static str>,
) -> Vec<Message> {
    let Marks::Bite(_) = marks else { return essentials(position, layout) };
    let parts = unseen_parts(position, layout);
    let clauses = match layout {
        Ok(layout) => [
            letters(layout),
            parts.map(|it| message!("the picture shows the position before the bite, and {}", it)),
        ],
        Err(reason) => {
            [Some(message!("the position before the bite is not drawn: {}", *reason)), parts]
        }
    };
    clauses.into_iter().flatten().collect()
}

/// What the figure leaves out, and the letters that it uses.
fn essentials(position: &Position, layout: &Result<Layout, &'static str>) -> Vec<Message> {
    let first = match layout {
        Ok(layout) => letters(layout),
        Err(reason) => Some(message!("this position is not drawn: {}", *reason)),
    };
    first.into_iter().chain(unseen_parts(position, layout)).collect()
}

fn letters(layout: &Layout) -> Option<Message> {
    let definitions = |layout: &Layout| {
        let legend = match layout {
            Layout::Tiling(grid) => &grid.labels,
            Layout::Graph(graph) => &graph.labels,
            Layout::Hasse(hasse) => &hasse.labels,
            Layout::Sum(_) => return None,
        };
        list_if_any(legend.definitions())
    };
    let Layout::Sum(parts) = layout else { return Some(message!("here {}", definitions(layout)?)) };
    list_if_any((1_usize..).zip(parts).filter_map(|(number, part)| {
        Some(message!("in summand {}, {}", number, definitions(part.as_ref().ok()?)?))
    }))
}

fn list_if_any(clauses: impl Iterator<Item = Message>) -> Option<Message> {
    let mut clauses = clauses.peekable();
    clauses.peek().is_some().then(|| Message::list("; ", clauses))
}

/// The corners, facets or numbers of a position, if the figure does not show them all.
fn unseen_parts(position: &Position, layout: &Result<Layout, &'static str>) -> Option<Message> {
    match position {
        Position::Board(board) => layout.is_err().then(|| corners(board)),
        Position::Complex(complex) => {
            let is_shown = matches!(layout, Ok(Layout::Graph(graph)) if graph.is_faithful);
            (!is_shown && complex.rank() > 0).then(|| facets(complex))
        }
        Position::Sum(sum) => {
            let Ok(Layout::Sum(parts)) = layout else { return None };
            list_if_any(sum.numbered().zip(parts).filter_map(|((number, summand), part)| {
                let why = part.as_ref().err().filter(|_| !summand.is_over());
                let why = why.map(|reason| message!("it is not drawn, since {}", *reason));
                let clauses = list_if_any(why.into_iter().chain(unseen_parts(summand, part)))?;
                Some(message!("as for summand {}, {}", number, clauses))
            }))
        }
        _ if layout.is_ok() => None,
        _ => numbers(position),
    }
}

fn shading(layout: &Layout, bite: &Move, medium: Medium) -> Option<Message> {
    Some(match (layout, medium) {
        (Layout::Sum(parts), _) => {
            let Move::InSummand(number, bite) = bite else { return None };
            return shading(parts[number - 1].as_ref().ok()?, bite, medium);
        }
        (Layout::Tiling(grid), _) if grid.has_heights() => {
            message!("an arrow shows how far the bite lowers a stack")
        }
        (Layout::Tiling(_), Medium::Terminal(glyphs)) => {
            message!("{} marks what the bite takes", glyphs.bitten)
        }
        (Layout::Tiling(_), Medium::Page) => message!("the bite takes what is shaded"),
        (_, Medium::Terminal(glyphs)) => message!("{} marks what the bite erases", glyphs.erased),
        (_, Medium::Page) => message!("the bite erases what is blue"),
    })
}

pub(super) fn of_strokes(strokes: &Result<OrderDiagram, &'static str>) -> Vec<Message> {
    let strokes = match strokes {
        Ok(strokes) => strokes,
        Err(reason) => return vec![message!("this ordinal is not drawn: {}", *reason)],
    };
    let clauses = [
        (true, "each stroke is an ordinal below it"),
        (!strokes.tails.is_empty(), "where the strokes dwindle, they go on for ever"),
        (!strokes.gaps.is_empty(), "three dots stand for finitely many parts that are left out"),
    ];
    clauses
        .into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, clause)| message!(clause))
        .collect()
}

/// Breaks a sentence into lines, though not inside a cell such as `(2, 5)` or a short list of rows.
pub fn wrap(text: &str, options: textwrap::Options<'_>) -> Vec<String> {
    const TIE: &str = "\u{A0}";
    let tie = |part: &str| match part.find([')', ']']) {
        Some(end @ ..20) => part[..end].replace(' ', TIE) + &part[end..],
        _ => part.to_owned(),
    };
    // A face longer than a line would otherwise break in the middle of a vertex.
    let loosen = |word: &str| {
        if word.len() > options.width / 2 {
            word.split_inclusive(',').join(" ")
        } else {
            word.to_owned()
        }
    };
    let loose = text.split(' ').map(loosen).join(" ");
    let tied: String = loose.split_inclusive(['(', '[']).map(tie).collect();
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&tied, options).iter().map(|line| line.replace(TIE, " ")).collect()
}

fn key(grid: &Tiling, poison: &'static str) -> Vec<Message> {
    let mut clauses = vec![if grid.has_heights() {
        message!("each entry is the height of a stack, and {} marks the one on the poison", poison)
    } else {
        message!("{} is the poison", poison)
    }];
    if grid.tiles().any(|tile| matches!(tile, Tile::Edge)) {
        clauses.push(message!("the edge of the board runs through the blocks with a rising slant"));
    }
    clauses
}

fn winning(Moves { found, incomplete }: &Moves, marked: usize, mark: &'static str) -> Vec<Message> {
    let list = Message::short_list(", ", found, MOST_LISTED);
    let doubt = incomplete.as_ref().map(|unknown| unknown.reason.clone());
    let subject = match (found.len(), &doubt) {
        (0, None) => return vec![message!("there is no winning move")],
        (0, Some(why)) => return vec![message!("the winning moves are unknown: {}", why.clone())],
        (1, None) => message!("the only winning move"),
        (1, Some(_)) => message!("at least one winning move"),
        (count, None) => message!("the {} winning moves", count),
        (count, Some(_)) => message!("at least {} winning moves", count),
    };
    let moves = match marked {
        0 => message!("{}: {}", subject, list),
        _ if marked < found.len() => {
            message!("{} marks only {} of {}: {}", mark, marked, subject, list)
        }
        1 => message!("{} marks {}: {}", mark, subject, list),
        _ => message!("{} marks each of {}: {}", mark, subject, list),
    };
    [moves].into_iter().chain(doubt.map(|why| message!("there may be more: {}", why))).collect()
}

fn is_short(board: &Board) -> bool {
    board.boxes().iter().take(MOST_LISTED).flatten().all(|side| side.length() < LONGEST_LIST)
}

fn corners(board: &Board) -> Message {
    let boxes = board.boxes();
    if !is_short(board) {
        return message!(
            "its corners are too long to list{}",
            by_host("; --format json has them in full", "")
        );
    }
    let listed = boxes.iter().take(MOST_LISTED).filter_map(|s| Board::from_sides(s.clone()).ok());
    let list = Message::list(", ", &listed.collect_vec());
    match boxes.len() {
        1 => message!("it has one corner, that of the box {}", list),
        count @ ..=MOST_LISTED => message!("its {} corners are those of the boxes {}", count, list),
        count => message!("the first of its {} corners are those of the boxes {}", count, list),
    }
}

fn facets(complex: &Complex) -> Message {
    let Some(facets) = complex.facets_at_a_glance(MOST_FACETS_COUNTED) else {
        let (vertices, rank) = (complex.vertices().len(), complex.rank());
        return message!(
            "its facets take too long to list, and have up to {} of {} vertices",
            rank,
            vertices
        );
    };
    let facets = facets.into_iter().map(Move::Face).collect_vec();
    let most = (MOST_VERTICES_LISTED / complex.rank()).clamp(3, 30);
    let noun = if facets.len() == 1 { "facet is" } else { "facets are" };
    message!("its {} {}", noun, Message::short_list(", ", &facets, most))
}

/// The numbers that are left, and for a poset their order too.
fn numbers(position: &Position) -> Option<Message> {
    let is_short = position.print_cost() < LONGEST_LIST;
    let moves = is_short.then(|| position.legal_moves(MOST_VERTICES_LISTED))??;
    (!moves.is_empty()).then_some(())?;
    let numbers = message!("its numbers are {}", Message::list(", ", &moves));
    let Position::Poset(poset) = position else { return Some(numbers) };
    let covers = poset.covers().map(|(a, b)| message!("${}→{}$", a, b)).collect_vec();
    if covers.is_empty() {
        return Some(message!("{}, and none lies below another", numbers));
    }
    let covers = Message::short_list(", ", covers, 2 * MOST_VERTICES_LISTED);
    Some(message!("{}; its lines lead up as follows: {}", numbers, covers))
}

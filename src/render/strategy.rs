//! A strategy in words and tables.

use itertools::Itertools;
use textwrap::core::display_width;

use super::prose::{Prose, Tone};
use crate::position::Position;
use crate::proof::{Argument, Message, Player, message};
use crate::solver::Analysis;
use crate::solver::strategy::rules::ReplyRule;
use crate::solver::strategy::{Defence, Extent, ReplyTable};

pub enum Passage {
    /// Whole sentences, with their stops.
    Words(Message),
    Table(ReplyChart),
}

/// Bites, their replies, and a remark on each.
pub struct ReplyChart {
    pub position: Option<Position>,
    /// What the remarks are, if there are any.
    pub heading: &'static str,
    pub rows: Vec<[Message; 3]>,
}

/// What follows the winner and the opening move.
pub fn passages(defence: &Defence) -> Vec<Passage> {
    let Defence { position, pairs, floor, nim, tables, extent, .. } = defence;
    let mut passages = Vec::new();
    if !pairs.is_empty() {
        passages.push(Passage::Words(message!(
            "The cells are in pairs. Answer each bite with its partner, until the game ends. A \
            letter stands for any coordinate, and for the same one in the reply."
        )));
        passages.push(rules(pairs));
    }
    passages.extend(floor.iter().map(|floor| {
        Passage::Words(message!(
            "The cells without a partner make the board {}, which only a bite of one of them \
            changes. Play that board as a game of its own.",
            floor
        ))
    }));
    if !nim.is_empty() {
        passages.push(Passage::Words(message!(
            "Each arm is a Nim heap of its cells beyond the poison, and the nim-sum of the heaps \
            is 0. When a bite leaves a heap of {}, cut another so that the nim-sum is 0 again, \
            and go on in the same way with the new heaps.",
            Argument::name("a")
        )));
        passages.push(rules(nim));
    }
    let are_examples = !nim.is_empty() || !pairs.is_empty() && floor.is_none();
    passages.push(Passage::Words(match (tables.len(), extent) {
        (0, _) if are_examples => return passages,
        (0, _) => message!("No bite is left in {}, so the game is over.", position),
        _ if are_examples => message!("For the next bite, that comes to this."),
        (1, Extent::WholeGame) => message!("Answer each bite as the table says."),
        (_, Extent::WholeGame) => {
            message!(
                "Answer each bite as the first table says, and go on in the table for what is left."
            )
        }
        (_, Extent::EveryBite) => {
            message!(
                "Answer the next bite as the table says. `strategy` goes on from what is left."
            )
        }
        (_, Extent::SomeBites) => message!(
            "Every bite has a winning reply, but there are too many to list, and this program has \
            no short rule for them. These are only some; `move(bite(POSITION, BITE))` looks for the reply to any other."
        ),
    }));
    passages.extend(tables.iter().map(table));
    passages.extend(tables.iter().filter_map(gaps).map(Passage::Words));
    passages
}

fn rules(rules: &[ReplyRule]) -> Passage {
    let row = |ReplyRule { bite, reply, condition }: &ReplyRule| {
        [message!("{}", bite), message!("{}", reply), Message::list("", condition)]
    };
    let heading = if rules.iter().any(|rule| rule.condition.is_some()) { "if" } else { "" };
    Passage::Table(ReplyChart { position: None, heading, rows: rules.iter().map(row).collect() })
}

fn table(table: &ReplyTable) -> Passage {
    let rows = table.rows.iter().map(|row| match &row.reply {
        Ok((reply, rest)) => {
            [message!("{}", &row.bite), message!("{}", reply), message!("{}", rest)]
        }
        Err(_) => [message!("{}", &row.bite), message!("unknown"), message!("")],
    });
    let position = Some(table.position.clone());
    Passage::Table(ReplyChart { position, heading: "leaves", rows: rows.collect() })
}

/// How many replies are unknown, and why the first is.
fn gaps(table: &ReplyTable) -> Option<Message> {
    let mut gaps = table.rows.iter().filter_map(|row| Some((&row.bite, row.reply.as_ref().err()?)));
    let (bite, why) = gaps.next()?;
    let why = why.reason.clone();
    Some(match gaps.count() {
        0 => message!("No reply to {} was found: {}.", bite, why),
        more => message!("To {} of these no reply was found. For {}: {}.", more + 1, bite, why),
    })
}

pub fn text(prose: Prose, defence: &Defence) -> String {
    let passage = |passage| match passage {
        Passage::Words(words) => Prose::paragraph(&prose.message(&words), "  ", "  "),
        Passage::Table(chart) => columns(prose, &chart),
    };
    passages(defence).into_iter().map(passage).collect()
}

fn columns(prose: Prose, ReplyChart { position, heading, rows }: &ReplyChart) -> String {
    let rows = rows.iter().map(|row| row.each_ref().map(|cell| prose.message(cell))).collect_vec();
    let head = ["bite", "reply", heading].map(str::to_owned);
    let widths = [0, 1].map(|column| {
        rows.iter().chain([&head]).map(|row| display_width(&row[column])).max().unwrap_or(0)
    });
    let arrow = prose.words("→");
    let line = |row: &[String; 3], sign: &str| {
        let [bite, reply] =
            [0, 1].map(|i| row[i].clone() + &" ".repeat(widths[i] - display_width(&row[i])));
        let width = display_width(&arrow);
        format!("    {bite} {sign:width$} {reply}   {}", row[2]).trim_end().to_owned()
    };
    let title =
        position.iter().map(|it| format!("  In {}:", prose.paint(Tone::Strong, &prose.brief(it))));
    let body = rows.iter().map(|row| line(row, &arrow));
    title
        .chain([prose.paint(Tone::Aside, &line(&head, ""))])
        .chain(body)
        .map(|line| line + "\n")
        .collect()
}

/// Where an explanation sends a reader who wants to play the position.
pub fn pointer(Analysis { position, winner, bite }: &Analysis) -> Option<Message> {
    let what = match (winner.as_ref().ok()?.value, bite) {
        _ if position.legal_moves(0).is_some() => return None,
        (Player::Second, _) => "the second player's replies",
        (Player::First, Some(Ok(_))) => "how to go on after that bite",
        (Player::First, _) => return None,
    };
    let spelled = Prose::default().brief(position);
    let spelled = if spelled.chars().count() > 40 { "POSITION" } else { &spelled };
    Some(message!("{} shows {}", Argument::code(&format!("strategy {spelled}")), what))
}

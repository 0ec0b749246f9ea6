//! A strategy in words and tables.

use super::Composer;
use crate::position::Position;
use crate::proof::{Message, message};
use crate::render::document::{Block, Inline, Style, Table, math, strong, words};
use crate::solver::strategy::rules::ReplyRule;
use crate::solver::strategy::{Defence, Extent, Playbook, ReplyTable};
use crate::theorems::divisors::correspondence;

impl<'a> Composer<'a> {
    pub(super) fn strategy(&mut self, playbook: &'a Playbook) {
        self.winner(&playbook.opening);
        match &playbook.defence {
            Some(Defence { position, copies, .. }) if !copies.is_empty() => {
                let pairs =
                    copies.iter().map(|&[first, other]| message!("{} and {}", first, other));
                let text = "In {}, these summands are the same game: {}. Answer each bite in one with the \
                    same bite in the other, until the game ends. If a board is the mirror image of \
                    its partner, exchange the two coordinates.";
                self.add(Style::Body, message!(text, position, Message::list("; ", pairs)));
            }
            Some(defence) => {
                self.general_rules(defence);
                self.replies(defence);
            }
            None => self.missing_move(&playbook.opening),
        }
        self.rests_on(playbook.basis());
    }

    /// The rules that answer many bites at once.
    fn general_rules(&mut self, Defence { position, pairs, floor, nim, .. }: &'a Defence) {
        if !pairs.is_empty() {
            if let Position::Divisors(divisors) = position {
                self.add(Style::Body, correspondence(divisors).sentence());
            }
            let text = "The cells are in pairs. Answer each bite with its partner, until the game \
                ends. A letter stands for any coordinate, and for the same one in the reply.";
            self.add(Style::Body, text);
            self.blocks.push(Block::Mappings(vec![rule_table(pairs)]));
        }
        if let Some(floor) = floor {
            let text = "The cells without a partner make the board {}, which only a bite of one of \
                them changes. Play that board as a game of its own.";
            self.add(Style::Body, message!(text, floor));
        }
        if !nim.is_empty() {
            let text = "Each arm is a Nim heap of its cells beyond the poison, and the nim-sum of the \
                heaps is 0. When a bite leaves a heap of $a$, cut another so that the nim-sum is 0 \
                again, and go on in the same way with the new heaps.";
            self.add(Style::Body, message!(text));
            self.blocks.push(Block::Mappings(vec![rule_table(nim)]));
        }
    }

    /// The replies to single bites.
    fn replies(
        &mut self,
        Defence { position, pairs, floor, nim, tables, extent, .. }: &'a Defence,
    ) {
        let are_examples = !nim.is_empty() || !pairs.is_empty() && floor.is_none();
        let introduction = match (tables.len(), extent) {
            (0, _) if are_examples => return,
            (0, _) => {
                let text = message!("No bite is left in {}, so the game is over.", position);
                return self.add(Style::Body, text);
            }
            _ if are_examples => "For the next bite, that comes to this.",
            (1, Extent::WholeGame) => "Answer each bite as the table says.",
            (_, Extent::WholeGame) => {
                "Answer each bite as the first table says, and go on in the table for what is left."
            }
            (_, Extent::EveryBite) => {
                "Answer the next bite as the table says. `strategy` goes on from what is left."
            }
            (_, Extent::SomeBites) => {
                "Every bite has a winning reply, but there are too many to list, and this program has \
                no short rule for them. These are only some; `move(bite(POSITION, BITE))` looks for \
                the reply to any other."
            }
        };
        self.add(Style::Body, Message::marked(introduction));
        self.blocks.push(Block::Mappings(tables.iter().map(reply_table).collect()));
        self.add_all(Style::Body, tables.iter().filter_map(missing_replies));
    }
}

fn rule_table(rules: &[ReplyRule]) -> Table<'_> {
    let has_conditions = rules.iter().any(|rule| rule.condition.is_some());
    let header: &[_] = if has_conditions { &["bite", "reply", "if"] } else { &["bite", "reply"] };
    mapping(header, rules, |ReplyRule { bite, reply, condition }, column| match column {
        0 => math(bite),
        1 => math(reply),
        _ => condition.as_ref().map(math).into(),
    })
}

fn reply_table(ReplyTable { position, rows }: &ReplyTable) -> Table<'_> {
    let table =
        mapping(&["bite", "reply", "leaves"], rows, |row, column| match (column, &row.reply) {
            (0, _) => math(&row.bite),
            (1, Ok((reply, _))) => math(reply),
            (1, Err(_)) => words("unknown"),
            (_, Ok((_, rest))) => math(rest),
            (_, Err(_)) => Inline::EMPTY,
        });
    Table { title: Some(words("In ") + strong(math(position))), ..table }
}

fn mapping<'a, Row>(
    header: &'static [&str],
    rows: &'a [Row],
    cell: fn(&'a Row, usize) -> Inline<'a>,
) -> Table<'a> {
    Table {
        title: None,
        keys: 0,
        is_numeric: vec![false; header.len()],
        height: rows.len(),
        cells: Box::new(move |row, column| match row {
            0 => words(header[column]),
            _ => cell(&rows[row - 1], column),
        }),
        notes: Vec::new(),
    }
}

/// How many replies are unknown, and why the first is.
fn missing_replies(table: &ReplyTable) -> Option<Message> {
    let mut gaps = table.rows.iter().filter_map(|row| Some((&row.bite, row.reply.as_ref().err()?)));
    let (bite, why) = gaps.next()?;
    let why = why.reason.clone();
    Some(match gaps.count() {
        0 => message!("No reply to {} was found: {}.", bite, why),
        more => message!("To {} of these no reply was found. For {}: {}.", more + 1, bite, why),
    })
}

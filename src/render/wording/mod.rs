//! What each result says. It is worded here once, as a [`Document`], for all formats that people read.

mod answer;
mod certificate;
#[cfg(feature = "cli")]
mod check;
mod claim;
mod derivation;
mod diagnostic;
mod game;
mod help;
mod proof;
mod record;
mod strategy;
mod table;
mod working;

use bytesize::ByteSize;

use super::deadline;
use super::document::{Block, Document, Inline, Level, Style, code, math, whole, words};
use super::picture::{Marks, Role, Subject, View};
use crate::calculator::drawing::Drawing;
use crate::calculator::report::{Outcome, Report};
use crate::calculator::settings::Settings;
use crate::formula::Name;
use crate::language::syntax::{Expr, Prominence, Statement, notation};
use crate::proof::Basis;

/// Who reads a document. That decides what it has to repeat, and what it can offer.
#[derive(Clone, Copy)]
pub enum Audience<'a> {
    /// Someone at a terminal, who has just typed the statement.
    Prompt,
    /// Someone at a terminal, who does not have the script in view.
    Script,
    /// Someone who reads a finished document and cannot run anything. If the statement is given, it is
    /// set as mathematics beside its answer.
    Handout(Option<&'a Statement>),
    /// Someone on the calculator's page, which has buttons, folds long trees and keeps a game's board in view.
    Page,
}

impl Audience<'_> {
    fn is_at_a_terminal(self) -> bool {
        matches!(self, Self::Prompt | Self::Script)
    }

    fn is_on_a_page(self) -> bool {
        matches!(self, Self::Page)
    }
}

/// Builds a document. Each of its methods adds the blocks that say one thing.
pub struct Composer<'a> {
    audience: Audience<'a>,
    blocks: Document<'a>,
}

pub fn compose<'a>(audience: Audience<'a>, say: impl FnOnce(&mut Composer<'a>)) -> Document<'a> {
    let mut composer = Composer { audience, blocks: Vec::new() };
    say(&mut composer);
    composer.blocks
}

impl<'a> Composer<'a> {
    /// The result of a statement. A page has no second stream, so it gets the remarks here too.
    pub fn report(&mut self, report: &'a Report) {
        match self.audience {
            Audience::Page => self.remarks(report),
            Audience::Handout(Some(statement)) => self.restate(statement),
            _ => {}
        }
        self.outcome(&report.outcome);
    }

    fn outcome(&mut self, outcome: &'a Outcome) {
        let is_on_a_page = self.audience.is_on_a_page();
        match outcome {
            Outcome::Value(evaluation) => self.value(evaluation),
            Outcome::Position(analysis, evidence) => self.position(analysis, evidence),
            Outcome::Claim(claim) => self.claim(claim),
            Outcome::Explain(subject, steps, working) => {
                self.explanation(subject, steps, working.as_ref());
            }
            Outcome::Strategy(playbook) => self.strategy(playbook),
            Outcome::Show(..) | Outcome::Draw(_) | Outcome::Plot(_) => {
                self.blocks.extend(pictures(outcome).into_iter().map(Block::Picture));
            }
            Outcome::Replay(game) => self.replay(game),
            Outcome::Table(table) => self.table(table),
            Outcome::Certificate(certificate) => self.certificate(certificate),
            Outcome::Factor(factorization) => self.factorization(factorization),
            Outcome::Help(page) => self.help(page),
            Outcome::Print(Prominence::Line, text) => self.add(Style::Line, words(text)),
            Outcome::Print(Prominence::Heading, text) => self.heading(Level::Section, words(text)),
            Outcome::Print(Prominence::Title, text) => self.heading(Level::Title, words(text)),
            Outcome::Let(name, evaluation) if is_on_a_page => self.binding(name, evaluation),
            Outcome::Let(name, _) if let Some(question) = self.question() => {
                let name = math(Name(name.as_str().into()));
                self.add(Style::Speech, words("Let ") + name + EQUALS + whole(question) + ".");
            }
            Outcome::Define(function) if is_on_a_page => {
                self.add(Style::Line, code(function.signature()) + " is defined.");
            }
            Outcome::Set(settings, is_asked)
                if is_on_a_page || *is_asked && self.audience.is_at_a_terminal() =>
            {
                self.settings(settings);
            }
            Outcome::Let(..)
            | Outcome::Define(_)
            | Outcome::Set(..)
            | Outcome::Load(_)
            | Outcome::Play(_)
            | Outcome::Quit
            | Outcome::Error(_) => {}
        }
    }

    /// What a handout's answer does not repeat: the question over a table, or a definition.
    fn restate(&mut self, statement: &'a Statement) {
        match statement {
            Statement::Table(table) => {
                let values = Inline::join(", ", table.values.iter().map(whole));
                self.add(Style::Speech, values + ", for " + whole(notation::ranges(table)) + ":");
            }
            Statement::Define(function) => {
                self.add(Style::Speech, words("Let ") + whole(&**function) + ".");
            }
            _ => {}
        }
    }

    pub fn settings(&mut self, Settings { time_limit, memory_limit, cited }: &Settings) {
        let lines = [
            format!("time-limit {}", time_limit.unwrap_or_default().as_secs_f64()),
            format!("memory-limit {}", ByteSize(*memory_limit).display().si_short()),
            format!("cited {}", if *cited { "on" } else { "off" }),
        ];
        self.blocks.push(Block::Verbatim(lines.into_iter().map(Into::into).collect()));
    }

    /// That the deadline cut short what has just been written, if it did.
    pub fn deadline_notice(&mut self) {
        self.add_all(Style::Warning, deadline::notice().map(|notice| notice.sentence()));
    }

    /// The expression that a handout sets beside its answer.
    fn question(&self) -> Option<&'a Expr> {
        let Audience::Handout(statement) = self.audience else { return None };
        statement?.expressions().first()
    }

    fn rests_on(&mut self, basis: Option<Basis>) {
        self.add_all(Style::Aside, basis.map(|basis| format!("Rests on {basis}.")));
    }

    fn heading(&mut self, level: Level, text: impl Into<Inline<'a>>) {
        self.blocks.push(Block::Heading(level, text.into()));
    }

    fn add(&mut self, style: Style, text: impl Into<Inline<'a>>) {
        self.blocks.push(Block::Paragraph(style, text.into()));
    }

    fn add_all(&mut self, style: Style, texts: impl IntoIterator<Item: Into<Inline<'a>>>) {
        self.blocks.extend(texts.into_iter().map(|text| Block::Paragraph(style, text.into())));
    }
}

/// No line may break before the sign.
const EQUALS: &str = "\u{A0}= ";

/// What an outcome draws. Most draw nothing.
pub fn pictures(outcome: &Outcome) -> Vec<Subject<'_>> {
    let alone =
        |position, marks| vec![Subject::Position(View { position, marks, role: Role::Alone })];
    match outcome {
        Outcome::Show(position, moves) => alone(position, Marks::Winning(moves)),
        Outcome::Draw(Drawing::Position(position, bite)) => alone(position, bite.as_ref().into()),
        Outcome::Draw(Drawing::Ordinal(ordinal)) => vec![Subject::Ordinal(ordinal)],
        Outcome::Plot(plot) => vec![Subject::Plot(plot)],
        Outcome::Replay(game) => record::frames(game).chain([record::last_frame(game)]).collect(),
        _ => Vec::new(),
    }
}

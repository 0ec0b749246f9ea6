//! What a line at the move prompt asks for.

use itertools::Itertools;

use crate::language::builtins::Builtin;
use crate::language::nearest;
use crate::language::syntax::{
    Callee, Form, Operator, begins_statement, first_word, is_among, is_space, outside_labels,
    parse_expression, statement_keywords,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request<'a> {
    /// A blank line or a comment.
    Nothing,
    Move(&'a str),
    Pass,
    Hint,
    Undo,
    Show,
    Help,
    Quit,
    /// Who wins the position, or what this move would leave, and why.
    Why(Option<&'a str>),
    WinningMoves,
    Value,
    History,
    Replay,
    /// A statement, after which the game goes on.
    Question(&'a str),
    /// Statements of a script that do not end the game, but whose failure counts.
    Aside(&'a str),
    /// A move if it can be read as one, and otherwise a question.
    MoveOrQuestion(&'a str),
    /// A phrase such as `why` or `value`. What it asks for depends on whether its first word is a name,
    /// which [`of_phrase`](Self::of_phrase) is told.
    Phrase(&'a str),
    /// A statement that ends the game.
    Statement,
}

/// Who types the lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    Person,
    /// It has no other way to say that an unfinished game is over than to go on with a statement.
    Script,
}

type Phrases = [(Request<'static>, &'static [&'static str])];

/// The words for each request. The first is the one that the help gives.
const COMMANDS: &Phrases = &[
    (Request::Pass, &["pass", "skip", "go", "you", "start", "second", "you first", "you start"]),
    (Request::Hint, &["hint"]),
    (Request::Undo, &["undo", "back"]),
    (Request::Show, &["show", "board"]),
    (Request::Help, &["help", "?"]),
    (Request::Quit, &["quit", "exit", "resign", "stop", "q"]),
];

/// These give way to a name, which may be a move. A question mark may follow them.
const QUESTIONS: &Phrases = &[
    (Request::Why(None), &["why", "explain", "winner", "who wins", "who is winning"]),
    (Request::WinningMoves, &["moves", "which", "winning moves", "which moves win", "what wins"]),
    (Request::Value, &["value", "grundy", "what is the value", "what's the value"]),
    (Request::Question("strategy here"), &["strategy"]),
    (Request::Question("draw here"), &["draw"]),
    (Request::History, &["history", "list"]),
    (Request::Replay, &["replay"]),
];

/// These statements leave a game running even in a script.
const ASIDES: [&str; 6] = ["draw", "strategy", "replay", "print", "plot", "certify"];

/// Whether each statement of the line is one of the [`ASIDES`].
fn has_only_asides(line: &str) -> bool {
    let later = outside_labels(line).filter(|&(_, c)| c == ';').map(|(offset, _)| offset + 1);
    [0].into_iter().chain(later).all(|start| is_among(first_word(&line[start..]), &ASIDES))
}

/// One word for each request.
pub fn words() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().chain(QUESTIONS).map(|(_, words)| words[0])
}

/// Whether a line begins with a slip for the keyword of a statement that is no request of a game.
pub fn resembles_a_statement(line: &str) -> bool {
    nearest(first_word(line), statement_keywords()).is_some_and(|it| !words().contains(&it))
}

fn look_up(text: &str, phrases: &Phrases) -> Option<Request<'static>> {
    phrases.iter().find(|(_, words)| is_among(text, words)).map(|&(request, _)| request)
}

impl<'a> Request<'a> {
    pub fn of(line: &'a str, author: Author) -> Self {
        let comment = outside_labels(line).find(|&(_, c)| c == '#');
        let text = line[..comment.map_or(line.len(), |(offset, _)| offset)]
            .trim_matches(|c| is_space(c) || c == ';');
        let (word, asked) = (first_word(text), without_question_marks(text));
        let may_ask = author == Author::Person || asked.len() < text.len();
        match look_up(text, COMMANDS) {
            Some(request) => request,
            None if asked.is_empty() => Self::Nothing,
            None if look_up(asked, QUESTIONS).is_some() || is_among(word, &["why"]) => {
                Self::Phrase(text)
            }
            None if is_among(word, &["play", "quit"]) => Self::Statement,
            None if begins_statement(word) && may_ask => Self::Question(asked),
            None if has_only_asides(text) => Self::Aside(text),
            None if begins_statement(word) => Self::Statement,
            None => Self::of_expression(text, may_ask),
        }
    }

    /// What a [`Phrase`](Self::Phrase) asks for.
    pub fn of_phrase(text: &'a str, begins_with_name: bool) -> Self {
        if begins_with_name {
            return Self::of_expression(text, false);
        }
        let asked = without_question_marks(text);
        look_up(asked, QUESTIONS).unwrap_or_else(|| Self::Why(Some(&asked["why".len()..])))
    }

    fn of_expression(text: &'a str, may_ask: bool) -> Self {
        let asked = without_question_marks(text);
        if asked.len() < text.len() && is_expression_but_no_cell(asked) {
            Self::Question(asked)
        } else if !could_be_a_question(asked) {
            Self::Move(text)
        } else if may_ask {
            Self::Question(asked)
        } else {
            Self::MoveOrQuestion(text)
        }
    }
}

fn without_question_marks(text: &str) -> &str {
    text.trim_end_matches(|c| is_space(c) || c == '?')
}

fn is_expression_but_no_cell(text: &str) -> bool {
    parse_expression(text).is_ok_and(|expr| !matches!(expr.form, Form::Cell(_)))
}

/// Whether the text is a call, a proposition or a board.
fn could_be_a_question(text: &str) -> bool {
    use Operator::{Power, Product, Range, Sum};
    parse_expression(text).is_ok_and(|expr| match &expr.form {
        Form::Call(Callee::Builtin(Builtin::Summand), _) => false,
        Form::Call(..) => text.ends_with(')'),
        Form::Name(name) => name == "here",
        Form::Chain(operator, _) => !matches!(operator, Power | Product | Sum | Range),
        Form::List(_)
        | Form::Compare(..)
        | Form::Not(_)
        | Form::Quantified(_)
        | Form::Unique(_) => true,
        _ => false,
    })
}

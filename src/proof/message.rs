//! Text with mathematics in it, kept apart so that each output format can write it in its own way.
//!
//! A template marks mathematics as `$[n+1, n]$` and code as `` `set cited off` ``. Only templates,
//! which are static, have marks: an argument is never searched for them.

use std::any::Any;
use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};
use std::mem;
use std::sync::Arc;

use super::{Basis, Player};
use crate::formula::{HOLE, Name, Notation, Printer, Spell, Typed, formula};

/// Builds a [`Message`]. Each `{}` takes the next argument; other braces are plain text.
macro_rules! message {
    ($template:expr $(, $argument:expr)* $(,)?) => {
        $crate::proof::Message::new($template, vec![$($crate::proof::Argument::from($argument)),*])
    };
}
pub(crate) use message;

/// Builds a [`Rule`](super::Rule). Its `statement` is a constant with marks, as in a template. A law
/// that is one formula throughout has a `formula` instead, without marks.
macro_rules! rule {
    (name: $name:expr, statement: $statement:expr, $($others:tt)*) => {
        $crate::proof::Rule {
            name: $name,
            statement: const_str::replace!($statement, "$", ""),
            marked: Some($statement),
            $($others)*
        }
    };
    (name: $name:expr, formula: $formula:expr, $($others:tt)*) => {
        $crate::proof::Rule { name: $name, statement: $formula, marked: None, $($others)* }
    };
}
pub(crate) use rule;

#[derive(Clone)]
pub(crate) struct Message {
    template: &'static str,
    arguments: Arc<[Argument]>,
}

#[derive(Clone)]
pub(crate) enum Argument {
    Words(Arc<str>),
    /// Text in the calculator's language, which may be the user's own.
    Code(Arc<str>),
    Math(Math),
    /// Messages in a row, with this between them.
    List(&'static str, Arc<[Message]>),
    /// It begins with a capital, unless it begins with code or mathematics.
    Capitalized(Message),
}

/// Any piece of mathematics.
pub(crate) type Math = Arc<dyn AnyMath>;

pub(crate) trait AnyMath: Spell + Any + Send + Sync {}

impl<T: Spell + Any + Send + Sync> AnyMath for T {}

impl fmt::Debug for dyn AnyMath {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Notation::Unicode.write(self, f)
    }
}

/// A stretch of a message in plain text, where marked mathematics stands as it was typed.
#[derive(Clone, Copy)]
pub(crate) enum Piece<'a> {
    Words(&'a str),
    Code(&'a str),
    Math(&'a dyn Spell),
}

/// A stretch of a message in a format that sets code and mathematics apart.
pub(crate) enum Run<'a> {
    Words(&'a str),
    Code(Cow<'a, str>),
    Math(Box<dyn Spell + 'a>),
}

const MARKS: [char; 2] = ['$', '`'];

enum Part<'a> {
    Plain(Piece<'a>),
    Marked(Segment<'a>),
}

/// A part of a template that lies between two marks or outside any, with its arguments.
#[derive(Clone, Copy)]
struct Segment<'a> {
    mark: Option<char>,
    text: &'a str,
    arguments: &'a [Argument],
}

impl Message {
    /// A text of the program's own, which has marks and no arguments.
    pub fn marked(text: &'static str) -> Self {
        Self { template: text, arguments: Arc::default() }
    }

    pub fn new(template: &'static str, arguments: Vec<Argument>) -> Self {
        debug_assert_eq!(template.matches("{}").count(), arguments.len(), "in {template:?}");
        Self { template, arguments: arguments.into() }
    }

    /// The items in a row, with `separator` between them.
    pub fn list(separator: &'static str, items: impl IntoIterator<Item: Into<Argument>>) -> Self {
        let items = items.into_iter().map(|item| Self::new("{}", vec![item.into()]));
        message!("{}", Argument::List(separator, items.collect()))
    }

    /// Like [`list`](Self::list), with only a count for the items after the first `most`.
    pub fn short_list(
        separator: &'static str,
        items: impl IntoIterator<Item: Into<Argument>>,
        most: usize,
    ) -> Self {
        let mut items = items.into_iter();
        let shown = Self::list(separator, items.by_ref().take(most));
        match items.count() {
            0 => shown,
            more => message!("{}{}and {} more", shown, separator, more),
        }
    }

    /// A clause as a sentence of its own, with a capital and a full stop.
    pub fn sentence(&self) -> Self {
        let is_question =
            matches!(self.pieces().last(), Some(Piece::Words(it)) if it.ends_with('?'));
        message!(if is_question { "{}" } else { "{}." }, Argument::Capitalized(self.clone()))
    }

    /// The same message, with each piece of mathematics that `change` knows replaced.
    pub fn map_math(&self, change: &dyn Fn(&dyn Any) -> Option<Argument>) -> Self {
        let argument = |argument: &Argument| match argument {
            Argument::Math(math) if let Some(changed) = change(&**math) => changed,
            Argument::List(separator, items) => {
                Argument::List(separator, items.iter().map(|it| it.map_math(change)).collect())
            }
            Argument::Capitalized(message) => Argument::Capitalized(message.map_math(change)),
            _ => argument.clone(),
        };
        Self { template: self.template, arguments: self.arguments.iter().map(argument).collect() }
    }

    pub fn pieces(&self) -> Vec<Piece<'_>> {
        let mut pieces = Vec::new();
        self.visit(&mut |part| part.add_to(&mut pieces));
        pieces
    }

    pub fn runs(&self) -> Vec<Run<'_>> {
        let mut runs = Vec::new();
        self.visit(&mut |part| {
            runs.push(match part {
                Part::Plain(Piece::Words(words)) => Run::Words(words),
                Part::Plain(Piece::Code(code)) => Run::Code(code.into()),
                Part::Plain(Piece::Math(math)) => Run::Math(Box::new(math)),
                Part::Marked(code @ Segment { mark: Some('`'), .. }) => {
                    Run::Code(code.pieces().iter().map(Piece::to_string).collect())
                }
                Part::Marked(math) => Run::Math(Box::new(math)),
            });
        });
        runs
    }

    /// Gives each piece outside the marks, and each marked segment whole.
    fn visit<'a>(&'a self, visitor: &mut dyn FnMut(Part<'a>)) {
        for segment in self.segments() {
            match segment.mark {
                Some(_) => visitor(Part::Marked(segment)),
                None => segment.visit(visitor),
            }
        }
    }

    /// A mark without its partner is plain text.
    fn segments(&self) -> impl Iterator<Item = Segment<'_>> {
        let (mut rest, mut unused) = (self.template, &*self.arguments);
        std::iter::from_fn(move || {
            let first = rest.chars().next()?;
            let inside = rest.strip_prefix(MARKS).and_then(|it| it.split_once(first));
            let text;
            (text, rest) = inside.unwrap_or_else(|| {
                let next_mark = rest.match_indices(MARKS).find(|&(index, _)| index > 0);
                rest.split_at(next_mark.map_or(rest.len(), |(index, _)| index))
            });
            let arguments;
            (arguments, unused) = unused.split_at(text.matches(HOLE).count().min(unused.len()));
            Some(Segment { mark: inside.map(|_| first), text, arguments })
        })
    }
}

impl<'a> Segment<'a> {
    fn visit(self, visitor: &mut dyn FnMut(Part<'a>)) {
        let mut arguments = self.arguments.iter();
        for words in self.text.splitn(arguments.len() + 1, HOLE) {
            if !words.is_empty() {
                visitor(Part::Plain(Piece::Words(words)));
            }
            arguments.next().into_iter().for_each(|argument| argument.visit(visitor));
        }
    }

    fn pieces(self) -> Vec<Piece<'a>> {
        let mut pieces = Vec::new();
        self.visit(&mut |part| part.add_to(&mut pieces));
        pieces
    }
}

impl Spell for Segment<'_> {
    fn print(&self, printer: &mut dyn Printer) -> fmt::Result {
        let arguments: Vec<_> = self.arguments.iter().map(Argument::as_math).collect();
        let arguments: Vec<_> = arguments.iter().map(|it| it as &dyn Spell).collect();
        Typed { text: self.text, arguments: &arguments }.print(printer)
    }
}

impl<'a> Part<'a> {
    fn add_to(self, pieces: &mut Vec<Piece<'a>>) {
        match self {
            Self::Plain(piece) => pieces.push(piece),
            Self::Marked(segment) => {
                let quote = (segment.mark == Some('`')).then_some(Piece::Words("`"));
                pieces.extend(quote.into_iter().chain(segment.pieces()).chain(quote));
            }
        }
    }
}

impl Argument {
    pub fn code(code: &str) -> Self {
        Self::Code(code.into())
    }

    /// The name of a variable, which is set as mathematics.
    pub fn name(name: &str) -> Self {
        Self::Math(Arc::new(Name(name.into())))
    }

    fn visit<'a>(&'a self, visitor: &mut dyn FnMut(Part<'a>)) {
        match self {
            Self::Words(words) => visitor(Part::Plain(Piece::Words(words))),
            Self::Code(code) => visitor(Part::Plain(Piece::Code(code))),
            Self::Math(math) => visitor(Part::Plain(Piece::Math(&**math))),
            Self::List(separator, items) => {
                for (index, item) in items.iter().enumerate() {
                    if index > 0 {
                        visitor(Part::Plain(Piece::Words(separator)));
                    }
                    item.visit(visitor);
                }
            }
            Self::Capitalized(message) => {
                let mut is_first = true;
                message.visit(&mut |part| match (mem::take(&mut is_first), part) {
                    (true, Part::Plain(Piece::Words(words))) => {
                        capitalized(words)
                            .map(Piece::Words)
                            .map(Part::Plain)
                            .for_each(&mut *visitor);
                    }
                    (_, part) => visitor(part),
                });
            }
        }
    }

    /// How it is set between the marks of mathematics.
    fn as_math(&self) -> impl Spell {
        formula(move |printer| {
            let mut pieces = Vec::new();
            self.visit(&mut |part| part.add_to(&mut pieces));
            pieces.into_iter().try_for_each(|piece| match piece {
                Piece::Words(text) | Piece::Code(text) => Typed::new(text).print(printer),
                Piece::Math(math) => math.print(printer),
            })
        })
    }
}

/// The words with a capital, in one or two parts.
fn capitalized(words: &str) -> impl Iterator<Item = &str> {
    const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let letter =
        words.bytes().next().filter(u8::is_ascii_lowercase).map(|it| usize::from(it - b'a'));
    let capital = letter.map(|index| &CAPITALS[index..=index]);
    capital.into_iter().chain([&words[capital.map_or(0, str::len)..]])
}

impl<T: Spell + Clone + Send + Sync + 'static> From<&T> for Argument {
    fn from(math: &T) -> Self {
        Self::Math(Arc::new(math.clone()))
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::List("", [message].into())
    }
}

macro_rules! as_words {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(words: $type) -> Self {
                Self::Words(words.to_string().into())
            }
        }
    )*};
}
as_words!(&str, String, u64, usize, Player, Basis);

impl Display for Piece<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Words(words) => f.write_str(words),
            Self::Code(code) => write!(f, "`{code}`"),
            Self::Math(math) => Notation::Unicode.write(math, f),
        }
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.pieces().iter().try_for_each(|piece| piece.fmt(f))
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn runs(message: &Message) -> Vec<String> {
        let run = |run| match run {
            Run::Words(words) => words.to_owned(),
            Run::Code(code) => format!("code {code}"),
            Run::Math(math) => format!("math {}", Notation::Latex.display(&*math)),
        };
        message.runs().into_iter().map(run).collect()
    }

    #[test]
    fn marks_set_mathematics_apart_and_leave_plain_text_as_it_was() {
        let message = message!("cut $[n+1, ω^{}]$ by `draw {}` for 5$", 2_u64, "x");
        assert_eq!(message.to_string(), "cut [n+1, ω^2] by `draw x` for 5$");
        let expected = ["cut ", r"math [n+1, \omega^{2}]", " by ", "code draw x", " for 5", "$"];
        assert_eq!(runs(&message), expected);
    }

    #[test]
    fn a_sentence_has_a_capital_only_if_it_begins_with_words() {
        let sentence = |clause: Message| clause.sentence().to_string();
        assert_eq!(sentence(message!("{} wins", message!("{}", "the first"))), "The first wins.");
        assert_eq!(sentence(message!("$n$ is even")), "n is even.");
        assert_eq!(sentence(message!("did you mean `x`?")), "Did you mean `x`?");
    }

    #[test]
    fn an_argument_has_no_marks() {
        assert_eq!(runs(&message!("{} wins", "$a^b$ `c` {}")), ["$a^b$ `c` {}", " wins"]);
    }
}

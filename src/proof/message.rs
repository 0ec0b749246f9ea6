//! Text with mathematics in it, kept apart so that each output format can write it in its own way.
//!
//! A template marks mathematics as `$[n+1, n]$` and code as `` `set cited off` ``. Only templates,
//! which are static, have marks: an argument is never searched for them.

use std::any::Any;
use std::borrow::Cow;
use std::fmt::{self, Display, Formatter};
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

/// Builds a [`Rule`](super::Rule). Its `statement` and `idea` are constants with marks, as in a
/// template. A law that is one formula throughout has a `formula` instead, without marks.
macro_rules! rule {
    (name: $name:expr, statement: $statement:expr, $($others:tt)*) => {
        $crate::proof::rule!(
            $name, const_str::replace!($statement, "$", ""), Some($statement), $($others)*
        )
    };
    (name: $name:expr, formula: $formula:expr, $($others:tt)*) => {
        $crate::proof::rule!($name, $formula, None, $($others)*)
    };
    (
        $name:expr, $statement:expr, $marked:expr,
        source: $source:expr,
        standing: $standing:expr,
        $(lean: [$($theorem:literal),+ $(,)?], idea: $idea:expr,)?
        example: $example:expr,
    ) => {
        $crate::proof::Rule {
            name: $name,
            statement: $statement,
            marked: $marked,
            source: $source,
            standing: $standing,
            lean: &[$($($theorem),+)?],
            idea: [$(Some($idea),)? None][0],
            example: $example,
        }
    };
}
pub(crate) use rule;

/// Wording that depends on where the calculator runs. The page has buttons, and no flags or Ctrl-C.
pub(crate) const fn by_host<T: Copy>(for_the_command: T, for_the_page: T) -> T {
    if cfg!(target_family = "wasm") { for_the_page } else { for_the_command }
}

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

/// A stretch of a message.
pub(crate) enum Piece<'a> {
    Words(&'a str),
    Code(Cow<'a, str>),
    Math(&'a dyn Spell),
    /// Mathematics that the template has between marks.
    Marked(Segment<'a>),
}

const MARKS: [char; 2] = ['$', '`'];
const CAPITALS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A part of a template that lies between two marks or outside any, with its arguments.
#[derive(Clone, Copy)]
pub(crate) struct Segment<'a> {
    mark: Option<char>,
    text: &'a str,
    arguments: &'a [Argument],
}

impl Message {
    /// A text of the program's own, which has marks and no arguments.
    pub fn marked(text: &'static str) -> Self {
        Self { template: text, arguments: Arc::default() }
    }

    /// A message again from its plain text, in which code stands between backticks.
    pub fn from_text(text: &str) -> Self {
        let part = |(at, part): (usize, &str)| match at % 2 {
            0 => part.into(),
            _ => Argument::code(part),
        };
        Self::list("", text.split('`').enumerate().map(part))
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

    /// Such as "a, b and c".
    pub fn series(mut items: Vec<Self>) -> Self {
        match items.pop() {
            Some(last) if !items.is_empty() => message!("{} and {}", Self::list(", ", items), last),
            last => Self::list("", last),
        }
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
        self.add_to(&mut pieces);
        pieces
    }

    /// All its text, marked mathematics included, but for code and the formulas that are arguments.
    pub fn words(&self) -> Vec<&str> {
        fn words_of<'a>(piece: &Piece<'a>) -> Vec<&'a str> {
            match *piece {
                Piece::Words(words) => vec![words],
                Piece::Marked(segment) => segment.pieces().iter().flat_map(words_of).collect(),
                Piece::Code(_) | Piece::Math(_) => Vec::new(),
            }
        }
        self.pieces().iter().flat_map(words_of).collect()
    }

    fn add_to<'a>(&'a self, pieces: &mut Vec<Piece<'a>>) {
        for segment in self.segments() {
            match segment.mark {
                Some('`') => pieces.push(Piece::Code(segment.to_string().into())),
                Some(_) => pieces.push(Piece::Marked(segment)),
                None => segment.add_to(pieces),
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
    fn add_to(self, pieces: &mut Vec<Piece<'a>>) {
        let mut arguments = self.arguments.iter();
        for words in self.text.splitn(arguments.len() + 1, HOLE) {
            pieces.extend((!words.is_empty()).then_some(Piece::Words(words)));
            arguments.next().into_iter().for_each(|argument| argument.add_to(pieces));
        }
    }

    /// What lies between the marks, for plain text, which shows it as it was typed.
    pub fn pieces(self) -> Vec<Piece<'a>> {
        let mut pieces = Vec::new();
        self.add_to(&mut pieces);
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

impl Argument {
    pub fn code(code: &str) -> Self {
        Self::Code(code.into())
    }

    /// The name of a variable, which is set as mathematics.
    pub fn name(name: &str) -> Self {
        Self::Math(Arc::new(Name(name.into())))
    }

    fn add_to<'a>(&'a self, pieces: &mut Vec<Piece<'a>>) {
        match self {
            Self::Words(words) => pieces.extend((!words.is_empty()).then_some(Piece::Words(words))),
            Self::Code(code) => pieces.push(Piece::Code(Cow::Borrowed(code))),
            Self::Math(math) => pieces.push(Piece::Math(&**math)),
            Self::List(separator, items) => {
                for (index, item) in items.iter().enumerate() {
                    pieces.extend((index > 0).then_some(Piece::Words(separator)));
                    item.add_to(pieces);
                }
            }
            Self::Capitalized(message) => {
                let start = pieces.len();
                message.add_to(pieces);
                if let Some(&Piece::Words(words)) = pieces.get(start)
                    && let Some(letter @ b'a'..=b'z') = words.bytes().next()
                {
                    let capital = &CAPITALS[usize::from(letter - b'a')..][..1];
                    pieces.splice(start..=start, [capital, &words[1..]].map(Piece::Words));
                }
            }
        }
    }

    /// How it is set between the marks of mathematics.
    fn as_math(&self) -> impl Spell {
        formula(move |printer| {
            let mut pieces = Vec::new();
            self.add_to(&mut pieces);
            pieces.into_iter().try_for_each(|piece| match piece {
                Piece::Words(text) => Typed::new(text).print(printer),
                Piece::Code(text) => Typed::new(&text).print(printer),
                Piece::Math(math) => math.print(printer),
                Piece::Marked(segment) => segment.print(printer),
            })
        })
    }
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
        match self {
            Self::Words(words) => f.write_str(words),
            Self::Code(code) => write!(f, "`{code}`"),
            Self::Math(math) => Notation::Unicode.write(*math, f),
            Self::Marked(segment) => segment.fmt(f),
        }
    }
}

impl Display for Segment<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.pieces().iter().try_for_each(|piece| piece.fmt(f))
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

    fn pieces(message: &Message) -> Vec<String> {
        let describe = |piece| match piece {
            Piece::Code(code) => format!("code {code}"),
            Piece::Marked(math) => format!("math {}", Notation::Latex.display(&math)),
            _ => piece.to_string(),
        };
        message.pieces().into_iter().map(describe).collect()
    }

    #[test]
    fn marks_set_mathematics_apart_and_leave_plain_text_as_it_was() {
        let message = message!("cut $[n+1, ω^{}]$ by `draw {}` for 5$", 2_u64, "x");
        assert_eq!(message.to_string(), "cut [n+1, ω^2] by `draw x` for 5$");
        let expected = ["cut ", r"math [n+1, \omega^{2}]", " by ", "code draw x", " for 5", "$"];
        assert_eq!(pieces(&message), expected);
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
        assert_eq!(pieces(&message!("{} wins", "$a^b$ `c` {}")), ["$a^b$ `c` {}", " wins"]);
    }
}

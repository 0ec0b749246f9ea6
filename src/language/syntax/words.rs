//! The words and characters that mean something to the language.

/// What a statement takes after its keyword, and an example. It is the error if none of that follows.
pub type Usage = (&'static str, &'static str);

/// The words that begin statements. Those without a usage have more particular errors.
pub const STATEMENTS: [(&str, Option<Usage>); 17] = [
    ("let", None),
    ("claim", None),
    ("refute", None),
    ("explain", None),
    ("show", None),
    ("draw", Some(("a position or an ordinal", "draw 2×3"))),
    ("strategy", Some(("a position", "strategy 2×ω"))),
    ("print", Some(("a text in quotation marks", "print \"Who wins?\""))),
    ("play", None),
    ("replay", Some(("nothing, or a position and its moves", "replay 2×2, (1, 1), (0, 1)"))),
    ("table", None),
    ("plot", Some(("binders, a colon and values", "plot n in 1..20: grundy(3×n)"))),
    ("certify", Some(("a finite board", "certify 3×5"))),
    ("load", Some(("the name of a file in quotation marks", "load \"rows.chomp\""))),
    ("set", None),
    ("help", None),
    ("quit", None),
];

/// The words of expressions.
pub const KEYWORDS: [&str; 17] = [
    "forall", "exists", "in", "not", "and", "or", "implies", "iff", "true", "false", "first",
    "second", "none", "if", "then", "else", "where",
];

/// Keywords that are reserved for statements to come.
pub const RESERVED_WORDS: [&str; 3] = ["using", "by", "factor"];

/// A line that begins or ends with one of these belongs to a statement of several lines.
pub const CONTINUING_WORDS: [&str; 10] =
    ["in", "and", "or", "implies", "iff", "then", "else", "where", "using", "by"];

/// The small Greek letters, by their names in LaTeX.
pub const GREEK: [(&str, char); 23] = [
    ("alpha", 'α'),
    ("beta", 'β'),
    ("gamma", 'γ'),
    ("delta", 'δ'),
    ("epsilon", 'ε'),
    ("zeta", 'ζ'),
    ("eta", 'η'),
    ("theta", 'θ'),
    ("iota", 'ι'),
    ("kappa", 'κ'),
    ("lambda", 'λ'),
    ("mu", 'μ'),
    ("nu", 'ν'),
    ("xi", 'ξ'),
    ("pi", 'π'),
    ("rho", 'ρ'),
    ("sigma", 'σ'),
    ("tau", 'τ'),
    ("upsilon", 'υ'),
    ("phi", 'φ'),
    ("chi", 'χ'),
    ("psi", 'ψ'),
    ("omega", 'ω'),
];

pub fn is_among(word: &str, keywords: &[&str]) -> bool {
    keywords.iter().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

pub fn statement_keywords() -> impl Iterator<Item = &'static str> {
    STATEMENTS.iter().map(|&(keyword, _)| keyword)
}

pub fn begins_statement(word: &str) -> bool {
    statement_keywords().any(|keyword| keyword.eq_ignore_ascii_case(word))
}

/// Keywords may be in any case, and none can be a name.
pub fn is_keyword(word: &str) -> bool {
    begins_statement(word) || is_among(word, &KEYWORDS) || is_among(word, &RESERVED_WORDS)
}

/// Characters that take no room on the screen.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{AD}')
}

/// What the grammar's `gap` skips.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '$' || is_invisible(c)
}

pub fn is_word_part(c: char) -> bool {
    c.is_alphabetic() || c.is_ascii_digit() || c == '_'
}

pub fn first_word(text: &str) -> &str {
    let text = text.trim_start_matches(is_space);
    &text[..text.find(|c| !is_word_part(c)).unwrap_or(text.len())]
}

pub fn last_word(text: &str) -> &str {
    &text[text.trim_end_matches(is_word_part).len()..]
}

/// The quotation marks that may close a label that this one opens.
pub fn closing_quotes(c: char) -> Option<&'static [char]> {
    match c {
        '"' => Some(&['"']),
        '“' | '”' | '„' => Some(&['”', '“']),
        '\'' | '‘' => Some(&['\'', '’']),
        _ => None,
    }
}

/// The characters of a text that are not inside a label, with their offsets.
pub fn outside_labels(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut closing: Option<&[char]> = None;
    text.char_indices().filter(move |&(_, c)| {
        let is_outside = closing.is_none();
        closing = match closing {
            Some(quotes) if c != '\n' && !quotes.contains(&c) => closing,
            Some(_) => None,
            None => closing_quotes(c),
        };
        is_outside
    })
}

/// The offsets at which words in Latin letters begin, outside labels and LaTeX commands.
pub fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let is_start = |offset: usize| !text[..offset].ends_with(|c| is_word_part(c) || c == '\\');
    outside_labels(text)
        .filter(move |&(offset, c)| c.is_ascii_alphabetic() && is_start(offset))
        .map(|(offset, _)| offset)
}

//! The words and characters that mean something to the language.

/// What a statement takes after its keyword, and an example. It is the error if none of that follows.
pub type Usage = (&'static str, &'static str);

/// The words that begin statements. Those without a usage have more particular errors.
pub const STATEMENTS: [(&str, Option<Usage>); 18] = [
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
    ("factor", Some(("an ordinal", "factor ω²+ω·2"))),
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

/// The keywords that say how to prove a claim.
pub const HINT_WORDS: [&str; 2] = ["using", "by"];

/// The words that begin the steps of a proof. They are not reserved.
pub const STEP_WORDS: [&str; 5] = ["have", "obtain", "take", "suppose", "case"];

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
    begins_statement(word) || is_among(word, &KEYWORDS) || is_among(word, &HINT_WORDS)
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

pub fn ends_with_words(text: &str, phrase: &[&str]) -> bool {
    let start = phrase.iter().try_rfold(text, |text, word| {
        let text = text.trim_end_matches(is_space);
        is_among(last_word(text), &[word]).then(|| &text[..text.len() - word.len()])
    });
    start.is_some()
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

/// The brackets that are still open at the end of a text, with their offsets.
pub fn open_brackets(text: &str) -> Vec<(usize, char)> {
    let mut open = Vec::new();
    for (offset, c) in outside_labels(text) {
        match c {
            '(' | '[' | '{' => open.push((offset, c)),
            ')' | ']' | '}' => drop(open.pop()),
            _ => {}
        }
    }
    open
}

/// The offsets at which words in Latin letters begin, outside labels and LaTeX commands.
pub fn word_starts(text: &str) -> impl Iterator<Item = usize> {
    let is_start = |offset: usize| !text[..offset].ends_with(|c| is_word_part(c) || c == '\\');
    outside_labels(text)
        .filter(move |&(offset, c)| c.is_ascii_alphabetic() && is_start(offset))
        .map(|(offset, _)| offset)
}

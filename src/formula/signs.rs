//! The one table of signs, with their spellings in Unicode, ASCII and LaTeX.

/// A symbol that the notations spell differently.
#[derive(Clone, Copy)]
pub struct Sign {
    pub unicode: &'static str,
    pub ascii: &'static str,
    /// For math mode.
    pub latex: &'static str,
}

macro_rules! signs {
    ($($name:ident: $unicode:literal, $ascii:literal, $latex:literal;)*) => {
        impl Sign {
            $(pub const $name: Self = Self::new($unicode, $ascii, $latex);)*
            const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

signs! {
    OMEGA: "ω", "w", "\\omega";
    EPSILON: "ε", "epsilon", "\\varepsilon";
    ZETA: "ζ", "zeta", "\\zeta";
    GAMMA: "Γ", "Gamma", "\\Gamma";
    ALEPH: "ℵ", "\\aleph", "\\aleph";
    NATURALS: "ℕ", "\\mathbb{N}", "\\mathbf{N}";

    MINUS: "−", "-", "-";
    DOT: "·", "*", "\\cdot ";
    TIMES: "×", " x ", "\\times ";
    UP_ARROW: "↑", "^", "\\uparrow ";
    TOWER: "^^", "^^", "\\uparrow\\uparrow ";
    NIM_SUM: "⊕", "xor", "\\oplus ";
    OPEN_FLOOR: "⌊", "floor(", "\\lfloor ";
    CLOSE_FLOOR: "⌋", ")", "\\rfloor ";

    UNION: " ∪ ", " | ", "\\cup ";
    INTERSECTION: " ∩ ", " & ", "\\cap ";
    MEMBER: " ∈ ", " in ", "\\in ";
    UP_TO: "..", "..", ", \\dots, ";
    DOTS: "…", "...", "\\dots ";
    ARROW: "→", "->", "\\to ";

    AT_MOST: "≤", "<=", "\\le";
    AT_LEAST: "≥", ">=", "\\ge";
    UNEQUAL: "≠", "!=", "\\ne";

    NOT: "¬", "not ", "\\neg ";
    AND: " ∧ ", " and ", "\\wedge ";
    OR: " ∨ ", " or ", "\\vee ";
    IMPLIES: " ⇒ ", " => ", "\\;\\Rightarrow\\; ";
    IFF: " ⇔ ", " <=> ", "\\;\\Leftrightarrow\\; ";
    FOR_ALL: "∀", "forall ", "\\forall ";
    EXISTS: "∃", "exists ", "\\exists ";
    EXISTS_ONE: "∃!", "exists! ", "\\exists!\\, ";
}

impl Sign {
    /// It is not in the table, since a φ in a text is more likely a variable.
    pub const VEBLEN: Self = Self::new("φ", "veblen", "\\varphi");

    pub const fn new(unicode: &'static str, ascii: &'static str, latex: &'static str) -> Self {
        Self { unicode, ascii, latex }
    }

    /// The sign that is this character, for a text that has its own spaces. Only a sign that ASCII
    /// spells as a word keeps the spaces around that.
    pub fn of(c: char) -> Option<Self> {
        let sign = Self::ALL.iter().find(|sign| sign.unicode.trim().chars().eq([c]))?;
        let is_word = sign.ascii.contains(char::is_alphabetic);
        let ascii = if is_word { sign.ascii } else { sign.ascii.trim() };
        Some(Self::new(sign.unicode.trim(), ascii, sign.latex))
    }
}

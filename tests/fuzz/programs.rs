//! Programs for the fuzzer: generated, mutated, or large.

use fastrand::Rng;
use itertools::Itertools;

const CORPUS: [&str; 6] = [
    include_str!("../claims/language.chomp"),
    include_str!("../claims/general.chomp"),
    include_str!("../claims/quantified.chomp"),
    include_str!("../claims/ordinals.chomp"),
    include_str!("../claims/epsilon.chomp"),
    include_str!("../claims/veblen.chomp"),
];

const TOKENS: &str = "( ) [ ] { } , : ; # \" “ ' $ \\ \n \r \t + - * ^ ** .. . × x X ∪ ∩ = < ≥ ≠ in not and or implies iff \
    forall exists let claim refute explain show table set help ans none first true ω w \\omega ω₁ ε₀ ε_ w_{ ℵ ₂ ζ₀ ^^ 1_000 Ω ² ⁰ 0 1 007 \
    99999999999999999999 10^9 α n _ \u{200b} \u{feff} \u{a0} \u{1b} \u{fffd} \u{202e} 𝜔 é 🍫";

/// For each sort of value, by its letter: its simplest expressions and its others, separated by `;`.
/// In them, `%` and a letter stand for an expression of that sort.
const SORTS: [(char, &str, &str); 6] = [
    (
        'o',
        "0; 1; 1; 2; 2; 3; 3; 4; 7; ω; ω; ω²; ε₀; ω₁; ζ₀; Γ₀; n; 10^20; 18446744073709551615",
        "%o+%o; %o·%o; (%o)^%o; (%o-%o); pred(%o); div(%o, %o); mod(%o, %o); left_sub(%o, %o); \
         nim_sum(%o, %o); natural_product(%o, %o); max(%o, %o); count(%s); grundy(%b); grundy(%c); \
         ε_{%o}; aleph(%o); (%o)^^%o; log(%o, %o); coefficient(%o, %o); fundamental(%o, %o); \
         veblen(%o, %o); Γ_{%o}; card(%o); cofinality(%o); count(exponents(%o)); \
         height(%o); height(%o, %b); height(%b); remoteness(%b); size(%b); grundy(%p); remoteness(%p); \
         (if %t then %o else %o)",
    ),
    (
        'b',
        "2×3; [4, 2, 1]; 3×ω; [ω+1, ω, 2]; [[ω, 2], [1]]; 1×1",
        "%o×%o; %o×%o×%o; [%o, %o]; [ω³, %o, %o]; [[%o, %o], [%o]]; (%b)×%o; (%b ∪ %b); \
         (%b ∩ %b); bite(%b, (%o, %o)); bite(%b, move(%b))",
    ),
    (
        'c',
        "subsets(4); complex(); cycle(5); subsets(40, 20); complex({1,2,3}, {3,4})",
        "subsets(%o, %o); path(%o); wheel(%o); complete(%o, %o); complex(%s, %s); bite(%c, %s); \
         (%c ∪ %c); (%c ∩ %c)",
    ),
    (
        'p',
        "divisors(360); poset({}, {}); poset(1..4, {(1, 3), (2, 3), (2, 4)}); ([3] + cycle(3))",
        "divisors(%o); poset(%s, {(%o, %o)}); poset(%s, {(n, n·2) : n in %s}); ((%b) + (%b)); \
         (%p + %p); (%p + %c); (%p + (%b)); bite(%p, %o); bite(%p, move(%p)); (%p ∪ %p); \
         bite(%p, summand(%o, (%o, %o)))",
    ),
    (
        's',
        "{}; {1, 2}; (1..3); {2..20}",
        "{%o, %o}; (%o..%o); {%s}; {%b}; (%s - %s); (%s ∪ %s); (%s ∩ %s); legal(%b); legal(%c); \
         moves(%b); moves(%c); options(%b); options(%c); positions(%b); p_positions(%b); \
         legal(%p); moves(%p); options(%p); partitions(%o); {%o : n in %s}; {n in %s : %t}",
    ),
    (
        't',
        "true; false",
        "%o < %o; %o = %o; %b = %b; %s = %s; %o in %s; (%o, %o) in moves(%b); %s in %c; \
         winner(%b) = first; winner(%c) = second; winner(%p) = first; \
         not %t; (%t and %t); (%t implies %t); \
         (%t iff %t); (forall n in %s: %t); (exists n ≥ %o: %t); (forall n < %o: %t)",
    ),
];

/// For each sort, values that take much time or memory to work with or to write.
const LARGE: [(char, &str); 5] = [
    ('o', "17; 300; 1400; 30000; 10^9; 2^1000000; (2^1000000+n); (ω+1)^9000; ω^^150; ω^(2^100000)"),
    (
        'b',
        "20×21; 3×900; 1×30000; 900×900; 2×2^1000000; 40×40×40; 2×2×2×2×2×2×2×2×2×2×2×2; \
         (ω×1400×1 ∪ (ω+1)×1×2); [(ω+1)^9000, ω, 300]; ω^^150×ω^^150",
    ),
    ('c', "subsets(17); subsets(1400, 700); path(20000); wheel(15); complete(300); cycle(900)"),
    (
        'p',
        "divisors(2^1000000); divisors(30030^9); poset(1..999, {(n, div(n, 2)) : n in 2..999}); \
         poset(1..999, {(n, n+1) : n in 1..998}); ((20×21) + subsets(17) + (2×2^1000000))",
    ),
    ('s', "(1..100); (1..90000); (1..10^30); legal(200×200); positions(9×9); partitions(60)"),
];

const STATEMENTS: &str = "%o; %b; %c; %s; claim %t; explain %t; explain %b; explain %o; show %b; \
    show %c; draw %b; draw %c; draw %o; draw %b, (%o, %o); strategy %b; strategy %c; certify %b; \
    replay %b, (1, %o), (0, %o); play %b; let a = %s; table n in 1..3: %o; table n in %s: %o, %b; \
    table m in 1..2, n in %s: %o; plot n in %s: %o; plot m in 1..9, n in %s: %o; \
    %p; explain %p; show %p; draw %p, move(%p); strategy %p; play %p";

/// The start of a statement, a part that is repeated with a count in the place of `@`, and its end.
const REPETITIONS: [[&str; 3]; 12] = [
    ["claim ", "forall a@: ", "%t"],
    ["claim ", "exists a@ < 3: ", "%t"],
    ["explain forall a: ", "(a = @ or a ≠ %o) and ", "true"],
    ["table ", "a@ in 1..2, ", "n in %s: %o"],
    ["replay 2×2^1000000", ", (1, 2^1000000-@)", ""],
    ["replay %b", ", (0, 900-@)", ""],
    ["explain ", "%o+", "1"],
    ["explain ", "(%o+@)·", "1"],
    ["", "(ω·@)×(900-@)×%o ∪ ", "1×1×1"],
    ["{", "%o+@, ", "0}"],
    ["{", "bite(%c, {@}), ", "%c}"],
    ["complex(", "{@, %o}, ", "{1})"],
];

/// Programs that strain one limit each. The generator seldom finds their like, so every run has them.
pub fn demanding() -> [String; 8] {
    let moves = (1..=40).map(|n| format!("(1, 2^1000000-{n})")).join(", ");
    let quantifiers = (0..30).map(|n| format!("forall a{n}: ")).join("");
    [
        "winner(ω×1400×1 ∪ (ω+1)×1×2)".to_owned(),
        (1..=150).map(|n| format!("(ω·{n})×(900-{n})×2")).join(" ∪ "),
        "count({0..999998, ω})".to_owned(),
        "options(subsets(17))".to_owned(),
        "explain mod((ω+1)^9000, 4)".to_owned(),
        "plot n in 1..20: 2^1000000+n".to_owned(),
        format!("replay 2×2^1000000, {moves}"),
        format!("claim {quantifiers}a0 = a0"),
    ]
}

/// The program that a seed stands for. It may use the name `n`.
pub fn program(seed: u64) -> String {
    let mut generator = Generator { rng: Rng::with_seed(seed), is_large: seed % 10 == 9 };
    match seed % 3 {
        0 if generator.is_large => generator.repeat(),
        _ if generator.is_large => generator.fill(STATEMENTS, 1),
        0 => generator.fill(STATEMENTS, 3),
        1 => {
            let statement = generator.fill(STATEMENTS, 3);
            generator.mutate(&statement)
        }
        _ => {
            let lines = CORPUS.iter().flat_map(|script| script.lines());
            let claims = lines.filter(|line| line.starts_with("claim")).collect_vec();
            let known = generator.rng.choice(claims).unwrap();
            generator.mutate(known)
        }
    }
}

/// Programs that are mostly well formed, with a value of the wrong sort now and then.
struct Generator {
    rng: Rng,
    /// Whether half of the simplest expressions are [`LARGE`].
    is_large: bool,
}

impl Generator {
    /// Fills in one of the templates.
    fn fill(&mut self, templates: &str, depth: u32) -> String {
        let mut parts = self.rng.choice(templates.split("; ").collect_vec()).unwrap().split('%');
        let mut text = parts.next().unwrap().to_owned();
        for part in parts {
            let wanted = SORTS.iter().find(|(letter, ..)| part.starts_with(*letter));
            let sort = if self.rng.u8(..60) == 0 { self.rng.choice(&SORTS) } else { wanted };
            let (letter, leaves, branches) = sort.unwrap();
            let large = LARGE.iter().find(|(of, _)| of == letter);
            text += &match large {
                _ if depth > 0 && self.rng.u8(..3) > 0 => self.fill(branches, depth - 1),
                Some((_, large)) if self.is_large && self.rng.bool() => self.fill(large, 0),
                _ => self.fill(leaves, 0),
            };
            text += &part[1..];
        }
        text
    }

    fn repeat(&mut self) -> String {
        let [start, part, end] = self.rng.choice(REPETITIONS).unwrap();
        let (part, copies) = (self.fill(part, 0), self.rng.choice([10, 40, 150]).unwrap());
        let middle = (1..=copies).map(|count| part.replace('@', &count.to_string())).join("");
        self.fill(start, 0) + &middle + &self.fill(end, 1)
    }

    fn mutate(&mut self, text: &str) -> String {
        let mut characters = text.chars().collect_vec();
        for _ in 0..self.rng.usize(1..4) {
            let start = self.rng.usize(..=characters.len());
            let end = (start + self.rng.usize(..4)).min(characters.len());
            let token = self.rng.choice(TOKENS.split(' ').collect_vec()).unwrap();
            characters
                .splice(start..end, self.rng.choice([token, token, " ", ""]).unwrap().chars());
        }
        characters.into_iter().collect()
    }
}

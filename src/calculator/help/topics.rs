//! The help on statements and on the parts of the language.

use const_str::concat;

use crate::proof::by_host;

#[derive(Debug)]
pub struct Topic {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// One line, for the list of topics.
    pub summary: &'static str,
    /// Things to type, each with what it means.
    pub forms: &'static [(&'static str, &'static str)],
    pub details: &'static str,
    pub example: &'static str,
}

pub static LANGUAGE: &[Topic] = &[
    Topic {
        name: "chomp",
        aliases: &["game", "bites"],
        summary: "The rules of the game",
        forms: &[],
        details: "Two players take turns to bite a chocolate bar. A bite takes one cell, and every \
            cell that is at least as large in each coordinate. The cell $(0, 0)$ is poison, and \
            whoever is left with only that has lost. The sides may be infinite ordinals, and still \
            every game ends. A position is called N if the player to move wins, and P if the other \
            does. Type a position to learn which it is.",
        example: "3×5",
    },
    Topic {
        name: "ordinals",
        aliases: &[
            "omega",
            "ω",
            "w",
            "numbers",
            "arithmetic",
            "ε",
            "ε₀",
            "ζ",
            "ζ₀",
            "Γ",
            "Γ₀",
            "φ",
            "ω₁",
            "ℵ",
            "^^",
            "cardinals",
        ],
        summary: "Numbers, finite and infinite, and their arithmetic",
        forms: &[
            ("ω", "The first infinite ordinal; also `w`, `omega` and `\\omega`"),
            ("a + b", "The sum. Order matters: $1+ω$ is $ω$, and $ω+1$ is more"),
            (
                "a·b",
                "The product, also `a*b`: $b$ copies of $a$, so $2·ω$ is $ω$, and $ω·2$ is $ω+ω$",
            ),
            ("a^b", "The power; also `a**b`, and superscript digits as in $ω²$"),
            ("a^^n", "A tower of $n$ copies of $a$, so $ω^^3$ is $ω^ω^ω$, and $ω^^ω$ is $ε₀$"),
            ("a - b", "For natural numbers only; see `pred` and `left_sub`"),
            ("ε₀, ε_1, ε_{ω+1}", "The solutions of $ω^x = x$; also `epsilon_0` and `epsilon(a)`"),
            ("ζ₀, ζ_1, φ(3, 0)", "Values of Veblen's functions; also `zeta_0` and `veblen(a, b)`"),
            ("Γ₀, Γ_1", "The solutions of $φ(x, 0) = x$; also `Gamma_0` and `gamma(a)`"),
            ("ω₁, ω_2, ω_{ω}", "The uncountable initial ordinals; also `w_1`, `ℵ₁` and `aleph(a)`"),
        ],
        details: "The calculator handles every ordinal that these forms can write. Results are in Cantor \
            normal form, and can be typed back in. Digits may be grouped, as in `1_000_000`. \
            A subscript that is one Greek letter, as in `ε_α`, is that variable. \
            Arithmetic is that of ordinals and never of cardinals, so write `2^ω`: `2^ℵ₀` is an error.",
        example: "(ω+1)·(ω+1)",
    },
    Topic {
        name: "positions",
        aliases: &["boards", "boxes", "rows", "cells", "×", "∪", "∩", "index"],
        summary: "Boards in any dimension",
        forms: &[
            (
                "2×ω",
                "A box of 2 rows, each of length $ω$; also `2xw`. More sides give more dimensions",
            ),
            ("[ω+1, ω, 2]", "The lengths of the rows, longest first"),
            ("[[ω, ω], [3, 1]]", "Heights over a base, in three dimensions"),
            ("[2, 1]×ω", "A product of boards, where an ordinal counts as a line"),
            ("p ∪ q, p ∩ q", "Union and intersection; also `|` and `&`"),
            ("bite(p, (1, 2))", "What a move leaves"),
            ("p[0], c[1]", "The length of a row, and a coordinate of a cell"),
        ],
        details: "A cell is (row, column), counted from 0. `×` binds more loosely than `+`, so `2×ω+1` \
            is the board $2×(ω+1)$. A sum that could be meant otherwise, as in `ω×2+1`, needs brackets.",
        example: "bite(3×ω, (2, 5))",
    },
    Topic {
        name: "complexes",
        aliases: &["takeaway", "subset takeaway", "faces", "graphs"],
        summary: "Subset Takeaway, which is Chomp on a simplicial complex",
        forms: &[
            ("subsets(n)", "The proper non-empty subsets of ${1..n}$"),
            ("subsets(n, k)", "The non-empty subsets of size at most $k$"),
            ("complex({1,2,3}, {3,4})", "These faces and all their subsets"),
            ("cycle(n)", "A graph; there are also `path`, `wheel` and `complete`"),
        ],
        details: "A move erases a face, such as ${1,2}$, and every face that holds it. Whoever cannot \
            move has lost.",
        example: "bite(subsets(4), {1,2})",
    },
    Topic {
        name: "posets",
        aliases: &["schuh", "hasse", "partial orders"],
        summary: "Chomp on any finite order, and Schuh's game of divisors",
        forms: &[
            (
                "poset(1..3, {(1, 3), (2, 3)})",
                "These numbers, where each pair puts one below another",
            ),
            ("divisors(360)", "The divisors other than 1, each below its multiples"),
        ],
        details: "A move is a number. It takes that number and all above it, and whoever cannot move \
            has lost. The order is the transitive closure of the pairs, so they may form no cycle. A \
            poset has at most 1,000 elements.",
        example: "show divisors(36)",
    },
    Topic {
        name: "sums",
        aliases: &["sum of games", "summands", "nim", "mirroring"],
        summary: "Several games side by side",
        forms: &[
            (
                "(2×2) + [ω, 3] + cycle(5)",
                "The sum of positions of any kinds. A box needs brackets",
            ),
            ("summand(2, (1, 0))", "The move $(1, 0)$ in the second summand"),
        ],
        details: "A move is made in one summand. No poison can be taken, and whoever cannot move has \
            lost. The Grundy value is the nim-sum of those of the summands, and equal summands cancel.",
        example: "explain (2×2) + (3×5)",
    },
    Topic {
        name: "sets",
        aliases: &["ranges", "in", "∈", "..", "where", "filters", "comprehensions"],
        summary: "Finite sets of ordinals, moves or positions",
        forms: &[
            ("{1, 5, ω}, {}", "The set with these members"),
            ("2..9", "The numbers from 2 to 9, both included"),
            ("{n in s : P}", "The members for which P holds"),
            (
                "{EXPR : BINDERS where P}",
                "The values; `where P` may be left out. See also `help classes`",
            ),
            ("positions(p)", "Those inside a board; see also `p_positions` and `partitions`"),
            ("s ∪ t, s ∩ t, s - t", "Union, intersection and difference"),
            ("a in s", "Whether a set holds a member, or a position a cell"),
            ("count(s)", "The number of members"),
        ],
        details: "If a move or a condition is unknown, a set may be incomplete. It then prints as \
            \"at least\" the members that are known, and is never proved equal to anything.",
        example: "count(legal(3×5) - moves(3×5))",
    },
    Topic {
        name: "if",
        aliases: &["then", "else", "conditions"],
        summary: "Choose between two values",
        forms: &[("if P then A else B", "Evaluates one branch, and is unknown if P is")],
        details: "B extends as far as it can. A line may end with `then` or `else`, and in a file it may \
            begin with one.",
        example: "if is_limit(ω·2) then 0 else 1",
    },
    Topic {
        name: "operators",
        aliases: &["precedence", "logic", "propositions", "and", "or", "not", "implies", "iff"],
        summary: "Comparisons, logic, and what binds tightest",
        forms: &[
            ("^", "Power, which groups to the right and binds tightest of all"),
            ("·", "Product"),
            ("+ -", "Sum of ordinals or of games, and difference"),
            ("..", "Range"),
            ("×", "Box, or product of boards"),
            ("∩", "Intersection"),
            ("∪", "Union"),
            ("= ≠ < ≤ > ≥ in", "Comparisons; also `==`, `!=`, `<=` and `>=`"),
            ("not, and, or", "In this order"),
            ("implies, iff", "In this order; only a quantifier is looser"),
        ],
        details: "A proposition is true, false or unknown. One with an unknown part is unknown, unless \
            the other parts decide it. Comparing values of different kinds is an error, so that a \
            mistake is never reported as a refutation.",
        example: "1+ω = ω and ω+1 > ω",
    },
    Topic {
        name: "quantifiers",
        aliases: &["forall", "exists", "∀", "∃", "exists!", "∃!", "binders"],
        summary: "For all and there exists, over sets or over the ordinals",
        forms: &[
            ("forall n in 2..9: ...", "Over a finite set"),
            ("forall α ≥ 2: ...", "Over all ordinals within the bounds"),
            ("exists 2 ≤ n < ω: ...", "A proof gives its witness"),
            ("exists! β: ...", "There is exactly one"),
            ("forall n in ℕ, β in α: ...", "An ordinal holds those below it, and ℕ is ω"),
            ("forall m < ω, n < ω: ...", "Each name has its own range, so `m, n < ω` is an error"),
            ("forall m in 1..5, n in m..9: ...", "A binder may use those before it"),
        ],
        details: "Over an infinite range, `forall` is proved only by a checked proof that covers every \
            ordinal in it, and never by samples. `explain` shows the proof, and `help laws` what it may use.",
        example: "claim forall α ≥ 1: winner(α×ω) = second iff α = 2",
    },
    Topic {
        name: "classes",
        aliases: &["class", "supremum", "suprema"],
        summary: "Infinite collections of ordinals, and their suprema",
        forms: &[
            ("{α : P}, {α ≥ 1 : P}", "The ordinals within the bounds for which P holds"),
            ("{ω·n : n < ω}", "The values of an expression over an infinite range"),
            ("α in s, s = t, s ∪ t, s ∩ t, s - t", "As for sets"),
            ("forall α in s: ...", "A binder may range over a class"),
            ("sup(s), min(s), max(s)", "The round brackets may be left out around braces"),
        ],
        details: "A value is given only once it is proved, and is otherwise unknown. A class alone \
            prints with its first members. The supremum of an unbounded class and the least member of \
            an empty one are errors. Variables over functions, well-orders, sets or positions are not offered.",
        example: "claim forall α: sup{α+n : n < ω} = α+ω",
    },
    Topic {
        name: "lemmas",
        aliases: &["using", "by", "induction", "hints", "labels"],
        summary: "Earlier claims, and hints for a proof",
        forms: &[
            ("claim PROP using \"A\", \"B\"", "Looks first at these earlier claims or laws"),
            ("claim PROP by induction on n", "Tries that first; `using` may come before or after"),
            ("claim PROP by { STEPS }", "Checks your own proof; see `help steps`"),
            ("explain \"A\"", "Shows the proof of an earlier claim or a law"),
        ],
        details: "A claim that is proved is a lemma. Later claims may use it unasked, with the values \
            that its names had, and then rest on what it rests on. Of two claims with one label, the \
            later counts. A hint never changes what is claimed. `help laws` lists the laws.",
        example: "claim \"growth\": forall n < ω: n < 2^n by induction on n",
    },
    Topic {
        name: "steps",
        aliases: &["proofs", "have", "obtain", "least", "take", "suppose", "case"],
        summary: "Write a proof in steps",
        forms: &[
            ("have P", "Shows P from what is known. P may be a chain, as in `a = b < c`"),
            ("obtain δ < λ: P", "Shows that there is such a δ, and names it"),
            ("obtain least δ: P", "The same, and no smaller ordinal will do"),
            ("take x = t", "Gives the witness for an `exists` that is to be shown"),
            ("case P { STEPS }", "Shows the claim where P holds. Afterwards P is known to fail"),
            ("case γ = δ+1 { STEPS }", "The case of a successor, where δ is a new name"),
            ("suppose P", "Begins a proof by contradiction, where P denies the claim"),
            ("suppose A { STEPS }", "Shows the direction of an `iff` that starts from A"),
        ],
        details: "The steps stand in braces after `by` or `by induction on n`, one to a line or with `;` \
            between them. The claim's variables and hypotheses are there from the start. The calculator \
            fills the gap before each step, and at the closing brace it shows what remains. `have` and \
            `obtain` take hints and steps of their own, as a claim does. A step that fails is named, \
            with what was known there.",
        example: "claim forall α: exists β: β > α·2 by { take β = α·2+1 }",
    },
    Topic {
        name: "answers",
        aliases: &["unknown", "standing", "sources", "formal", "lean", "first", "second", "none"],
        summary: "What an answer says, and what it rests on",
        forms: &[
            ("elementary", "The reason is short, and is given"),
            ("computed", "Found by this program's own search"),
            ("formal", "A theorem proved in Lean. That verifies the theorem, and not this program"),
            ("published", "A theorem from the literature"),
            ("cited", "The recorded result of a search that is not repeated"),
            ("notes", "Proved in unrefereed notes"),
        ],
        details: "Each rule has a standing, which says how far it can be trusted. The list above runs \
            from the most trusted to the least, and an answer reports the least trusted one that it \
            uses. An answer may name a winner and a move, or only a winner if the proof names no move. \
            Otherwise it is unknown, and says why.",
        example: "40×41",
    },
    Topic {
        name: "limits",
        aliases: &["time", "memory", "time-limit", "memory-limit"],
        summary: "Time, memory and size",
        forms: &[],
        details: concat!(
            by_host(
                "A statement gets 60 seconds and half of the memory, unless `set` or a flag says \
                otherwise.",
                "A statement gets 60 seconds and 2 GiB of memory. `set time-limit` gives it up to \
                an hour, except in a link.",
            ),
            " A search that would exceed the limits is not started, and the answer is unknown. \
            The fixed limits are 200 levels of nesting or of exponents, $2^20$ bits in a \
            coefficient, 100,000 terms in an ordinal and 16 dimensions. A statement may have 4 \
            MiB, and 400,000 words, brackets and symbols."
        ),
        example: "set time-limit 600",
    },
    Topic {
        name: "keys",
        aliases: &["repl", "history", "tab", "editing"],
        summary: "Editing at the prompt",
        forms: by_host(
            &[
                ("Tab", "Completes a word, and turns `\\omega` or `\\times` into its symbol"),
                ("Up, Down", "Recall statements; Ctrl-R searches them"),
                ("Ctrl-C", "Stops a search, drops the line or leaves a game; names are kept"),
                ("Ctrl-D", "Leaves the game, or else the calculator"),
            ],
            &[
                ("Enter", "Runs the statement; Shift+Enter starts a new line"),
                ("Tab", "Takes the first completion, such as $ω$ for `\\omega`"),
                ("Up, Down", "Recall statements"),
                ("Esc", "Stops a search, as Stop does; names are kept"),
            ],
        ),
        details: "A statement ends at the end of its line or at `;`. It goes on inside brackets, and \
            after a comma, a colon or an operator. In a file, a line that begins with an operator other \
            than `x`, or with `then`, `else`, `where`, `using` or `by`, continues the statement before \
            it. `#` starts a comment.",
        example: "2 \\times \\omega",
    },
];

pub static STATEMENTS: &[Topic] = &[
    Topic {
        name: "let",
        aliases: &["names", "variables", "ans", "definitions", "define"],
        summary: "Name a value, or define a function",
        forms: &[
            ("let NAME = EXPR", "A name is a letter, then letters, digits or `_`, and no keyword"),
            ("let f(a, b) = EXPR", "A function. A proof may use its definition"),
        ],
        details: "`ans` is the value of the last bare expression. A statement that fails unsets the \
            name that it would have set, so that nothing runs on a stale value. Functions and values \
            have separate names. A function sees the names as they were when it was defined. It hides \
            an earlier or built-in function of the same name, and may call neither that one nor itself.",
        example: "let lost(p) = winner(p) = second; lost(2×ω)",
    },
    Topic {
        name: "claim",
        aliases: &["claims"],
        summary: "Check a proposition that should be true",
        forms: &[
            ("claim PROP", "Checks it"),
            ("claim \"label\": PROP", "The same, under a label"),
            (
                "claim PROP using …, claim PROP by …",
                "With hints or a proof; see `help lemmas` and `help steps`",
            ),
        ],
        details: concat!(
            "The verdict is proved, refuted with a counterexample, or undecided with the reason. ",
            by_host(
                "A script exits with status 1 if a claim was refuted, and 3 if anything was left \
                undecided, unrun or unfinished.",
                "A button under it shows the proof. Script checks many claims at once.",
            )
        ),
        example: "claim \"squares\": forall α ≥ 2: winner(α×α) = first",
    },
    Topic {
        name: "refute",
        aliases: &[],
        summary: "Check a proposition that should be false",
        forms: &[
            ("refute PROP", "Checks it"),
            ("refute \"label\": PROP", "The same, under a label"),
        ],
        details: concat!(
            "The verdicts are those of `claim`, and always speak of the proposition itself. ",
            by_host(
                "A script exits with status 1 if it was proved.",
                "Script marks it as unexpected if it was proved.",
            )
        ),
        example: "refute forall n in 2..10: count(moves(8×n)) = 1",
    },
    Topic {
        name: "explain",
        aliases: &["why"],
        summary: "Give the whole derivation of an answer",
        forms: &[
            ("explain EXPR", "A tree of named theorems, with their sources"),
            ("explain (ω+1)·(ω+2)", "Arithmetic or a comparison, step by step with its laws"),
            ("explain \"label\"", "The proof of an earlier claim, or of a law"),
        ],
        details: "`help theorems` lists all that it can name.",
        example: "explain 3×(ω+1)",
    },
    Topic {
        name: "show",
        aliases: &["pictures"],
        summary: "Draw a position with its winning moves",
        forms: &[("show POSITION", "A picture, with the winning moves marked")],
        details: by_host(
            "With `--format svg` or `--format latex` it makes a figure for a page or a paper.",
            "Download SVG and Copy LaTeX, under the picture, make a figure for a page or a paper.",
        ),
        example: "show [ω+1, ω, 3]",
    },
    Topic {
        name: "draw",
        aliases: &["figures"],
        summary: "Draw a position or an ordinal, and give no answer away",
        forms: &[
            ("draw POSITION", "A picture with nothing marked"),
            ("draw POSITION, MOVE", "The same, with that bite shaded"),
            ("draw ORDINAL", "Its order, as strokes that crowd towards each limit"),
        ],
        details: by_host(
            "`--figures DIR` also puts each picture of a run into a file of its own.",
            "Download SVG, under the picture, saves it as a file.",
        ),
        example: "draw 3×5, (1, 2)",
    },
    Topic {
        name: "strategy",
        aliases: &["strategies", "replies"],
        summary: "Give the winner's reply to every bite",
        forms: &[(
            "strategy POSITION",
            "The first move, if it is the winner's, and then the replies",
        )],
        details: "For two rows, squares, boards made of lines along the axes, and products, the replies \
            are formulas. For a small position they are tables that reach to the end of the game. \
            Otherwise it lists the replies that it finds, and says which are missing.",
        example: "strategy 2×ω",
    },
    Topic {
        name: "print",
        aliases: &[],
        summary: "Print a line of text",
        forms: &[
            (
                "print \"TEXT\"",
                by_host(
                    "The text as it stands, in any format but CSV and SVG",
                    "The text as it stands",
                ),
            ),
            ("print heading \"TEXT\"", "A heading"),
            ("print title \"TEXT\"", "A larger one, which in LaTeX begins a page"),
        ],
        details: "A text in single or curly quotation marks may hold double ones.",
        example: "print \"Who wins?\"",
    },
    Topic {
        name: "play",
        aliases: &["hint", "undo", "pass", "here", "referee"],
        summary: "Play against the calculator, or against each other",
        forms: &[
            ("play POSITION", "Starts a game, on a board or a complex"),
            ("play POSITION, \"Ann\", \"Bob\"", "Two people play, and the calculator referees"),
        ],
        details: concat!(
            by_host(
                "Type a cell such as $(1, 2)$ or a face such as ${1,2}$, or `pass` to let the \
                calculator start. `hint` suggests a move, `undo` takes one back and `quit` \
                leaves the game.",
                "The game opens under Play. Bite the board there, or type a cell such as $(1, 2)$ \
                or a face such as ${1,2}$ under it.",
            ),
            " `why`, `moves` and `value` ask about the position, which a statement can call \
            `here`. The calculator never loses a position in which it knows a winning move, and \
            says when it is guessing. In a script, the moves are the lines that follow."
        ),
        example: "play 3×5",
    },
    Topic {
        name: "replay",
        aliases: &[],
        summary: "List a game, and draw it move by move",
        forms: &[
            ("replay", "The last game"),
            ("replay POSITION, MOVE, ...", "The game with these moves"),
        ],
        details: by_host(
            "With `--figures`, each move gets a file of its own.",
            "Each picture can be downloaded as a file of its own.",
        ),
        example: "replay 2×2, (1, 1), (0, 1), (1, 0)",
    },
    Topic {
        name: "table",
        aliases: &["tables"],
        summary: "Tabulate an expression",
        forms: &[
            ("table n in SET: EXPR", "A list"),
            ("table m in SET, n in SET: EXPR", "A grid"),
            ("table BINDERS where P: A, B", "A row for each instance, and a column for each value"),
        ],
        details: concat!(
            "An error spoils only its own cell. ",
            by_host(
                "`--format csv` and `--format latex` suit tables. As CSV, a table that is no grid \
                is written as it is computed, and may be of any length.",
                "Download CSV has the whole table, even if only a part is shown.",
            )
        ),
        example: "table n in 2..6, c in moves(3×n): c[0], c[1]",
    },
    Topic {
        name: "plot",
        aliases: &["plots", "chart"],
        summary: "Plot an expression",
        forms: &[
            ("plot n in SET: Y", "Y against n"),
            ("plot m in SET, n in SET: V", "A grid, with m across and n up, coloured by V"),
            ("plot BINDERS where P: X, Y", "A point for each instance"),
            ("plot BINDERS where P: X, Y, V", "The same, coloured by V"),
        ],
        details: concat!(
            "`where P` may be left out. Unknown values are marked. ",
            by_host(
                "With `--format svg` or `--format latex` it makes a figure for a paper.",
                "Download SVG and Copy LaTeX make a figure for a paper.",
            )
        ),
        example: "plot n in 2..40: move(3×n)[1]",
    },
    Topic {
        name: "factor",
        aliases: &["primes", "factorization", "factorisation"],
        summary: "Write an ordinal as a product of primes",
        forms: &[
            ("factor a", "The prime factors of $a ≥ 1$, in their order"),
            ("explain factor a", "The same, step by step"),
        ],
        details: "The primes are the prime numbers, $ω^ω^γ$, and $ω^γ+1$ for $γ ≥ 1$. The limits among \
            the factors come first and do not rise, and nor do neighbouring numbers, which makes the \
            product unique. A factor above $2^64$ is only a probable prime, and a note says so.",
        example: "factor ω³·2+ω",
    },
    Topic {
        name: "load",
        aliases: &["include", "import"],
        summary: "Run another script",
        forms: &[(
            "load \"FILE\"",
            "Runs it with the current names and settings, and keeps what it defines",
        )],
        details: concat!(
            by_host(
                "The path is relative to the script that holds the statement, or else to the \
                working folder. On a disk, the name must end in `.chomp` or `.chomp.txt`.",
                "The file must be open under Script.",
            ),
            " A file cannot load itself, even by way of others, and a run may load at most 10,000 \
            times."
        ),
        example: by_host("load \"docs/recipes/sweep.chomp\"; widths(8)", "load \"claims.chomp\""),
    },
    Topic {
        name: "certify",
        aliases: &["certificates", "check"],
        summary: "Write a proof that anyone can check",
        forms: &[
            ("certify BOARD", "P-positions that answer every move, as JSON Lines"),
            (
                "certify BOARD, \"FILE\"",
                by_host(
                    "The same, into a new file whose name ends in `.jsonl`",
                    "The same, as a download of that name",
                ),
            ),
        ],
        details: concat!(
            by_host(
                "`chomp --check FILE` checks one with the rules of the game alone.",
                "Download it, and the chomp command can check it with the rules of the game \
                alone.",
            ),
            " The board has at most 1,000 cells, and 20,000,000 positions inside."
        ),
        example: "certify 2×3",
    },
    Topic {
        name: "set",
        aliases: &["settings", "cited"],
        summary: "Change a limit or a setting",
        forms: &[
            ("set", "Lists the settings"),
            (
                "set time-limit SECONDS",
                by_host("For each statement; 0 means no limit", "For each statement; at most 3600"),
            ),
            ("set memory-limit SIZE", by_host("Such as 500M or 8G", "Such as 500M; at most 2 GiB")),
            ("set cited off", "Takes no recorded search on trust; theorems still apply"),
        ],
        details: by_host(
            "A setting holds for the rest of this script or REPL. A limit or `--cited off` on the \
            command line is a ceiling, which `set` cannot lift.",
            "A setting holds for the later statements of this view. In a link, the time limit \
            cannot be raised.",
        ),
        example: "set memory-limit 500M",
    },
    Topic {
        name: "help",
        aliases: &[],
        summary: "Read about a topic, a function or a theorem",
        forms: &[("help", "Lists the topics"), ("help NAME", "Gives one page")],
        details: "Case, spaces and hyphens do not matter, and the start of a name will do.",
        example: "help unique height",
    },
    Topic {
        name: "quit",
        aliases: &["exit"],
        summary: "Leave",
        forms: &[(
            "quit",
            by_host("Ends the REPL, or the script that it is in", "Ends the script that it is in"),
        )],
        details: by_host(
            "In a game, it ends only the game. If a script has statements after its `quit`, the \
            run exits with status 3.",
            "After the moves of a game in a script, it ends only that game.",
        ),
        example: "quit",
    },
];

//! Each strategy is played as it is printed, against the rules of the game.

use std::collections::HashSet;

use itertools::Itertools;
use ordinal_chomp::{Calculator, Cell, Face, Move, Ordinal, Position, Solver};
use serde_json::Value;

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

/// A student with a printed strategy, which is read only through the calculator's language.
struct Student {
    sheet: Value,
    calculator: Calculator,
}

impl Student {
    fn new(position: &str) -> Self {
        let mut calculator = super::calculator(60);
        let sheet = calculator.run(&format!("strategy {position}"))[0].to_json();
        Self { sheet: serde_json::from_str(&sheet).unwrap(), calculator }
    }

    fn list(&self, field: &str) -> Vec<Value> {
        self.sheet[field].as_array().unwrap().clone()
    }

    fn value(&mut self, text: &str) -> String {
        self.calculator.run(text).last().unwrap().to_string()
    }

    fn read(position: &Position, coordinates: &[&str]) -> Move {
        match position {
            Position::Board(_) => {
                Cell::new(coordinates.iter().map(|it| it.parse().unwrap())).into()
            }
            _ => Face::new(coordinates.iter().map(|it| it.parse().unwrap())).unwrap().into(),
        }
    }

    /// The position that the strategy defends, which its opening move must leave.
    fn start(&self) -> Position {
        let parse = |field: &str| self.sheet[field].as_str().unwrap().parse::<Position>().unwrap();
        let (whole, kept) = (parse("value"), parse("leaves"));
        match &self.sheet["move"] {
            Value::Null => assert_eq!(whole, kept),
            first => assert_eq!(whole.bite(&Self::read(&whole, &texts(first))).unwrap(), kept),
        }
        kept
    }

    fn by_rule(&mut self, rule: &Value, bite: &Cell) -> Option<Move> {
        let mut bindings = String::new();
        for (form, value) in texts(&rule["bite"]).into_iter().zip(bite.iter()) {
            let (name, value) = match (form.strip_suffix("+1"), form.strip_prefix("1+")) {
                _ if form.parse::<u64>().is_ok() => {
                    (value.to_string() == form).then_some(("z0", value.clone()))?
                }
                (Some(name), _) => (name, value.predecessor()?),
                (_, Some(name)) => (name, Ordinal::from(1).left_sub(value)?),
                _ => (form, value.clone()),
            };
            bindings.extend(["let ", name, " = ", &value.to_string(), ";"]);
        }
        (self.value(&(bindings + rule["if"].as_str().unwrap_or("true"))) == "true").then_some(())?;
        let reply = texts(&rule["reply"]).into_iter().map(|form| self.value(form).parse().unwrap());
        Some(Cell::new(reply).into())
    }

    /// A table speaks of the position without the cells that the rules answer.
    fn by_table(&self, position: &Position, bite: &Move) -> Option<Move> {
        let mut floor = position.clone();
        for rule in self.list("rules") {
            let least = texts(&rule["bite"]).into_iter().map(|form| {
                let is_positive = form.contains('1') || rule["if"] == format!("{form} >= 1");
                if is_positive { "1" } else { "0" }
            });
            floor = floor.bite(&Self::read(position, &least.collect_vec())).unwrap_or(floor);
        }
        let (rows, floor) = (self.sheet["replies"].as_array().unwrap(), format!("{floor:#}"));
        let is_wanted = |row: &&Value| {
            row["position"] == floor && Self::read(position, &texts(&row["bite"])) == *bite
        };
        rows.iter().find(is_wanted).map(|row| Self::read(position, &texts(&row["reply"])))
    }

    /// What is left after the bite and the printed reply, which must be legal.
    fn answer(&mut self, position: &Position, bite: &Move) -> Position {
        let by_rule = match bite {
            Move::Cell(cell) => self.list("rules").iter().find_map(|rule| self.by_rule(rule, cell)),
            _ => None,
        };
        let reply = by_rule.or_else(|| self.by_table(position, bite));
        let reply = reply.unwrap_or_else(|| panic!("no reply to {bite} in {position}"));
        let rest = position.bite(bite).unwrap().bite(&reply);
        rest.unwrap_or_else(|why| panic!("{reply} after {bite} in {position}: {why}"))
    }
}

/// Every bite of a small position, and those of an infinite one at a choice of coordinates.
fn bites(position: &Position) -> Vec<Move> {
    let board = match position {
        Position::Board(board) => board,
        Position::Complex(complex) => {
            return complex.faces(99).unwrap().into_iter().map(Move::from).collect();
        }
        _ => unreachable!(),
    };
    let infinite = ["w", "w+1", "w+2", "w*2", "w*2+3", "w^2"].map(|it| it.parse().unwrap());
    let stops = (0..7).map(Ordinal::from).chain(infinite).collect_vec();
    let along = |axis: usize| {
        stops.iter().filter(move |&stop| board.boxes().iter().any(|it| it[axis] > *stop)).cloned()
    };
    let cells = (0..board.dimension()).map(along).multi_cartesian_product().map(Cell::new);
    cells.filter(|cell| board.contains(cell)).skip(1).map(Move::from).collect()
}

#[test]
fn a_strategy_for_the_whole_game_beats_every_line_of_play() {
    let positions = [
        "2×3",
        "3×4",
        "3×5",
        "4×4",
        "[4,2,2]",
        "6×2",
        "2×2×2",
        "2×ω",
        "ω×2",
        "3×ω",
        "[ω+5, 3]",
        "ω×ω",
        "(ω·2+4)×(ω·2+4)",
        "1×2×1×ω",
        "[3,2]×2",
        "[2,2,1]×[2,1]",
        "subsets(3)",
        "cycle(4)",
        "path(3)",
    ];
    for text in positions {
        let mut student = Student::new(text);
        assert_eq!(student.sheet["covers"], "whole game", "for {text}");
        let (mut waiting, mut seen) = (vec![student.start()], HashSet::new());
        while let Some(position) = waiting.pop() {
            let rests = bites(&position).into_iter().map(|bite| student.answer(&position, &bite));
            waiting.extend(rests.filter(|rest| seen.insert(rest.clone())));
        }
    }
}

#[test]
fn the_rules_for_a_product_beat_random_play() {
    let mut random = fastrand::Rng::with_seed(1);
    for text in ["2×2×ω×ω", "2×ω×3×3", "[4,2,2]×2×ω", "(1×ω² ∪ ω²×1)×[5,4]", "ω×[2,2,1]×2"]
    {
        let mut student = Student::new(text);
        assert_eq!(student.sheet["covers"], "whole game", "for {text}");
        for _ in 0..10 {
            let mut position = student.start();
            // The greatest of a few bites makes a longer game.
            while let Some(bite) = random.choose_multiple(bites(&position), 3).into_iter().max() {
                position = student.answer(&position, &bite);
            }
        }
    }
}

#[test]
fn the_rules_for_three_arms_or_more_restore_a_p_position() {
    let arms = [
        "[[4,1],[1],[1]]",
        "7×1×1 ∪ 1×6×1 ∪ 1×1×4",
        "(ω+1)×1×1 ∪ 1×(ω·2+2)×1 ∪ 1×1×(ω·3+3)",
        "2×1×1×1 ∪ 1×3×1×1 ∪ 1×1×5×1 ∪ 1×1×1×9",
    ];
    for text in arms {
        let mut student = Student::new(text);
        let start = student.start();
        for bite in bites(&start) {
            let rest = student.answer(&start, &bite);
            assert!(Solver::new().grundy(&rest).unwrap().value.is_zero(), "{bite} in {text}");
        }
    }
}

#[test]
fn each_listed_reply_leaves_the_p_position_that_it_says() {
    let cases = [
        ("3×ω^ω", "some bites"),
        ("3×(ω+1)", "some bites"),
        ("5×7", "every bite"),
        ("[4,3]", "whole game"),
    ];
    for (text, covers) in cases {
        let (student, mut solver) = (Student::new(text), Solver::new());
        let (start, rows) = (student.start(), student.list("replies"));
        assert!(student.sheet["covers"] == covers && rows.len() > 5, "for {text}");
        for row in rows {
            let moves = ["bite", "reply"].map(|field| Student::read(&start, &texts(&row[field])));
            let rest = moves.iter().fold(start.clone(), |rest, bite| rest.bite(bite).unwrap());
            assert_eq!(row["leaves"], format!("{rest:#}"));
            assert_eq!(solver.winner(&rest).unwrap().value.to_string(), "second");
        }
    }
}

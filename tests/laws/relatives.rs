//! Boards, complexes, divisors and sums, against the same games typed as posets.

use fastrand::Rng;
use itertools::Itertools;
use ordinal_chomp::{Calculator, Game, Next, Participant, Position};

use super::{calculator, run, seeds};

/// A position as it is typed, and its moves. One move takes another if its coordinates are all at
/// most those of the other.
struct Model {
    text: String,
    moves: Vec<(String, Vec<u32>)>,
}

fn cells(rng: &mut Rng, dimension: usize) -> (Vec<Vec<u32>>, Vec<Vec<u32>>) {
    let longest = if dimension == 2 { 5 } else { 3 };
    let sides = |_| (0..dimension).map(|_| rng.u32(1..=longest)).collect_vec();
    let boxes = (0..2).map(sides).collect_vec();
    let inside = |sides: &Vec<u32>| sides.iter().map(|&side| 0..side).multi_cartesian_product();
    let cells = boxes.iter().flat_map(inside).unique().skip(1).collect();
    (boxes, cells)
}

fn board(rng: &mut Rng) -> Model {
    let dimension = rng.usize(2..=3);
    let (boxes, cells) = cells(rng, dimension);
    Model {
        text: boxes.iter().map(|sides| sides.iter().join("×")).join(" ∪ "),
        moves: cells.into_iter().map(|it| (format!("({})", it.iter().join(", ")), it)).collect(),
    }
}

fn divisors(rng: &mut Rng) -> Model {
    let (mut primes, dimension) = ([2_u64, 3, 5, 101], rng.usize(1..=3));
    rng.shuffle(&mut primes);
    let number = |exponents: &[u32], less| {
        primes.iter().zip(exponents).map(|(prime, it)| prime.pow(it - less)).product::<u64>()
    };
    let (boxes, cells) = cells(rng, dimension);
    Model {
        text: boxes.iter().map(|sides| format!("divisors({})", number(sides, 1))).join(" ∪ "),
        moves: cells.into_iter().map(|it| (number(&it, 0).to_string(), it)).collect(),
    }
}

fn complex(rng: &mut Rng) -> Model {
    let sizes = [(); 3].map(|()| rng.usize(1..=3));
    let largest = sizes.map(|size| rng.choose_multiple(1..=5, size));
    let faces = largest.iter().flat_map(|it| it.iter().copied().sorted().powerset().skip(1));
    let name = |face: &Vec<u32>| format!("{{{}}}", face.iter().join(", "));
    let members = |face: &Vec<u32>| (1..=5).map(|vertex| face.contains(&vertex).into()).collect();
    Model {
        text: format!("complex({})", largest.iter().map(name).join(", ")),
        moves: faces.unique().map(|face| (name(&face), members(&face))).collect(),
    }
}

fn poset(rng: &mut Rng) -> Model {
    let points = (0..rng.usize(..9)).map(|_| vec![rng.u32(..5), rng.u32(..5), rng.u32(..5)]);
    let moves = (0..).zip(points.unique()).map(|(n, point)| (format!("{n}"), point)).collect();
    let model = Model { text: String::new(), moves };
    Model { text: model.as_poset(), ..model }
}

const KINDS: [fn(&mut Rng) -> Model; 4] = [board, divisors, complex, poset];

/// It often has two equal summands.
fn sum(rng: &mut Rng) -> Model {
    let (count, start) = (rng.usize(2..=4), rng.u64(..));
    let summand = |_| {
        let mut rng = Rng::with_seed(start ^ rng.u64(..5));
        KINDS[rng.usize(..KINDS.len())](&mut rng)
    };
    let summands = (0..count).map(summand).collect_vec();
    let moves = (1..).zip(&summands).flat_map(|(number, summand)| {
        summand.moves.iter().map(move |(name, point)| {
            (format!("summand({number}, {name})"), [&[number, 9 - number], &point[..]].concat())
        })
    });
    let text = summands.iter().map(|summand| format!("({})", summand.text)).join(" + ");
    Model { text, moves: moves.collect() }
}

impl Model {
    fn as_poset(&self) -> String {
        let numbered = || self.moves.iter().map(|(_, point)| point).enumerate();
        let pairs = numbered().cartesian_product(numbered());
        let pairs = pairs.filter(|((_, a), (_, b))| a.iter().zip(*b).all(|(a, b)| a <= b));
        let pairs = pairs.map(|((a, _), (b, _))| format!("({a}, {b})")).join(", ");
        format!("poset({{{}}}, {{{pairs}}})", (0..self.moves.len()).join(", "))
    }
}

fn assert_proved(calculator: &mut Calculator, about: &str, claim: &str) {
    let verdict = &run(calculator, &format!("claim {claim}"))[0];
    assert_eq!(verdict["verdict"], "proved", "{about}: {claim}: {verdict}");
}

#[test]
fn every_kind_plays_as_the_poset_of_its_moves() {
    let calculator = &mut calculator(60);
    for (seed, kind) in seeds(60).cartesian_product(0..7) {
        let rng = &mut Rng::with_seed(7 * seed + kind as u64);
        let model = KINDS.get(kind).map_or(sum as fn(&mut Rng) -> Model, |&it| it)(rng);
        let script = format!("let p = {}; let q = {}; moves(q)", model.text, model.as_poset());
        let objects = run(calculator, &script);
        let name = |index: usize| &model.moves[index].0;
        let winning = objects[2]["data"].as_array().expect(&script).iter();
        let winning = winning.map(|index| name(index.as_u64().unwrap() as usize)).join(", ");
        let mut claims = vec![
            format!("p = ({})", objects[0]["value"].as_str().unwrap()),
            format!("legal(p) = {{{}}}", (0..model.moves.len()).map(name).join(", ")),
            format!("moves(p) = {{{winning}}}"),
            "grundy(p) = grundy(q) and winner(p) = winner(q)".to_owned(),
            format!("if winner(p) = first then move(p) in {{{winning}}} else move(p) = none"),
        ];
        claims.extend(
            rng.choice(0..model.moves.len()).map(|index| {
                format!("grundy(bite(p, {})) = grundy(bite(q, {index}))", name(index))
            }),
        );
        claims.extend((model.moves.len() <= 16).then(|| "remoteness(p) = remoteness(q)".into()));
        for claim in claims {
            assert_proved(calculator, &model.text, &claim);
        }
    }
}

/// Boards whose values, and those of all their options, come from formulas.
fn infinite(rng: &mut Rng) -> String {
    const LENGTHS: [&str; 9] = ["ω²+1", "ω²", "ω·2+3", "ω·2", "ω+2", "ω", "10^9", "5", "1"];
    let [long, short] = rng.choose_multiple(0..LENGTHS.len(), 2)[..] else { unreachable!() };
    let (long, short) = (LENGTHS[long.min(short)], LENGTHS[long.max(short)]);
    match rng.u8(..4) {
        0 => format!("(1×({long}) ∪ ({short})×1)"),
        1 => format!("(({long})×2)"),
        _ => format!("[{long}, {short}]"),
    }
}

#[test]
fn the_winning_moves_of_an_infinite_sum_are_those_that_leave_the_value_0() {
    let calculator = &mut calculator(60);
    run(calculator, "let stops = (0..7) ∪ {10^9-1} ∪ {a+n : a in {ω, ω·2, ω²}, n in 0..3}");
    run(
        calculator,
        "let cells = {(a, b) : a in stops, b in stops where min(a, b) < 2 and a+b > 0}",
    );
    for seed in seeds(40) {
        let rng = &mut Rng::with_seed(seed);
        let text = format!("{} + {}", infinite(rng), infinite(rng));
        run(calculator, &format!("let p = {text}; let wins = moves(p)"));
        let tried = "{m in {summand(k, c) : k in 1..2, c in cells} : m in p}";
        for claim in [
            "forall m in wins ∪ TRIED: m in wins ∩ wins iff grundy(bite(p, m)) = 0",
            "if wins = {} then grundy(p) = 0 else grundy(bite(p, move(p))) = 0",
        ] {
            assert_proved(calculator, &text, &claim.replace("TRIED", tried));
        }
    }
}

#[test]
fn the_calculator_wins_two_copies_of_a_game_that_it_cannot_solve() {
    for (seed, copy) in
        seeds(3).cartesian_product(["40×41", "9×10×11", "divisors(6^30·5)", "subsets(8)"])
    {
        let (rng, calculator) = (&mut Rng::with_seed(seed), &mut calculator(60));
        let mut game = Game::new(format!("({copy}) + ({copy})").parse::<Position>().unwrap());
        while game.winner().is_none() {
            let legal = run(calculator, &format!("legal({})", game.position()));
            let legal = legal[0]["value"].as_str().unwrap().trim_end_matches('}');
            let bite = rng.choice(legal.split("summand").skip(1).collect_vec()).unwrap();
            let line = format!("summand{}", bite.trim_end_matches(", "));
            assert_eq!(calculator.respond(&mut game, &line).next(), Next::OwnMove, "{line}");
            let reply = calculator.make_own_move(&mut game).text(&game);
            assert!(!reply.contains("guessing"), "{reply}");
        }
        assert_eq!(game.winner(), Some(Participant::Calculator));
    }
}

#[test]
fn a_large_poset_keeps_to_the_limits() {
    let large = "let p = poset(1..120, {(a, b) : a in 1..120, b in 1..120 where mod(a, b) = 0})";
    for (seconds, memory, limit) in [(1, 1 << 30, "time limit"), (600, 1 << 18, "memory limit")] {
        let calculator = &mut calculator(seconds);
        calculator.run(large);
        calculator.solver().limits.memory = memory;
        let answer = &run(calculator, "grundy(p)")[0];
        assert!(answer["reason"].as_str().is_some_and(|it| it.contains(limit)), "{answer}");
    }
}

//! The game played straight from its rules, and complexes to play it on, for tests.

use itertools::Itertools;

use super::Grundy;
use crate::position::complex::{Complex, Face};
use crate::search::plain::{PlainSolver, Position};

/// The plain solver for the subcomplexes of one complex.
pub struct Plain(PlainSolver<Face>);

impl Plain {
    pub fn within(complex: &Complex) -> Self {
        let removes = |a: &Face, b: &Face| a.vertices().iter().all(|v| b.vertices().contains(v));
        Self(PlainSolver::new(complex.faces(128).unwrap(), 0, removes).unwrap())
    }

    pub fn value(&mut self, complex: &Complex) -> Grundy {
        self.0.grundy(self.position(complex))
    }

    /// The bites that leave this value, in rising order.
    pub fn moves_to(&mut self, complex: &Complex, value: Grundy) -> Vec<Face> {
        self.0.moves_to(self.position(complex), value)
    }

    fn position(&self, complex: &Complex) -> Position {
        self.0.select(|face| complex.contains(face))
    }
}

/// Checks all 7,580 complexes on up to five points, and seeded random ones on six to ten.
pub fn for_each_sample(mut check: impl FnMut(&Complex, &mut Plain)) {
    let mut plain = Plain::within(&Complex::skeleton(5, 5).unwrap());
    let positions = plain.0.positions(usize::MAX).unwrap();
    assert_eq!(positions.len(), 7_580);
    for position in positions {
        check(&Complex::new(plain.0.elements(position).cloned()).unwrap(), &mut plain);
    }
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..150 {
        let complex = random(&mut rng);
        check(&complex, &mut Plain::within(&complex));
    }
}

/// A complex small enough to play plainly. Half of them are given a symmetry of order two.
fn random(rng: &mut fastrand::Rng) -> Complex {
    let n = rng.usize(6..=10);
    let labels = rng.choose_multiple(0..40, n);
    let mut mirror = (0..n).collect_vec();
    if rng.bool() {
        let mut order = mirror.clone();
        rng.shuffle(&mut order);
        order.chunks_exact(2).take(rng.usize(1..=5)).for_each(|pair| mirror.swap(pair[0], pair[1]));
    }
    let mut complex = Complex::new([]).unwrap();
    loop {
        let size = [2, 2, 2, 2, 3, 3, 4][rng.usize(..7)];
        let face = rng.choose_multiple(0..n, size);
        let image = Face::of(face.iter().map(|&v| labels[mirror[v]]));
        let both = Complex::new([Face::of(face.iter().map(|&v| labels[v])), image]).unwrap();
        let larger = complex.union(&both).unwrap();
        match (larger.faces(23), complex.faces(16)) {
            (Some(_), _) => complex = larger,
            (None, None) => return complex,
            (None, Some(_)) => {}
        }
    }
}

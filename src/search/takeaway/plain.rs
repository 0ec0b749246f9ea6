//! The game played straight from its rules, and complexes to play it on, for tests.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::Grundy;
use crate::position::complex::{Complex, Face};

/// A memoised mex over the subcomplexes of one complex, with no symmetry and no reduction.
pub struct Plain {
    faces: Vec<Face>,
    /// For each face, a bit for each face that holds it.
    above: Vec<u128>,
    values: FxHashMap<u128, Grundy>,
}

impl Plain {
    pub fn within(complex: &Complex) -> Self {
        let faces = complex.faces(128).unwrap();
        let holds = |a: &Face, b: &Face| b.vertices().iter().all(|v| a.vertices().contains(v));
        let above = |face| faces.iter().positions(|other| holds(other, face)).map(|i| 1 << i).sum();
        Self { above: faces.iter().map(above).collect(), faces, values: FxHashMap::default() }
    }

    pub fn value(&mut self, complex: &Complex) -> Grundy {
        self.mex(self.present(complex))
    }

    /// The bites that leave this value, in rising order.
    pub fn moves_to(&mut self, complex: &Complex, value: Grundy) -> Vec<Face> {
        let present = self.present(complex);
        let legal = (0..self.faces.len()).filter(|i| present >> i & 1 == 1);
        let moves = legal.filter(|&i| self.mex(present & !self.above[i]) == value).collect_vec();
        moves.into_iter().map(|i| self.faces[i].clone()).collect()
    }

    fn present(&self, complex: &Complex) -> u128 {
        self.faces.iter().positions(|face| complex.contains(face)).map(|i| 1 << i).sum()
    }

    fn mex(&mut self, present: u128) -> Grundy {
        if let Some(&value) = self.values.get(&present) {
            return value;
        }
        let legal = (0..self.faces.len()).filter(|i| present >> i & 1 == 1);
        let seen = legal.fold(0_u128, |seen, i| seen | 1 << self.mex(present & !self.above[i]));
        let value = seen.trailing_ones() as Grundy;
        self.values.insert(present, value);
        value
    }
}

/// Checks all 7,580 complexes on up to five points, and seeded random ones on six to ten.
pub fn for_each_sample(mut check: impl FnMut(&Complex, &mut Plain)) {
    let simplex = Complex::skeleton(5, 5).unwrap();
    let mut plain = Plain::within(&simplex);
    plain.value(&simplex);
    for present in plain.values.keys().copied().sorted().collect_vec() {
        let faces = plain.faces.iter().enumerate().filter(|(i, _)| present >> i & 1 == 1);
        check(&Complex::new(faces.map(|(_, face)| face.clone())).unwrap(), &mut plain);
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

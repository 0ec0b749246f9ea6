//! Functions that build positions.

use itertools::Itertools;

use super::definition::{Call, Definition};
use crate::language::Halt;
use crate::language::operand::{Operand, complex_fault, illegal_move};
use crate::language::value::{Kind, Value};
use crate::position::{Complex, ComplexError};

pub static BITE: Definition = Definition {
    signature: "bite(p, move, ...)",
    summary: "The position after these moves, such as cells of a board or faces of a complex.",
    example: ("bite(3×5, (1, 2), (0, 4))", "[4, 2, 2]"),
    arity: 1..=usize::MAX,
    apply: |_, call| {
        let (position, bites) = (call[0].position()?, &call[1..]);
        let moves = bites.iter().map_while(|bite| bite.move_in(position).ok()).collect_vec();
        let after = (position.bite_all(&moves))
            .map_err(|(index, fault)| illegal_move(bites[index].span, fault))?;
        if let Some(no_move) = bites.get(moves.len()) {
            no_move.move_in(position)?;
        }
        Ok(Value::Position(after))
    },
};

pub static COMPLEX: Definition = Definition {
    signature: "complex(face, ...) or complex(s)",
    summary: "The simplicial complex with these faces, or this set of faces, and all their subsets.",
    example: ("count(legal(complex({1, 2, 3}, {3, 4})))", "9"),
    arity: 0..=usize::MAX,
    apply: |_, call| {
        let is_a_set_of_faces = |only: &Operand| match only.value.kind() {
            Kind::Set(member) => member.is_none_or(|member| matches!(*member, Kind::Set(_))),
            _ => false,
        };
        let faces: Vec<_> = match &call[..] {
            [only] if is_a_set_of_faces(only) => {
                let face = |value| Operand { value, span: only.span }.face();
                only.set()?.iter().map(face).try_collect()?
            }
            faces => faces.iter().map(Operand::face).try_collect()?,
        };
        built(call, Complex::new(faces))
    },
};

pub static SUBSETS: Definition = Definition {
    signature: "subsets(n) or subsets(n, k)",
    summary: "Subset Takeaway: the proper non-empty subsets of ${1..n}$, or the non-empty ones of size at most $k$.",
    example: ("winner(subsets(4))", "second"),
    arity: 1..=2,
    apply: |_, call| match &call[..] {
        [n, k] => built(call, Complex::skeleton(n.number()?, k.number()?)),
        _ => built(call, Complex::boundary(call[0].number()?)),
    },
};

pub static PATH: Definition = Definition {
    signature: "path(n)",
    summary: "The path on the vertices 1 to $n$.",
    example: ("path(3) = complex({1, 2}, {2, 3})", "true"),
    arity: 1..=1,
    apply: |_, call| built(call, Complex::path(call[0].number()?)),
};

pub static CYCLE: Definition = Definition {
    signature: "cycle(n)",
    summary: "The cycle on the vertices 1 to $n$.",
    example: ("cycle(3) = subsets(3)", "true"),
    arity: 1..=1,
    apply: |_, call| built(call, Complex::cycle(call[0].number()?)),
};

pub static WHEEL: Definition = Definition {
    signature: "wheel(n)",
    summary: "The cycle on 1 to $n$, with a hub $n+1$ joined to each of its vertices.",
    example: ("wheel(3) = complete(4)", "true"),
    arity: 1..=1,
    apply: |_, call| built(call, Complex::wheel(call[0].number()?)),
};

pub static COMPLETE: Definition = Definition {
    signature: "complete(n) or complete(a, b, ...)",
    summary: "The complete graph on $n$ vertices, or the complete multipartite graph with parts of these sizes.",
    example: ("grundy(complete(50))", "2"),
    arity: 1..=usize::MAX,
    apply: |_, call| match call.iter().map(Operand::number).collect::<Result<Vec<_>, _>>()?[..] {
        [n] => built(call, Complex::complete(n)),
        ref parts => built(call, Complex::complete_multipartite(parts)),
    },
};

fn built(call: &Call, complex: Result<Complex, ComplexError>) -> Result<Value, Halt> {
    Ok(Value::Position(complex.map_err(|fault| complex_fault(call.span, fault))?.into()))
}

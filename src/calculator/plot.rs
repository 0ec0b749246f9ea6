//! The `plot` statement: points as data, with no layout.

use std::collections::BTreeMap;

use super::table::Summary;
use crate::language::comprehension::{Row, each_row, instance};
use crate::language::evaluator::Evaluator;
use crate::language::judgement::{Evaluation, in_instance};
use crate::language::operand::Operand;
use crate::language::syntax::{Comprehension, Form};
use crate::language::value::{Kind, Value};
use crate::language::{Error, Halt, Span};
use crate::proof::message;

const MAX_POINTS: usize = 10_000_000;

#[derive(Clone, Debug)]
pub struct Plot {
    /// X, Y and perhaps the colour. They are equally long.
    pub series: Vec<Series>,
    /// Whether the points are the cells of a grid.
    pub is_grid: bool,
    pub summary: Summary,
}

/// One coordinate of every point.
#[derive(Clone, Debug, Default)]
pub struct Series {
    /// A variable or an expression, as it was written.
    pub label: String,
    pub is_variable: bool,
    pub coordinates: Vec<PlotValue>,
    /// The values that are not small numbers, each once.
    pub others: Vec<Value>,
    /// The places in `others`, in the order of their values.
    pub ascending: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlotValue {
    Number(u64),
    /// A place in [`Series::others`].
    Other(usize),
    Unknown,
}

impl Series {
    pub fn value(&self, coordinate: PlotValue) -> Option<Value> {
        match coordinate {
            PlotValue::Number(n) => Some(Value::Ordinal(n.into())),
            PlotValue::Other(index) => Some(self.others[index].clone()),
            PlotValue::Unknown => None,
        }
    }
}

/// A series as it grows.
struct SeriesBuilder<'a> {
    series: Series,
    span: &'a Span,
    places: BTreeMap<Value, usize>,
}

impl<'a> SeriesBuilder<'a> {
    fn new(label: &str, is_variable: bool, span: &'a Span) -> Self {
        let series = Series { label: label.to_owned(), is_variable, ..Series::default() };
        Self { series, span, places: BTreeMap::new() }
    }

    fn finish(self) -> Series {
        Series { ascending: self.places.into_values().collect(), ..self.series }
    }

    fn coordinate(&mut self, value: Option<&Value>, is_axis: bool) -> Result<PlotValue, Halt> {
        let value = match value {
            None | Some(Value::AtLeast(_)) => return Ok(PlotValue::Unknown),
            Some(Value::Ordinal(n)) if let Some(n) = n.to_u64() => {
                return Ok(PlotValue::Number(n));
            }
            Some(value) => value,
        };
        if is_axis && matches!(value.kind(), Kind::Cell(_) | Kind::Set(_)) {
            let help = message!(
                "`c[1]` is the column of a cell, and `c in S` as a binder gives a point for each member"
            );
            let operand = Operand { value: value.clone(), span: self.span };
            return Err(operand.instead_of("a value for an axis").help(help).into());
        }
        if !self.places.contains_key(value) {
            value.prepare_to_print()?;
            self.places.insert(value.clone(), self.series.others.len());
            self.series.others.push(value.clone());
        }
        Ok(PlotValue::Other(self.places[value]))
    }
}

pub(super) fn plot(evaluator: &mut Evaluator<'_>, whole: &Comprehension) -> Result<Plot, Halt> {
    // With one value, the binders are the axes.
    let axes = match (&whole.binders[..], &whole.values[..]) {
        (axes @ ([_] | [_, _]), [_]) => axes,
        (_, [_, _] | [_, _, _]) => &[],
        (_, values) => {
            let error = Error::new(
                &values[values.len() - 1].span,
                message!("a plot has two axes, and at most a colour"),
            );
            let help = message!(
                "give X and Y, and perhaps a colour; one value will do for one or two binders"
            );
            return Err(error.help(help).into());
        }
    };
    let variables = axes.iter().map(|binder| SeriesBuilder::new(&binder.name, true, &binder.span));
    let expressions = whole.values.iter().map(|expr| {
        SeriesBuilder::new(expr.span.text(), matches!(expr.form, Form::Name(_)), &expr.span)
    });
    let mut all: Vec<_> = variables.chain(expressions).collect();
    let (budget, mut summary) = (evaluator.budget().clone(), Summary::default());
    let ending = each_row(evaluator, whole, &mut |Row { at, values }| {
        let cells = values.unwrap_or_else(|unknown| vec![Ok(unknown.into())]);
        for cell in &cells {
            summary.add(cell, || instance(at));
        }
        let cells: Vec<Evaluation> = cells.into_iter().collect::<Result<_, _>>()?;
        let mut point = [PlotValue::Unknown; 3];
        for (index, builder) in all.iter_mut().enumerate() {
            let value = match index.checked_sub(axes.len()) {
                None => at.get(index).map(|(_, value)| value),
                Some(index) => cells.get(index).and_then(|cell| cell.value.as_ref().ok()),
            };
            point[index] = builder.coordinate(value, index < 2).map_err(|halt| match halt {
                Halt::Error(error) => in_instance(error, &instance(at)).into(),
                unknown @ Halt::Unknown(_) => unknown,
            })?;
        }
        all.iter_mut().zip(point).for_each(|(it, own)| it.series.coordinates.push(own));
        let points = all[0].series.coordinates.len();
        if points > MAX_POINTS {
            let limit = "too large: the limit for a plot is 10,000,000 points";
            return Err(Error::limit(&whole.ranges(), &limit).into());
        }
        if points.is_multiple_of(1 << 10) {
            // While a vector grows, its old and its new buffer are both allocated.
            budget.reserve((points * all.len() * size_of::<PlotValue>()) as u64)?;
        }
        Ok(())
    });
    let is_placed =
        |it: &SeriesBuilder| it.series.coordinates.iter().any(|&x| x != PlotValue::Unknown);
    match ending {
        Err(Halt::Unknown(unknown)) if is_placed(&all[0]) => summary.cut_short = Some(unknown),
        Ok(())
            if !is_placed(&all[0])
                && let Some(doubt) = summary.doubts.first() =>
        {
            return Err(doubt.reason.clone().into());
        }
        ending => ending?,
    }
    summary.rest_on(evaluator.context.basis());
    let series = all.into_iter().map(SeriesBuilder::finish).collect();
    Ok(Plot { series, is_grid: axes.len() == 2, summary })
}

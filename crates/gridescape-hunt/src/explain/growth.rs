//! How a program's time or memory grows, and with what.

use anyhow::Result;
use gridescape::{Feature, Message, message};
use gridescape_design::cases::{Size, Spec};
use gridescape_problems::Case;

use super::cause::count_of;
use super::curve::{Curve, MEBIBYTE, Meter};
use super::variants;
use crate::limits::RunLimits;
use crate::tester::{Deadline, Failure, Tester};

/// What fails on fewer cells than this is stuck, not slow.
const FEWEST_CELLS: usize = 30;
/// The powers of the number of cells below which a cost is taken to grow so.
const LINEAR: f64 = 1.4;
const POLYNOMIAL: f64 = 3.2;

pub fn describe(
    tester: &Tester<'_>,
    failure: &Failure,
    deadline: Deadline,
) -> Result<Option<Message>> {
    if failure.test.cells() < FEWEST_CELLS {
        return Ok(None);
    }
    Curve::find(tester, failure, deadline, |curve| {
        let driver = find_driver(tester.spec, &curve.meter, &curve.top().1)?;
        Ok(driver.or_else(|| describe_curve(&curve, failure, tester.settings.limits)))
    })
}

fn describe_curve(curve: &Curve<'_>, failure: &Failure, limits: RunLimits) -> Option<Message> {
    let (meter, power, (high, large)) = (&curve.meter, curve.power(), curve.top());
    let readings = Message::series(curve.points.iter().map(|(cost, case)| {
        let (cost, Size { width, height, .. }) = (spell(meter, meter.base + cost), Size::of(case));
        message!("growth-point", "{cost} at {width}×{height}", cost, width, height)
    }));
    // The failing run was ended there, so it needs at least so much.
    let least = match meter.is_memory {
        true => limits.memory as f64 / MEBIBYTE,
        false => limits.cutoff().as_secs_f64(),
    };
    let for_a_cell = high / large.board.area() as f64;
    let is_enough = meter.base + for_a_cell * failure.test.cells() as f64 >= least * 0.7;
    let law = match power {
        ..LINEAR if !is_enough => return None,
        ..LINEAR if meter.is_memory => message!(
            "growth-bytes",
            "It holds too much, about {bytes} bytes a cell. Would a smaller type or a plain array do?",
            bytes = (for_a_cell * MEBIBYTE).round() as u64
        ),
        ..LINEAR => message!(
            "growth-linear",
            "That is about in step with the number of cells. Is too much done for each one?"
        ),
        ..POLYNOMIAL if meter.is_memory => message!(
            "growth-copies",
            "That is faster than the number of cells. Is a route or a table copied for each cell, or \
             is a cell queued many times?"
        ),
        ..POLYNOMIAL => message!(
            "growth-power",
            "That is faster than the number of cells, which one search keeps in step with. Are the \
             visited cells looked up in a list, or is the map gone through again and again?"
        ),
        _ => message!(
            "growth-exponential",
            "That is far faster than the number of cells. Are cells marked when they enter the queue, \
             do they stay marked, and are ties left out?"
        ),
    };
    let name = name(meter);
    Some(message!(
        "pattern-growth",
        "Its {name} grows with the map: {readings}. {law}",
        name,
        readings,
        law
    ))
}

fn name(meter: &Meter<'_>) -> Message {
    match meter.is_memory {
        true => message!("growth-memory", "memory"),
        false => message!("growth-time", "time"),
    }
}

fn spell(meter: &Meter<'_>, reading: f64) -> Message {
    match meter.is_memory {
        true => Message::verbatim(format!("{reading:.1} MiB")),
        false => message!("growth-seconds", "{time} s", time = format!("{reading:.2}")),
    }
}

/// Looks for something in `case` that halves the cost when three quarters of it are taken away.
fn find_driver(spec: &Spec, meter: &Meter<'_>, case: &Case) -> Result<Option<Message>> {
    const FEWEST: u64 = 8;
    let is_sought = |&it: &u8| spec.carries(it, &Feature::Fire) || spec.is_item(it);
    let by_symbol = spec.symbols().filter(is_sought).map(|symbol| {
        let question = match spec.is_item(symbol) {
            true => message!("ask-orders", "Does it search again for each order of them?"),
            false => {
                message!("ask-each", "Does it search once for each, and not from all at once?")
            }
        };
        let count = case.board.find_all(symbol).count() as u64;
        (count_of(spec, symbol), count, variants::thinned(case.clone(), symbol, 4), question)
    });
    let by_number = spec.numbers.iter().enumerate().map(|(index, number)| {
        let mut lowered = case.clone();
        lowered.numbers[index] = case.numbers[index].div_ceil(4);
        let question =
            message!("ask-states", "Does it keep states that a better one makes needless?");
        (number.name.clone().into(), case.numbers[index], lowered, question)
    });
    for (what, many, lighter, question) in by_symbol.chain(by_number).filter(|it| it.1 >= FEWEST) {
        if let Some((more, less)) = halving(meter, case, &lighter)? {
            return Ok(Some(message!(
                "pattern-driver",
                "Its {name} grows with {what}: on one map it is {more} at {many}, and {less} at {few}. {question}",
                name = name(meter),
                what,
                many,
                few = many.div_ceil(4),
                more = spell(meter, more),
                less = spell(meter, less),
                question
            )));
        }
    }
    Ok(None)
}

/// The readings of both, once two of three pairs of runs show that `lighter` halves the cost.
/// A machine's speed drifts, so only runs that follow each other are compared.
fn halving(meter: &Meter<'_>, case: &Case, lighter: &Case) -> Result<Option<(f64, f64)>> {
    let mut previous = Vec::new();
    loop {
        let pair = meter.reading(case)?.zip(meter.reading(lighter)?);
        let halved = pair.filter(|(more, less)| less - meter.base <= (more - meter.base) / 2.0);
        if previous.contains(&halved.is_some()) {
            return Ok(halved);
        }
        previous.push(halved.is_some());
    }
}

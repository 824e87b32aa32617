use dashu_ratio::RBig;
use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn number(text: &str) -> Number {
    Number::parse(text).unwrap()
}

#[test]
fn numbers_print_exactly() {
    let cases = [
        ("+1.50", "1.5"),
        ("-.5", "-0.5"),
        ("1e-3", "0.001"),
        ("2/6", "1/3"),
        ("1/8", "0.125"),
        ("-0", "0"),
        ("12e20", "1200000000000000000000"),
    ];
    for (typed, printed) in cases {
        assert_eq!(number(typed).to_string(), printed);
    }
}

#[test]
fn numbers_keep_to_their_limits() {
    assert_eq!(Number::parse("1e1001"), Err(NumberError::ExponentTooLarge));
    assert_eq!(Number::parse("1e99999999999999999999"), Err(NumberError::ExponentTooLarge));
    assert_eq!(Number::parse(&"7".repeat(101)), Err(NumberError::TooManyDigits));
    assert_eq!(
        Number::parse(&format!("1{}", "0".repeat(5000))),
        Err(NumberError::ExponentTooLarge)
    );
    assert_eq!(Number::parse("1/0"), Err(NumberError::DivisionByZero));
    assert_eq!(Number::parse(&number("1e-1000").to_string()), Ok(number("1e-1000")));
}

#[test]
fn a_thousand_typed_points_lie_on_their_line() {
    let line = Shape::line(
        &Polynomial::y()
            .minus(Polynomial::x().times(&Polynomial::constant(3.into())).unwrap())
            .unwrap(),
    )
    .unwrap();
    let hundredths = |k: u32| number(&format!("{}.{:02}", k / 100, k % 100));
    assert!(
        (1..=1000)
            .all(|k| line.side_of(&Point { x: hundredths(k), y: hundredths(3 * k) }) == Side::On)
    );
}

/// Decimals of every size up to the edge of a machine integer.
pub(super) fn any_number() -> impl Strategy<Value = Number> {
    (any::<i64>(), 0..64_u32, 0..=18_u8)
        .prop_map(|(units, shift, places)| Number::Decimal { units: units >> shift, places })
}

proptest! {
    #![proptest_config(seeded(2000))]

    /// The constant is chosen to put the point on the boundary, or a hair to one side.
    #[test]
    fn machine_arithmetic_never_changes_an_answer(
        x in any_number(),
        y in any_number(),
        terms in prop::collection::vec((0..3_u64, 0..3_u64, any::<i64>(), 0..64_u32), 1..4),
        is_linear: bool,
        constant in prop_oneof![any_number().prop_map(Some), Just(None)],
        nudge in -1..=1_i8,
    ) {
        let (mut polynomial, mut value) = (Polynomial::default(), RBig::ZERO);
        for (i, j, coefficient, shift) in terms {
            let (i, j) = if is_linear { (i % 2, 1 - i % 2) } else { (i, j) };
            let coefficient = RBig::from(coefficient >> shift);
            value += &coefficient * x.ratio().pow(i as _) * y.ratio().pow(j as _);
            let powers = Polynomial::x().power(i).unwrap().times(&Polynomial::y().power(j).unwrap()).unwrap();
            polynomial = polynomial.plus(powers.times(&Polynomial::constant(coefficient)).unwrap()).unwrap();
        }
        let constant = constant.map_or(RBig::from(nudge) * number("1e-18").ratio() - &value, |constant| constant.ratio());
        let form = form::Form::new(&polynomial.plus(Polynomial::constant(constant.clone())).unwrap()).unwrap();
        prop_assert_eq!(form.sign_at(&Point { x, y }), (value + constant).cmp(&RBig::ZERO));
    }

    #[test]
    fn numbers_read_back_as_they_print(top in any_number(), bottom in any_number()) {
        prop_assert_eq!(Number::parse(&top.to_string()), Ok(top.clone()));
        if let Ok(quotient) = Number::parse(&format!("{top}/{bottom}")) {
            prop_assert_eq!(Number::parse_saved(&quotient.to_string()), Ok(quotient));
        }
    }
}

/// Even-odd by plain rationals, an edge at a time.
fn side_by_hand(ring: &[Point], point: &Point) -> Side {
    let (x, y, mut is_inside) = (point.x.ratio(), point.y.ratio(), false);
    for (a, b) in ring.iter().zip(ring.iter().cycle().skip(1)) {
        let [ax, ay, bx, by] = [&a.x, &a.y, &b.x, &b.y].map(Number::ratio);
        let is_in_line = (&bx - &ax) * (&y - &ay) == (&by - &ay) * (&x - &ax);
        if is_in_line
            && (&x - &ax) * (&x - &bx) <= RBig::ZERO
            && (&y - &ay) * (&y - &by) <= RBig::ZERO
        {
            return Side::On;
        }
        is_inside ^= (ay > y) != (by > y) && x < &ax + (&y - &ay) / (&by - &ay) * (&bx - &ax);
    }
    if is_inside { Side::First } else { Side::Last }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// On a small lattice, vertices, horizontal edges and points in line with them are all common.
    #[test]
    fn polygons_agree_with_plain_rationals(
        corners in prop::collection::vec((0..7_i32, 0..7_i32), 3..40),
        unit in prop::sample::select(vec!["0.1", "1/3", "1e-400", "7e300", "1e-17"]),
        origin in prop::sample::select(vec!["0", "-0.3", "123456789.1"]),
    ) {
        let at = |halves: i32| Number::from(number(origin).ratio() + number(unit).ratio() * RBig::from(halves) / RBig::from(2));
        let ring: Vec<Point> = corners.iter().map(|&(x, y)| Point { x: at(2 * x), y: at(2 * y) }).collect();
        if let Ok(shape) = Shape::polygon(vec![vec![ring.clone()]]) {
            for point in (-1..14).flat_map(|x| (-1..14).map(move |y| Point { x: at(x), y: at(y) })) {
                prop_assert_eq!(shape.side_of(&point), side_by_hand(&ring, &point), "{}", point);
            }
        }
    }
}

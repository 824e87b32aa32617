use dashu_ratio::RBig;
use proptest::prelude::*;

use super::homogeneous_form::HomogeneousForm;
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
    assert_eq!(Number::parse("1/0"), Err(NumberError::DivisionByZero));

    let many_zeros = format!("1{}", "0".repeat(5000));
    assert_eq!(Number::parse(&many_zeros), Err(NumberError::ExponentTooLarge));

    let smallest = number("1e-1000");
    assert_eq!(Number::parse(&smallest.to_string()), Ok(smallest));
}

#[test]
fn a_thousand_typed_points_lie_on_their_line() {
    let three_x = Polynomial::x().times(&Polynomial::constant(3.into())).unwrap();
    let line = Shape::line(&Polynomial::y().minus(three_x).unwrap()).unwrap();
    let hundredths = |count: u32| number(&format!("{}.{:02}", count / 100, count % 100));
    for count in 1..=1000 {
        let point = Point { x: hundredths(count), y: hundredths(3 * count) };
        assert_eq!(line.side_of(&point), Side::On, "{point}");
    }
}

/// Integers of every length up to the edge of an `i64`, with short ones as likely as long.
fn any_integer() -> impl Strategy<Value = i64> {
    (any::<i64>(), 0..i64::BITS).prop_map(|(bits, shift)| bits >> shift)
}

fn any_decimal() -> impl Strategy<Value = Number> {
    (any_integer(), 0..=18_u8).prop_map(|(units, places)| Number::Decimal { units, places })
}

/// One term of a polynomial, which can be evaluated without the code under test.
#[derive(Debug, Clone)]
struct PlainTerm {
    coefficient: i64,
    x_power: u8,
    y_power: u8,
}

impl PlainTerm {
    fn value_at(&self, point: &Point) -> RBig {
        RBig::from(self.coefficient)
            * point.x.ratio().pow(self.x_power.into())
            * point.y.ratio().pow(self.y_power.into())
    }

    fn to_polynomial(&self) -> Polynomial {
        let coefficient = Polynomial::constant(self.coefficient.into());
        let x = Polynomial::x().power(self.x_power.into()).unwrap();
        let y = Polynomial::y().power(self.y_power.into()).unwrap();
        coefficient.times(&x).unwrap().times(&y).unwrap()
    }
}

/// A few terms. Half the time they are all linear, as lines have a fast path of their own.
fn any_terms() -> impl Strategy<Value = Vec<PlainTerm>> {
    let linear = (any_integer(), 0..=1_u8).prop_map(|(coefficient, x_power)| PlainTerm {
        coefficient,
        x_power,
        y_power: 1 - x_power,
    });
    let general = (any_integer(), 0..=2_u8, 0..=2_u8)
        .prop_map(|(coefficient, x_power, y_power)| PlainTerm { coefficient, x_power, y_power });
    prop_oneof![prop::collection::vec(linear, 1..4), prop::collection::vec(general, 1..4)]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn machine_arithmetic_never_changes_an_answer(
        x in any_decimal(),
        y in any_decimal(),
        terms in any_terms(),
        random_constant in prop::option::of(any_decimal()),
        nudge in -1..=1_i8,
    ) {
        let point = Point { x, y };
        let mut polynomial = Polynomial::default();
        let mut value = RBig::ZERO;
        for term in terms {
            polynomial = polynomial.plus(term.to_polynomial()).unwrap();
            value += term.value_at(&point);
        }
        let constant = match random_constant {
            Some(constant) => constant.ratio(),
            // This puts the point on the boundary, or a hair to one side of it.
            None => RBig::from(nudge) * number("1e-18").ratio() - &value,
        };
        polynomial = polynomial.plus(Polynomial::constant(constant.clone())).unwrap();
        value += constant;

        let form = HomogeneousForm::new(&polynomial).unwrap();
        prop_assert_eq!(form.sign_at(&point), value.cmp(&RBig::ZERO));
    }

    #[test]
    fn numbers_read_back_as_they_print(numerator in any_decimal(), denominator in any_decimal()) {
        prop_assert_eq!(Number::parse(&numerator.to_string()), Ok(numerator.clone()));
        if let Ok(quotient) = Number::parse(&format!("{numerator}/{denominator}")) {
            prop_assert_eq!(Number::parse_saved(&quotient.to_string()), Ok(quotient));
        }
    }
}

/// Classifies a point by the crossing number, an edge at a time and in plain rationals.
fn side_by_brute_force(ring: &[Point], point: &Point) -> Side {
    let x = point.x.ratio();
    let y = point.y.ratio();
    let mut is_inside = false;
    for (a, b) in ring.iter().zip(ring.iter().cycle().skip(1)) {
        let [ax, ay, bx, by] = [&a.x, &a.y, &b.x, &b.y].map(Number::ratio);
        let is_in_line = (&bx - &ax) * (&y - &ay) == (&by - &ay) * (&x - &ax);
        if is_in_line && is_between(&x, &ax, &bx) && is_between(&y, &ay, &by) {
            return Side::On;
        }
        let passes_through_height = (ay > y) != (by > y);
        if passes_through_height {
            let crossing_x = &ax + (&y - &ay) / (&by - &ay) * (&bx - &ax);
            if x < crossing_x {
                is_inside = !is_inside;
            }
        }
    }
    if is_inside { Side::First } else { Side::Last }
}

fn is_between(value: &RBig, a: &RBig, b: &RBig) -> bool {
    a.min(b) <= value && value <= a.max(b)
}

/// A square lattice that has been scaled and moved, to make its coordinates awkward to round.
struct Lattice {
    origin: RBig,
    half_unit: RBig,
}

impl Lattice {
    fn new(origin: &str, unit: &str) -> Self {
        Self { origin: number(origin).ratio(), half_unit: number(unit).ratio() / RBig::from(2) }
    }

    /// Returns the point so many half units across and up from the origin.
    fn point(&self, across: i32, up: i32) -> Point {
        let coordinate = |halves| Number::from(&self.origin + &self.half_unit * RBig::from(halves));
        Point { x: coordinate(across), y: coordinate(up) }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// On a small lattice, vertices, level edges and points in line with them are all common.
    #[test]
    fn polygons_agree_with_plain_rationals(
        corners in prop::collection::vec((0..7_i32, 0..7_i32), 3..40),
        unit in prop::sample::select(vec!["0.1", "1/3", "1e-400", "7e300", "1e-17"]),
        origin in prop::sample::select(vec!["0", "-0.3", "123456789.1"]),
    ) {
        let lattice = Lattice::new(origin, unit);
        let ring: Vec<Point> = corners.iter().map(|&(x, y)| lattice.point(2 * x, 2 * y)).collect();
        let Ok(shape) = Shape::polygon(vec![vec![ring.clone()]]) else {
            return Err(TestCaseError::reject("the corners are all in line"));
        };
        for across in -1..14 {
            for up in -1..14 {
                let point = lattice.point(across, up);
                let expected = side_by_brute_force(&ring, &point);
                prop_assert_eq!(shape.side_of(&point), expected, "{}", point);
            }
        }
    }
}

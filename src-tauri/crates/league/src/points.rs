use std::fmt;
use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Sub, SubAssign};

use num_rational::Ratio;

/// League points, as an exact fraction: three thirds are level with one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(Ratio<i128>);

impl Points {
    const THOUSANDTHS: f64 = 1000.0;
    const LARGEST_TYPED: f64 = 1_000_000.0;

    pub fn whole(points: i64) -> Self {
        Self(Ratio::from_integer(points.into()))
    }

    /// The decimal that somebody typed, so that 0.1 is one tenth and not the nearest float.
    pub fn typed(decimal: f64) -> Self {
        let bounded = decimal.clamp(-Self::LARGEST_TYPED, Self::LARGEST_TYPED);
        let thousandths = (bounded * Self::THOUSANDTHS).round();
        Self(Ratio::new(thousandths as i128, Self::THOUSANDTHS as i128))
    }

    /// Whether [`Points::typed`] keeps this decimal as it is.
    pub fn can_hold(decimal: f64) -> bool {
        Self::typed(decimal).to_f64() == decimal
    }

    pub fn to_f64(self) -> f64 {
        *self.0.numer() as f64 / *self.0.denom() as f64
    }

    /// As a whole number that keeps equal differences equal, whatever a table of up to eight gives.
    pub(crate) fn in_small_parts(self) -> i64 {
        const PARTS: i128 = 840 * 1000;
        let parts = (self.0 * PARTS).round().to_integer();
        parts.clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    /// For showing only. Halves round away from zero, as they do on paper.
    pub fn rounded(self, decimals: u32) -> f64 {
        let scale = 10_i128.pow(decimals);
        (self.0 * scale).round().to_integer() as f64 / scale as f64
    }
}

/// Exactly: as a decimal where there is a short one, and otherwise as in `6 2/3`.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (numerator, denominator) = (*self.0.numer(), *self.0.denom());
        if 10_000 % denominator == 0 {
            return write!(f, "{}", self.to_f64());
        }
        match numerator / denominator {
            0 => write!(f, "{numerator}/{denominator}"),
            whole => write!(f, "{whole} {}/{denominator}", numerator.abs() % denominator),
        }
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl SubAssign for Points {
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}

impl Div<usize> for Points {
    type Output = Self;

    fn div(self, shares: usize) -> Self {
        Self(self.0 / shares as i128)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

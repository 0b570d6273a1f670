//! One figure for each of several ends of a street. The ends all walk the same hands in the same order, so
//! doing them side by side lets the compiler use vector instructions.

use std::array::from_fn;
use std::ops::{Add, AddAssign, Mul, Sub};

pub const LANES: usize = 8;

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
pub struct Lanes(pub [f32; LANES]);

impl Lanes {
    pub const ZERO: Lanes = Lanes::all(0.0);

    #[inline(always)]
    pub const fn all(figure: f32) -> Lanes {
        Lanes([figure; LANES])
    }

    pub fn min(self, other: Lanes) -> Lanes {
        Lanes(from_fn(|lane| self.0[lane].min(other.0[lane])))
    }
}

macro_rules! lane_by_lane {
    ($name:ident, $method:ident) => {
        impl $name for Lanes {
            type Output = Lanes;

            #[inline(always)]
            fn $method(mut self, other: Lanes) -> Lanes {
                // Without link-time optimisation `from_fn` is not inlined, and is four times slower.
                for lane in 0..LANES {
                    self.0[lane] = self.0[lane].$method(other.0[lane]);
                }
                self
            }
        }
    };
}

lane_by_lane!(Add, add);
lane_by_lane!(Sub, sub);
lane_by_lane!(Mul, mul);

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Lanes) {
        *self = *self + other;
    }
}

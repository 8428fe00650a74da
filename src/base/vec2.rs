//! Points and directions.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// A point or a direction, in pixels. `x` grows to the right and `y` downwards.
///
/// Its trigonometry gives the same bits on every machine, which `f32::sin` does not. Use it in a
/// game's logic, so that replays stay true.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vec2 {
    /// Pixels to the right.
    pub x: f32,
    /// Pixels down.
    pub y: f32,
}

impl Vec2 {
    /// The origin, or no movement.
    pub const ZERO: Vec2 = Vec2::new(0.0, 0.0);

    /// The vector `x` to the right and `y` down.
    #[inline]
    pub const fn new(x: f32, y: f32) -> Self {
        Vec2 { x, y }
    }

    /// The vector with `value` on both axes.
    #[inline]
    pub const fn splat(value: f32) -> Self {
        Vec2::new(value, value)
    }

    /// The unit vector `radians` clockwise from the right: `x` is the cosine and `y` the sine.
    pub fn from_angle(radians: f32) -> Self {
        let (sin, cos) = libm::sincosf(radians);
        Vec2::new(cos, sin)
    }

    /// Radians clockwise from the right, from -π to π.
    pub fn angle(self) -> f32 {
        libm::atan2f(self.y, self.x)
    }

    /// How long it is.
    #[inline]
    pub fn length(self) -> f32 {
        self.length_squared().sqrt()
    }

    /// The square of its length, which is quicker to find.
    #[inline]
    pub fn length_squared(self) -> f32 {
        self.dot(self)
    }

    /// How far it is to `other`.
    #[inline]
    pub fn distance(self, other: Vec2) -> f32 {
        (other - self).length()
    }

    /// The dot product: positive when the two point the same way.
    #[inline]
    pub fn dot(self, other: Vec2) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The same direction with length 1, or zero if it has no direction.
    #[inline(always)]
    #[must_use]
    #[doc(alias = "normalize")]
    pub fn normalized(self) -> Vec2 {
        let squared = self.length_squared();
        // The bits of positive numbers are in the same order as they are, and quicker to compare.
        let usual = (1e-30_f32.to_bits()..1e30_f32.to_bits()).contains(&squared.to_bits());
        if usual { self / squared.sqrt() } else { self.normalized_at_extremes() }
    }

    /// The same as `== Vec2::ZERO`, in fewer steps.
    #[inline(always)]
    pub(crate) fn is_all_zeros(self) -> bool {
        (self.x.to_bits() | self.y.to_bits()) << 1 == 0
    }

    /// For vectors whose squared length is too large or too small for an `f32`.
    #[cold]
    fn normalized_at_extremes(self) -> Vec2 {
        let largest = self.x.abs().max(self.y.abs());
        if largest == 0.0 || !self.is_finite() {
            return Vec2::ZERO;
        }
        let scaled = self / largest;
        scaled / scaled.length()
    }

    /// The unit vector from here to `other`, or zero if they are the same point.
    #[inline(always)]
    pub fn toward(self, other: Vec2) -> Vec2 {
        (other - self).normalized()
    }

    /// The same vector, shortened if it is longer than `length`.
    #[inline]
    #[must_use]
    pub fn limited(self, length: f32) -> Vec2 {
        if self.length_squared() > length * length { self.normalized() * length } else { self }
    }

    /// Turned clockwise by `radians`.
    #[must_use]
    pub fn rotated(self, radians: f32) -> Vec2 {
        let turn = Vec2::from_angle(radians);
        self * turn.x + self.perpendicular() * turn.y
    }

    /// Turned clockwise by a right angle.
    #[inline]
    #[must_use]
    pub fn perpendicular(self) -> Vec2 {
        Vec2::new(-self.y, self.x)
    }

    /// The point `amount` of the way to `other`: 0 is here and 1 is there.
    #[inline]
    #[must_use]
    pub fn lerp(self, other: Vec2, amount: f32) -> Vec2 {
        self + (other - self) * amount
    }

    /// The smaller value on each axis.
    #[inline]
    #[must_use]
    pub fn min(self, other: Vec2) -> Vec2 {
        Vec2::new(if other.x < self.x { other.x } else { self.x }, if other.y < self.y { other.y } else { self.y })
    }

    /// The larger value on each axis.
    #[inline]
    #[must_use]
    pub fn max(self, other: Vec2) -> Vec2 {
        Vec2::new(if other.x > self.x { other.x } else { self.x }, if other.y > self.y { other.y } else { self.y })
    }

    /// Whether neither part is NaN or infinite.
    #[inline]
    pub fn is_finite(self) -> bool {
        self.x.is_finite() & self.y.is_finite()
    }
}

/// Implements an operator and its assigning form, axis by axis.
macro_rules! operator {
    ($op:ident::$method:ident, $assign:ident::$assign_method:ident, $other:ty, $spread:expr) => {
        impl $op<$other> for Vec2 {
            type Output = Vec2;

            #[inline]
            fn $method(self, other: $other) -> Vec2 {
                let other: Vec2 = $spread(other);
                Vec2::new(self.x.$method(other.x), self.y.$method(other.y))
            }
        }

        impl $assign<$other> for Vec2 {
            #[inline]
            fn $assign_method(&mut self, other: $other) {
                *self = (*self).$method(other);
            }
        }
    };
}

operator!(Add::add, AddAssign::add_assign, Vec2, std::convert::identity);
operator!(Sub::sub, SubAssign::sub_assign, Vec2, std::convert::identity);
operator!(Mul::mul, MulAssign::mul_assign, f32, Vec2::splat);
operator!(Div::div, DivAssign::div_assign, f32, Vec2::splat);

impl Mul<Vec2> for f32 {
    type Output = Vec2;

    #[inline]
    fn mul(self, vector: Vec2) -> Vec2 {
        vector * self
    }
}

impl Neg for Vec2 {
    type Output = Vec2;

    #[inline]
    fn neg(self) -> Vec2 {
        Vec2::new(-self.x, -self.y)
    }
}

impl std::iter::Sum for Vec2 {
    fn sum<I: Iterator<Item = Vec2>>(vectors: I) -> Vec2 {
        vectors.fold(Vec2::ZERO, Vec2::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_finite_direction_normalizes_to_length_one() {
        for scale in [1e-40, 1e-25, 1.0, 1e25, 5e37] {
            let unit = (Vec2::new(3.0, -4.0) * scale).normalized();
            assert!(unit.distance(Vec2::new(0.6, -0.8)) < 1e-4, "{scale}: {unit:?}");
        }
        assert_eq!(Vec2::ZERO.normalized(), Vec2::ZERO);
        assert_eq!(Vec2::new(f32::NAN, 1.0).normalized(), Vec2::ZERO);
    }

    #[test]
    fn turning_is_clockwise_on_a_screen() {
        let down = Vec2::new(1.0, 0.0).rotated(std::f32::consts::FRAC_PI_2);
        assert!(down.distance(Vec2::new(0.0, 1.0)) < 1e-6);
    }
}

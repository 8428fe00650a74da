//! Sorting and collecting with little code, for what is not done on every tick.
//!
//! Each use of one of std's sorts puts kilobytes into a game's web page, and so does each type of `BTreeMap` or
//! `BTreeSet` that is collected, since that sorts.

use std::cmp::Ordering;

/// Stable sorts that share one copy of the code. They allocate, and are slower than std's.
pub(crate) trait CompactSort<T> {
    /// As `sort_by`.
    fn compact_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// As `sort_by_key`.
    fn compact_sort_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.compact_sort_by(|a, b| key(a).cmp(&key(b)));
    }

    /// As `sort`.
    fn compact_sort(&mut self)
    where
        T: Ord,
    {
        self.compact_sort_by(T::cmp);
    }
}

impl<T> CompactSort<T> for [T] {
    fn compact_sort_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (index, other) in swaps(self.len(), &|a, b| compare(&self[a], &self[b])).into_iter().enumerate() {
            self.swap(index, other);
        }
    }
}

/// For each of `count` places in turn, the place to swap it with so that all end up sorted.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    for index in 0..count {
        // An item that began in an earlier place has been swapped away from there.
        while order[index] < index {
            order[index] = order[order[index]];
        }
    }
    order
}

/// Collecting a `BTreeMap` or a `BTreeSet` without a sort.
pub(crate) trait CompactCollect: Iterator + Sized {
    /// As `collect`, by inserting one item at a time.
    fn compact_collect<C: Default + Extend<Self::Item>>(self) -> C {
        let mut collection = C::default();
        collection.extend(self);
        collection
    }
}

impl<I: Iterator> CompactCollect for I {}

#[cfg(test)]
mod tests {
    use super::CompactSort;

    proptest::proptest! {
        #[test]
        fn a_compact_sort_gives_the_order_of_a_stable_one(mut pairs: Vec<(u8, u8)>) {
            let mut expected = pairs.clone();
            expected.sort_by_key(|pair| pair.0 / 16);
            pairs.compact_sort_by_key(|pair| pair.0 / 16);
            assert_eq!(pairs, expected);
        }
    }
}

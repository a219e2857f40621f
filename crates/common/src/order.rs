//! Stable sorts that share one copy of the standard library's code.
//!
//! `sort_by` is compiled anew for each caller, which costs the worker about 3 KB gzipped each time.
//! These are for lists that no search sorts at every node.

use std::cmp::Ordering;

/// Sorts a slice as the standard methods of the same names, less `shared_`, do.
pub trait SharedSort<T> {
    fn shared_sort_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Each item's key is worked out once, in the slice's order.
    fn shared_sort_by_key<Key: Ord>(&mut self, key: impl FnMut(&T) -> Key);
}

impl<T> SharedSort<T> for [T] {
    fn shared_sort_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let order = sorted_indices(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        rearrange(self, &order);
    }

    fn shared_sort_by_key<Key: Ord>(&mut self, key: impl FnMut(&T) -> Key) {
        let keys: Vec<Key> = self.iter().map(key).collect();
        rearrange(self, &sorted_indices(keys.len(), &mut |a, b| keys[a].cmp(&keys[b])));
    }
}

#[inline(never)]
fn sorted_indices(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..length).collect();
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

/// Brings the item that began at `order[place]` to each place.
fn rearrange<T>(items: &mut [T], order: &[usize]) {
    for place in 0..order.len() {
        // An item that began at an earlier place was swapped to where that place's item came from.
        let mut source = order[place];
        while source < place {
            source = order[source];
        }
        items.swap(place, source);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        let mut random = Random::new(1);
        for length in 0..60 {
            let items: Vec<_> = (0..length).map(|place| (random.next_u64() % 5, place)).collect();
            let (mut expected, mut by_key, mut by_order) = (items.clone(), items.clone(), items);
            expected.sort_by_key(|item| item.0);
            by_key.shared_sort_by_key(|item| item.0);
            by_order.shared_sort_by(|a, b| a.0.cmp(&b.0));
            assert_eq!((&by_key, &by_order), (&expected, &expected));
        }
    }
}

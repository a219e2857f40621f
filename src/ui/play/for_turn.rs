//! State that lasts only until the next move.

use leptos::prelude::*;

/// A value that belongs to one turn, and is back to its default on the next.
pub struct ForTurn<T: 'static> {
    turn: Memo<u32>,
    value: RwSignal<(u32, T)>,
}

impl<T> Clone for ForTurn<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for ForTurn<T> {}

impl<T: Clone + Default + Send + Sync> ForTurn<T> {
    pub fn new(turn: Memo<u32>) -> Self {
        Self { turn, value: RwSignal::new((0, T::default())) }
    }

    pub fn get(self) -> T {
        let (turn, value) = self.value.get();
        if turn == self.turn.get() { value } else { T::default() }
    }

    pub fn set(self, value: T) {
        self.value.set((self.turn.get_untracked(), value));
    }
}

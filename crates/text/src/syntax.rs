//! The marks in a compiled catalogue, which has a message a line.

/// Between the wordings of a message.
pub const ROW_END: char = '\u{1e}';
/// After each condition at the start of a wording: an argument's digit, then the value it must have.
pub const CONDITION_END: char = '\u{1f}';
/// Before the digit of an argument that the words show.
pub const ARGUMENT: char = '\u{1}';
/// Stands for a new line within a message.
pub const LINE_BREAK: char = '\u{b}';

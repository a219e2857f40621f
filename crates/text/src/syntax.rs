//! The control characters in a compiled catalogue, which has one message a line.

/// Separates the wordings of a message.
pub const ROW_END: char = '\u{1e}';
/// Ends each condition at the start of a wording. A condition is an argument's digit, then the
/// value that it must have.
pub const CONDITION_END: char = '\u{1f}';
/// Precedes the digit of an argument whose value appears in the text.
pub const ARGUMENT: char = '\u{1}';
/// Stands for a new line within a message.
pub const LINE_BREAK: char = '\u{b}';

//! The catalogues, and how the code uses them.

mod translations;
mod usage;

//! 2048's views for study, live play and the records.

mod habits;
mod records;
mod study;

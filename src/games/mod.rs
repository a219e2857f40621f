//! Each game's own views for study, live play and the records. Playing needs none.

pub mod connect_four;
mod twenty48;

//! The tests that need several crates, a fixture or the site's data files. They are one program,
//! so that they are linked once.

mod connect_four;
mod friends;
mod lab;
mod parsers;
mod play;
mod saves;
mod study;
mod support;
mod text;
mod twenty48;

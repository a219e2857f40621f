//! A message's type is public, so the compiler cannot tell that nothing uses it.

use crate::support::product_source;
use fourfold_text::compile::{LANGUAGE_NAME, parse};
use std::collections::HashSet;
use std::fs;

#[test]
fn every_message_is_used() {
    let source = product_source();
    // A key is the first argument of `t!`, and the second of the macros that wrap it.
    let arguments = |call: &'static str, index: usize| {
        let calls = source.split(call).skip(1);
        calls.filter_map(move |rest| Some(rest.split(',').nth(index)?.split(')').next()?.trim()))
    };
    let wrapped = arguments("t_one_side!(", 1).chain(arguments("t_both_sides!(", 1));
    let in_code: HashSet<&str> = arguments("t!(", 0).chain(wrapped).collect();
    let html = fs::read_to_string("index.html").unwrap() + &source;
    let is_used = |key: &String| {
        in_code.contains(key.replace('-', "_").as_str())
            || html.contains(&format!("{{{{text:{key}}}}}"))
            || key == LANGUAGE_NAME
    };
    let english = parse(&fs::read_to_string("crates/text/locales/en.ftl").unwrap()).unwrap();
    let keys = english.into_iter().map(|message| message.key);
    assert_eq!(keys.filter(|key| !is_used(key)).collect::<Vec<_>>(), [""; 0]);
}

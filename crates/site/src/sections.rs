//! Checks that the opening pages use only the first section of a catalogue.
//!
//! The home page and the play pages do not wait for the later section, so one of its messages
//! would be missing there. The check reads the compiled code, and so covers every path through it.

use crate::BuildResult;
use rustc_demangle::demangle;
use std::collections::{BTreeMap, BTreeSet};
use wasmparser::{KnownCustom, Name, Operator, Parser, Payload, TypeRef};

/// Every message of the later section calls this function of `fourfold_text`.
const LATER_WORDS: &str = "later_words";

/// Fails if a function in `opening_files`, which were split from `whole`, shows a later message.
pub fn check(whole: &[u8], opening_files: &[Vec<u8>]) -> BuildResult<()> {
    let users = later_message_users(whole)?;
    if users.is_empty() {
        return Err(
            format!("nothing calls {LATER_WORDS}, so the sections cannot be checked").into()
        );
    }
    let mut faults = BTreeSet::new();
    for file in opening_files {
        faults.extend(calls(file)?.into_keys().filter(|function| users.contains(function)));
    }
    if faults.is_empty() {
        return Ok(());
    }
    let faults: Vec<_> = faults.iter().map(|name| format!("{:#}", demangle(name))).collect();
    Err(format!(
        "the opening pages reach these functions, which use messages from below \
         `### Fetched on need` in en.ftl:\n{}",
        faults.join("\n")
    )
    .into())
}

fn later_message_users(wasm: &[u8]) -> BuildResult<BTreeSet<&str>> {
    let mut calls = calls(wasm)?;
    calls.retain(|_, callees| callees.iter().any(|callee| callee.contains(LATER_WORDS)));
    Ok(calls.into_keys().collect())
}

/// The name of each function that a module defines, with the names of those that it calls.
fn calls(wasm: &[u8]) -> BuildResult<BTreeMap<&str, Vec<&str>>> {
    let (mut imported, mut bodies, mut names) = (0, Vec::new(), BTreeMap::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body),
            Payload::CustomSection(section) => {
                let KnownCustom::Name(subsections) = section.as_known() else { continue };
                for subsection in subsections {
                    let Name::Function(functions) = subsection? else { continue };
                    for function in functions {
                        let function = function?;
                        names.insert(function.index, function.name);
                    }
                }
            }
            _ => {}
        }
    }
    let mut calls = BTreeMap::new();
    for (index, body) in (imported..).zip(bodies) {
        let Some(&name) = names.get(&index) else { continue };
        let callees: &mut Vec<_> = calls.entry(name).or_default();
        for operator in body.get_operators_reader()? {
            if let Operator::Call { function_index } = operator? {
                callees.extend(names.get(&function_index));
            }
        }
    }
    Ok(calls)
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOME: &str = "(func $home (call $first_words))";
    const REVIEW: &str = "(func $review (call $later_words))";

    fn module(functions: &[&str]) -> Vec<u8> {
        let words =
            r#"(import "main" "1" (func $first_words)) (import "main" "2" (func $later_words))"#;
        wat::parse_str(format!("(module {words} {})", functions.concat())).unwrap()
    }

    #[test]
    fn a_later_message_is_refused_only_in_an_opening_file() {
        let whole = module(&[HOME, REVIEW]);
        assert!(check(&whole, &[module(&[HOME])]).is_ok());
        let fault = check(&whole, &[module(&[HOME]), module(&[REVIEW])]).unwrap_err();
        assert!(fault.to_string().ends_with("en.ftl:\nreview"), "{fault}");
    }

    #[test]
    fn a_build_in_which_no_later_message_is_found_fails() {
        assert!(check(&module(&[HOME]), &[]).is_err());
    }
}

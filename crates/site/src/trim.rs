//! Takes out of the compiled page the code that no player has a use for, before it is split.
//!
//! - A panic becomes a bare trap, as `panic = "immediate-abort"` makes it on nightly Rust. The boot
//!   script shows the crash dialog for a trap, and a development build keeps the messages.
//! - Leptos always links `wasm-streams` for server functions, and its exports keep it alive.
//!
//! The splitter follows the linker's relocations, so whatever only this code used goes with it.

use crate::BuildResult;
use std::collections::BTreeSet;
use std::ops::Range;
use wasm_encoder::{CustomSection, Encode, Module, RawSection};
use wasmparser::{
    ExternalKind, FunctionBody, KnownCustom, Operator, Parser, Payload, RelocSectionReader, TypeRef,
};

/// The opcode `unreachable`. A run of them is valid wherever any instructions were.
const TRAP: u8 = 0;
/// Part of the name of each function that `wasm-streams` exports.
const STREAMS: &str = "intounderlying";

pub fn trim(wasm: &[u8]) -> BuildResult<Vec<u8>> {
    let (code_start, cuts) = find_cuts(wasm)?;
    let mut blanked = wasm.to_vec();
    cuts.iter().for_each(|cut| blanked[indices(cut)].fill(TRAP));

    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::CustomSection(section) = &payload
            && let (name @ "reloc.CODE", KnownCustom::Reloc(relocations)) =
                (section.name(), section.as_known())
        {
            let is_cut = |offset: u64| {
                let next = cuts.partition_point(|cut| cut.end <= code_start + offset);
                cuts.get(next).is_some_and(|cut| cut.contains(&(code_start + offset)))
            };
            let data = relocations_without(wasm, &relocations, is_cut)?;
            module.section(&CustomSection { name: name.into(), data: data.into() });
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &blanked[indices(&range)] });
        }
    }
    Ok(module.finish())
}

/// wasm-bindgen's script without the classes for `wasm-streams`. A top-level statement begins in the
/// first column, and its further lines are indented or close it.
pub fn trim_script(script: &str) -> String {
    let mut is_kept = true;
    let keeps = |line: &&str| {
        if !line.starts_with([' ', '}', '\n']) {
            is_kept = !line.to_ascii_lowercase().contains(STREAMS);
        }
        is_kept
    };
    script.split_inclusive('\n').filter(keeps).collect()
}

fn indices(offsets: &Range<u64>) -> Range<usize> {
    offsets.start as usize..offsets.end as usize
}

/// Where the code section starts, and the instructions to take out, in order.
fn find_cuts(wasm: &[u8]) -> BuildResult<(u64, Vec<Range<u64>>)> {
    let (mut code_start, mut cuts) = (0, Vec::new());
    let (mut function, mut unwanted) = (0, BTreeSet::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    function += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    let is_of_streams =
                        export.name.contains(STREAMS) && !export.name.contains("describe");
                    unwanted.extend(
                        (export.kind == ExternalKind::Func && is_of_streams)
                            .then_some(export.index),
                    );
                }
            }
            Payload::CodeSectionStart { range, .. } => code_start = range.start,
            Payload::CodeSectionEntry(body) => {
                if unwanted.contains(&function) {
                    // All but the body's closing `end`.
                    cuts.push(
                        body.get_operators_reader()?.original_position()..body.range().end - 1,
                    );
                } else {
                    cuts.extend(panics(&body)?);
                }
                function += 1;
            }
            _ => {}
        }
    }
    Ok((code_start, cuts))
}

/// Each straight run of instructions that ends by calling a function that never returns.
fn panics(body: &FunctionBody) -> BuildResult<Vec<Range<u64>>> {
    let (mut operators, mut runs) = (body.get_operators_reader()?, Vec::new());
    let (mut start, mut has_just_called) = (operators.original_position(), false);
    while !operators.eof() {
        let (operator, offset) = operators.read_with_offset()?;
        if has_just_called && operator == Operator::Unreachable {
            runs.push(start..offset);
        }
        has_just_called = matches!(operator, Operator::Call { .. });
        if is_control_flow(&operator) {
            start = operators.original_position();
        }
    }
    Ok(runs)
}

fn is_control_flow(operator: &Operator) -> bool {
    use Operator::{Block, Br, BrIf, BrTable, Else, End, If, Loop, Return, Unreachable};
    matches!(
        operator,
        Block { .. }
            | Loop { .. }
            | If { .. }
            | Else
            | End
            | Br { .. }
            | BrIf { .. }
            | BrTable { .. }
            | Return
            | Unreachable
    )
}

/// The contents of a relocation section, without the entries whose offsets are cut.
fn relocations_without(
    wasm: &[u8],
    section: &RelocSectionReader,
    is_cut: impl Fn(u64) -> bool,
) -> BuildResult<Vec<u8>> {
    let entries: Vec<_> = section.entries().into_iter_with_offsets().collect::<Result<_, _>>()?;
    let ends = entries.iter().skip(1).map(|next| next.0).chain([section.entries().range().end]);
    let kept = entries.iter().zip(ends).filter(|((_, entry), _)| !is_cut(entry.offset.into()));
    let kept: Vec<&[u8]> = kept.map(|((start, _), end)| &wasm[indices(&(*start..end))]).collect();

    let mut data = Vec::new();
    section.section_index().encode(&mut data);
    kept.len().encode(&mut data);
    data.extend(kept.concat());
    Ok(data)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The instructions of a module's last function, once it is trimmed.
    fn trimmed(function: &str) -> Vec<String> {
        let wasm = trim(
            &wat::parse_str(format!("(module (func $work) (func $panic (param i32)) {function})"))
                .unwrap(),
        )
        .unwrap();
        wasmparser::validate(&wasm).unwrap();
        let bodies = Parser::new(0).parse_all(&wasm).filter_map(|payload| match payload.unwrap() {
            Payload::CodeSectionEntry(body) => Some(body),
            _ => None,
        });
        let operators = bodies.last().unwrap().get_operators_reader().unwrap().into_iter();
        let mut names: Vec<_> = operators
            .map(|it| format!("{:?}", it.unwrap()).split(' ').next().unwrap().to_owned())
            .collect();
        names.dedup();
        names
    }

    #[test]
    fn only_the_run_that_leads_to_a_panic_becomes_a_trap() {
        let function = "(func (param i32) call $work local.get 0 if i32.const 7 call $panic unreachable end call $work)";
        assert_eq!(
            trimmed(function),
            ["Call", "LocalGet", "If", "Unreachable", "End", "Call", "End"]
        );
    }

    #[test]
    fn the_script_loses_the_statements_for_wasm_streams_and_no_others() {
        let script = "let a;\nexport class IntoUnderlyingSink {\n    free() {}\n}\nfunction b() {\n    c();\n}\n";
        assert_eq!(trim_script(script), "let a;\nfunction b() {\n    c();\n}\n");
    }

    #[test]
    fn an_export_of_wasm_streams_is_emptied_and_no_other() {
        assert_eq!(
            trimmed(r#"(func (export "intounderlyingsink_write") call $work)"#),
            ["Unreachable", "End"]
        );
        assert_eq!(trimmed(r#"(func (export "main") call $work)"#), ["Call", "End"]);
    }
}

//! Numbers the functions that the wasm imports from its script.
//!
//! wasm-bindgen ends each of their names with a hash, which gzip cannot shrink, and both files
//! hold every name.

use crate::BuildResult;
use wasmparser::{Parser, Payload};

/// Gives both files with the names replaced. A new name is padded to the length of the old one, so
/// nothing in the wasm moves.
pub fn renumber(wasm: &[u8], script: &str) -> BuildResult<(Vec<u8>, String)> {
    let (mut new_wasm, mut new_script) = (wasm.to_vec(), script.to_owned());
    for payload in Parser::new(0).parse_all(wasm) {
        let Payload::ImportSection(imports) = payload? else { continue };
        for (number, import) in imports.into_imports().enumerate() {
            let name = import?.name;
            if name.starts_with("__wbg_") {
                let new_name = format!("{number:_>width$}", width = name.len());
                let start = name.as_ptr().addr() - wasm.as_ptr().addr();
                new_wasm[start..][..name.len()].copy_from_slice(new_name.as_bytes());
                new_script = new_script.replace(name, &new_name);
            }
        }
    }
    Ok((new_wasm, new_script))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wasm_and_its_script_agree_on_the_new_names() {
        let module = |name| {
            let imports =
                format!(r#"(import "js" "memory" (memory 1)) (import "js" "{name}" (func))"#);
            wat::parse_str(format!("(module {imports})")).unwrap()
        };
        let renumbered =
            renumber(&module("__wbg_now_3f"), "{ memory, __wbg_now_3f: now }").unwrap();
        assert_eq!(renumbered, (module("___________1"), "{ memory, ___________1: now }".into()));
    }
}

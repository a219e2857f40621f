//! Numbers the functions that the wasm imports from its script.
//!
//! wasm-bindgen ends each of their names with a hash, which gzip cannot shrink, and both files
//! hold every name.

use crate::BuildResult;
use wasm_encoder::{Encode, Module, RawSection};
use wasmparser::{BinaryReader, Parser, Payload, TypeRef};

/// Gives both files with the names replaced.
pub fn renumber(wasm: &[u8], script: &str) -> BuildResult<(Vec<u8>, String)> {
    let (mut module, mut script) = (Module::new(), script.to_owned());
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        let Some((id, range)) = payload.as_section() else { continue };
        let section = &wasm[range.start as usize..range.end as usize];
        match payload {
            Payload::ImportSection(_) => {
                module.section(&RawSection { id, data: &renumbered(section, &mut script)? })
            }
            _ => module.section(&RawSection { id, data: section }),
        };
    }
    Ok((module.finish(), script))
}

/// The import section with its new names, which it also puts into `script`.
fn renumbered(section: &[u8], script: &mut String) -> BuildResult<Vec<u8>> {
    let (mut reader, mut written) = (BinaryReader::new(section, 0), Vec::new());
    let count = reader.read_var_u32()?;
    count.encode(&mut written);
    for number in 0..count {
        let (module, mut name) = (reader.read_string()?, reader.read_string()?.to_owned());
        if name.starts_with("__wbg_") {
            let new_name = format!("_{number}");
            *script = script.replace(&name, &new_name);
            name = new_name;
        }
        let start = reader.current_position();
        reader.read::<TypeRef>()?;
        [module, &name].iter().for_each(|text| text.encode(&mut written));
        written.extend(&section[start..reader.current_position()]);
    }
    Ok(written)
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
        assert_eq!(renumbered, (module("_1"), "{ memory, _1: now }".into()));
    }
}

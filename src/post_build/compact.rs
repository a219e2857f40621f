//! Takes out of the site's files what no browser needs.

use std::collections::HashMap;

/// Drops indentation, and the comments that start a line, from a script or a stylesheet.
pub fn without_comments(source: &str) -> String {
    let mut is_in_comment = false;
    let code = source.lines().map(str::trim).filter(|line| {
        let is_comment = is_in_comment || line.starts_with("/*");
        is_in_comment = is_comment && !line.ends_with("*/");
        !(is_comment || line.starts_with("//") || line.is_empty())
    });
    code.flat_map(|line| [line, "\n"]).collect()
}

const NAME_START: &[u8] = b"__wbg_";
const HASH_DIGITS: usize = 16;

/// wasm-bindgen ends each import's name with a hash, which gzip cannot shrink. This puts a serial
/// number of the same length in its place, alike in every file.
pub fn number_imports<const N: usize>(files: [&mut [u8]; N]) {
    let mut numbers = HashMap::new();
    for file in files {
        for at in 0..file.len() {
            let Some(name) = hashed_name(&file[at..]) else { continue };
            let (end, count) = (at + name.len(), numbers.len());
            let number = *numbers.entry(name.to_vec()).or_insert(count);
            file[end - HASH_DIGITS..end].copy_from_slice(format!("{number:016}").as_bytes());
        }
    }
}

fn hashed_name(bytes: &[u8]) -> Option<&[u8]> {
    let rest = bytes.strip_prefix(NAME_START)?;
    let length = rest.iter().position(|&byte| byte != b'_' && !byte.is_ascii_alphanumeric())?;
    let hash = rest[..length].rsplit(|&byte| byte == b'_').next()?;
    (hash.len() == HASH_DIGITS && hash.iter().all(u8::is_ascii_hexdigit))
        .then(|| &bytes[..NAME_START.len() + length])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_code_stays() {
        let source = "/* a\n   b */\n* {\n  top: 0;\n}\n\n  // c\n  /** d */\nget(\"//x\");\n";
        assert_eq!(without_comments(source), "* {\ntop: 0;\n}\nget(\"//x\");\n");
    }

    #[test]
    fn an_import_has_one_number_in_both_files() {
        let mut wasm = *b"__wbg_a_0123456789abcdef\0__wbg_a_fedcba9876543210\0";
        let mut script = *b"__wbg_a_fedcba9876543210: this.__wbg_ptr;";
        number_imports([&mut wasm, &mut script]);
        assert_eq!(&wasm, b"__wbg_a_0000000000000000\0__wbg_a_0000000000000001\0");
        assert_eq!(&script, b"__wbg_a_0000000000000001: this.__wbg_ptr;");
    }
}

//! Takes comments and spacing out of what every visitor fetches.

use crate::BuildResult;

pub fn script(source: &str) -> BuildResult<String> {
    // The minifier joins lines, and wasm-bindgen ends its imports with no semicolon.
    let ending = |line: &str| if line.starts_with("import ") { ";\n" } else { "\n" };
    let source: String = source.lines().flat_map(|line| [line, ending(line)]).collect();
    Ok(minifier::js::minify(&source)?.to_string())
}

pub fn style(source: &str) -> BuildResult<String> {
    Ok(minifier::css::minify(source)?.to_string())
}

//! Takes comments and spacing out of what every visitor fetches.

use crate::BuildResult;

pub fn script(source: &str) -> BuildResult<String> {
    // The minifier joins lines, and wasm-bindgen ends its imports with no semicolon.
    let ending = |line: &str| if line.starts_with("import ") { ";\n" } else { "\n" };
    let source: String = source.lines().flat_map(|line| [line, ending(line)]).collect();
    Ok(minifier::js::minify(&source)?.to_string())
}

pub fn style(source: &str) -> BuildResult<String> {
    // The minifier keeps the spaces round a plus only in `calc`, and `min` or `clamp` needs them too.
    const PLUS: &str = "__plus__";
    Ok(minifier::css::minify(&source.replace(" + ", PLUS))?.to_string().replace(PLUS, " + "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sum_keeps_its_spaces() {
        let minified = style("a + b { top: min(1px + 2em, (1px) + var(--a)); }").unwrap();
        assert_eq!(minified, "a + b{top:min(1px + 2em,(1px) + var(--a));}");
    }
}

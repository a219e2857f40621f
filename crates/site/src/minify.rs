//! Shrinks the scripts and styles that every visitor fetches.

use crate::BuildResult;
use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::minifier::{Minifier, MinifierOptions};
use oxc::parser::Parser;
use oxc::span::SourceType;

pub fn script(source: &str) -> BuildResult<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, source, SourceType::unambiguous()).parse();
    if let Some(error) = parsed.errors.first() {
        return Err(format!("a script cannot be read: {error}").into());
    }
    let options = MinifierOptions::default();
    let minified = Minifier::new(options).minify(&allocator, &mut parsed.program);
    let writer = Codegen::new().with_options(CodegenOptions::minify());
    Ok(writer.with_scoping(minified.scoping).build(&parsed.program).code)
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

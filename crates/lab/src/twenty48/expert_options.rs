//! The options that say which expert plays, and how hard it searches.

use super::train::file_error;
use fourfold_engines::twenty48::expert::Expert;
use fourfold_engines::twenty48::expert::lookahead::Moves;
use fourfold_engines::twenty48::expert::search::SearchDepth;
use fourfold_engines::twenty48::expert::weights::Weights;
use std::error::Error;
use std::fs;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct ExpertOptions {
    /// 1 is no search; each step adds a new tile and a move [default: the site's strongest setting]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=12))]
    depth: Option<u8>,
    /// Search as the strongest setting does, through about this many boards where it is dangerous
    #[arg(long, conflicts_with = "depth", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    boards: Option<u32>,
    /// A weights file to use in place of the shipped one
    #[arg(long)]
    weights: Option<PathBuf>,
}

impl ExpertOptions {
    pub fn expert(&self, shipped: &[u8]) -> Result<Expert, Box<dyn Error>> {
        Ok(Expert::new(match &self.weights {
            Some(path) => Weights::decode(&fs::read(path).map_err(file_error("read", path))?)?,
            None => Weights::decode(shipped)?,
        }))
    }

    pub fn search_depth(&self) -> SearchDepth {
        let likely = self.boards.map(|boards| SearchDepth::Likely(Moves::Close, boards));
        let chosen = self.depth.map(SearchDepth::Depth).or(likely);
        chosen.unwrap_or(SearchDepth::STRONGEST)
    }
}

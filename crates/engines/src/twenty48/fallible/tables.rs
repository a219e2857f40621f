//! The coach's file: `MAGIC`, then a zlib stream with its Adler-32 checksum.
//!
//! Unpacked, it holds the guide and then each strength's table, weakest first: one signed byte for
//! each weight whose index is canonical.

use super::model::Model;
use super::player::FalliblePlayer;
use super::table::{CoachTable, Predicts, WEIGHTS, canonical};
use fourfold_twenty48_rules::findings::Strength;
use miniz_oxide::inflate::decompress_slice_iter_to_slice;

const MAGIC: &[u8; 8] = b"4coach\0\x01";
pub const TABLE_COUNT: usize = 1 + Strength::ALL.len();

/// The contents of the coach's file: the small tables that hints and reviews use.
pub struct CoachTables {
    /// The danger of a board for a careful player. Hints and careful moves follow it.
    pub guide: CoachTable,
    /// For each strength, its chance of the next big tile.
    pub chances: [CoachTable; Strength::ALL.len()],
}

impl CoachTables {
    /// Reads the coach's file. `None` if it is damaged, or of another version.
    pub fn decode(file: &[u8]) -> Option<Self> {
        let packed = file.strip_prefix(MAGIC)?;
        let sources: Vec<u32> = (0..WEIGHTS).map(|index| canonical(index) as u32).collect();
        let is_stored = |index: &usize| sources[*index] as usize == *index;
        let mut stream = vec![0; TABLE_COUNT * (0..WEIGHTS).filter(is_stored).count()];
        let length = decompress_slice_iter_to_slice(&mut stream, [packed].into_iter(), true, false);
        if length != Ok(stream.len()) {
            return None;
        }
        let mut bytes = stream.into_iter();
        let mut read_table = |question| {
            let mut table = CoachTable::blank(question);
            for (index, &source) in sources.iter().enumerate() {
                table.weights[index] = match is_stored(&index) {
                    true => bytes.next().unwrap_or(0) as i8,
                    false => table.weights[source as usize],
                };
            }
            table
        };
        let guide = read_table(Predicts::Danger);
        Some(Self { guide, chances: Strength::ALL.map(|_| read_table(Predicts::MissedTile)) })
    }

    pub fn encode(&self) -> Vec<u8> {
        let stored = || (0..WEIGHTS).filter(|&index| canonical(index) == index);
        let tables = std::iter::once(&self.guide).chain(&self.chances);
        let stream: Vec<u8> =
            tables.flat_map(|table| stored().map(|index| table.weights[index] as u8)).collect();
        [&MAGIC[..], &miniz_oxide::deflate::compress_to_vec_zlib(&stream, 9)].concat()
    }

    /// The model player of this strength, with its table of chances.
    pub fn model(&self, strength: Strength) -> Model<'_> {
        Model {
            player: FalliblePlayer::new(&self.guide, strength),
            table: &self.chances[strength as usize],
        }
    }
}

//! The weights file: `MAGIC`, the unpacked length, then a zlib stream with its Adler-32 checksum.
//!
//! Unpacked, it holds the forecast, the length of the gaps, the gaps and the values. Only weights
//! that are not zero are stored, coarse before fine: each as the gap of zeros before it, and its
//! zigzagged value. Those two are varints; everything else is 32 bits, little-endian.

use super::forecast::{ENTRIES, Forecast};
use super::network::{COARSE_WEIGHTS, Network};
use miniz_oxide::inflate::decompress_slice_iter_to_slice;

const MAGIC: &[u8; 8] = b"4fold48\x01";
const MAX_UNPACKED_BYTES: usize = 12 << 20;

/// Why a file of weights cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WeightsError {
    #[error("The file is not the 2048 weights for this version of the site.")]
    Foreign,
    #[error("The 2048 weights are damaged or incomplete.")]
    Damaged,
}

/// What the file of weights holds.
pub struct Weights {
    pub network: Network,
    pub forecast: Forecast,
}

impl Weights {
    pub fn decode(file: &[u8]) -> Result<Self, WeightsError> {
        let packed = file.strip_prefix(MAGIC).ok_or(WeightsError::Foreign)?;
        unpack(packed).and_then(|stream| Self::read(&stream)).ok_or(WeightsError::Damaged)
    }

    fn read(mut stream: &[u8]) -> Option<Self> {
        let mut forecast = Forecast([0.0; ENTRIES]);
        for points in &mut forecast.0 {
            *points = take_word(&mut stream)? as f32;
        }
        let gap_bytes = take_word(&mut stream)? as usize;
        let (mut gaps, mut values) = stream.split_at_checked(gap_bytes)?;
        let mut network = Network::blank();
        let mut index = 0usize;
        while !gaps.is_empty() {
            index = index.checked_add(take_varint(&mut gaps)? as usize)?;
            let zigzag = take_varint(&mut values)?;
            let value = (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32);
            match index.checked_sub(COARSE_WEIGHTS) {
                None => network.coarse[index] = value.try_into().ok()?,
                Some(index) => *network.fine.get_mut(index)? = value.try_into().ok()?,
            }
            index += 1;
        }
        values.is_empty().then_some(Self { network, forecast })
    }

    pub fn encode(network: &Network, forecast: &Forecast) -> Vec<u8> {
        fn put_varint(bytes: &mut Vec<u8>, mut number: u32) {
            while number >= 128 {
                bytes.push(number as u8 | 128);
                number >>= 7;
            }
            bytes.push(number as u8);
        }
        let (mut gaps, mut values, mut gap) = (Vec::new(), Vec::new(), 0);
        let coarse = network.coarse.iter().map(|&weight| i32::from(weight));
        for value in coarse.chain(network.fine.iter().map(|&weight| i32::from(weight))) {
            if value == 0 {
                gap += 1;
            } else {
                put_varint(&mut gaps, std::mem::take(&mut gap));
                put_varint(&mut values, (value << 1 ^ value >> 31) as u32);
            }
        }
        let words = forecast.0.iter().map(|&points| points as u32).chain([gaps.len() as u32]);
        let stream: Vec<u8> = words.flat_map(u32::to_le_bytes).chain(gaps).chain(values).collect();
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&stream, 9);
        [&MAGIC[..], &(stream.len() as u32).to_le_bytes(), &packed].concat()
    }
}

/// Inflates the stream. Its stored length avoids a buffer that doubles as it grows, in a worker
/// whose memory never shrinks.
fn unpack(mut packed: &[u8]) -> Option<Vec<u8>> {
    let length = take_word(&mut packed)? as usize;
    let mut stream = vec![0; length.min(MAX_UNPACKED_BYTES)];
    let unpacked = decompress_slice_iter_to_slice(&mut stream, [packed].into_iter(), true, false);
    (unpacked == Ok(length)).then_some(stream)
}

fn take_word(bytes: &mut &[u8]) -> Option<u32> {
    let (word, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(u32::from_le_bytes(*word))
}

fn take_varint(bytes: &mut &[u8]) -> Option<u32> {
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let byte = *bytes.split_off_first()?;
        number |= u32::from(byte & 127) << shift;
        if byte < 128 {
            return Some(number);
        }
    }
    None
}

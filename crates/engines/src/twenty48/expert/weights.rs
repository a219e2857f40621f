//! The weights file: `MAGIC`, the unpacked length, then a zlib stream with its Adler-32 checksum.
//!
//! Unpacked, it holds the forecast and the layers as 32-bit floats, little-endian, and then groups
//! of vectors as varints. A group is its grain, its count, the gap before each of its features, and
//! their numbers, zigzagged and in multiples of the grain: every first number, then every second.
//! Neighbours are then of about one size, which is what makes them pack well.

use super::features::FEATURES;
use super::forecast::Forecast;
use super::layers::{Layers, WIDTH};
use super::network::{Network, Vectors};
use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
    create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::decompress_slice_iter_to_slice;
use std::collections::BTreeMap;

const MAGIC: &[u8; 8] = b"4fold48\x02";
const MAX_UNPACKED_BYTES: usize = 24 << 20;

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
        let (mut forecast, mut layers) = (Forecast::SURE, Box::new(Layers::ZERO));
        for number in forecast.parts().into_iter().chain(layers.parts()).flatten() {
            *number = f32::from_bits(take_word(&mut stream)?);
        }
        let mut vectors = Vectors::blank();
        vectors.rows.reserve(stream.len() / WIDTH);
        while !stream.is_empty() {
            read_group(&mut stream, &mut vectors)?;
        }
        Some(Self { network: Network { vectors, layers }, forecast })
    }

    pub fn encode(network: &Network, forecast: &Forecast) -> Vec<u8> {
        let (mut forecast, mut layers) = (forecast.clone(), network.layers.clone());
        let numbers = forecast.parts().into_iter().chain(layers.parts()).flatten();
        let mut stream: Vec<u8> = numbers.flat_map(|number| number.to_le_bytes()).collect();
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (feature, place) in network.vectors.owners() {
            let vector = &network.vectors.rows[place].0;
            groups.entry(grain(vector)).or_default().push((feature, vector));
        }
        for (grain, group) in groups {
            write_group(&mut stream, grain, &group);
        }
        pack(&stream)
    }
}

/// The largest number that divides all of a vector's.
fn grain(vector: &[i16; WIDTH]) -> i16 {
    fn divisor(a: i16, b: i16) -> i16 {
        if b == 0 { a } else { divisor(b, a % b) }
    }
    vector.iter().fold(0, |grain, number| divisor(grain, number.abs())).max(1)
}

fn write_group(stream: &mut Vec<u8>, grain: i16, group: &[(u32, &[i16; WIDTH])]) {
    put_varint(stream, grain as u32);
    put_varint(stream, group.len() as u32);
    let mut previous = 0;
    for &(feature, _) in group {
        put_varint(stream, feature - std::mem::replace(&mut previous, feature));
    }
    for number in (0..WIDTH).flat_map(|index| group.iter().map(move |(_, vector)| vector[index])) {
        let number = i32::from(number / grain);
        put_varint(stream, (number << 1 ^ number >> 31) as u32);
    }
}

fn read_group(stream: &mut &[u8], vectors: &mut Vectors<i16>) -> Option<()> {
    let (grain, count) = (take_varint(stream)? as i32, take_varint(stream)?);
    let (first, mut feature) = (vectors.rows.len(), 0);
    for _ in 0..count {
        feature += take_varint(stream)?;
        if feature as usize >= FEATURES {
            return None;
        }
        vectors.place_of(feature);
    }
    for index in 0..WIDTH {
        for vector in &mut vectors.rows[first..] {
            let zigzag = take_varint(stream)?;
            let multiple = (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32);
            vector.0[index] = multiple.checked_mul(grain)?.try_into().ok()?;
        }
    }
    Some(())
}

/// Makes the file. The numbers do not repeat in runs, so looking for runs would only cost bytes.
fn pack(stream: &[u8]) -> Vec<u8> {
    let mut file = [&MAGIC[..], &(stream.len() as u32).to_le_bytes()].concat();
    let flags = create_comp_flags_from_zip_params(9, 1, CompressionStrategy::HuffmanOnly as i32);
    compress_to_output(&mut CompressorOxide::new(flags), stream, TDEFLFlush::Finish, |packed| {
        file.extend_from_slice(packed);
        true
    });
    file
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

fn put_varint(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 128 {
        bytes.push(number as u8 | 128);
        number >>= 7;
    }
    bytes.push(number as u8);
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

//! Orders a module's functions so that like ones are neighbours, where gzip finds what they share.

use crate::BuildResult;
use std::collections::{HashMap, HashSet, VecDeque};
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

/// Two functions are alike by how many runs of this many bytes both have.
const RUN: usize = 6;
/// The next function is the one most like this many bytes of those before it.
const RECENT_BYTES: usize = 6000;

/// The module, which must have no names, with names that sort into that order. `wasm-opt` then
/// moves the functions, and renumbers every call.
pub fn named_by_likeness(wasm: &[u8]) -> BuildResult<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let mut places: Vec<_> = order(&bodies).into_iter().zip(0..).collect();
    places.sort_unstable();
    let mut names = NameMap::new();
    for (index, (_, place)) in (imported..).zip(places) {
        names.append(index, &format!("f{place:06}"));
    }
    let (mut section, mut named) = (NameSection::new(), wasm.to_vec());
    section.functions(&names);
    section.append_to(&mut named);
    Ok(named)
}

/// The bodies' indices, each followed by the most similar of those that are left.
fn order(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<HashSet<&[u8]>> = bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (index, own) in runs.iter().enumerate() {
        own.iter().for_each(|run| holders.entry(run).or_default().push(index));
    }

    // How often each run is among the recent bodies, and how many of each body's runs are.
    let (mut recent_runs, mut shared) = (HashMap::<&[u8], i32>::new(), vec![0; bodies.len()]);
    let mut count = |body: usize, change: i32, shared: &mut [i32]| {
        for run in &runs[body] {
            let times = recent_runs.entry(run).or_default();
            let was_recent = *times > 0;
            *times += change;
            if was_recent != (*times > 0) {
                holders[run].iter().for_each(|&holder| shared[holder] += change);
            }
        }
    };
    let (mut left, mut order) = (Vec::from_iter(0..bodies.len()), Vec::new());
    let (mut recent, mut recent_bytes) = (VecDeque::new(), 0);
    // A few shared runs count for little in a very short body.
    let likeness =
        |body: usize, shared: &[i32]| shared[body] as usize * 10_000 / (runs[body].len() + 8);
    while let Some(best) = (0..left.len()).max_by_key(|&it| likeness(left[it], &shared)) {
        let body = left.swap_remove(best);
        order.push(body);
        count(body, 1, &mut shared);
        recent.push_back(body);
        recent_bytes += bodies[body].len();
        while recent_bytes > RECENT_BYTES
            && recent.len() > 1
            && let Some(oldest) = recent.pop_front()
        {
            count(oldest, -1, &mut shared);
            recent_bytes -= bodies[oldest].len();
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_bodies_become_neighbours() {
        let bodies: [&[u8]; 4] =
            [b"a first kind, one", b"0123456789 x", b"a first kind, two", b"0123456789 y"];
        assert_eq!(order(&bodies), [3, 1, 2, 0]);
    }
}

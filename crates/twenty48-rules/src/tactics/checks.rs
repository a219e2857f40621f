//! The check for each flaw.

use super::flaw::{Evidence, Flaw, percent};
use super::shape::{BIG, HomeCorner, Swipe, at, buried, distance, lane, lined_up, links, tiles};
use super::threat::Threat;
use crate::Board;
use fourfold_common::order::SharedSort;
use std::cmp::Reverse;

/// A threat counts as a flaw from this chance on, if the better move at least halves it.
const NOTABLE_THREAT: f32 = 0.04;
/// From this chance on, a jam matters more than the order of the tiles.
const LIKELY_JAM: f32 = 0.15;
/// A board with more free cells than this is not crowded.
const CROWDED: usize = 4;

/// The move that was played and a better one. Each method checks for one flaw.
struct MovePair<'a> {
    played: &'a Swipe,
    better: &'a Swipe,
    /// The cell of the corner where the player has been building, if there is one.
    usual: Option<usize>,
    /// That corner, if both moves keep it.
    home: Option<HomeCorner>,
}

/// The flaws that `played` has compared with `better`, the most important first. `usual` is the
/// cell of the corner where the player has been building.
pub fn flaws<'a>(
    played: &'a Swipe,
    better: &'a Swipe,
    usual: Option<usize>,
) -> impl Iterator<Item = Evidence> + 'a {
    let checks = [
        MovePair::risks_end,
        MovePair::leaves_corner,
        MovePair::misses_corner,
        MovePair::forces_swipe,
        MovePair::lifts_tile,
        MovePair::risks_corner,
        MovePair::risks_likely_jam,
        MovePair::blocks_tile,
        MovePair::misses_big_merge,
        MovePair::splits_big_pair,
        MovePair::buries_tile,
        MovePair::breaks_chain,
        MovePair::risks_jam,
        MovePair::loosens_edge,
        MovePair::misses_merge,
        MovePair::splits_pair,
        MovePair::crowds,
        MovePair::scatters,
    ];
    let is_kept = |home: &HomeCorner| home.is_held(&played.slid) && home.is_held(&better.slid);
    let home = HomeCorner::of(&played.before).filter(|home| Some(home.corner) == usual);
    let pair = MovePair { played, better, usual, home: home.filter(is_kept) };
    checks.into_iter().filter_map(move |check| check(&pair))
}

fn with_cells(flaw: Flaw, cells: impl IntoIterator<Item = usize>) -> Option<Evidence> {
    Some(Evidence { flaw, cells: cells.into_iter().collect() })
}

impl MovePair<'_> {
    fn before(&self) -> &Board {
        &self.played.before
    }

    /// The chance of a threat after the played move, in percent, if it is at least `least` and the
    /// better move at least halves it.
    fn added_risk(&self, threat: Threat, least: f32) -> Option<u8> {
        let chance = threat.chance(&self.played.slid);
        (chance >= least && chance >= 2.0 * threat.chance(&self.better.slid))
            .then(|| percent(chance))
    }

    fn risks_end(&self) -> Option<Evidence> {
        with_cells(Flaw::RisksEnd { percent: self.added_risk(Threat::End, NOTABLE_THREAT)? }, [])
    }

    fn leaves_corner(&self) -> Option<Evidence> {
        let home = HomeCorner::of(self.before()).filter(|home| Some(home.corner) == self.usual)?;
        if home.is_held(&self.played.slid) || !home.is_held(&self.better.slid) {
            return None;
        }
        let direction = self.played.direction;
        let edge = if direction == home.forbidden() { home.inward } else { home.edge };
        let has_gap =
            lane(self.before(), home.corner, direction).any(|cell| at(self.before(), cell) == 0);
        with_cells(Flaw::LeavesCorner { tile: home.exponent, edge, has_gap }, [home.corner])
    }

    fn misses_corner(&self) -> Option<Evidence> {
        let home = HomeCorner::of(&self.better.slid).filter(|home| {
            home.exponent >= BIG && self.usual.is_none_or(|usual| usual == home.corner)
        })?;
        let cells = self.better.origins(&[home.corner]);
        let is_missed =
            HomeCorner::of(self.before()).or(HomeCorner::of(&self.played.slid)).is_none();
        with_cells(Flaw::MissesCorner { tile: home.exponent }, cells)
            .filter(|evidence| is_missed && evidence.cells.len() == 1)
    }

    fn forces_swipe(&self) -> Option<Evidence> {
        let home = self.home?;
        let percent = self.added_risk(Threat::ForcedSwipe(home), NOTABLE_THREAT)?;
        with_cells(Flaw::ForcesSwipe { edge: home.edge, percent }, [home.corner])
    }

    fn risks_corner(&self) -> Option<Evidence> {
        let home = self.home?;
        let percent = self.added_risk(Threat::LostCorner(home), NOTABLE_THREAT)?;
        with_cells(Flaw::RisksCorner { tile: home.exponent, percent }, [home.corner])
    }

    fn lifts_tile(&self) -> Option<Evidence> {
        let home = self.home.filter(|home| self.played.direction == home.forbidden())?;
        let is_lifted =
            |&cell: &usize| at(self.before(), cell) >= BIG && self.played.destination(cell) != cell;
        let stays =
            |cell: &usize| home.cells(self.before()).any(|on| on == self.better.destination(*cell));
        let cell = home.cells(self.before()).filter(is_lifted).find(stays)?;
        with_cells(Flaw::LiftsTile { tile: at(self.before(), cell), edge: home.edge }, [cell])
    }

    fn blocks_tile(&self) -> Option<Evidence> {
        let home = self.home?;
        let [blocked, anyway] = [self.played, self.better].map(|swipe| home.blockers(&swipe.slid));
        let is_avoidable = |cells: &&[usize; 2]| {
            let big = self.played.origins(&cells[1..]);
            anyway
                .iter()
                .all(|other| big.iter().all(|&big| self.better.destination(big) != other[1]))
        };
        let cells = blocked.iter().find(is_avoidable).filter(|_| blocked.len() > anyway.len())?;
        let [small, big] = cells.map(|cell| at(&self.played.slid, cell));
        with_cells(Flaw::BlocksTile { small, big }, self.played.origins(cells))
    }

    fn buries_tile(&self) -> Option<Evidence> {
        let anyway: Vec<usize> = buried(&self.better.slid).collect();
        let is_avoidable = |&cell: &usize| {
            let origins = self.played.origins(&[cell]);
            origins.iter().all(|&origin| !anyway.contains(&self.better.destination(origin)))
        };
        let cell = buried(&self.played.slid).find(is_avoidable)?;
        with_cells(
            Flaw::BuriesTile { tile: at(&self.played.slid, cell) },
            self.played.origins(&[cell]),
        )
        .filter(|_| buried(&self.played.slid).count() > anyway.len())
    }

    fn misses_big_merge(&self) -> Option<Evidence> {
        self.misses_merge().filter(|evidence| at(self.before(), evidence.cells[0]) + 1 >= BIG)
    }

    fn misses_merge(&self) -> Option<Evidence> {
        let pair = self.better.largest_merge()?;
        let made = self.played.largest_merge().map_or(0, |pair| pair.exponent);
        // A pair that can still be joined next time has only been put off.
        let [first, second] = pair.cells.map(|cell| self.played.destination(cell));
        let is_put_off = Swipe::all(&self.played.slid)
            .any(|next| next.destination(first) == next.destination(second));
        with_cells(Flaw::MissesMerge { tile: pair.exponent }, pair.cells)
            .filter(|_| pair.exponent > made && !is_put_off)
    }

    fn splits_big_pair(&self) -> Option<Evidence> {
        lined_up(&self.better.slid).filter(|pair| pair.exponent + 1 >= BIG)?;
        self.splits_pair()
    }

    fn splits_pair(&self) -> Option<Evidence> {
        let (pair, slid) = (lined_up(&self.better.slid)?, &self.played.slid);
        let is_apart = lined_up(slid).is_none_or(|other| other.exponent < pair.exponent)
            && tiles(slid).filter(|&cell| at(slid, cell) == pair.exponent).count() >= 2;
        with_cells(Flaw::SplitsPair { tile: pair.exponent }, self.better.origins(&pair.cells))
            .filter(|_| is_apart)
    }

    fn breaks_chain(&self) -> Option<Evidence> {
        let (slid, kept) = (&self.played.slid, &self.better.slid);
        let is_broken = |&[_, small]: &[usize; 2]| {
            let tile = at(kept, small);
            tile + 1 >= BIG
                && [tile, tile + 1].iter().all(|size| slid.exponents().contains(size))
                && links(slid).all(|[_, other]| at(slid, other) != tile)
        };
        let cells = links(kept).filter(is_broken).max_by_key(|&[large, _]| at(kept, large))?;
        with_cells(Flaw::BreaksChain { tile: at(kept, cells[1]) }, self.better.origins(&cells))
    }

    fn loosens_edge(&self) -> Option<Evidence> {
        let home = self.home?;
        with_cells(Flaw::LoosensEdge { edge: home.edge }, home.cells(self.before()))
            .filter(|_| home.is_locked(&self.better.slid) && !home.is_locked(&self.played.slid))
    }

    fn risks_likely_jam(&self) -> Option<Evidence> {
        with_cells(Flaw::RisksJam { percent: self.added_risk(Threat::Jam, LIKELY_JAM)? }, [])
    }

    fn risks_jam(&self) -> Option<Evidence> {
        with_cells(Flaw::RisksJam { percent: self.added_risk(Threat::Jam, NOTABLE_THREAT)? }, [])
    }

    fn scatters(&self) -> Option<Evidence> {
        let before = self.before();
        let mut biggest: Vec<usize> =
            tiles(before).filter(|&cell| at(before, cell) >= BIG).collect();
        biggest.shared_sort_by_key(|&cell| Reverse(at(before, cell)));
        biggest.truncate(3);
        let [spread, possible] = [self.played, self.better].map(|swipe| {
            let cells = || biggest.iter().map(|&cell| swipe.destination(cell));
            cells().flat_map(|a| cells().map(move |b| distance(before, a, b))).sum::<usize>()
        });
        with_cells(Flaw::Scatters, biggest).filter(|_| spread > possible)
    }

    fn crowds(&self) -> Option<Evidence> {
        let [free, possible] =
            [self.played, self.better].map(|swipe| swipe.slid.empty_cells().count());
        with_cells(Flaw::Crowds { free: free as u8, possible: possible as u8 }, [])
            .filter(|_| free <= CROWDED && possible > free)
    }
}

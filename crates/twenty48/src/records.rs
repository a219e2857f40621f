//! The records that 2048 stores beside its games, and which saved game a link belongs to.

use crate::actions::Action;
use crate::bests::{BestScore, BestTiles, Bests};
use crate::coach::habits::CountedHabits;
use crate::details::{BestsBefore, DailyTry, Details};
use crate::game::Twenty48;
use crate::lessons::play_out::UnfinishedTry;
use fourfold_core::game::{AsParams, Draft};
use fourfold_core::id::GameId;
use fourfold_core::playthrough::Playthrough;
use fourfold_saves::entry::{Entry, EntryStatus};
use fourfold_saves::record::RecordKind;
use fourfold_saves::storable::{Storable, UpdateReason};
use fourfold_saves::store::Store;

/// The kinds of record that only this game stores.
pub const RECORD_KINDS: &[RecordKind] = &[
    RecordKind::of::<BestScore>(),
    RecordKind::of::<BestTiles>(),
    RecordKind::of::<CountedHabits>(),
    RecordKind::of::<UnfinishedTry>(),
];

impl Storable for Twenty48 {
    const RECORD_KINDS: &[RecordKind] = RECORD_KINDS;
    const USE_HELP: Action = Action::UseHint;

    type RunningScore = Bests;

    fn update_records(
        game: &mut Playthrough<Self>,
        bests: &mut Bests,
        store: &mut Store,
        when: UpdateReason,
    ) {
        if bests.name != Bests::name(game.setup.size, game.details.assisted) {
            *bests = Bests::read(store, game.setup.size, game.details.assisted);
        }
        if when == UpdateReason::Changed && game.setup.given.is_empty() {
            let before = BestsBefore { score: bests.score, tile: bests.tiles.top };
            game.details.before.get_or_insert(before);
            bests.raise(store, game);
        }
    }

    fn find_own(link: &mut Draft<Self>, games: &[Entry]) -> Option<GameId> {
        let setup = link.setup.write();
        let same_tiles = games.iter().filter(|entry| entry.setup == setup);
        let known: Vec<_> =
            same_tiles.filter_map(|entry| Some((entry, entry.describe::<Self>()?.1))).collect();
        let (day, target) = (link.details.daily_result_day(), link.details.to_beat);
        let answers = |details: &Details| match day {
            Some(_) => details.daily.map(|daily| daily.day) == day,
            None => target.is_some() && details.to_beat == target,
        };
        let own = known.iter().filter(|(entry, details)| {
            let is_answered =
                entry.snapshot.over && link.details.against == Some(entry.snapshot.score);
            link.moves.is_empty()
                && entry.status == EntryStatus::Listed
                && (answers(details) || is_answered)
        });
        // The day's result comes before a second try, and a challenge under way before an old one.
        let own = own.max_by_key(|(entry, details)| {
            (details.daily_result_day().is_some(), entry.is_under_way(), entry.updated)
        });
        if own.is_none() {
            link.details.against = None;
        }
        if own.is_none() && !known.is_empty() {
            link.details.assist();
            if let Some(daily) = &mut link.details.daily
                && known.iter().any(|(_, details)| details.daily_result_day().is_some())
            {
                daily.attempt = DailyTry::Extra;
            }
        }
        own.map(|(entry, _)| entry.id)
    }

    /// Makes a friend's score the one to beat. A finished game takes it only from an answer to its
    /// own challenge, and saves only the first such score: a second friend's is just shown.
    fn receive(own: &mut Playthrough<Self>, link: &Draft<Self>) -> bool {
        let is_answer = link.details.against == Some(own.position().score);
        let is_news = (!own.is_over() || is_answer)
            && link.details.to_beat.is_some_and(|it| Some(it) != own.details.to_beat);
        let is_settled = own.is_over() && own.details.to_beat.is_some();
        if is_news {
            own.details.to_beat = link.details.to_beat;
        }
        is_news && !is_settled
    }

    fn is_helped(details: &Details) -> bool {
        details.assisted
    }

    fn own_side(_: &Details) -> &'static str {
        "player"
    }

    fn merge_details(ours: Details, mut imported: Details) -> Details {
        if ours.assisted {
            imported.assist();
        }
        imported
    }

    /// Even an unfinished game shows that its tiles are known, and may be a day's result.
    fn counts_for_records(_: &Entry) -> bool {
        true
    }
}

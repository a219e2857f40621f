//! 2048 as the saves see it.

use crate::actions::Action;
use crate::coach::habits::{self, CountedHabits};
use crate::details::{Details, Reached};
use crate::game::Twenty48;
use crate::lessons::play_out::{Tries, UnfinishedTry};
use crate::setup::Setup;
use crate::{bests, days, released, same_tiles, sprint, statistics};
use fourfold_core::ending::GameResult;
use fourfold_core::input_error::InputError;
use fourfold_core::playthrough::Playthrough;
use fourfold_saves::figures::{Count, Figures};
use fourfold_saves::record::RecordKind;
use fourfold_saves::released::{ReleasedGame, ReleasedRecords};
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::storable::{SideGame, Storable};
use fourfold_saves::transaction::Transaction;

impl Storable for Twenty48 {
    const RECORD_KINDS: &[RecordKind] = &[
        RecordKind::of::<CountedHabits>(),
        RecordKind::of::<UnfinishedTry>(),
        RecordKind::of::<Tries>(),
    ];
    const USE_HELP: Option<Action> = Some(Action::UseHint);

    /// A game whose tiles were given counts for nothing, and nor does one that is not listed.
    fn counts(game: &SavedGame<Self>) -> Vec<Count> {
        let mut counts = Vec::new();
        if game.setup.given.is_empty() && !Self::is_unlisted(&game.details) {
            counts = bests::counts(game);
            counts.extend(
                statistics::counts(game)
                    .into_iter()
                    .chain(days::count(game))
                    .chain(sprint::count(game)),
            );
        }
        counts
    }

    fn terms(game: &SavedGame<Self>) -> Vec<String> {
        let mut terms = vec![same_tiles::term(game)];
        terms.extend(statistics::terms(game).into_iter().chain(habits::term(game)));
        terms
    }

    fn result(game: &SavedGame<Self>) -> Option<GameResult> {
        let race = game.details.race.as_ref().map(|race| race.result);
        race.or(statistics::challenge_result(game))
            .or(statistics::is_won(game).then_some(GameResult::Won))
    }

    fn is_unlisted(details: &Details) -> bool {
        sprint::is_before_first_split(details)
    }

    /// A daily's result tells of the streak.
    fn extra_sheet(game: &Playthrough<Self>) -> Option<String> {
        game.details.daily.map(|_| days::SHEET.to_owned())
    }

    fn find_own(
        link: &mut Playthrough<Self>,
        transaction: &mut Transaction,
    ) -> Option<SavedGame<Self>> {
        same_tiles::find_own(link, transaction)
    }

    fn side_game(details: &Details) -> Option<SideGame> {
        details.daily.map(|_| SideGame::Daily).or(details.to_beat.map(|_| SideGame::Challenge))
    }

    /// Help on either device is help, and what this one had reached still counts.
    fn merge_details(ours: &SavedGame<Self>, imported: &SavedGame<Self>) -> Details {
        let reached = Some(Reached::of(ours.snapshot.score, &ours.snapshot.cells));
        let (ours, mut merged) = (&ours.details, imported.details.clone());
        let furthest =
            |one: Option<Reached>, other| one.into_iter().chain(other).reduce(Reached::max);
        merged.assisted |= ours.assisted;
        if merged.assisted {
            let unassisted = if ours.assisted { ours.unassisted } else { reached };
            merged.unassisted = furthest(merged.unassisted, unassisted);
            merged.undone_from = furthest(merged.undone_from, ours.undone_from);
        }
        merged
    }

    fn read_released(game: &ReleasedGame, _: &Setup) -> Result<Details, InputError> {
        released::read_details(&game.notes)
    }

    fn unpack_released(packed: &str) -> Option<String> {
        released::unpack(packed)
    }

    fn carry_over(
        _: &mut [(&ReleasedGame, SavedGame<Self>)],
        records: &mut ReleasedRecords,
        _: &Figures,
    ) -> Vec<Count> {
        released::bests(records)
    }
}

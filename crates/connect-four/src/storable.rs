//! Connect Four as the saves see it.

use crate::actions::Action;
use crate::details::{Details, Opponent};
use crate::game::{ConnectFour, Setup};
use crate::matches::{self, Pair};
use crate::puzzles::progress::{FirstTry, HintTaken, SolvedDaily, SolvedPuzzle};
use crate::{by_link, released, statistics};
use fourfold_core::ending::GameResult;
use fourfold_core::id::GameId;
use fourfold_core::input_error::InputError;
use fourfold_core::playthrough::Playthrough;
use fourfold_saves::figures::{Count, Figures};
use fourfold_saves::record::RecordKind;
use fourfold_saves::released::{ReleasedGame, ReleasedRecords};
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::storable::{SideGame, Storable};
use fourfold_saves::transaction::Transaction;

impl Storable for ConnectFour {
    const RECORD_KINDS: &[RecordKind] = &[
        RecordKind::of::<SolvedPuzzle>(),
        RecordKind::of::<FirstTry>(),
        RecordKind::of::<HintTaken>(),
        RecordKind::of::<SolvedDaily>(),
    ];
    const USE_HELP: Option<Action> = Some(Action::UseHelp);

    fn counts(game: &SavedGame<Self>) -> Vec<Count> {
        let Some(result) = statistics::result_of(game) else { return Vec::new() };
        let mut counts = statistics::counts(game, result);
        counts.extend(matches::count(game.id, &game.details, result));
        counts
    }

    fn terms(game: &SavedGame<Self>) -> Vec<String> {
        by_link::terms(game)
    }

    fn result(game: &SavedGame<Self>) -> Option<GameResult> {
        game.details.opponent.own_side().and(statistics::result_of(game))
    }

    fn extra_sheet(game: &Playthrough<Self>) -> Option<String> {
        Pair::of(game.id, &game.details.opponent).filter(Pair::is_by_link).map(|pair| pair.0)
    }

    /// A game counts for the match in which it ends.
    fn note_stakes(game: &mut Playthrough<Self>, figures: &Figures) {
        let pair = Pair::of(game.id, &game.details.opponent).filter(|pair| !pair.is_by_link());
        game.details.match_start = pair.map(|pair| pair.start(figures));
    }

    fn find_own(
        link: &mut Playthrough<Self>,
        transaction: &mut Transaction,
    ) -> Option<SavedGame<Self>> {
        let own = by_link::find_own(link, transaction);
        link.details.has_diverged_copy = Self::shared_id(&link.details)
            .is_some_and(|id| by_link::has_game_named(transaction, id));
        // Whoever looks at a finished game that they do not have was not one of its players.
        if own.is_none() && link.is_over() {
            link.details = Details::playing_on(Opponent::default());
        }
        own
    }

    fn receive(own: &mut Playthrough<Self>, link: &Playthrough<Self>) -> bool {
        by_link::receive(own, link)
    }

    fn share_link(game: &Playthrough<Self>) -> String {
        by_link::link(game)
    }

    fn sent(game: &Playthrough<Self>) -> Option<Action> {
        Some(Action::Sent(game.history.played().to_vec()))
    }

    fn is_annotation(action: &Action) -> bool {
        matches!(action, Action::Sent(_) | Action::Rename(_))
    }

    fn side_game(details: &Details) -> Option<SideGame> {
        matches!(details.opponent, Opponent::Link { .. }).then_some(SideGame::WithFriend)
    }

    fn own_side(details: &Details) -> &'static str {
        details.opponent.own_side().map_or("both", |side| side.colour())
    }

    fn shared_id(details: &Details) -> Option<GameId> {
        if let Opponent::Link { shared, .. } = details.opponent { shared } else { None }
    }

    /// The friend's copy of a game brings its moves, but not its side.
    fn merge_details(ours: &SavedGame<Self>, imported: &SavedGame<Self>) -> Details {
        let (ours, imported) = (&ours.details, &imported.details);
        if Self::shared_id(ours).is_some()
            && ours.opponent.own_side() != imported.opponent.own_side()
        {
            return ours.clone();
        }
        let helped = [0, 1].map(|side| ours.helped[side] || imported.helped[side]);
        Details { helped, ..imported.clone() }
    }

    fn read_released(game: &ReleasedGame, setup: &Setup) -> Result<Details, InputError> {
        released::read_details(game, setup)
    }

    fn carry_over(
        games: &mut [(&ReleasedGame, SavedGame<Self>)],
        records: &mut ReleasedRecords,
        here: &Figures,
    ) -> Vec<Count> {
        released::carry_over(games, records, here)
    }
}

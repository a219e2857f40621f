//! Connect Four as the saves see it.

use crate::actions::Action;
use crate::details::{Details, Opponent};
use crate::game::{ConnectFour, Setup};
use crate::matches::{self, Pair};
use crate::puzzles::progress::{FirstTry, HintTaken, SolvedDaily, SolvedPuzzle};
use crate::{friend, released, statistics};
use fourfold_core::ending::GameResult;
use fourfold_core::id::GameId;
use fourfold_core::input_error::InputError;
use fourfold_core::playthrough::Playthrough;
use fourfold_saves::figures::{Count, Figures};
use fourfold_saves::record::RecordKind;
use fourfold_saves::released::{ReleasedGame, ReleasedRecords};
use fourfold_saves::saved_game::SavedGame;
use fourfold_saves::storable::Storable;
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
        friend::terms(game)
    }

    fn result(game: &SavedGame<Self>) -> Option<GameResult> {
        game.details.opponent.own_side().and(statistics::result_of(game))
    }

    fn extra_sheet(game: &Playthrough<Self>) -> Option<String> {
        Pair::of(game.id, &game.details.opponent).filter(Pair::is_elsewhere).map(|pair| pair.0)
    }

    /// A game counts for the match in which it ends.
    fn note_stakes(game: &mut Playthrough<Self>, figures: &Figures) {
        let pair = Pair::of(game.id, &game.details.opponent).filter(|pair| !pair.is_elsewhere());
        game.details.match_start = pair.map(|pair| pair.start(figures));
    }

    fn find_own(
        link: &mut Playthrough<Self>,
        transaction: &mut Transaction,
    ) -> Option<SavedGame<Self>> {
        let own = friend::find_own(link, transaction);
        // Another answer to the same link begins a game of its own.
        if let Opponent::Friend(friend) = &mut link.details.opponent
            && own.is_none()
            && friend
                .shared
                .is_some_and(|id| !friend::games_in_room(transaction, &id.to_string()).is_empty())
        {
            (friend.shared, friend.series, link.details.has_diverged_copy) = (None, None, true);
        }
        // Whoever looks at a finished game that they do not have was not one of its players.
        if own.is_none() && link.is_over() {
            link.details = Details::playing_on(Opponent::default());
        }
        own
    }

    fn receive(own: &mut Playthrough<Self>, link: &Playthrough<Self>) -> bool {
        friend::receive(own, link)
    }

    fn is_match(details: &Details) -> bool {
        details.opponent.friend().is_some()
    }

    fn is_annotation(action: &Action) -> bool {
        matches!(action, Action::Rename(_))
    }

    fn own_side(details: &Details) -> &'static str {
        details.opponent.own_side().map_or("both", |side| side.colour())
    }

    fn shared_id(details: &Details) -> Option<GameId> {
        details.opponent.friend()?.shared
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

//! What Connect Four keeps beyond its games: the match between each two players.

use crate::actions::Action;
use crate::by_link;
use crate::details::{Details, Opponent, Tally};
use crate::game::ConnectFour;
use crate::puzzles::progress::{FirstTry, SolvedDaily, SolvedPuzzle};
use fourfold_core::ending::GameResult;
use fourfold_core::game::Draft;
use fourfold_core::id::GameId;
use fourfold_core::playthrough::Playthrough;
use fourfold_core::user_text::fingerprint;
use fourfold_saves::entry::Entry;
use fourfold_saves::record::{Record, RecordKind};
use fourfold_saves::storable::{Storable, UpdateReason};
use fourfold_saves::store::Store;
use miniserde::json;

/// The kinds of record that only this game stores.
pub const RECORD_KINDS: &[RecordKind] = &[
    RecordKind::of::<Match>(),
    RecordKind::of::<SolvedPuzzle>(),
    RecordKind::of::<FirstTry>(),
    RecordKind::of::<SolvedDaily>(),
];

/// The games between two players since they last began a new match.
#[derive(Clone, Debug, Default, PartialEq, Eq, miniserde::Serialize, miniserde::Deserialize)]
pub struct Match {
    /// Milliseconds since 1970. A game that began earlier belongs to an earlier match.
    since: u64,
    /// Wins, draws and losses from version 1, whose games are not known.
    earlier: Vec<u32>,
    /// The ids of the games with each result, so that an undo, a second tab or an import never
    /// counts a game twice.
    won: Vec<String>,
    drawn: Vec<String>,
    lost: Vec<String>,
}

impl Match {
    pub fn tally(&self) -> Tally {
        let count = |index: usize, ids: &[String]| {
            self.earlier.get(index).copied().unwrap_or(0).saturating_add(ids.len() as u32)
        };
        Tally { won: count(0, &self.won), drawn: count(1, &self.drawn), lost: count(2, &self.lost) }
    }

    fn result_of(&self, id: &String) -> Option<GameResult> {
        let lists = [&self.won, &self.drawn, &self.lost].into_iter();
        lists.zip(RESULTS).find(|(ids, _)| ids.contains(id)).map(|(_, result)| result)
    }

    fn set_result(&mut self, id: &String, result: Option<GameResult>) {
        for (ids, listed) in
            [&mut self.won, &mut self.drawn, &mut self.lost].into_iter().zip(RESULTS)
        {
            ids.retain(|known| known != id);
            ids.extend((result == Some(listed)).then(|| id.clone()));
        }
    }
}

const RESULTS: [GameResult; 3] = [GameResult::Won, GameResult::Drawn, GameResult::Lost];

impl Record for Match {
    const KIND: &str = "match";

    fn to_json(&self) -> String {
        json::to_string(self)
    }

    fn from_json(_: u32, json: &str) -> Option<Self> {
        json::from_str(json).ok()
    }

    fn merge(mut self, imported: Self) -> Self {
        if imported.since != self.since {
            return if imported.since > self.since { imported } else { self };
        }
        let known: std::collections::BTreeSet<_> =
            [&self.won, &self.drawn, &self.lost].into_iter().flatten().cloned().collect();
        let theirs = [imported.won, imported.drawn, imported.lost];
        for (ours, theirs) in
            [&mut self.won, &mut self.drawn, &mut self.lost].into_iter().zip(theirs)
        {
            ours.extend(theirs.into_iter().filter(|id| !known.contains(id)));
        }
        self
    }
}

/// The match that a game belongs to, as a tab last read it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CurrentMatch {
    name: String,
    pub record: Match,
}

fn shared_or_own_id(game: &Playthrough<ConnectFour>) -> GameId {
    ConnectFour::shared_id(&game.details).unwrap_or(game.id)
}

/// The store key of the match between this game's two players.
fn match_name(game: &Playthrough<ConnectFour>) -> String {
    match &game.details.opponent {
        Opponent::SameDevice { names } => {
            format!("here-{:016x}", fingerprint(names.join("\n").as_bytes()))
        }
        Opponent::Computer { lowest, .. } => format!("computer-{lowest}"),
        Opponent::Link { series, .. } => {
            format!("link-{}", series.unwrap_or(shared_or_own_id(game)))
        }
        Opponent::Live { .. } => format!("live-{}", game.id),
    }
}

/// Sets the score between this game's players back to nothing, from this game on.
pub fn restart_match(store: &mut Store, game: &Playthrough<ConnectFour>) {
    store.write(&match_name(game), &Match { since: game.started, ..Match::default() });
}

impl Storable for ConnectFour {
    const RECORD_KINDS: &[RecordKind] = RECORD_KINDS;
    const USE_HELP: Action = Action::UseHelp;

    type RunningScore = CurrentMatch;

    fn update_records(
        game: &mut Playthrough<Self>,
        current: &mut CurrentMatch,
        store: &mut Store,
        when: UpdateReason,
    ) {
        let (name, id) = (match_name(game), shared_or_own_id(game).to_string());
        let result = game.details.opponent.result(game.position().outcome());
        let is_out_of_date =
            |record: &Match| game.started >= record.since && record.result_of(&id) != result;
        if current.name == name
            && !(when == UpdateReason::Changed && is_out_of_date(&current.record))
        {
            return;
        }
        let stored = store.read::<Match>(&name);
        let mut record = stored.clone().unwrap_or_default();
        let Tally { won, drawn, lost } = game.details.legacy_tally;
        if stored.is_none() && game.details.legacy_tally != Tally::default() {
            record.earlier = vec![won, drawn, lost];
        }
        let may_count =
            when == UpdateReason::Changed || (when == UpdateReason::Opened && stored.is_none());
        if may_count && is_out_of_date(&record) {
            record.set_result(&id, result);
        }
        if record != stored.unwrap_or_default() {
            store.write(&name, &record);
        }
        *current = CurrentMatch { name, record };
    }

    fn find_own(link: &mut Draft<Self>, games: &[Entry]) -> Option<GameId> {
        by_link::find_own(link, games)
    }

    fn receive(own: &mut Playthrough<Self>, link: &Draft<Self>) -> bool {
        by_link::receive(own, link)
    }

    fn share_link(game: &Playthrough<Self>) -> String {
        by_link::link(game)
    }

    fn sent(game: &Playthrough<Self>) -> Option<Action> {
        Some(Action::Sent(game.history.played().to_vec()))
    }

    fn is_helped(details: &Details) -> bool {
        details.helped
    }

    fn own_side(details: &Details) -> &'static str {
        details.opponent.own_side().map_or("both", |side| side.colour())
    }

    fn shared_id(details: &Details) -> Option<GameId> {
        if let Opponent::Link { shared, .. } = details.opponent { shared } else { None }
    }

    /// The friend's copy of a game brings its moves, but not its side.
    fn merge_details(ours: Details, imported: Details) -> Details {
        let is_friends = Self::shared_id(&ours).is_some()
            && ours.opponent.own_side() != imported.opponent.own_side();
        if is_friends {
            ours
        } else {
            Details { helped: ours.helped || imported.helped, ..imported }
        }
    }
}

//! A game with its type erased, so that everything else in this crate is compiled once.
//!
//! Every move, whoever made it and however it came, is played by the game's own `apply`.

use fourfold_common::Move;
use fourfold_core::calendar::Day;
use fourfold_core::game::AsParams;
use fourfold_core::history::{ShownPosition, Transition};
use fourfold_core::input_error::InputError;
use fourfold_core::link::Params;
use fourfold_core::motion::Scene;
use fourfold_core::playthrough::{Change, Environment, Playthrough};
use fourfold_core::user_text::fingerprint;
use fourfold_play::board::{Board, Highlights};
use fourfold_play::live::{
    Format, Goal, HandOver, LiveGame, PlayedRound, PositionFacts, Round, Seat, SideColour,
    TermsChoice,
};
use fourfold_saves::session::keep_game;
use fourfold_saves::store::Store;
use fourfold_saves::transaction::Transaction;

/// The rules of a move read neither the time nor a random number.
const NO_TIME: Environment = Environment { now: 0, today: Day(0), random: 0 };

/// The functions of one game. Terms are text here, as the game writes them.
#[derive(Clone, Copy, Debug)]
pub struct AnyGame {
    pub slug: &'static str,
    pub name: fn() -> String,
    pub read_terms: fn(&Params) -> Result<String, InputError>,
    /// The format of a match on these terms. `None` unless the game would itself write them so.
    pub format: fn(&str) -> Option<Format>,
    pub choices: fn(&str) -> Vec<TermsChoice>,
    /// The terms in a line, for the player in this seat.
    pub describe: fn(&str, Seat) -> String,
    pub colour: fn(Seat) -> Option<SideColour>,
    /// The pairs that a link to a round's first position has.
    pub setup: fn(&str, Round) -> String,
    /// Plays moves from the start, until one is illegal or a race's tile is made.
    pub replay: fn(&str, Round, &str) -> PositionFacts,
    /// The markup of a still board after these moves.
    pub picture: fn(&str, Round, &str) -> String,
    pub new_board: fn() -> Box<dyn ShownBoard>,
    /// Saves a round among the past games.
    pub save: fn(&mut Store, &str, &PlayedRound, u64),
    pub hand_over: fn(&mut Transaction, &str) -> Option<HandOver>,
}

fn terms_of<G: LiveGame>(text: &str) -> Option<G::Terms> {
    G::read_terms(&Params::parse(text)).ok().filter(|&terms| G::write_terms(terms) == text)
}

fn known_terms<G: LiveGame>(text: &str) -> G::Terms {
    terms_of::<G>(text).unwrap_or_default()
}

fn begin<G: LiveGame>(terms: &str, round: Round) -> Playthrough<G> {
    Playthrough::begin(G::setup(known_terms::<G>(terms), round), G::Details::default(), NO_TIME)
}

/// Plays a move. False if the game refuses it.
fn play<G: LiveGame>(game: &mut Playthrough<G>, letter: char) -> bool {
    let change = G::Move::from_letter(letter).map(|next| G::apply(game, G::action(next), NO_TIME));
    matches!(change, Some(Change::Played))
}

fn replay<G: LiveGame>(terms: &str, round: Round, letters: &str) -> Playthrough<G> {
    let (mut game, format) = (begin::<G>(terms, round), G::format(known_terms::<G>(terms)));
    for letter in letters.chars() {
        let has_goal = matches!(format, Format::Race(Goal::Tile(tile)) if G::facts(&game).highest_tile >= tile);
        if has_goal || !play(&mut game, letter) {
            break;
        }
    }
    game
}

impl AnyGame {
    pub fn of<G: LiveGame>() -> Self {
        Self {
            slug: G::SLUG,
            name: G::name,
            read_terms: |params| G::read_terms(params).map(G::write_terms),
            format: |terms| terms_of::<G>(terms).map(G::format),
            choices: |terms| G::choices(known_terms::<G>(terms)),
            describe: |terms, seat| G::describe(known_terms::<G>(terms), seat),
            colour: G::colour,
            setup: |terms, round| G::setup(known_terms::<G>(terms), round).write(),
            replay: |terms, round, letters| G::facts(&replay::<G>(terms, round, letters)),
            picture: |terms, round, letters| {
                let snapshot = replay::<G>(terms, round, letters).snapshot();
                G::picture(snapshot.columns, &snapshot.cells)
            },
            new_board: || Box::new(Shown::<G>::new()),
            save: |store, terms, played, now| {
                let mut game = replay::<G>(terms, played.round, &played.moves);
                game.details = G::details(played);
                (game.id, game.started, game.updated) = (played.id, played.started, now);
                keep_game(store, &game);
            },
            hand_over: G::hand_over,
        }
    }
}

/// The large board of a match's page.
pub trait ShownBoard {
    /// Brings the board to these moves of this round.
    fn follow(&mut self, terms: &str, round: Round, letters: &str);
    fn board(&self) -> Board;
    fn announcement(&self) -> String;
    /// The score, and what the last move added to it.
    fn points(&self) -> (u64, u64);
    /// The fragment of a link to the game so far.
    fn link(&self) -> String;
}

struct Shown<G: LiveGame> {
    /// Tells one round and its terms from another.
    identity: u64,
    game: Playthrough<G>,
    shown: ShownPosition<G>,
    scene: Scene,
}

impl<G: LiveGame> Shown<G> {
    fn new() -> Self {
        let game = begin::<G>("", Round::default());
        let shown = ShownPosition::after(None, 0, game.position().clone(), None);
        Self { identity: 0, scene: G::scene(None, &shown), game, shown }
    }
}

impl<G: LiveGame> ShownBoard for Shown<G> {
    fn follow(&mut self, terms: &str, round: Round, letters: &str) {
        let (identity, is_first) = (round.seed ^ fingerprint(terms.as_bytes()), self.identity == 0);
        if std::mem::replace(&mut self.identity, identity) != identity {
            self.game = begin::<G>(terms, round);
        }
        let played = self.game.history.played().iter().zip(letters.chars());
        let kept = played.take_while(|(played, letter)| played.letter() == *letter).count();
        self.game.history.seek(kept);
        letters.chars().skip(kept).all(|letter| play(&mut self.game, letter));

        let (position, last) = (self.game.position().clone(), self.game.history.played().last());
        let before = (!is_first).then_some(&self.shown);
        let shown = ShownPosition::after(before, identity, position, last.copied());
        if shown != self.shown {
            self.scene = G::scene((!is_first).then_some(&self.scene), &shown);
            self.shown = shown;
        }
    }

    fn board(&self) -> Board {
        Board { scene: self.scene.clone(), ..G::board(&self.shown, &Highlights::default()) }
    }

    fn announcement(&self) -> String {
        G::announcement(&self.shown)
    }

    fn points(&self) -> (u64, u64) {
        let score = G::snapshot(&self.shown.position).score;
        match &self.shown.transition {
            Transition::Forward { from, .. } => (score, score - G::snapshot(from).score),
            _ => (score, 0),
        }
    }

    fn link(&self) -> String {
        G::write_link(&self.game.setup, self.game.history.played())
    }
}

//! The viewer's buttons.

use super::playback::{SPEED, Speed};
use super::task::Task;
use super::update::{Action, BY_HAND};
use super::{Discarded, Layer, Viewer};
use crate::coach::AdviceText;
use crate::screen::Gesture;
use crate::tree::{MAIN, Seek};
use fourfold_play::command::Command;
use fourfold_play::icon::Icon;
use fourfold_play::item::{Item, Layout, Look};
use fourfold_play::settings::Toggle;
use fourfold_text::t;
use strum::IntoEnumIterator;

fn tool(label: String, icon: Icon, action: Action) -> Item {
    Item::button(label, Some(icon), Look::Plain, Command::own(action))
}

pub(super) fn quiet(label: String, action: Action) -> Item {
    Item::button(label, None, Look::Quiet, Command::own(action))
}

impl Viewer {
    pub(super) fn layer_switches(&self) -> Vec<Item> {
        let switch = |label, icon, layer| {
            let is_on = self.layer == layer;
            let command = Command::own(Action::Show(if is_on { Layer::None } else { layer }));
            Item::button(label, Some(icon), Look::Option, command).with(|it| it.is_on = is_on)
        };
        let review = match self.tree.is_empty() && self.layer != Layer::Story {
            true => Item::Gap,
            false => switch(t!(review), Icon::Review, Layer::Story),
        };
        vec![review, switch(t!(viewer_analysis), Icon::Analysis, Layer::Values)]
    }

    pub(super) fn toolbar(&self) -> Vec<Item> {
        let tree = self.shown();
        let step = |label, icon, seek, can: bool| {
            Item::button(label, Some(icon), Look::Plain, Command::own(Gesture::Seek(seek)))
                .with(|it| it.is_disabled = !can)
        };
        let (can_go_back, can_go_on) = (tree.can_go_back(), tree.can_go_on());
        // A button whose `Icon` changes counts as another and loses the focus, so this draws its own.
        let (label, path) = match self.playback.is_playing() {
            true => (t!(viewer_pause), "M10 9v6M14 9v6"),
            false => (t!(viewer_play), "M10.3 8.8v6.4l5-3.2z"),
        };
        let picture = format!(
            r#"<svg aria-hidden="true" viewBox="0 0 24 24"><circle cx="12" cy="12" r="8.5"/><path d="{path}"/></svg>"#
        );
        let play =
            Item::plain(label, Command::own(Action::PlayOrPause)).with(|it| it.picture = picture);
        let speed = self.playback.speed;
        let last = match self.next_moment() {
            _ if self.playback.is_playing() && self.layer != Layer::None => {
                let label = t!(viewer_speed_now, speed = speed_name(speed));
                Some(Item::button(label, None, Look::Quiet, SPEED.command(speed.next())))
            }
            _ if self.layer == Layer::Values => None,
            _ if !self.is_on_game() => Some(quiet(t!(review_back), Action::BackToGame)),
            Some(moment) if moment.better.is_some() && !self.is_on_a_card() => Some(quiet(
                t!(viewer_find_better),
                Action::Start(Task::Retry(tree.node().depth + 1)),
            )),
            _ => Some(quiet(t!(review_try_others), Action::TryMoves)),
        };
        vec![
            step(t!(study_start), Icon::First, Seek::Start, can_go_back),
            step(t!(study_previous), Icon::Previous, Seek::Back, can_go_back),
            play.with(|it| it.is_disabled = self.tree.end_of(MAIN).depth == 0),
            step(t!(study_next), Icon::Next, Seek::Forward, can_go_on),
            step(t!(study_end), Icon::Last, Seek::End, can_go_on),
            last.unwrap_or_else(|| tool(t!(analysis_edit), Icon::Edit, Action::Edit)),
        ]
    }

    pub(super) fn controls(&self, advice: Option<&AdviceText<char>>) -> Vec<Item> {
        let mut controls = Vec::new();
        let is_played_by_arrows = self.tree.game().traits().is_played_by_arrows;
        if self.tree.begun().is_some() {
            controls.push(self.pieces_to_place());
        } else if is_played_by_arrows && (self.shows_values() || self.layer == Layer::Values) {
            controls.push(self.move_values(advice));
            let legend = advice.map(|advice| Item::text(advice.legend.clone()));
            controls.push(Item::group(Layout::Prose, legend.into_iter().collect()));
        }
        match &self.review {
            Ok(review) if review.is_done() || self.shows_values() => {}
            Ok(review) => controls.push(Item::Progress(t!(review_judging), review.percent)),
            Err(why) if why.is_empty() => {}
            Err(why) => controls.push(Item::text(why.clone())),
        }
        if self.layer == Layer::None {
            let option = |speed| {
                Item::option(speed_name(speed), speed == self.playback.speed, SPEED.command(speed))
            };
            let speeds = Speed::iter().map(option).collect();
            controls.push(Item::Group(Layout::Choice, t!(viewer_speed), speeds));
        }
        if self.review.is_err() {
            controls.push(Item::group(Layout::Buttons, self.tools()));
        }
        let discarded = self.discarded.as_ref().map(|discarded| {
            let what = match discarded {
                Discarded::Deleted(_) => t!(analysis_deleted),
                Discarded::Replaced(_) => t!(analysis_replaced),
            };
            let button = Item::plain(t!(analysis_bring_back), Command::own(Action::BringBack));
            Item::group(Layout::Line, vec![Item::text(what), button])
        });
        let news = (!self.news.is_empty()).then(|| Item::text(self.news.clone()));
        controls.push(Item::group(Layout::Remarks, discarded.into_iter().chain(news).collect()));
        controls
    }

    /// A button for each move with its value, in a game whose board has no room for them.
    fn move_values(&self, advice: Option<&AdviceText<char>>) -> Item {
        let position = self.tree.position();
        let button = |(by, value): &(char, String)| {
            let is_best = advice.is_some_and(|advice| advice.best == Some(*by));
            let look = if is_best { Look::Primary } else { Look::Plain };
            Item::button(position.short_name(*by), None, look, Command::Move(*by))
                .with(|it| it.detail.clone_from(value))
        };
        let buttons = advice.iter().flat_map(|advice| &advice.labels).map(button).collect();
        Item::Group(Layout::Buttons, t!(swipes_compared), buttons)
    }

    fn pieces_to_place(&self) -> Item {
        let game = self.tree.game();
        let mut pieces = game.editor().pieces;
        pieces.retain(|(kind, _)| game.traits().arrivals.contains(kind));
        let option = |(kind, name)| {
            Item::option(name, kind == self.piece, Command::own(Action::ChoosePiece(kind)))
        };
        Item::Group(Layout::Choice, t!(analysis_new_tile), pieces.into_iter().map(option).collect())
    }

    fn tools(&self) -> Vec<Item> {
        let share = tool(t!(share), Icon::Share, Action::Share);
        let import = Command::own(Gesture::Import);
        let import = Item::button(t!(analysis_open), Some(Icon::Open), Look::Plain, import);
        let first = match self.layer {
            Layer::Values => tool(t!(analysis_play_on), Icon::Play, Action::PlayOn)
                .with(|it| it.is_disabled = self.tree.position().ending().is_some()),
            _ => tool(t!(analysis_edit), Icon::Edit, Action::Edit),
        };
        vec![first, share, import]
    }

    pub(super) fn footer(&self) -> Vec<Item> {
        let (node, mut items) = (self.tree.node(), Vec::new());
        if self.layer != Layer::Values {
            return items;
        }
        items.extend((node.line != MAIN).then(|| quiet(t!(analysis_promote), Action::Promote)));
        items.extend((node.depth > 0).then(|| quiet(t!(analysis_cut), Action::Delete)));
        if self.can_place_by_hand() {
            // The player's own game is among the past games already.
            let is_own = |(_, link): &(_, String)| *link == self.tree.main_link();
            let is_saved = node.line == MAIN && self.own_game.as_ref().is_some_and(is_own);
            let can_save = !self.tree.is_empty() && !is_saved;
            items.extend(can_save.then(|| quiet(t!(analysis_save), Action::Save)));
            let flipped = if self.places_by_hand { Toggle::Off } else { Toggle::On };
            let switch =
                Item::button(t!(analysis_by_hand), None, Look::Switch, BY_HAND.command(flipped));
            items.push(switch.with(|it| it.is_on = self.places_by_hand));
        }
        items
    }
}

fn speed_name(speed: Speed) -> String {
    t!(viewer_speed_name, speed = <&str>::from(speed))
}

//! The page of one of the Road's stages. An endgame's also chooses the goal and the formation.

use super::road::{address, formation_name, title};
use super::stages::{Formation, Stage};
use super::trial_page::TrialPage;
use fourfold_core::link::Params;
use fourfold_core::route::{Address, Route};
use fourfold_play::command::Command;
use fourfold_play::item::{Item, Layout, Look, Tone};
use fourfold_study::page::{Context, Event, Message, Needs, Page};
use fourfold_study::screen::{Screen, link};
use fourfold_text::t;

struct RoadPage {
    stage: Stage,
    page: TrialPage,
}

/// The page of the stage that a link's `road` and `formation` name, if it has the first.
pub fn open(link: &Params, context: &mut Context) -> Option<Box<dyn Page>> {
    link.has("road").then_some(())?;
    Some(match named_stage(link).and_then(|stage| RoadPage::new(stage, context)) {
        Some(page) => Box::new(page),
        None => Message::page(t!(learn_road_unknown), Tone::Alert, t!(lesson_all), Route::Learn),
    })
}

fn named_stage(link: &Params) -> Option<Stage> {
    let formation = link.get("formation").ok()?.map(str::parse).transpose().ok()?;
    Stage::find(link.get("road").ok()??.parse().ok()?, formation)
}

impl RoadPage {
    fn new(stage: Stage, context: &mut Context) -> Option<Self> {
        let task = match stage.formation {
            Formation::Corner => String::new(),
            formation => t!(learn_road_task, formation = <&str>::from(formation)),
        };
        let mut page = TrialPage::new(stage.play_out(task)?, context);
        page.engine_results = stage.engine_results();
        Some(Self { stage, page })
    }

    fn choices(&self) -> Vec<Item> {
        let option = |label, stage| Item::option(label, stage == self.stage, Command::own(stage));
        let goals = Stage::all_of(self.stage.formation).map(|it| option(it.goal().to_string(), it));
        let formations = [Formation::Perimeter, Formation::Snake].into_iter().filter_map(|it| {
            Some(option(formation_name(it), Stage::find(self.stage.from, Some(it))?))
        });
        vec![
            Item::Group(Layout::Choice, t!(trial_goal), goals.collect()),
            Item::Group(Layout::Choice, t!(learn_road_formations), formations.collect()),
        ]
    }
}

impl Page for RoadPage {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event.command().and_then(|stage| Self::new(stage, context)) {
            Some(chosen) => {
                *self = chosen;
                context.follow_with_address();
            }
            None => self.page.update(event, context),
        }
    }

    fn screen(&self) -> Option<Screen> {
        Some(Screen {
            heading: title(self.stage),
            controls: if self.stage.is_endgame() { self.choices() } else { Vec::new() },
            footer: vec![link(t!(lesson_all), None, Look::Quiet, Route::Learn)],
            ..self.page.screen()?
        })
    }

    fn needs(&self) -> Needs {
        self.page.needs()
    }

    fn address(&self) -> Option<Address> {
        Some(address(self.stage))
    }
}

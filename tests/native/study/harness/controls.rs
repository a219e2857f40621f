//! Reading a tab's page, and using its controls by their labels.

use super::Tab;
use fourfold_core::route::Address;
use fourfold_play::command::Command;
use fourfold_play::controller::Input;
use fourfold_play::item::Item;
use fourfold_study::screen::{Gesture, Jump, Screen};

/// Long enough for a reply or a refutation to be played out.
const WATCHING_MS: u64 = 6_000;

/// A button or a link that can be used.
#[derive(Clone, Debug)]
pub struct Control {
    pub label: String,
    pub address: Option<Address>,
    command: Command,
}

/// The open sheet's items, or else the page's. Groups are opened out.
fn items(screen: &Screen) -> Vec<Item> {
    let Screen { layers, toolbar, controls, footer, cards, sheet, .. } = screen;
    let on_cards = cards.iter().flat_map(|card| card.action.iter().chain(&card.links));
    let all: Vec<&Item> = match sheet {
        Some(sheet) => sheet.above.iter().chain(&sheet.below).collect(),
        None => [layers, toolbar, controls, footer].into_iter().flatten().chain(on_cards).collect(),
    };
    all.into_iter().flat_map(Item::flatten).cloned().collect()
}

impl Tab {
    pub fn controls(&self) -> Vec<Control> {
        let screen = self.screen();
        let own = |label: &String, command: &Command| Control {
            label: label.clone(),
            address: None,
            command: command.clone(),
        };
        let jump = |it: &Jump| own(it.name.as_ref().unwrap_or(&it.text), &it.command);
        let mut controls = Vec::new();
        for item in items(&screen) {
            if let Item::Button(button) = item
                && !button.is_disabled
            {
                let address = button.address.clone();
                controls.push(Control { address, ..own(&button.label, &button.command) });
            }
        }
        controls.extend(screen.lists.iter().flat_map(|list| &list.jumps).map(jump));
        for card in &screen.cards {
            controls.push(jump(&card.title));
            controls.extend(card.pictures.iter().map(|it| own(&it.caption, &it.command)));
        }
        let cells = screen.cells.iter().enumerate();
        controls
            .extend(cells.map(|(index, it)| own(&it.name, &Command::own(Gesture::Cell(index)))));
        controls
    }

    pub fn labels(&self) -> Vec<String> {
        self.controls().into_iter().map(|control| control.label).collect()
    }

    pub fn has(&self, label: &str) -> bool {
        self.labels().iter().any(|it| it == label)
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let Some(control) = self.controls().into_iter().find(|it| it.label == label) else {
            panic!("no {label} among {:?}, beside: {}", self.labels(), self.words())
        };
        self.operate(control);
    }

    #[track_caller]
    pub fn press_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
    }

    pub fn operate(&mut self, control: Control) {
        match control.address {
            Some(address) => self.go(&address.to_string()),
            None => self.send(Input::Command(control.command)),
        }
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        self.send(Input::Command(Command::own(gesture)));
    }

    /// Makes a move on the board for each letter.
    pub fn play(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.send(Input::Command(Command::Move(letter))));
    }

    /// Makes each move, and waits for what follows it.
    pub fn answer(&mut self, letters: &str) {
        for letter in letters.chars() {
            self.play(&letter.to_string());
            self.wait(WATCHING_MS);
        }
    }

    /// Presses "Show answer" to the end of an exercise, and gives the moves that were named.
    pub fn show_answers(&mut self) -> String {
        let mut letters = String::new();
        while self.has("Show answer") {
            self.press("Show answer");
            letters.push(self.move_named_after("The move to find was "));
            self.wait(WATCHING_MS);
        }
        letters
    }

    /// Takes every hint for this turn, and gives the move that the last one names.
    pub fn take_hints(&mut self) -> String {
        while self.has("Hint") {
            self.press("Hint");
        }
        self.move_named_after("Play ").into()
    }

    fn move_named_after(&self, phrase: &str) -> char {
        let words = self.screen().status.words;
        let name = words.rsplit_once(phrase).expect(&words).1;
        name.trim_start_matches("column ").chars().next().unwrap()
    }

    /// All the page's text but its buttons' labels.
    pub fn words(&self) -> String {
        let screen = self.screen();
        let lines = items(&screen).into_iter().filter_map(|item| match item {
            Item::Text(text, _) => Some(text),
            Item::Button(it) if !it.detail.is_empty() => {
                Some(format!("{}: {}", it.label, it.detail))
            }
            _ => None,
        });
        let Screen { heading, task, status, .. } = screen;
        let all = [heading, task, status.title, status.words].into_iter().chain(lines);
        all.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" | ")
    }

    #[track_caller]
    pub fn assert_says(&self, phrase: &str) {
        assert!(self.words().contains(phrase), "no “{phrase}” in: {}", self.words());
    }

    /// What a screen reader says of each cell of the board or the drawing.
    pub fn board(&self) -> Vec<String> {
        let Screen { board, cells, .. } = self.screen();
        if cells.is_empty() { board.cells } else { cells.into_iter().map(|it| it.name).collect() }
    }

    /// The moves of the line on show, by their first letters.
    pub fn moves(&self) -> String {
        self.list("Moves").iter().filter_map(|name| name.chars().next()).collect()
    }

    /// The names of the branches.
    pub fn branches(&self) -> Vec<String> {
        self.list("Lines").into_iter().skip(1).collect()
    }

    fn list(&self, label: &str) -> Vec<String> {
        let lists = self.screen().lists.into_iter().filter(|list| list.label == label);
        lists.flat_map(|list| list.jumps).map(|jump| jump.text).collect()
    }
}

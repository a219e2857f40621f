//! The daily's standings for the home page: today's, and the totals of the past week.

use fourfold_core::calendar::Day;
use fourfold_core::standings::{Entry, Table};
use fourfold_play::settings::Settings;
use fourfold_play::standings::Standings;
use fourfold_saves::transaction::Transaction;
use fourfold_twenty48::days::DailyGame;
use fourfold_twenty48::{daily, table};

const DAYS_A_WEEK: u32 = 7;

/// For each day of the past week, today first: who has played its daily, and the player's own game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Week(Vec<(Table, Option<DailyGame>)>);

impl Week {
    pub fn read(transaction: &mut Transaction, today: Day) -> Self {
        let days: Vec<_> = (0..DAYS_A_WEEK).map(|ago| Day(today.0.saturating_sub(ago))).collect();
        let tables: Vec<_> =
            days.iter().map(|&day| table::saved(transaction, &daily::setup(day))).collect();
        if tables.iter().all(|table| table.entries().is_empty()) {
            return Self::default();
        }
        Self(
            tables
                .into_iter()
                .zip(days)
                .map(|(table, day)| (table, DailyGame::read(transaction, day)))
                .collect(),
        )
    }

    fn days(&self, settings: &Settings) -> impl Iterator<Item = Standings> {
        self.0.iter().map(|(table, own)| {
            let own = own.map(|game| Entry {
                score: game.score,
                is_finished: game.is_over,
                is_assisted: game.is_assisted,
                ..Entry::default()
            });
            Standings::new(table.clone(), own, settings)
        })
    }

    pub fn today(&self, settings: &Settings) -> Standings {
        self.days(settings).next().unwrap_or_default()
    }

    /// Each player's scores added up, under their latest name. A total is assisted if any score is.
    pub fn totals(&self, settings: &Settings) -> Standings {
        let mut totals = Vec::<Entry>::new();
        for day in self.days(settings) {
            for entry in day.table.entries() {
                match totals.iter_mut().find(|total| total.player == entry.player) {
                    Some(total) => {
                        total.score = total.score.saturating_add(entry.score);
                        total.is_assisted |= entry.is_assisted;
                        if total.name.is_empty() {
                            total.name.clone_from(&entry.name);
                        }
                    }
                    None => totals.push(Entry { is_finished: true, time: None, ..entry.clone() }),
                }
            }
        }
        Standings { table: totals.into_iter().collect(), ..self.today(settings) }
    }
}

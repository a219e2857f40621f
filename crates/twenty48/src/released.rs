//! A game's details and the bests, as versions 1 and 2 of the saves had them.

use crate::bests::Class;
use crate::details::{Daily, DailyTry, Details, MOST_BIG_TILES};
use crate::notation;
use fourfold_core::ending::LiveEnding;
use fourfold_core::game::to_letters;
use fourfold_core::input_error::{Expected, InputError};
use fourfold_core::link::Params;
use fourfold_saves::figures::Count;
use fourfold_saves::released::ReleasedRecords;
use fourfold_twenty48_rules::Size;

/// Version 2's record of the tiles reached on one size without assistance.
#[derive(miniserde::Deserialize)]
struct BestTiles {
    top: u8,
    times: Vec<u64>,
}

pub fn read_details(notes: &str) -> Result<Details, InputError> {
    let notes = Params::parse(notes);
    let attempt = notes.read("attempt", Expected::OneOf(&["other-day", "extra"]))?;
    let attempt = attempt.unwrap_or(DailyTry::OnTheDay);
    let times = notes.get("times")?.into_iter().flat_map(|times| times.split(','));
    let time = |text: &str| {
        text.parse().map_err(|_| InputError::bad_value("times", Expected::WholeNumber, text))
    };
    Ok(Details {
        assisted: notes.has("assisted"),
        kept_going: notes.has("kept-going"),
        daily: notes.read("daily", Expected::Date)?.map(|day| Daily { day, attempt }),
        to_beat: notes.read("beat", Expected::WholeNumber)?,
        time: notes.read("time", Expected::WholeNumber)?,
        tile_times: times.take(MOST_BIG_TILES).map(time).collect::<Result<_, _>>()?,
        race: LiveEnding::read(&notes)?,
        ..Details::default()
    })
}

pub fn unpack(packed: &str) -> Option<String> {
    if packed.is_empty() {
        return Some(String::new());
    }
    Some(to_letters(&notation::unpack(packed).ok()?))
}

/// The class in a record's name, such as `2048:4:assisted`.
fn class_named(name: &str) -> Option<Class> {
    let size = Size::parse(name.split(':').nth(1)?)?;
    Some(Class { is_assisted: name.ends_with(":assisted"), size })
}

/// The stored bests, as opening balances.
pub fn bests(records: &mut ReleasedRecords) -> Vec<Count> {
    // The counts of habits are simply made again.
    records.take_with("habits", 1, |_, _| Some(()));
    let mut bests = Vec::new();
    for (name, score) in records.take::<u64>("best") {
        bests.extend(class_named(&name).map(|class| Count::highest(class.figure("score"), score)));
    }
    for (name, BestTiles { top, times }) in records.take("tiles") {
        let Some(class) = class_named(&name) else { continue };
        bests.push(Count::highest(class.figure("tile"), top.into()));
        let times = times.into_iter().take(MOST_BIG_TILES).enumerate();
        bests.extend(times.map(|(index, time)| Count::lowest(class.time_figure(index), time)));
    }
    bests
}

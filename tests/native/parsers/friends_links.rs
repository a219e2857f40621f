//! Opens any bytes as a friend's link, for the fuzzer and for a quick seeded test.

use crate::friends::tab::{Tab, game_for};
use fourfold_common::engine::decode;
use fourfold_friends::envelope::MemberId;
use fourfold_friends::link::{Invitation, Request, RoomLink};
use fourfold_friends::log::Log;

const TERMS: [&str; 3] = ["size=7x6&starts=red", "size=4&goal=64", "size=3&goal=score"];

/// Panics if the page does. The bytes are tried as a link's text, and then as the logs inside one,
/// since its check bytes would keep chance from ever reaching those.
pub fn open_as_friends_link(bytes: &[u8]) {
    open(&String::from_utf8_lossy(bytes));
    let Ok((terms, logs)) = decode::<(u8, Vec<(MemberId, Log)>)>(bytes) else { return };
    let (Some(terms), Some((host, _))) = (TERMS.get(usize::from(terms)), logs.first()) else {
        return;
    };
    let invitation = Invitation { secret: host.to_string(), terms: (*terms).to_owned() };
    open(&format!("#{}", RoomLink { logs, ..invitation.into() }.fragment()));
}

fn open(link: &str) {
    if !matches!(Request::read(&game_for(link), link), Ok(Request::Enter(_))) {
        return;
    }
    // A race needs a broker, and a match of turns does the most with a link when it has none.
    let mut tab = Tab::new(0, link.contains("goal="));
    tab.open(link);
    join(&mut tab);
    "4L".chars().for_each(|letter| tab.play(letter));
    tab.reload();
    assert!(!tab.text().is_empty());
}

fn join(tab: &mut Tab) {
    if tab.has("Join") {
        tab.press("Join");
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fourfold_common::engine::encode;
    use proptest::prelude::*;

    /// The logs in the room of a guest who has opened an invitation on each of the terms.
    fn samples() -> Vec<Vec<u8>> {
        let sample = |(index, terms): (u8, &str)| {
            let mut guest = Tab::new(1, index > 0);
            guest.open(&Tab::new(0, true).invite(terms));
            join(&mut guest);
            encode(&(index, &guest.room().memory().logs))
        };
        (0..).zip(TERMS).map(sample).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(100))]

        #[test]
        fn a_link_with_one_byte_of_its_logs_changed_opens(
            mut bytes in prop::sample::select(samples()),
            place: prop::sample::Index,
            byte: u8,
        ) {
            *place.get_mut(&mut bytes) = byte;
            open_as_friends_link(&bytes);
        }
    }
}

//! Tabs that see each other's writes late, as in a browser, and a page killed between any two.

use super::*;
use fourfold_saves::blocks::BLOCK_MOVES;
use std::collections::BTreeSet;

/// Every write in the order that the browser took them. `None` removes the key.
type Log = Rc<RefCell<Vec<(String, Option<String>)>>>;

/// One tab's copy of the storage.
#[derive(Clone)]
struct LateCopy {
    copy: Device,
    log: Log,
}

impl Backend for LateCopy {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.copy.get(key)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StorageError> {
        self.log.borrow_mut().push((key.into(), Some(text.into())));
        self.copy.set(key, text)
    }

    fn remove(&mut self, key: &str) {
        self.log.borrow_mut().push((key.into(), None));
        self.copy.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.copy.keys()
    }
}

fn apply(device: &Device, (key, text): &(String, Option<String>)) {
    match text {
        Some(text) => device.clone().set(key, text).unwrap(),
        None => device.clone().remove(key),
    }
}

#[test]
fn a_save_is_always_one_whole_game_that_was_played() {
    let start = Device::default();
    start.follow_link("seed=3&size=6").slide(BLOCK_MOVES - 2, 0);
    let copy = || Device { texts: Rc::new(start.contents().into()), ..Device::default() };
    for seed in 0..25 {
        let (mut random, log) = (Random::new(seed), Log::default());
        let mut tabs = [(); 3].map(|()| {
            let storage = LateCopy { copy: copy(), log: log.clone() };
            (Tab::<Twenty48>::open(Store::new(Box::new(storage.clone()))), storage.copy, 0)
        });
        let mut played = BTreeSet::from([tabs[0].0.played()]);
        for _ in 0..30 {
            let (tab, storage, heard) = &mut tabs[random.below(3) as usize];
            let news = log.borrow()[*heard..].to_vec();
            let arrived = &news[..random.below(news.len() as u32 + 1) as usize];
            arrived.iter().for_each(|write| apply(storage, write));
            *heard += arrived.len();
            match random.below(6) {
                0 => tab.follow(),
                1 => _ = tab.act(TileAction::Undo),
                _ => tab.slide(1, random.below(4) as usize),
            }
            played.insert(tab.played());
        }
        let disk = copy();
        for write in log.borrow().iter() {
            apply(&disk, write);
            let reloaded: Tab<Twenty48> = disk.open();
            assert!(played.contains(&reloaded.played()), "seed {seed}");
            assert_eq!((reloaded.store.trouble(), disk.listed().len()), (None, 1), "seed {seed}");
        }
    }
}

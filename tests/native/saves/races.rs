//! Tabs that see each other's writes late, as in a browser, and a page killed between any two.

use super::*;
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
    let mut tab = start.follow_link::<Twenty48>("seed=3&size=6");
    tab.slide(150, 0);
    tab.commit();
    for seed in 0..25 {
        let (mut random, log) = (Random::new(seed), Log::default());
        let database = Rc::new(RefCell::new(start.database.borrow().clone()));
        let copy = || Device { database: database.clone(), ..Device::default() };
        let mut tabs = [(); 3].map(|()| {
            let storage = LateCopy { copy: copy(), log: log.clone() };
            let store = Store::new(Box::new(storage.clone()), now);
            (Tab::<Twenty48>::open(storage.copy, store, &Wanted::Last), 0)
        });
        let mut played = BTreeSet::from([tabs[0].0.played()]);
        let (disk, mut on_disk) = (copy(), 0);
        for _ in 0..30 {
            let (tab, heard) = &mut tabs[random.below(3) as usize];
            let news = log.borrow()[*heard..].to_vec();
            let arrived = &news[..random.below(news.len() as u32 + 1) as usize];
            arrived.iter().for_each(|write| apply(&tab.device, write));
            *heard += arrived.len();
            let choice = random.below(7);
            match choice {
                0 => tab.follow(),
                1 => assert!(tab.commit()),
                2 => assert!(tab.act(TileAction::Undo)),
                _ => tab.slide(1, random.below(4) as usize),
            }
            let has_moved = choice >= 2;
            played.insert(tab.played());
            for write in &log.borrow()[on_disk..] {
                apply(&disk, write);
                assert!(played.contains(disk.saved::<Twenty48>(0).played()), "seed {seed}");
                on_disk += 1;
            }
            let reloaded: Tab<Twenty48> = disk.open();
            assert!(
                !has_moved || reloaded.played() == tab.played(),
                "the last move stands, seed {seed}"
            );
            assert_eq!((reloaded.store.problem(), disk.listed().len()), (None, 1), "seed {seed}");
        }
    }
}

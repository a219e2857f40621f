//! Reads version 1's logs: in a saved seat, in a link, or still retained by a broker.
//!
//! They were JSON, and each held only its player's own entries.

use crate::envelope::MemberId;
use crate::log::{Log, Part, Signal};
use crate::room::{Memory, Room};
use crate::turns::moves_after;
use fourfold_core::ending::Tally;
use fourfold_core::user_text::plain_name;
use fourfold_play::live::{BySeat, Format, Seat};
use miniserde::{Deserialize, json};

#[derive(Deserialize)]
struct Wins {
    host: u32,
    guest: u32,
    draws: u32,
}

#[derive(Clone, Copy, Deserialize)]
enum Word {
    Ask,
    Accept,
    Decline,
}

#[derive(Deserialize)]
struct Remark {
    step: usize,
    word: Word,
}

#[derive(Deserialize)]
struct Play {
    entries: String,
    remarks: Vec<Remark>,
    resigned: bool,
    ms: u64,
    stopped: bool,
}

#[derive(Deserialize)]
struct Side {
    revision: u64,
    name: String,
    terms: Option<String>,
    guest: Option<String>,
    wins: Wins,
    first_round: u32,
    plays: Vec<Play>,
}

#[derive(Deserialize)]
struct Message {
    side: Option<Side>,
}

#[derive(Deserialize)]
struct Member {
    id: String,
    side: Side,
}

#[derive(Deserialize)]
struct Start {
    round: u32,
    at: u64,
}

#[derive(Deserialize)]
struct SavedRoom {
    members: Vec<Member>,
    start: Option<Start>,
}

/// Takes each player's entries in turn, up to the last of this seat's that can follow.
fn interleave(seat: Seat, first: Seat, entries: BySeat<&str>) -> String {
    let mut unused = Seat::BOTH.map(|seat| entries[seat].chars());
    let (mut line, mut moves, mut end) = (String::new(), String::new(), 0);
    while let mover = first.after(moves.len())
        && let Some(entry) = unused[mover as usize].next()
    {
        line.push(entry);
        moves = moves_after(&moves, entry).unwrap_or_default();
        if mover == seat {
            end = line.len();
        }
    }
    line.truncate(end);
    line
}

/// The entries that one seat made in a line.
fn entries_of(seat: Seat, first: Seat, line: &str) -> String {
    let mut moves = String::new();
    let is_seats = |&entry: &char| {
        let mover = first.after(moves.len());
        moves = moves_after(&moves, entry).unwrap_or_default();
        mover == seat
    };
    line.chars().filter(is_seats).collect()
}

impl Side {
    fn entries_in(&self, round: u32) -> Option<String> {
        Some(self.plays.get(round.checked_sub(self.first_round)? as usize)?.entries.clone())
    }

    /// `other_entries` gives the other seat's entries in a round that this seat starts.
    fn to_log(
        &self,
        room: &Room,
        member: MemberId,
        other_entries: &dyn Fn(u32, Seat) -> Option<String>,
    ) -> Log {
        let seat = if member == room.invitation().host() { Seat::Host } else { Seat::Guest };
        let part = |(index, play): (usize, &Play)| {
            let round = self.first_round.saturating_add(index as u32);
            let line = match room.format() {
                Format::Race(_) => play.entries.clone(),
                Format::Turns { first } => {
                    let first = first.after(round as usize);
                    let other = other_entries(round, first).unwrap_or_default();
                    interleave(
                        seat,
                        first,
                        BySeat::from_fn(|it| if it == seat { &*play.entries } else { &*other }),
                    )
                }
            };
            let signal = |it: &Remark| {
                (it.step, [Signal::Ask, Signal::Accept, Signal::Decline][it.word as usize])
            };
            Part {
                lines: Vec::from_iter((!play.entries.is_empty()).then_some(line)),
                signals: play.remarks.iter().map(signal).collect(),
                resigned: play.resigned,
                ms: play.ms,
                stopped: play.stopped,
                ..Part::of_round(round)
            }
        };
        let Wins { host, guest, draws } = self.wins;
        let for_host = Tally { won: host, drawn: draws, lost: guest };
        let counted = host.saturating_add(guest).saturating_add(draws);
        let guest = self.guest.as_deref().and_then(MemberId::from_hex);
        Log {
            name: (self.revision as u32, plain_name(&self.name)),
            player: member.0 as u32,
            terms: self.terms.clone().filter(|_| seat == Seat::Host).unwrap_or_default(),
            seating: (guest.is_some().into(), guest),
            earlier: (counted, if seat == Seat::Host { for_host } else { for_host.reversed() }),
            parts: self.plays.iter().enumerate().map(part).collect(),
            ..Log::default()
        }
    }
}

/// The log in a message's body, if it has one.
pub fn read_message(room: &Room, sender: MemberId, body: &[u8]) -> Option<Log> {
    let side = json::from_str::<Message>(str::from_utf8(body).ok()?).ok()?.side?;
    let other = if sender == room.invitation().host() { Seat::Guest } else { Seat::Host };
    let other_entries = |round, first| {
        Some(entries_of(other, first, room.log_in(other)?.part(round)?.lines.first()?))
    };
    Some(side.to_log(room, sender, &other_entries))
}

/// A saved seat's memory of its room. `me` is the id of the seat's key.
pub fn read_memory(room: &Room, me: MemberId, text: &str) -> Option<Memory> {
    let SavedRoom { members, start } = json::from_str(text).ok()?;
    let secret = &room.invitation().secret;
    let mut memory = Memory::default();
    for Member { id, side } in &members {
        // The host plays its guest, and everyone else the host.
        let other = if id == secret { side.guest.as_ref() } else { Some(secret) };
        let other = members.iter().find(|member| Some(&member.id) == other);
        let member = MemberId::from_hex(id)?;
        let mut log = side.to_log(room, member, &|round, _| other?.side.entries_in(round));
        if id == secret {
            log.terms.clone_from(&room.invitation().terms);
        }
        memory.logs.push((member, log));
    }
    (memory.notes.me, memory.notes.start) = (Some(me), start.map(|start| (start.round, start.at)));
    Some(memory)
}

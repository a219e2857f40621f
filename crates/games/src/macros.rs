//! Turns the list of games into code. One table of everything would bring all of every game's code
//! into the first download, so each caller asks for just what it uses.

/// The second expression if a game's line says `false`, and otherwise the first.
#[doc(hidden)]
#[macro_export]
macro_rules! if_listed {
    (false, $then:expr, $otherwise:expr) => {
        $otherwise
    };
    ($listed:tt, $then:expr, $otherwise:expr) => {
        $then
    };
}

/// Exports each game's type, and defines `GAMES` and `each_game!`. It takes a `$` first, with which
/// to write that macro's own variables.
macro_rules! list_games {
    ($d:tt $(
        $(#[$condition:meta])?
        $game:ident from $($module:ident)::+ in $part:ident, study: $study:tt, friends: $friends:tt;
    )*) => {
        $($(#[$condition])? pub use $($module)::+::$game;)*

        pub static GAMES: &[Listing] = &[$($(#[$condition])? Listing {
            slug: $game::SLUG,
            name: $game::name,
            board: $game::BOARD,
            part: stringify!($part),
            viewer_part: $crate::if_listed!($study, Some(stringify!($study)), None),
            has_friends: $friends,
        }),*];

        /// Repeats code for each game.
        ///
        /// - `each_game!(G => value)` is an array, with `G` standing for each game's type.
        /// - `each_game!(G with study => value)` and `with friends` iterate over the games that can.
        /// - `each_game!(other!)` is an array of `other!(type, part)`.
        /// - `each_game!(other! with study)` is the same for the viewers' parts. A game with none gets
        ///   `other!()`.
        #[macro_export]
        macro_rules! each_game {
            ($d name:ident => $d value:expr) => {
                [$($(#[$condition])? { type $d name = $crate::list::$game; $d value }),*]
            };
            ($d name:ident with study => $d value:expr) => {
                [$($(#[$condition])? $crate::if_listed!($study, { type $d name = $crate::list::$game; Some($d value) }, None)),*]
                    .into_iter()
                    .flatten()
            };
            ($d name:ident with friends => $d value:expr) => {
                [$($(#[$condition])? $crate::if_listed!($friends, { type $d name = $crate::list::$game; Some($d value) }, None)),*]
                    .into_iter()
                    .flatten()
            };
            ($d other:ident! with study) => {
                [$($(#[$condition])? $crate::if_listed!($study, $d other!($crate::list::$game, $study), $d other!())),*]
            };
            ($d other:ident!) => {
                [$($(#[$condition])? $d other!($crate::list::$game, $part)),*]
            };
        }
    };
}

//! Turns the list of games into code. One table of everything would bring all of every game's code
//! into the first download, so each caller asks for just what it uses.

/// The first expression if a game's line says `true`, and otherwise the second.
#[doc(hidden)]
#[macro_export]
macro_rules! if_listed {
    (true, $then:expr, $otherwise:expr) => {
        $then
    };
    (false, $then:expr, $otherwise:expr) => {
        $otherwise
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
            has_study: $study,
            has_friends: $friends,
        }),*];

        /// Repeats code for each game.
        ///
        /// - `each_game!(G => value)` is an array, with `G` standing for each game's type.
        /// - `each_game!(G with study => value)` and `with friends` iterate over the games that can.
        /// - `each_game!(other!)` is an array of `other!(type, part)`.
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
            ($d other:ident!) => {
                [$($(#[$condition])? $d other!($crate::list::$game, $part)),*]
            };
        }
    };
}

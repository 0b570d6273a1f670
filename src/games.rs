//! The list of games. Every dispatch and every `mod` line for a game comes from it.

/// Calls the macro in brackets with the list of games, after any tokens of the caller's own.
///
/// A game's line has the name of its folders, which is also its slug, and then the name of its type. The club
/// opens on the first, whose table is in the first download.
#[doc(hidden)]
#[macro_export]
macro_rules! for_each_game {
    ([$($then:tt)*] $($given:tt)*) => {
        $($then)*! {
            [$($given)*]
            bourre Bourre,
            war War,
            holdem Holdem,
        }
    };
}

/// Evaluates an expression with the type of the game that a `GameId` names: `with_game!(id, G => G::title())`.
#[doc(hidden)]
#[macro_export]
macro_rules! with_game {
    ([$id:expr, $G:ident => $body:expr] $($slug:ident $game:ident,)*) => {
        match $id {
            $($crate::internal::GameId::$game => {
                type $G = $crate::internal::$slug::$game;
                $body
            })*
        }
    };
    ($id:expr, $G:ident => $body:expr) => {
        $crate::for_each_game!([$crate::with_game] $id, $G => $body)
    };
}

/// Declares each game's folder in a layer: `for_each_game!([game_modules])`.
macro_rules! game_modules {
    ([] $($slug:ident $game:ident,)*) => {
        $(pub mod $slug;)*
    };
}

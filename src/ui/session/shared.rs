//! What a game's room shows differently at a table for friends.

use leptos::prelude::*;

/// The friends' screen provides this as a context. It holds views, so that their code stays in that part.
#[derive(Clone, Copy)]
pub struct SharedTable {
    /// What stands in the header, in the place of whatever would start a fresh table.
    pub controls: fn() -> AnyView,
    /// Opens the Table sheet. A narrow header has no button for that, so its Menu leads there.
    pub open_sheet: Callback<()>,
    /// What stands beside the felt on a wide screen.
    pub beside: fn() -> AnyView,
    /// What stands above the felt in a game with blinds, such as a tournament's clock.
    pub above: fn() -> AnyView,
    /// These buttons stand among the moves, such as the one that ends sitting out.
    pub actions: fn() -> AnyView,
    /// Whether one of `actions` is on show. The viewer cannot move then, so it takes the place of their moves.
    pub has_action: Signal<bool>,
    /// What matters more than the game's own prompt, such as a lost connection.
    pub notice: Signal<Option<String>>,
    /// Whether no move would be taken now, because of a pause or a lost connection.
    pub is_stopped: Signal<bool>,
    pub allows_hints: bool,
}

pub fn use_shared_table() -> Option<SharedTable> {
    use_context()
}

#[component]
pub fn BesideTheFelt() -> impl IntoView {
    use_shared_table().map(|table| (table.beside)())
}

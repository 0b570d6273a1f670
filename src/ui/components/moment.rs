//! The high points of play.

use crate::platform::audio::Sound;
use crate::text::Phrase;

/// Something that the table makes a show of. A tap skips it. The default one is only a pause, as for a pot's
/// chips to slide over.
#[derive(Clone, Default)]
pub struct Moment {
    pub banner: Option<Banner>,
    /// A sound to play in place of the frame's usual sound.
    pub sound: Option<Sound>,
}

#[derive(Clone)]
pub struct Banner {
    /// The moment's name, for the style sheet.
    pub name: &'static str,
    /// How many pieces fly around the banner, and their class.
    pub pieces: (u8, &'static str),
    pub words: Phrase,
}

impl Moment {
    pub fn with_banner(
        name: &'static str,
        pieces: (u8, &'static str),
        words: Phrase,
        sound: Sound,
    ) -> Moment {
        Moment { banner: Some(Banner { name, pieces, words }), sound: Some(sound) }
    }

    pub fn won_game() -> Moment {
        // The opening of "When the Saints Go Marching In".
        let tune = Sound::Tune(&[(0, 12), (3, 16), (6, 17), (9, 19), (9, 12), (9, 4), (9, 24)]);
        Moment::with_banner("game", (30, "confetti"), msg!(club::champion), tune)
    }
}

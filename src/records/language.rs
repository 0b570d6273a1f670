//! The languages that the page speaks. The words themselves are in `text`.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    French,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::French];

    /// Its code in addresses, settings and the page's `lang`.
    pub fn code(self) -> &'static str {
        ["en", "fr"][self as usize]
    }

    /// A region makes no difference, so `fr-CA` is French.
    pub fn from_code(code: &str) -> Option<Language> {
        let code = code.split(['-', '_']).next()?;
        Language::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// Its name in itself, so that anyone can find their own.
    pub fn own_name(self) -> &'static str {
        ["English", "Français"][self as usize]
    }

    /// The locale for numbers and dates. Both put the day first, and have a 24-hour clock.
    pub fn locale(self) -> &'static str {
        ["en-GB", "fr-FR"][self as usize]
    }
}

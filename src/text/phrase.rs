//! Something to say, before it has been put into a language.

use std::borrow::Cow;
use std::sync::Arc;

use super::Text;

/// Makes a [`Phrase`] of a message in `locales/`. `msg!(bourre::plays, who = seat, card)` is `plays` in
/// `bourre.ftl`, with its `$who` and `$card`. A hyphen in a name is written as an underscore.
macro_rules! msg {
    ($file:ident::$id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::messages::$file::$id { $($name: $crate::text::Phrase::from(msg!(@value $name $($value)?))),* }
            .phrase()
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A message with its arguments, or one of those arguments. Seats, cards, chips, errors and the like turn into
/// one with `From`.
#[derive(Clone)]
pub enum Phrase {
    /// Words that are the same in every language, such as a person's name, or the key of a variant.
    Text(Cow<'static, str>),
    Number(i64),
    /// A compiled message, with its arguments in order.
    Message(&'static str, Vec<Phrase>),
    List(Joiner, Vec<Phrase>),
    /// A phrase that depends on the table or the locale, such as a seat's name.
    Deferred(Arc<dyn Fn(Text) -> Phrase + Send + Sync>),
}

/// What stands between the items of a list. An empty item is left out.
#[derive(Clone, Copy)]
pub enum Joiner {
    And,
    Or,
    With(&'static str),
}

impl Phrase {
    pub(super) fn message<const N: usize>(code: &'static str, arguments: [Phrase; N]) -> Phrase {
        Phrase::Message(code, arguments.into())
    }

    pub(super) fn deferred(resolve: impl Fn(Text) -> Phrase + Send + Sync + 'static) -> Phrase {
        Phrase::Deferred(Arc::new(resolve))
    }

    /// "this, that and the other".
    pub fn all_of(items: impl IntoIterator<Item: Into<Phrase>>) -> Phrase {
        Phrase::list(Joiner::And, items)
    }

    /// "this, that or the other".
    pub fn one_of(items: impl IntoIterator<Item: Into<Phrase>>) -> Phrase {
        Phrase::list(Joiner::Or, items)
    }

    pub fn sentences(items: impl IntoIterator<Item: Into<Phrase>>) -> Phrase {
        Phrase::joined(" ", items)
    }

    pub fn joined(between: &'static str, items: impl IntoIterator<Item: Into<Phrase>>) -> Phrase {
        Phrase::list(Joiner::With(between), items)
    }

    fn list(joiner: Joiner, items: impl IntoIterator<Item: Into<Phrase>>) -> Phrase {
        Phrase::List(joiner, items.into_iter().map(Into::into).collect())
    }
}

/// The default phrase says nothing.
impl Default for Phrase {
    fn default() -> Phrase {
        Phrase::Text(Cow::Borrowed(""))
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Phrase {
        Phrase::Text(Cow::Owned(text.into()))
    }
}

impl From<&String> for Phrase {
    fn from(text: &String) -> Phrase {
        text.as_str().into()
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Phrase {
        Phrase::Text(text.into())
    }
}

/// A message chooses between `[yes]` and `[no]`.
impl From<bool> for Phrase {
    fn from(is_so: bool) -> Phrase {
        Phrase::Text(Cow::Borrowed(if is_so { "yes" } else { "no" }))
    }
}

impl<T: Into<Phrase>> From<Option<T>> for Phrase {
    fn from(phrase: Option<T>) -> Phrase {
        phrase.map(Into::into).unwrap_or_default()
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {
        $(impl From<$type> for Phrase {
            fn from(number: $type) -> Phrase {
                Phrase::Number(number.try_into().unwrap_or(i64::MAX))
            }
        })*
    };
}

numbers!(u8, u32, u64, usize, i32, i64);

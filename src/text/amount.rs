//! Reads a number of chips as people type it, whatever their keyboard and their country's habits.

use crate::engine::Chips;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AmountError {
    NotANumber,
    NotWhole,
}

/// Chips are whole, so `1.000` and `1,000` are both a thousand, and `60.00` and `60,00` are both sixty.
pub fn read_amount(text: &str) -> Result<Chips, AmountError> {
    let text: String = text.chars().map(to_ascii).collect();
    let text = text.trim_matches([' ', '$']);
    let (whole, fraction) = match text.rfind(['.', ',']) {
        Some(mark) if ungroup(text).is_none() => (&text[..mark], &text[mark + 1..]),
        _ => (text, ""),
    };
    let chips = ungroup(whole).filter(|_| is_digits(fraction)).ok_or(AmountError::NotANumber)?;
    if fraction.bytes().all(|digit| digit == b'0') { Ok(chips) } else { Err(AmountError::NotWhole) }
}

/// Reads a number of big blinds, such as `2.5`, `3 bb` or the French `2,5 GB`, to the nearest chip.
/// A point is always the decimal mark, as in what [`write_big_blinds`] gives.
pub fn read_big_blinds(text: &str, big_blind: Chips) -> Result<Chips, AmountError> {
    let text: String = text.chars().map(to_ascii).collect();
    let text = text.trim().to_ascii_lowercase();
    let text = text.strip_suffix("gb").unwrap_or_else(|| text.trim_end_matches('b')).trim_end();
    let at_comma = || text.rsplit_once(',').filter(|_| ungroup(text).is_none());
    let (whole, fraction) = text.rsplit_once('.').or_else(at_comma).unwrap_or((text, ""));
    let whole = if whole.is_empty() && !fraction.is_empty() { Some(Chips::ZERO) } else { ungroup(whole) };
    let billionths = is_digits(fraction).then(|| format!("{fraction:0<9.9}").parse::<u64>().ok()).flatten();
    let in_chips = || {
        let part = (billionths?.checked_mul(big_blind.0)? + 500_000_000) / 1_000_000_000;
        whole?.0.checked_mul(big_blind.0)?.checked_add(part)
    };
    in_chips().map(Chips).ok_or(AmountError::NotANumber)
}

/// Writes enough decimals that reading them gives the same number of chips.
pub fn write_big_blinds(amount: Chips, big_blind: Chips) -> String {
    let (size, places) = (big_blind.0.max(1), big_blind.0.max(1).ilog10() + 1);
    let fraction = (amount.0 % size * 10_u64.pow(places) + size / 2) / size;
    let written = format!("{}.{fraction:0width$}", amount.0 / size, width = places as usize);
    written.trim_end_matches('0').trim_end_matches('.').into()
}

/// Reads digits, which may be grouped in threes by one kind of mark.
fn ungroup(text: &str) -> Option<Chips> {
    let mark = text.chars().find(|mark| " .,'".contains(*mark)).unwrap_or(' ');
    let groups: Vec<&str> = text.split(mark).collect();
    let (first, rest) = groups.split_first()?;
    let leads_a_group = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_grouped = rest.iter().all(|group| leads_a_group && group.len() == 3);
    Some(groups.concat()).filter(|digits| is_grouped && is_digits(digits))?.parse().ok().map(Chips)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|digit| digit.is_ascii_digit())
}

fn to_ascii(typed: char) -> char {
    let counting_from = |first: char, ascii: u8| char::from(ascii + (typed as u32 - first as u32) as u8);
    match typed {
        // These are the full-width forms that East Asian keyboards type, and then Arabic and Persian digits.
        '！'..='～' => counting_from('！', b'!'),
        '\u{660}'..='\u{669}' => counting_from('\u{660}', b'0'),
        '\u{6f0}'..='\u{6f9}' => counting_from('\u{6f0}', b'0'),
        '’' => '\'',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

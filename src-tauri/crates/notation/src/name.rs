use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The one key by which two names are the same person's, whatever their case, spacing or
/// Unicode form.
pub fn fold_name(name: &str) -> String {
    // Unicode's compatibility caseless match, which needs both rounds of folding.
    let folded: String = name
        .chars()
        .filter(|&letter| !is_invisible(letter))
        .nfd()
        .default_case_fold()
        .nfkd()
        .default_case_fold()
        .nfkc()
        .collect();
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The key by which names match within one sheet, where only letter case is ignored. An accent
/// typed as one character or as two is still the same accent.
pub fn fold_case(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    name.nfd().default_case_fold().nfc().collect()
}

/// Whether a name may stand without quotes: one word of letters, and none of the game's
/// `reserved` words.
pub fn is_bare_name(name: &str, reserved: &[&str]) -> bool {
    // Many scripts spell ordinary words with combining marks and joiners.
    let continues = |letter: char| {
        letter.is_alphabetic()
            || is_combining_mark(letter)
            || matches!(letter, '\u{200C}' | '\u{200D}')
    };
    name.starts_with(char::is_alphabetic)
        && name.chars().all(continues)
        && !reserved.iter().any(|word| word.eq_ignore_ascii_case(name))
}

/// A name as a sheet spells it: bare if it may be, and otherwise in quotes.
pub fn quote_name(name: &str, reserved: &[&str]) -> String {
    if is_bare_name(name, reserved) {
        name.to_owned()
    } else {
        quote(name)
    }
}

/// Any text as one quoted word. A word cannot span lines, so a line break becomes a space.
pub fn quote(text: &str) -> String {
    let inside = text.replace('"', "\"\"").replace(['\r', '\n', '\0'], " ");
    format!("\"{inside}\"")
}

/// Marks that ride along when a name is pasted, and that nobody can see.
fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}'
            | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}'
    )
}

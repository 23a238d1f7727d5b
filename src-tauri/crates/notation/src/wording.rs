//! Small pieces of English.

/// `Ada`, `Ada and Bo`, `Ada, Bo and Cy`.
pub fn list<S: AsRef<str>>(items: impl IntoIterator<Item = S>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|it| it.as_ref().to_owned()).collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} and {last}", items.join(", ")),
        None => String::new(),
    }
}

/// `1 die`, `2 dice`.
pub fn count(number: impl TryInto<u64>, one: &str, many: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    format!("{number} {}", if number == 1 { one } else { many })
}

/// [`count`] for a noun that takes an s: `1 game`, `2 games`.
pub fn counted(number: impl TryInto<u64>, noun: &str) -> String {
    count(number, noun, &format!("{noun}s"))
}

//! What makes a name, and messages for names that are not known.

const MAX_LISTED: usize = 40;

/// The refusal of `found`, which is no known `what`: it names the nearest of `known`, or lists them if they are few.
pub fn unknown_name<'a>(what: &str, found: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let shown: String = found.chars().take(60).flat_map(char::escape_debug).collect();
    match nearest_name(&shown, known.iter().copied()) {
        Some(nearest) => format!("unknown {what} `{shown}`; did you mean `{nearest}`?"),
        None if !(1..=MAX_LISTED).contains(&known.len()) => format!("unknown {what} `{shown}`"),
        None => format!("unknown {what} `{shown}`; expected one of: {}", known.join(", ")),
    }
}

/// The one of `known` that `found` is most likely a misspelling of, if any is near.
pub fn nearest_name<'a>(found: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let found = found.chars().take(60).collect::<String>().to_lowercase();
    let distances = known.into_iter().map(|name| (strsim::osa_distance(&name.to_lowercase(), &found), name));
    let near = distances.filter(|(distance, name)| *distance <= name.len().max(found.chars().count()).div_ceil(3));
    near.min_by_key(|(distance, _)| *distance).map(|(_, name)| name)
}

/// Whether `text` is made as a Python name is: ASCII letters, underscores and, after the first, digits.
pub fn is_identifier(text: &str) -> bool {
    text.starts_with(|first: char| !first.is_ascii_digit())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// Whether `c` changes the direction of the text after it, which can disguise that text.
pub fn reorders_text(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

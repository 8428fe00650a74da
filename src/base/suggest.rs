//! Matching names as people type them.

/// `name` in lower case without separators, so that `PlayerStart` and `player-start` are equal.
pub(crate) fn loose_name(name: &str) -> String {
    let mut loose = String::with_capacity(name.len());
    for c in name.chars() {
        match c {
            'a'..='z' | '0'..='9' => loose.push(c),
            '_' | '-' | '.' => {}
            _ if c.is_whitespace() => {}
            _ => loose.extend(c.to_lowercase()),
        }
    }
    loose
}

/// The words and numbers of `name` in lower case, whether marks or capitals set them apart.
pub(crate) fn name_words(name: &str) -> Vec<String> {
    let (mut words, mut last) = (Vec::<String>::new(), ' ');
    for c in name.chars() {
        let goes_on =
            last.is_alphanumeric() && last.is_numeric() == c.is_numeric() && !(last.is_lowercase() && c.is_uppercase());
        match words.last_mut() {
            _ if !c.is_alphanumeric() => {}
            Some(word) if goes_on => word.extend(c.to_lowercase()),
            _ => words.push(c.to_lowercase().collect()),
        }
        last = c;
    }
    words
}

/// The end of an error message: `; did you mean "chest"?`, or nothing if no known name is close.
pub(crate) fn did_you_mean<S: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = S>) -> String {
    const LONGEST_NAME: usize = 100;
    if typed.len() > LONGEST_NAME {
        return String::new();
    }
    let typed = loose_name(typed);
    let allowed = (typed.chars().count() / 3).max(1);
    known
        .into_iter()
        .filter(|name| name.as_ref().len() <= LONGEST_NAME)
        .map(|name| (strsim::osa_distance(&typed, &loose_name(name.as_ref())), name))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map_or(String::new(), |(_, name)| format!("; did you mean {:?}?", name.as_ref()))
}

/// Whether `typed` is one slip of the finger from `name`, and not another of a series such as `gate_2` or `gate_b`.
pub(crate) fn is_slip_of(typed: &str, name: &str) -> bool {
    let series = |name: &str| match name.rsplit_once('_') {
        Some((stem, end)) if end.chars().count() == 1 => stem.to_owned(),
        _ => name.replace(|letter: char| letter.is_ascii_digit(), ""),
    };
    (4..100).contains(&typed.len()) && series(typed) != series(name) && strsim::osa_distance(typed, name) == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_close_name_is_suggested() {
        assert_eq!(did_you_mean("chset", ["key", "chest"]), "; did you mean \"chest\"?");
        assert_eq!(did_you_mean("dragon", ["key", "chest"]), "");
    }

    #[test]
    fn another_name_of_a_series_is_no_slip() {
        assert!(is_slip_of("levr", "lever") && is_slip_of("Lever", "lever") && is_slip_of("gtae_2", "gate_2"));
        let others = [("gate2", "gate1"), ("gate2", "gate"), ("gate_a", "gate_b"), ("north", "south"), ("lit", "hit")];
        assert!(!others.iter().any(|(typed, name)| is_slip_of(typed, name)));
    }
}

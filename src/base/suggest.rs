//! Matching names as people type them.

/// `name` in lower case without separators, so that `PlayerStart` and `player-start` are equal.
pub(crate) fn loose_name(name: &str) -> String {
    name.chars().filter(|c| !c.is_whitespace() && !matches!(c, '_' | '-' | '.')).flat_map(char::to_lowercase).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_close_name_is_suggested() {
        assert_eq!(did_you_mean("chset", ["key", "chest"]), "; did you mean \"chest\"?");
        assert_eq!(did_you_mean("dragon", ["key", "chest"]), "");
    }
}

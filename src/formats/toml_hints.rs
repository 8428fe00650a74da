//! What pasting from a word processor, a web page or a chat does to a TOML file.

/// The end of a message about `error` in `text`, if its line shows such a cause.
pub(crate) fn hint(text: &str, error: &toml_edit::TomlError) -> &'static str {
    let at = text.floor_char_boundary(error.span().map_or(0, |span| span.start));
    let line = text[text[..at].rfind('\n').map_or(0, |end| end + 1)..].lines().next().unwrap_or("");
    if line.trim_start().starts_with("```") {
        "; take out the lines of backticks, which belong to the page that this was copied from"
    } else if line.contains(['“', '”', '‘', '’']) {
        "; type straight quotes in place of curly ones"
    } else if line.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        "; this line has a no-break or wide space, where a plain one should be"
    } else {
        ""
    }
}

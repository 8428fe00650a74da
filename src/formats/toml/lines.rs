//! Where in a file each line of a text is written.

use super::{Document, Node};

impl Document {
    /// The byte at which the line with this `number`, from 1, begins in `field`: a text, or a list of them.
    pub fn start_of_line(&self, field: &Node, mut number: usize) -> usize {
        for text in field.elements().unwrap_or(std::slice::from_ref(field)) {
            let lines = text.as_text().map_or(1, |text| text.split('\n').count());
            if number <= lines {
                return text.span.start + start_of_line(&self.text()[text.span.clone()], number);
            }
            number -= lines;
        }
        field.span.start
    }
}

/// Where the first letter of the line with this `number` is in a string as it is `written`, with its quotes.
fn start_of_line(written: &str, mut number: usize) -> usize {
    let (has_escapes, is_long) = (written.starts_with('"'), ["\"\"\"", "'''"].iter().any(|it| written.starts_with(it)));
    let mut rest = written.get(if is_long { 3 } else { 1 }..).unwrap_or("");
    // A line break right after the quotes is no part of the text.
    rest = rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')).unwrap_or(rest);
    while let Some(first) = rest.chars().next() {
        let (letter, length) = if has_escapes && first == '\\' { escape(rest) } else { (first, first.len_utf8()) };
        if number <= 1 && (letter == '\n' || !letter.is_whitespace()) {
            break;
        }
        number -= usize::from(letter == '\n');
        rest = rest.get(length..).unwrap_or("");
    }
    written.len() - rest.len()
}

/// The letter that the escape at the start of `text` stands for, as far as lines go, and its length in bytes.
fn escape(text: &str) -> (char, usize) {
    let coded = |digits: usize| {
        let code = text.get(2..2 + digits).and_then(|hex| u32::from_str_radix(hex, 16).ok());
        (code.and_then(char::from_u32).unwrap_or('?'), 2 + digits)
    };
    match text[1..].chars().next() {
        Some('n') => ('\n', 2),
        Some('t' | 'r') => (' ', 2),
        Some('x') => coded(2),
        Some('u') => coded(4),
        Some('U') => coded(8),
        // At the end of a line it joins that to the next.
        Some(blank) if blank.is_whitespace() => (' ', text.len() - text[1..].trim_start().len()),
        _ => ('?', 2),
    }
}

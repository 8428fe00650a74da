//! The `plural=` of a translation's `Plural-Forms`: an expression of C that picks a form for the number `n`.

/// How deep brackets and conditions may nest. Real rules go to 6.
const DEEPEST: u32 = 32;

/// The operators, each before those that it begins with, and how tightly they bind.
#[rustfmt::skip]
const OPERATORS: [(&str, u8); 13] = [
    ("||", 1), ("&&", 2), ("==", 3), ("!=", 3), ("<=", 4), (">=", 4), ("<", 4), (">", 4),
    ("+", 5), ("-", 5), ("*", 6), ("/", 6), ("%", 6),
];

/// The form that `rule` picks for `n`, unless the rule makes no sense.
pub(crate) fn plural_form(rule: &str, n: u64) -> Option<u64> {
    let mut reader = Reader { rest: rule, n };
    reader.expression(0, 0).filter(|_| reader.rest.trim().is_empty())
}

/// Works out a rule as it reads it.
struct Reader<'a> {
    rest: &'a str,
    n: u64,
}

impl Reader<'_> {
    /// Passes over `word`, if that comes next.
    fn take(&mut self, word: &str) -> bool {
        self.rest.trim_start().strip_prefix(word).map(|rest| self.rest = rest).is_some()
    }

    /// The value of what comes next, as far as its operators bind more tightly than `above`.
    fn expression(&mut self, above: u8, depth: u32) -> Option<u64> {
        let depth = Some(depth + 1).filter(|&depth| depth <= DEEPEST)?;
        let mut left = if self.take("(") {
            self.expression(0, depth).filter(|_| self.take(")"))?
        } else if self.take("!") {
            u64::from(self.expression(u8::MAX, depth)? == 0)
        } else if self.take("n") {
            self.n
        } else {
            let text = self.rest.trim_start();
            self.rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
            text[..text.len() - self.rest.len()].parse().ok()?
        };
        while let Some(&(sign, rank)) = OPERATORS.iter().find(|(sign, rank)| *rank > above && self.take(sign)) {
            let right = self.expression(rank, depth)?;
            left = match sign {
                "||" => u64::from(left != 0 || right != 0),
                "&&" => u64::from(left != 0 && right != 0),
                "==" | "!=" => u64::from((left == right) == (sign == "==")),
                "<" | ">=" => u64::from((left < right) == (sign == "<")),
                ">" | "<=" => u64::from((left > right) == (sign == ">")),
                "+" => left.wrapping_add(right),
                "-" => left.wrapping_sub(right),
                "*" => left.wrapping_mul(right),
                "/" => left.checked_div(right)?,
                _ => left.checked_rem(right)?,
            };
        }
        if above > 0 || !self.take("?") {
            return Some(left);
        }
        let (yes, no) = (self.expression(0, depth).filter(|_| self.take(":"))?, self.expression(0, depth)?);
        Some(if left != 0 { yes } else { no })
    }
}

//! A condition as rows in groups.

use super::one_word;
use crate::content::{Condition, Term};

/// Rows that must all hold, or of which any will do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Group {
    pub any: bool,
    pub rows: Vec<Row>,
}

/// One test, with the truth value that it asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Flag(String, bool),
    Has(String, u32, bool),
    Cleared(bool),
    Group(Group),
}

impl Group {
    /// The rows of `condition`.
    pub fn of(condition: &Condition) -> Group {
        match Row::of(condition) {
            Row::Group(group) => group,
            row => Group { any: false, rows: vec![row] },
        }
    }

    /// Its text, without the rows that are not finished.
    pub fn text(&self) -> String {
        Condition(self.terms()).to_string()
    }

    /// The terms that must all hold for it to.
    fn terms(&self) -> Vec<Term> {
        let ways = Vec::from_iter(self.rows.iter().map(Row::terms).filter(|terms| !terms.is_empty()));
        if self.any && ways.len() > 1 {
            vec![Term::OneOf(ways.into_iter().map(Condition).collect())]
        } else {
            ways.concat()
        }
    }
}

impl Row {
    /// What a list calls each sort of test, with one of that sort which has the `name` and the `count`.
    pub fn sorts(name: &str, count: u32) -> [(&'static str, Row); 6] {
        [
            ("Flag is set", Row::Flag(name.to_owned(), true)),
            ("Flag is not set", Row::Flag(name.to_owned(), false)),
            ("Player has", Row::Has(name.to_owned(), count, true)),
            ("Player lacks", Row::Has(name.to_owned(), count, false)),
            ("No monster is left", Row::Cleared(true)),
            ("Monsters are left", Row::Cleared(false)),
        ]
    }

    /// Whether it has a name that a condition would read as something else, such as `not`.
    pub fn is_misnamed(&self) -> bool {
        matches!(self, Row::Flag(name, _) | Row::Has(name, ..) if !name.trim().is_empty()) && self.terms().is_empty()
    }

    /// `condition` as one row.
    fn of(condition: &Condition) -> Row {
        let row = |term: &Term| match term {
            Term::Flag(flag, on) => Row::Flag(flag.clone(), *on),
            Term::Has(item, count, on) => Row::Has(item.clone(), *count, *on),
            Term::Cleared(on) => Row::Cleared(*on),
            Term::OneOf(ways) => Row::Group(Group { any: true, rows: ways.iter().map(Row::of).collect() }),
        };
        match &condition.0[..] {
            [term] => row(term),
            terms => Row::Group(Group { any: false, rows: terms.iter().map(row).collect() }),
        }
    }

    /// The terms that must all hold for it to. It has none until the game would read it as it is meant.
    fn terms(&self) -> Vec<Term> {
        let meant = Condition(vec![match self {
            Row::Flag(flag, on) => Term::Flag(one_word(flag), *on),
            Row::Has(item, count, on) => Term::Has(one_word(item), *count, *on),
            Row::Cleared(on) => Term::Cleared(*on),
            Row::Group(group) => return group.terms(),
        }]);
        meant.to_string().parse().ok().filter(|read: &Condition| *read == meant).map_or_else(Vec::new, |read| read.0)
    }
}

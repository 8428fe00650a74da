//! What a type's fields name, so that a wrong name can be found.

/// What a name is the name of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum NameKind {
    /// A monster or an entity that can be spawned.
    Type,
    /// An item.
    Item,
    /// What is left on the floor: a row of `[types]`, or else an item.
    Drop,
    /// A flag.
    Flag,
    /// The tag of a hit, or a weapon that has it.
    Tag,
    /// A sprite or a sheet.
    Sprite,
    /// A sound or a piece of music.
    Sound,
    /// A screen.
    Screen,
    /// A built-in weather, or a row of `[weathers]`.
    Weather,
    /// A person whom a script walks or turns.
    Person,
    /// The `name` of anything that is placed, or of a person.
    Thing,
}

/// The names that a type uses and provides, each under the key that holds it in a world file.
///
/// `adventure check` reports a name that is used and that nothing provides, with its line and the nearest right one.
///
/// ```
/// use adventure::catalog::{NameKind, Names};
/// use adventure::{kit::Condition, prelude::*};
///
/// #[derive(Clone)]
/// struct Nest {
///     hatches: String,
///     when: Condition,
///     sets: String,
/// }
///
/// impl Entity for Nest {
///     fn names(&self) -> Names {
///         let names = self.when.names("when").uses("hatches", NameKind::Type, &self.hatches);
///         names.provides("sets", NameKind::Flag, &self.sets)
///     }
/// }
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Names {
    /// The type has not said, so it may provide anything.
    pub(crate) unknown: bool,
    pub(crate) mentions: Vec<Mention>,
    pub(crate) sayings: Vec<Saying>,
}

/// Words in one field, which a player reads.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Saying {
    pub key: String,
    pub words: String,
    /// Whether they are a line of a script, which may begin with who says it.
    pub is_line: bool,
}

/// One name in one field.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mention {
    pub key: String,
    pub kind: NameKind,
    /// Empty if the field names nothing now.
    pub name: String,
    pub provides: bool,
    /// For a field that is a choice among tags: the other words that it takes.
    pub keywords: &'static [&'static str],
    /// For a field that is a script: the line of it, from 1.
    pub line: Option<usize>,
}

impl Names {
    /// A type that names nothing: it sets no flag, gives no item and tags no hit.
    pub fn new() -> Self {
        Names::default()
    }

    /// A type that has not said. While a game has one, any flag, item or tag may be that type's doing.
    pub fn unknown() -> Self {
        Names { unknown: true, ..Names::new() }
    }

    /// The field `key` needs, reads, shows or spawns `name`. An empty name is none.
    pub fn uses(self, key: &str, kind: NameKind, name: &str) -> Self {
        self.with(key, kind, name, false, &[])
    }

    /// The field `key` is a flag that it sets, an item that it gives or drops, or a tag that its hits have.
    /// For a name that is in the code and in no field, `key` is empty.
    pub fn provides(self, key: &str, kind: NameKind, name: &str) -> Self {
        self.with(key, kind, name, true, &[])
    }

    /// The field `key` holds `words` that a player reads, so `adventure texts` lists them and `check` looks
    /// at their letters.
    pub fn says(mut self, key: &str, words: &str) -> Self {
        self.sayings.push(Saying { key: key.to_owned(), words: words.to_owned(), is_line: false });
        self
    }

    /// The same for a `line` of a script.
    pub(crate) fn says_line(mut self, key: &str, line: &str) -> Self {
        self.sayings.push(Saying { key: key.to_owned(), words: line.to_owned(), is_line: true });
        self
    }

    /// The same, all on this `line` of a script.
    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.mentions.iter_mut().for_each(|mention| mention.line = Some(line));
        self
    }

    /// These and `others`.
    pub fn and(mut self, others: Names) -> Self {
        self.unknown |= others.unknown;
        self.mentions.extend(others.mentions);
        self.sayings.extend(others.sayings);
        self
    }

    /// The field `key` is one of `keywords`, or else the tag `name`.
    pub(crate) fn chooses_tag(self, key: &str, name: &str, keywords: &'static [&'static str]) -> Self {
        self.with(key, NameKind::Tag, name, false, keywords)
    }

    /// The keys of its fields that name a `kind`.
    pub(crate) fn keys_of(&self, kind: NameKind) -> impl Iterator<Item = &str> {
        let fields = self.mentions.iter().filter(|it| !it.key.is_empty() && it.line.is_none());
        fields.filter(move |it| it.kind == kind).map(|it| it.key.as_str())
    }

    /// Adds a mention.
    fn with(mut self, key: &str, kind: NameKind, name: &str, provides: bool, keywords: &'static [&str]) -> Self {
        self.mentions.push(Mention {
            key: key.to_owned(),
            kind,
            name: name.to_owned(),
            provides,
            keywords,
            line: None,
        });
        self
    }
}

//! A TOML text as a tree that knows where each of its parts is written.

#[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
use super::children::Children;
use crate::base::{CompactSort, Value, loose_name};
use std::ops::Range;
use toml_edit::{Item, TableLike};

/// Only the editor changes a long text often enough to gain by sharing nodes.
#[cfg(any(not(feature = "editor"), target_arch = "wasm32"))]
type Children = Vec<Node>;

/// How a value is written.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A text, a number or a truth value.
    Plain(Value),
    /// In `[ ]`.
    List,
    /// In `{ }`.
    Inline,
    /// Under a `[header]` of its own, or the top of the file.
    Section,
    /// Only as part of the headers of its tables.
    Implied,
    /// Only as part of dotted keys.
    Dotted,
    /// As `[[header]]` sections.
    Sections,
}

/// A key and its value. An element of a list has the list's key.
#[derive(Clone, Debug)]
pub struct Node {
    pub key: String,
    /// Where the last part of its key begins.
    pub key_at: usize,
    /// Its value, or a section's header.
    pub span: Range<usize>,
    pub form: Form,
    pub children: Children,
}

impl Node {
    /// The whole of a file.
    pub(super) fn root(table: &toml_edit::Table) -> Node {
        Node::new(Form::Section, None, fields(table))
    }

    /// A node that has yet to get its key.
    fn new(form: Form, span: Option<Range<usize>>, children: Children) -> Node {
        Node { key: String::new(), key_at: 0, span: span.unwrap_or_default(), form, children }
    }

    /// The same node under `key`, which is at `key_at`. One that is not written in one place is taken to be there.
    fn under(mut self, key: &str, key_at: usize) -> Node {
        if matches!(self.form, Form::List | Form::Sections) {
            let element = |element: Node| {
                let start = element.span.start;
                element.under(key, start)
            };
            self.children = self.children.into_iter().map(element).collect();
        }
        let span = if self.span.is_empty() { key_at..key_at } else { self.span };
        Node { key: key.to_owned(), key_at, span, ..self }
    }

    /// The child called `key`.
    pub fn get(&self, key: &str) -> Option<&Node> {
        match self.form {
            Form::List | Form::Sections => self.children.get(key.parse::<usize>().ok()?),
            _ => self.children.iter().find(|child| child.key == key),
        }
    }

    /// The child called `key`, in any letter case and with any separators.
    pub fn get_loosely(&self, key: &str) -> Option<&Node> {
        let fields = || self.fields().unwrap_or_default().iter();
        self.get(key).or_else(|| fields().find(|field| loose_name(&field.key) == loose_name(key)))
    }

    /// Its elements, if it is a list.
    pub fn elements(&self) -> Option<&[Node]> {
        matches!(self.form, Form::List | Form::Sections).then_some(&self.children)
    }

    /// Its fields, if it is a table.
    pub fn fields(&self) -> Option<&[Node]> {
        (!matches!(self.form, Form::Plain(_) | Form::List | Form::Sections)).then_some(&self.children)
    }

    /// Its text, if it is one.
    pub fn as_text(&self) -> Option<&str> {
        if let Form::Plain(value) = &self.form { value.as_text() } else { None }
    }

    /// Its number, if it is one of either kind.
    pub fn number(&self) -> Option<f64> {
        if let Form::Plain(value) = &self.form { value.as_number() } else { None }
    }

    /// The node that `path` leads to.
    pub fn find(&self, path: &[&str]) -> Option<&Node> {
        path.iter().try_fold(self, |node, key| node.get(key))
    }

    /// The children of the node that `path` leads to, if there is one.
    pub fn list(&self, path: &[&str]) -> &[Node] {
        self.find(path).map_or(&[], |node| &node.children)
    }

    /// The text that `path` leads to, if that is one.
    pub fn text(&self, path: &[&str]) -> Option<&str> {
        self.find(path)?.as_text()
    }

    /// Whether `path` leads to `true`.
    pub fn is_true(&self, path: &[&str]) -> bool {
        self.find(path).is_some_and(|node| node.form == Form::Plain(Value::Bool(true)))
    }

    /// What it holds.
    pub fn value(&self) -> Value {
        match &self.form {
            Form::Plain(value) => value.clone(),
            Form::List | Form::Sections => Value::List(self.children.iter().map(Node::value).collect()),
            _ => Value::Table(self.entries()),
        }
    }

    /// Its children's keys and values.
    pub fn entries(&self) -> Vec<(String, Value)> {
        self.children.iter().map(|child| (child.key.clone(), child.value())).collect()
    }

    /// Whether it is written in one piece, after an `=` or in a list.
    pub fn is_value(&self) -> bool {
        matches!(self.form, Form::Plain(_) | Form::List | Form::Inline)
    }

    /// The values that are written directly in it, those with dotted keys too, in the file's order.
    pub fn values(&self) -> Vec<&Node> {
        let mut values = Vec::new();
        for child in &self.children {
            match child.form {
                Form::Dotted => values.extend(child.values()),
                _ if child.is_value() => values.push(child),
                _ => {}
            }
        }
        values.compact_sort_by_key(|value| value.span.start);
        values
    }

    /// It and all below it that have a header.
    pub fn sections(&self) -> Vec<&Node> {
        let below = self.children.iter().filter(|child| !child.is_value()).flat_map(Node::sections);
        (self.form == Form::Section).then_some(self).into_iter().chain(below).collect()
    }

    /// Where the last value of a section ends, or else its header.
    pub fn end(&self) -> usize {
        self.values().last().map_or(self.span.end, |value| value.span.end)
    }
}

/// The keys and values of a table.
fn fields(table: &dyn TableLike) -> Children {
    let field = |(key, item): (&str, &Item)| {
        let node = match item {
            Item::Value(value) => of_value(value),
            Item::Table(table) => of_table(table),
            Item::ArrayOfTables(tables) => Node::new(Form::Sections, None, tables.iter().map(of_table).collect()),
            Item::None => return None,
        };
        let key_at = table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start);
        Some(node.under(key, key_at))
    };
    table.iter().filter_map(field).collect()
}

/// A table that is not in `{ }`.
fn of_table(table: &toml_edit::Table) -> Node {
    let form = match (table.is_dotted(), table.is_implicit()) {
        (true, _) => Form::Dotted,
        (_, true) => Form::Implied,
        _ => Form::Section,
    };
    Node::new(form, table.span(), fields(table))
}

/// What follows an `=`.
fn of_value(value: &toml_edit::Value) -> Node {
    use toml_edit::Value as Toml;
    let plain = |value| (Form::Plain(value), Children::default());
    let (form, children) = match value {
        Toml::String(text) => plain(Value::Text(text.value().clone())),
        Toml::Integer(number) => plain(Value::Int(*number.value())),
        Toml::Float(number) => plain(Value::Float(*number.value())),
        Toml::Boolean(flag) => plain(Value::Bool(*flag.value())),
        Toml::Datetime(time) => plain(Value::Text(time.value().to_string())),
        Toml::Array(list) => (Form::List, list.iter().map(of_value).collect()),
        Toml::InlineTable(table) => (if table.is_dotted() { Form::Dotted } else { Form::Inline }, fields(table)),
    };
    Node::new(form, value.span(), children)
}

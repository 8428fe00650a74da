//! Writing a value over another, so that only what differs changes in the file.

use super::parts::same;
use crate::base::{Result, Value};
use crate::editor::model::WorldText;
use crate::formats::toml::{Form, Node, spell};

impl WorldText {
    /// Gives `path` the value `new`. With `in_lines`, a new text of several lines is written on several.
    pub fn update(&mut self, path: &[&str], new: &Value, in_lines: bool) -> Result<()> {
        let before = self.clone();
        let is_inline = (1..path.len()).any(|depth| before.root().find(&path[..depth]).is_some_and(Node::is_value));
        // Within brackets, a list stays on the line of what holds it.
        let spelt = |value: &Value, in_lines| {
            if is_inline && value.as_text().is_none() { spell::value(value) } else { spelt(value, in_lines) }
        };
        let Some(node) = before.root().find(path) else { return self.set(path, &spelt(new, in_lines)) };
        let (old, written) = (node.value(), &before.text()[node.span.clone()]);
        match (&old, new) {
            _ if same(&old, new) => Ok(()),
            (Value::Table(old), Value::Table(new)) => {
                let is_set = |key: &String| new.iter().any(|it| it.0 == *key && it.1 != Value::Nothing);
                for (key, field) in new.iter().filter(|(key, _)| is_set(key)) {
                    self.update(&[path, &[key]].concat(), field, in_lines)?;
                }
                old.iter()
                    .filter(|(key, _)| !is_set(key))
                    .try_for_each(|(key, _)| self.remove(&[path, &[key]].concat()))
            }
            (Value::List(old), Value::List(items)) if !old.is_empty() && !items.is_empty() => {
                let first = old.iter().zip(items).take_while(|(old, new)| same(old, new)).count();
                let rest = |all: &[Value], from: usize| Value::List(all[from.min(all.len())..].to_vec());
                match items.get(old.len()..) {
                    Some([]) => (items.iter().enumerate()).try_for_each(|(index, item)| {
                        self.update(&[path, &[&index.to_string()]].concat(), item, in_lines)
                    }),
                    Some([Value::Table(fields)]) if first == old.len() => {
                        self.push(path, &spell::fields(fields), Form::List)
                    }
                    Some([last]) if first == old.len() => {
                        let sibling = &before.text()[node.children[first - 1].span.clone()];
                        self.set(
                            &[path, &[&(first - 1).to_string()]].concat(),
                            &format!("{sibling}, {}", spelt(last, false)),
                        )
                    }
                    None if same(&rest(old, first + 1), &rest(items, first)) => {
                        self.remove(&[path, &[&first.to_string()]].concat())
                    }
                    _ => self.set(path, &spelt(new, false)),
                }
            }
            _ => self.set(path, &spelt(new, in_lines || written.starts_with("\"\"\"") || written.starts_with("'''"))),
        }
    }
}

/// `value` as TOML. A list of tables has a line for each, and `in_lines` so has a text.
fn spelt(value: &Value, in_lines: bool) -> String {
    match value {
        Value::Text(text) if in_lines && text.contains('\n') => {
            let is_odd = |letter: char| letter == '\\' || letter.is_control() && letter != '\t';
            let line = |line: &str| {
                if line.contains("\"\"") || line.contains(is_odd) { spell::escaped(line) } else { line.to_owned() }
            };
            format!("\"\"\"\n{}\"\"\"", Vec::from_iter(text.split('\n').map(line)).join("\n"))
        }
        Value::List(items) if items.iter().any(|item| matches!(item, Value::Table(_))) => {
            format!("[\n{}]", String::from_iter(items.iter().map(|item| format!("  {},\n", spell::value(item)))))
        }
        _ => spell::value(value),
    }
}

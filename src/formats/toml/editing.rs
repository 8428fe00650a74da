//! Changing a TOML text in place, so that every byte which a change is not about stays as it is.

use super::tree::{Form, Node};
use super::{Document, spell};
use crate::base::{CompactSort, Error, Result};
use std::ops::Range;

/// A stretch of the text, and what takes its place.
type Splice = (Range<usize>, String);

impl Document {
    /// Gives `path` the value `spelt`, and makes the tables that lead to it.
    pub fn set(&mut self, path: &[&str], spelt: &str) -> Result<()> {
        let root = self.root.clone();
        match root.find(path) {
            Some(node) if node.is_value() => return self.splice(vec![(node.span.clone(), spelt.to_owned())]),
            Some(_) => return self.remove(path).and_then(|()| self.set(path, spelt)),
            None => {}
        }
        let (parent, key) = (&path[..path.len() - 1], path[path.len() - 1]);
        let field = [(key, spelt.to_owned())];
        if root.find(parent).is_none() {
            return self.add_table(parent, &field);
        }
        let (depth, holder) = holder(&root, path);
        let pair = format!("{} = {spelt}", spell::dotted(&path[depth..]));
        match holder.form {
            Form::Inline => self.append(holder, &pair),
            Form::Section if holder.end() == 0 => self.splice(vec![(0..0, format!("{pair}\n"))]),
            Form::Section => {
                let indent = holder.values().last().map_or("", |last| self.indent(last.key_at));
                self.add_lines(holder.end(), &format!("{indent}{pair}\n"))
            }
            Form::Implied => {
                let first = holder.sections().iter().map(|section| section.span.start).min().unwrap_or(0);
                let (at, header) = (self.start_of_comments(first), header(&root, &path[..depth]));
                self.splice(vec![(at..at, format!("[{header}]\n{pair}\n\n"))])
            }
            _ => Err(Error::new(format!("{} is not a table; mend it in a text editor", spell::dotted(parent)))),
        }
    }

    /// Adds a table that is not there yet. One at the top of the file gets a header, above any of two keys.
    fn add_table(&mut self, path: &[&str], fields: &[(&str, String)]) -> Result<()> {
        let groups = self.root.children.iter().filter(|child| child.form == Form::Implied);
        let nested = groups.flat_map(|group| &group.children).flat_map(Node::sections);
        let first = nested.map(|section| section.span.start).min();
        match (path, first.map(|at| self.start_of_comments(at))) {
            ([_], Some(at)) => {
                self.splice(vec![(at..at, format!("[{}]\n{}\n", spell::dotted(path), spell::lines(fields)))])
            }
            ([_], None) => self.add_section(path, fields),
            _ => self.set(path, &spell::inline(fields)),
        }
    }

    /// Adds a table that is not there yet at the end of the file, under a header if it can have one.
    pub fn add_section(&mut self, path: &[&str], fields: &[(&str, String)]) -> Result<()> {
        if self.root.find(&path[..path.len() - 1]).is_some_and(Node::is_value) {
            return self.set(path, &spell::inline(fields));
        }
        self.add_lines(self.text.len(), &format!("\n[{}]\n{}", spell::dotted(path), spell::lines(fields)))
    }

    /// Adds a table to the end of the list at `path`, in the way that the list is written.
    ///
    /// A new list is written as `[[sections]]` if those are `preferred` and can stand there.
    pub fn push(&mut self, path: &[&str], fields: &[(&str, String)], preferred: Form) -> Result<()> {
        let root = self.root.clone();
        let parent = root.find(&path[..path.len() - 1]).filter(|parent| parent.form == Form::Section);
        let after = match (root.find(path), parent) {
            (Some(list), _) if list.form == Form::List => return self.append(list, &spell::inline(fields)),
            (Some(list), _) if list.form == Form::Sections => list,
            (None, Some(parent)) if preferred == Form::Sections => parent,
            (None, _) => return self.set(path, &format!("[\n  {},\n]", spell::inline(fields))),
            _ => return Err(Error::new(format!("{} is not a list; mend it in a text editor", spell::dotted(path)))),
        };
        let end = after.sections().iter().map(|section| section.end()).max().unwrap_or(0);
        self.add_lines(end, &format!("\n[[{}]]\n{}", header(&root, path), spell::lines(fields)))
    }

    /// Takes out `path`, if it is there, with the comments on its lines.
    pub fn remove(&mut self, path: &[&str]) -> Result<()> {
        let root = self.root.clone();
        let Some(node) = root.find(path) else { return Ok(()) };
        let (_, holder) = holder(&root, path);
        let values = match node.form {
            Form::Dotted => node.values(),
            _ => Vec::from_iter(node.is_value().then_some(node)),
        };
        if let (true, Some(value)) = (holder.is_value(), values.first()) {
            self.splice(self.without_element(holder, value))?;
            return if values.len() > 1 { self.remove(path) } else { Ok(()) };
        }
        let lines = values.iter().map(|value| self.line_start(value.key_at)..self.line_end(value.span.end));
        let sections = node.sections().into_iter().map(|section| {
            let before = self.text[..section.span.start].trim_end().len();
            (if before == 0 { 0 } else { self.line_end(before) })..self.line_end(section.end())
        });
        self.splice(lines.chain(sections).map(|range| (range, String::new())).collect())
    }

    /// Gives the last key of `path`, which leads through tables alone, the name `new` wherever it is written.
    pub fn rename(&mut self, path: &[&str], new: &str) -> Result<()> {
        let root = self.root.clone();
        let Some(node) = root.find(path) else { return Ok(()) };
        let (depth, holder) = holder(&root, path);
        let in_headers = node.sections().into_iter().filter_map(|section| {
            let start = section.span.start + self.text[section.span.clone()].find(|c| c != '[')?;
            self.key_part(start, path.len() - 1)
        });
        let in_keys = if node.form == Form::Dotted { node.values() } else { Vec::new() };
        let in_keys = in_keys.into_iter().chain(node.is_value().then_some(node)).filter_map(|value| {
            let start =
                if holder.is_value() { self.element_start(holder, value) } else { self.line_start(value.key_at) };
            self.key_part(start, path.len() - 1 - depth)
        });
        self.splice(in_headers.chain(in_keys).map(|part| (part, spell::key(new))).collect())
    }

    /// Makes changes that do not overlap. What they add takes the line ending of the file's first line.
    fn splice(&mut self, mut splices: Vec<Splice>) -> Result<()> {
        splices.compact_sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
        let crlf = self.text[..self.line_end(0)].ends_with("\r\n");
        let mut text = self.text.to_string();
        for (range, new) in splices {
            let mixed =
                self.text[range.clone()].split_inclusive('\n').any(|it| it.ends_with('\n') && !it.ends_with("\r\n"));
            text.replace_range(
                range,
                &if crlf && !mixed { new.replace("\r\n", "\n").replace('\n', "\r\n") } else { new },
            );
        }
        if *text != *self.text {
            let refused = |error: Error| Error::new(format!("this change cannot be written: {}", error.message()));
            self.rewrite(&text).map_err(refused)?;
        }
        Ok(())
    }

    /// Adds whole `lines` below the line that `after` is on.
    fn add_lines(&mut self, after: usize, lines: &str) -> Result<()> {
        let at = self.line_end(after);
        let ending = if self.text[..at].ends_with('\n') { "" } else { "\n" };
        self.splice(vec![(at..at, format!("{ending}{lines}"))])
    }

    /// Adds `element` to the end of a list or a table in brackets.
    fn append(&mut self, holder: &Node, element: &str) -> Result<()> {
        let close = holder.span.end - 1;
        let Some(last) = holder.values().pop() else {
            let inside = holder.span.start + 1..close;
            let kept = self.text[inside.clone()].trim_end();
            let new = match holder.form {
                Form::Inline if kept.is_empty() => format!(" {element} "),
                _ => format!("{kept}\n  {element},\n"),
            };
            return self.splice(vec![(inside, new)]);
        };
        let (end, comma) = (last.span.end, self.comma_after(last.span.end));
        let below = self.line_end(comma.unwrap_or(end));
        if below > close {
            return self.splice(vec![(end..end, format!(", {element}"))]);
        }
        let line = format!("{}{element}", self.indent(self.element_start(holder, last)));
        self.splice(match comma {
            Some(_) => vec![(below..below, format!("{line},\n"))],
            None => vec![(end..end, ",".to_owned()), (below..below, format!("{line}\n"))],
        })
    }

    /// What takes `element` out of a list or a table in brackets.
    fn without_element(&self, holder: &Node, element: &Node) -> Vec<Splice> {
        let (start, comma) = (self.element_start(holder, element), self.comma_after(element.span.end));
        let end = comma.map_or(element.span.end, |comma| comma + 1);
        let (line_start, line_end) = (self.line_start(start), self.line_end(end));
        let rest = self.text[end..line_end].trim_start();
        let before = self.text[..start].trim_end_matches([' ', '\t']);
        let range = if before.len() == line_start && (rest.is_empty() || rest.starts_with('#')) {
            line_start..line_end
        } else if comma.is_some() && rest.starts_with([']', '}']) {
            before.len()..end
        } else if comma.is_some() {
            start..self.text.len() - self.text[end..].trim_start_matches([' ', '\t']).len()
        } else {
            before.strip_suffix(',').unwrap_or(before).len()..end
        };
        vec![(range, String::new())]
    }

    /// Where `element` of a list or a table in brackets begins, with its key.
    fn element_start(&self, holder: &Node, element: &Node) -> usize {
        let previous = holder.values().into_iter().rfind(|value| value.span.end <= element.span.start);
        let comma = previous.and_then(|value| self.comma_after(value.span.end));
        self.skip_blanks(comma.unwrap_or(holder.span.start) + 1)
    }

    /// The comma that follows `at`, if that is what comes next.
    fn comma_after(&self, at: usize) -> Option<usize> {
        Some(self.skip_blanks(at)).filter(|&next| self.text[next..].starts_with(','))
    }

    /// The first place from `at` on that is neither space nor comment.
    fn skip_blanks(&self, mut at: usize) -> usize {
        loop {
            at = self.text.len() - self.text[at..].trim_start().len();
            if !self.text[at..].starts_with('#') {
                return at;
            }
            at = self.line_end(at);
        }
    }

    /// Part number `index` of the dotted key that begins at `start`.
    fn key_part(&self, start: usize, index: usize) -> Option<Range<usize>> {
        let start = self.skip_blanks(start);
        let rest = &self.text[start..];
        let mut escaped = false;
        let length = match rest.chars().next()? {
            '\'' => rest[1..].find('\'')? + 2,
            '"' => {
                rest[1..].find(|c| {
                    !std::mem::replace(&mut escaped, false) && {
                        escaped = c == '\\';
                        c == '"'
                    }
                })? + 2
            }
            _ => rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-')?,
        };
        match index {
            0 => Some(start..start + length),
            _ => self.key_part(self.skip_blanks(start + length) + 1, index - 1),
        }
    }

    /// Where the line of `at` begins, or the comment lines that stand directly above it.
    fn start_of_comments(&self, at: usize) -> usize {
        let start = self.line_start(at);
        let above = self.text[..start].split_inclusive('\n').rev();
        let comments = start - above.take_while(|line| line.trim_start().starts_with('#')).map(str::len).sum::<usize>();
        // The last row of a map can begin with a `#` too.
        let ends = self.root.sections().into_iter().map(Node::end).filter(|&end| 0 < end && end <= start);
        comments.max(ends.max().map_or(0, |end| self.line_end(end)))
    }

    /// The spaces that the line of `at` begins with.
    fn indent(&self, at: usize) -> &str {
        let line = &self.text[self.line_start(at)..at];
        &line[..line.len() - line.trim_start().len()]
    }

    /// Where the line of `at` begins.
    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |ending| ending + 1)
    }

    /// Where the line after that of `at` begins.
    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |ending| at + ending + 1)
    }
}

/// The section or the brackets that `path` is written in, and how many keys lead there.
fn holder<'t>(root: &'t Node, path: &[&str]) -> (usize, &'t Node) {
    let mut above = (0..path.len()).rev().filter_map(|depth| Some((depth, root.find(&path[..depth])?)));
    above.find(|(_, node)| node.form != Form::Dotted).unwrap_or((0, root))
}

/// The key of a header for `path`, which leaves out the numbers of elements.
fn header(root: &Node, path: &[&str]) -> String {
    let is_key = |&depth: &usize| root.find(&path[..depth]).is_none_or(|node| node.form != Form::Sections);
    spell::dotted(&(0..path.len()).filter(is_key).map(|depth| path[depth]).collect::<Vec<_>>())
}

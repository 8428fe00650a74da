//! Writing a gettext template.

use super::{Text, Texts};
use crate::draw::placeholders;

/// What the file tells a translator before its entries.
const PREFACE: &str = "\
# Make a translation from this file with Poedit or msginit, and save it as assets/lang/TAG.po, such as pt-BR.po.
# Keep each {placeholder}, and each mark such as [color=red], [/color], [item=key] or [button=attack].
";

/// The template of `texts`, for the game called `title`. It has no date, so that it changes only when the words do.
pub(crate) fn template(texts: &Texts, title: &str) -> String {
    let header = format!(
        "Project-Id-Version: {}\nReport-Msgid-Bugs-To: \nPO-Revision-Date: YEAR-MO-DA HO:MI+ZONE\n\
        Last-Translator: FULL NAME <EMAIL@ADDRESS>\nLanguage-Team: LANGUAGE <LL@li.org>\nLanguage: \n\
        MIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: 8bit\n\
        Plural-Forms: nplurals=2; plural=(n != 1);\n",
        one_line(title)
    );
    let start = format!("{PREFACE}#, fuzzy\nmsgid \"\"\nmsgstr {}\n", quoted(&header));
    texts.all.iter().fold(start, |file, text| file + "\n" + &entry(text))
}

/// The lines of one entry.
pub(crate) fn entry(Text { context, words, plural, comments, places, .. }: &Text) -> String {
    let mut lines = Vec::from_iter(comments.iter().map(|comment| format!("#. {}", one_line(comment))));
    lines.extend(places.iter().map(|(file, line)| format!("#: {}:{line}", one_line(file).replace(' ', "%20"))));
    // This has gettext's tools check the placeholders, and they take any other brace for a mistake.
    let both = format!("{words} {}", plural.as_deref().unwrap_or_default());
    let names = placeholders(&both);
    let is_checked = names.iter().all(|name| name.is_ascii()) && both.matches(['{', '}']).count() == 2 * names.len();
    lines.extend((is_checked && !names.is_empty()).then(|| "#, python-brace-format".to_owned()));
    lines.extend(context.map(|context| format!("msgctxt {}", quoted(context))));
    lines.push(format!("msgid {}", quoted(words)));
    lines.push(match plural {
        Some(plural) => format!("msgid_plural {}\nmsgstr[0] \"\"\nmsgstr[1] \"\"", quoted(plural)),
        None => "msgstr \"\"".to_owned(),
    });
    lines.join("\n") + "\n"
}

/// `text` with nothing in it that would end a line.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// `text` in quotes, with each of its lines on a line of its own.
pub(crate) fn quoted(text: &str) -> String {
    let line = |line: &str| {
        let escaped = line.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").replace('\t', "\\t");
        format!("\"{}\"", escaped.replace(char::is_control, ""))
    };
    let lines = Vec::from_iter(text.split_inclusive('\n').map(line));
    if lines.len() == 1 { lines.concat() } else { format!("\"\"\n{}", lines.join("\n")) }
}

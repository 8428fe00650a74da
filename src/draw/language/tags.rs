//! The tags that name languages, such as `pt-BR`.

/// What the commoner languages call themselves. A translation's `X-Language-Name` gives any other.
const NAMES: &str = "ar العربية|be Беларуская|bg Български|ca Català|cs Čeština|da Dansk|de Deutsch|el Ελληνικά|\
en English|eo Esperanto|es Español|et Eesti|eu Euskara|fi Suomi|fr Français|gl Galego|hr Hrvatski|hu Magyar|\
id Bahasa Indonesia|it Italiano|ja 日本語|ko 한국어|lt Lietuvių|lv Latviešu|nb Norsk bokmål|nl Nederlands|no Norsk|\
pl Polski|pt Português|ro Română|ru Русский|sk Slovenčina|sl Slovenščina|sr Српски|sv Svenska|th ไทย|tr Türkçe|\
uk Українська|vi Tiếng Việt|zh 中文|zh-hans 简体中文|zh-hant 繁體中文";

/// The one spelling of `tag`: `pt-br` for `pt_BR.UTF-8`. Chinese goes by its script, so `zh_TW` is `zh-hant-tw`.
fn spelt(tag: &str) -> String {
    let tag = tag.trim().split(['.', '@']).next().unwrap_or_default().to_ascii_lowercase().replace('_', "-");
    match tag.strip_prefix("zh-") {
        Some(region @ ("tw" | "hk" | "mo")) => format!("zh-hant-{region}"),
        Some(region @ ("cn" | "sg")) => format!("zh-hans-{region}"),
        _ => tag,
    }
}

/// Whether `tag` is the language `wider`, or a variety of it.
pub(crate) fn is_within(tag: &str, wider: &str) -> bool {
    spelt(tag).strip_prefix(&spelt(wider)).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'))
}

/// The one of `tags` that is nearest to `wanted`, of those of the same language.
pub(crate) fn nearest<'a>(wanted: &str, tags: &'a [String]) -> Option<&'a str> {
    let wanted = spelt(wanted);
    let shared = |tag: &str| spelt(tag).split('-').zip(wanted.split('-')).take_while(|(a, b)| a == b).count();
    let kin = tags.iter().rev().filter(|tag| shared(tag) > 0);
    kin.max_by_key(|tag| (shared(tag), is_within(&wanted, tag))).map(String::as_str)
}

/// What the language `tag` calls itself, with its region if it has one. One that is not known goes by its tag.
pub(super) fn own_name(tag: &str) -> String {
    let known = NAMES.split('|').filter_map(|entry| entry.split_once(' ')).rfind(|(known, _)| is_within(tag, known));
    match (known, tag.split_once(['-', '_'])) {
        (Some((known, name)), Some((_, region))) if !known.contains('-') => format!("{name} ({region})"),
        (Some((_, name)), _) => name.to_owned(),
        (None, _) => tag.to_owned(),
    }
}

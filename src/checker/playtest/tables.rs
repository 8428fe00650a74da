//! The report's tables. All of the author's words pass through `as_html`.

use super::Findings;
use super::figures::{ScreenCost, SortResult};
use crate::base::{TICKS_PER_SECOND, as_html, capitalised, minutes};
use crate::game::Game;

/// How long the longest bar is, in pixels.
const BAR: f32 = 120.0;
/// How many treasures are listed.
const MOST_LISTED: usize = 200;

/// A cell of words.
fn words(text: &str) -> String {
    format!("<td>{}</td>", as_html(text))
}

/// The same for a number.
fn number(value: impl std::fmt::Display) -> String {
    format!("<td class=\"number\">{value}</td>")
}

/// The same, with a bar that is `share` of the longest.
fn bar(class: &str, share: f32, value: impl std::fmt::Display) -> String {
    format!("<td><span class=\"bar {class}\" style=\"width: {:.0}px\"></span>{value}</td>", BAR * share)
}

/// A table under a `note`, of `rows` whose cells are HTML already.
fn table(note: &str, headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let headings: String = headings.iter().map(|heading| format!("<th>{heading}</th>")).collect();
    let rows: String = rows.map(|cells| format!("<tr>{}</tr>\n", cells.concat())).collect();
    format!(
        "<p class=\"note\">{note}</p>\n<table>\n<thead><tr>{headings}</tr></thead>\n<tbody>\n{rows}</tbody>\n</table>"
    )
}

/// The steps of the bot's way.
pub(super) fn story(game: &Game, findings: &Findings) -> String {
    let screens = game.world().screens();
    let rows = findings.story.iter().enumerate().map(|(index, chapter)| {
        let opens = Vec::from_iter(chapter.opens.iter().map(|&screen| screens[screen].name())).join(", ");
        let [deed, gains, opens] = [capitalised(&chapter.deed), chapter.gains.join(", "), opens].map(|it| words(&it));
        vec![number(index + 1), number(minutes(chapter.ticks)), deed, gains, opens]
    });
    table("The bot's way, which is one of those that there may be.", &["Step", "Time", "Deed", "Brings", "Opens"], rows)
}

/// How each sort of player did.
pub(super) fn players(findings: &Findings) -> String {
    if findings.players == 0 {
        return "<p>No time was left for them; give more <code>--seconds</code>.</p>".to_owned();
    }
    let rows = findings.sorts.iter().map(|&SortResult { sort, won, players, ticks, health, defeats, helped }| {
        vec![
            words(&capitalised(sort.name)),
            number(format_args!("{} ms", sort.skill.lag * 1000 / u64::from(TICKS_PER_SECOND))),
            number(format_args!("{won} of {players}")),
            number(minutes(ticks as u64)),
            number(format_args!("{health:.0}")),
            number(format_args!("{defeats:.1}")),
            number(format_args!("{helped:.1}")),
        ]
    });
    let note = "They are bots. They know the way and the puzzles, fight what they meet and take what lies near. \
                Where one fails again and again, the bot does that step. The figures are means.";
    table(note, &["Player", "Reacts in", "Won", "Time", "Health lost", "Defeats", "Steps done for them"], rows)
}

/// What each screen cost, the most painful first.
pub(super) fn screens(game: &Game, findings: &Findings) -> String {
    let (costs, screens) = (findings.worst_first(), game.world().screens());
    let most = costs.iter().fold([1.0_f32; 2], |most, (_, cost)| [most[0].max(cost.health), most[1].max(cost.ticks)]);
    let rows = costs.iter().map(|&(screen, &ScreenCost { health, ticks, defeats, helped, .. })| {
        let lost = bar("health", health / most[0], format_args!("{health:.0}"));
        let time = bar("", ticks / most[1], minutes(ticks as u64));
        vec![
            words(screens[screen].name()),
            lost,
            time,
            number(format_args!("{defeats:.1}")),
            number(format_args!("{helped:.1}")),
        ]
    });
    table("For one player, on average.", &["Screen", "Health lost", "Time", "Defeats", "Steps done for them"], rows)
}

/// The treasure that neither the players nor the bot took.
pub(super) fn treasure(findings: &Findings) -> String {
    let unfound = Vec::from_iter(findings.treasure.iter().filter(|it| it.is_unfound()));
    let items: String =
        unfound.iter().take(MOST_LISTED).map(|it| format!("<li>{}</li>\n", as_html(&it.name))).collect();
    let more = if unfound.len() > MOST_LISTED {
        format!("<li>and {} more</li>\n", unfound.len() - MOST_LISTED)
    } else {
        String::new()
    };
    format!(
        "<p>{} of {} treasures were found by nobody.</p>\n<ul>\n{items}{more}</ul>",
        unfound.len(),
        findings.treasure.len()
    )
}

//! The report's tables. All of the author's words pass through `as_html`.

use super::Findings;
use crate::base::{TICKS_PER_SECOND, as_html, capitalised, minutes};
use crate::checker::bot::testers::{Playthrough, SORTS};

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

/// The mean of `value` over `players`.
fn mean(players: &[&Playthrough], value: impl Fn(&Playthrough) -> u64) -> f32 {
    players.iter().map(|player| value(player)).sum::<u64>() as f32 / players.len().max(1) as f32
}

/// The health that a player lost and how often they were defeated, on the screens that `counts` accepts.
fn losses(player: &Playthrough, counts: impl Fn(usize) -> bool) -> [u64; 2] {
    let wounds = player.wounds.iter().filter(|wound| counts(wound.screen));
    wounds.fold([0, 0], |[health, defeats], it| [health + u64::from(it.health), defeats + u64::from(it.is_defeat)])
}

/// The steps of the bot's way.
pub(super) fn story(findings: &Findings) -> String {
    let screens = findings.game.world().screens();
    let rows = findings.story.iter().enumerate().map(|(index, chapter)| {
        let opens = Vec::from_iter(chapter.opens.iter().map(|&screen| screens[screen].name())).join(", ");
        let [deed, gains, opens] = [capitalised(&chapter.deed), chapter.gains.join(", "), opens].map(|it| words(&it));
        vec![number(index + 1), number(minutes(chapter.ticks)), deed, gains, opens]
    });
    table("The bot's way, which is one of those that there may be.", &["Step", "Time", "Deed", "Brings", "Opens"], rows)
}

/// How each sort of player did.
pub(super) fn players(findings: &Findings) -> String {
    if findings.players.is_empty() {
        return "<p>No time was left for them; give more <code>--seconds</code>.</p>".to_owned();
    }
    let rows = SORTS.iter().enumerate().map(|(index, sort)| {
        let all = Vec::from_iter(findings.players.iter().filter(|player| player.sort == index));
        let [health, defeats] = [0, 1].map(|part| mean(&all, |player| losses(player, |_| true)[part]));
        vec![
            words(&capitalised(sort.name)),
            number(format_args!("{} ms", sort.skill.lag * 1000 / u64::from(TICKS_PER_SECOND))),
            number(format_args!("{} of {}", all.iter().filter(|player| player.won).count(), all.len())),
            number(minutes(mean(&all, |player| player.ticks.iter().sum()) as u64)),
            number(format_args!("{health:.0}")),
            number(format_args!("{defeats:.1}")),
            number(format_args!("{:.1}", mean(&all, |player| player.helped.len() as u64))),
        ]
    });
    let note = "They are bots. They know the way and the puzzles, fight what they meet and take what lies near. \
                Where one fails again and again, the bot does that step. The figures are means.";
    table(note, &["Player", "Reacts in", "Won", "Time", "Health lost", "Defeats", "Steps done for them"], rows)
}

/// What each screen cost, the most painful first.
pub(super) fn screens(findings: &Findings) -> String {
    let (all, screens) = (Vec::from_iter(&findings.players), findings.game.world().screens());
    let cost = |screen: usize| {
        let [health, defeats] = [0, 1].map(|part| mean(&all, |player| losses(player, |it| it == screen)[part]));
        let helped = mean(&all, |player| player.helped.iter().filter(|&&it| it == screen).count() as u64);
        (screen, [health, mean(&all, |player| player.ticks[screen]), defeats, helped])
    };
    let mut costs: Vec<(usize, [f32; 4])> = (0..screens.len()).map(cost).filter(|(_, cost)| cost[1] > 0.0).collect();
    costs.sort_by(|(_, a), (_, b)| b[0].total_cmp(&a[0]).then(b[1].total_cmp(&a[1])));
    let most = [0, 1].map(|part| costs.iter().map(|(_, cost)| cost[part]).fold(1.0, f32::max));
    let rows = costs.iter().map(|&(screen, [health, ticks, defeats, helped])| {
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

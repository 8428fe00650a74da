//! The framework's own words. A test draws every built-in screen, and holds that this list lacks none of theirs.

use super::{Origin, Text};

/// What a translator should know of some words, and those words, one on each line.
/// A `|` comes before the plural of those that have one.
#[rustfmt::skip]
const GROUPS: [(&str, &str); 23] = [
    ("The title screen, the pause menu and the touch controls.",
        "Start\nContinue\nLoad\nSave\nSettings\nQuit\nPaused\nResume\nRestart\nMore\nPlay again"),
    ("The end of a game.", "You win!\nGame over\nThe end"),
    ("A hint. {control} is a key or a button.",
        "{control}: move\n{control}: use\n{control}: items\n{control}: pause\n{control}: wield\n{control}: play again\n\
        Hold {control}: skip"),
    ("The inventory.",
        "Inventory\nNothing in hand\nWielded\nDeals {count} damage.|Deals {count} damage.\n\
        Deals {least} to {count} damage.|Deals {least} to {count} damage.\n\
        Restores {count} health.|Restores {count} health.\n\
        {count} more health, for good.|{count} more health, for good.\n\
        Damage {amount}.\nDefence {amount}.\nSpeed {amount}."),
    ("The quest log and the map.",
        "Quests\nNo quests yet\nDone\nFailed\nNew quest\nQuest updated\nQuest complete\nQuest failed\nMap\n\
        {control}: next area"),
    ("A trader's list.", "Shop\nSell\nLeave\nHeld: {number}\nLeft: {number}\nWanted: {number}\nNo more wanted"),
    ("An upgrade that is on offer.", "New!\nRank {number}"),
    ("A gift or a chest. {item} is such as \"a key\" or \"3 bombs\".", "You got {item}!\nYou found {item}!\nIt is empty."),
    ("A shop. {item} and {price} are such as \"a key\" or \"15 coins\".",
        "Buy {item} for {price}?\nBuy\nNot now\nYou need {price} for {item}.\nYou have {item} already.\n\
        You can carry only {item}.\nYou are in good health already.\nSold out"),
    ("Words that float up for a moment. {item} is such as \"a key\", and {items} such as \"bombs\".",
        "It needs {item}\nIt will not budge\nIt is sealed\nStrike it from afar\nNo room for more {items}\n\
        Health up!\nPower!\nWrong order\nToo slow\nIt is too heavy"),
    ("What a person or a sign says that has been given no words.", "Hello!\nThe letters have worn away."),
    ("Where a game is saved, as {slot} in other sentences. It gets a capital where it begins one.",
        "slot {number}\nthe autosave"),
    ("The list of saved games.",
        "SAVED GAMES\nSAVE OVER WHICH?\nAutosave\nArena\nEmpty\nCannot be read\nBack\nNew game here\nSave here\nCopy\n\
        Delete\nExport to a file\nImport a file\nCopy {slot} to\n{slot} (in use)\n{slot} (empty)"),
    ("A question about saved games, or an answer to one.",
        "Go back\nLoad {slot}?\nDelete {slot}?\nOverwrite {slot}?\nOverwrite\nRestart?\nQuit?\nSave and restart\n\
        Save and quit\nRestart without saving\nQuit without saving\nStart a new game?\n\
        What you have done since the last save will be lost.\nKeep that in slot {number}, and start\n\
        The browser has no room for it, or does not let this page store anything.\nExport it to a file"),
    ("What a slot holds. {game} is a place and a time, or one of the last two entries here.",
        "It holds {game}.\nIt holds {game}. That cannot be undone.\n\
        It holds {game}. That is lost once you save the new game.\n\
        It will replace the autosave, which holds {game}.\na save that cannot be read\nnothing"),
    ("A notice about saving.",
        "Saved to slot {number}\nLoaded {slot}\n{slot} is empty\nThere is no saved game yet\n\
        Slot {number} of {count}: empty\nSlot {number} of {count}: has a save\nCopied {slot} to {other}\n\
        {slot} was deleted\nExported {file}\nImported into {slot}\nThe autosave of another game is now in {slot}\n\
        This game uses save points. To load, pause it\nClose this menu first\n\
        The game is over, so it was not saved\nThe game has not begun, so it was not saved"),
    ("What has gone wrong. A colon and the cause follow it.",
        "Not saved\nNot autosaved\nNot copied\nNot deleted\nNot exported\nNot imported\n{slot} was not loaded\n\
        Loaded the backup of {slot}\nLoaded, but not stored\nThere are no slots\nSaves and settings cannot be kept\n\
        The settings were not kept\nWhat the game remembers was not read\nWhat the game remembers was not kept\n\
        The recording has stopped"),
    ("Watching a replay.",
        "Replay\nReplay paused\nReplay at {fraction} speed\nReplay over: {control} starts again\nLeft/Right wind\n\
        Up/Down skip\n{control} pause\nThis is a replay, so it was not saved\nThe replay cannot be followed here\n\
        This build plays differently: caught up from a snapshot\nCould not catch up\n\
        This build plays differently from the recording\nThe recording was cut short here"),
    ("The settings.",
        "SETTINGS\nLanguage\nVolume\nMusic\nEffects\nFull screen\nOn\nOff\nAccessibility\nControls\nReset\n\
        Reset every setting?\nEverything is as it first was\nACCESSIBILITY\nText size\nText speed\nInstant\n\
        Screen shake\nFlashing\nGame speed"),
    ("The page of controls in the settings.",
        "CONTROLS\n< Back\nKeyboard and mouse\nGamepad\npress...\nPress a button on the pad\n\
        Press a key or a mouse button\n{control} was taken from {action}\nF1 to F12 belong to the window\n\
        Touch buttons cannot be rebound"),
    ("A hint in the settings. {control} is a key or a button.",
        "{control}: choose\n{control}: change\n{control}: clear\n{control}: back\n{control}: yes, reset\n{control}: no"),
    ("What a control does. Keep it short.", "Up\nDown\nLeft\nRight\nAttack\nInteract\nUse item\nNext item\nPause"),
    (OF_CONTROLS,
        "Arrows\nor\nStick\nUp\nDown\nLeft\nRight\nSpace\nEnter\nEsc\nEscape\nTab\nDelete\nMouseLeft\nMouseRight\n\
        North\nSouth\nEast\nWest\nPad North\nPad South\nPad East\nPad West\nPad Start"),
];

/// What is said of the entries that name controls, which have a context of their own.
const OF_CONTROLS: &str =
    "A key or a pad's button, or the word between two. Any other can be added under this context.";

/// Each of them.
pub(super) fn texts() -> impl Iterator<Item = Text> {
    GROUPS.into_iter().flat_map(|(comment, group)| {
        group.lines().map(move |line| {
            let (words, plural) = line.split_once('|').map_or((line, None), |(one, many)| (one, Some(many.to_owned())));
            let context = (comment == OF_CONTROLS).then_some("control");
            Text { context, plural, origin: Origin::Framework, ..Text::new(words, comment) }
        })
    })
}

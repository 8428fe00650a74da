//! Every step that a script can have, and the parts of each.

use crate::editor::model::keys::Kind;

/// One way of writing a step.
#[derive(Debug, PartialEq)]
pub struct Command {
    /// The heading that it is listed under.
    pub group: &'static str,
    pub title: &'static str,
    /// The words that its line begins with.
    pub verb: &'static str,
    /// What follows those, in order.
    pub parts: &'static [Part],
    pub about: &'static str,
}

/// One thing that a step is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub label: &'static str,
    pub input: Input,
    /// What it is when it is left out, if it may be.
    pub blank: Option<&'static str>,
    /// What a new step has.
    pub fresh: &'static str,
}

/// What a part is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A name of one word.
    Name(Kind),
    /// A name of any number of words.
    Phrase(Kind),
    /// A whole number of this unit.
    Whole(&'static str),
    /// A number of this unit, within these bounds.
    Number(&'static str, [f64; 2]),
    /// A column and a row.
    Tile,
    /// One of these words.
    OneOf(&'static [&'static str]),
    Color,
    /// The rest of the line, as a condition.
    Condition,
    /// The rest of the line, as what is said, and whether answers follow.
    Speech(bool),
}

/// A part that must be there.
const fn needed(label: &'static str, input: Input, fresh: &'static str) -> Part {
    Part { label, input, blank: None, fresh }
}

/// A part that is `blank` unless it is there.
const fn optional(label: &'static str, input: Input, blank: &'static str) -> Part {
    Part { label, input, blank: Some(blank), fresh: "" }
}

/// A name that must be chosen.
const fn name(label: &'static str, kind: Kind) -> Part {
    needed(label, Input::Name(kind), "")
}

/// How long a step takes, which is `usual` unless it says.
const fn time(usual: &'static str) -> Part {
    optional("Time", Input::Whole("ticks"), usual)
}

/// A row of the table.
const fn command(
    group: &'static str,
    title: &'static str,
    verb: &'static str,
    parts: &'static [Part],
    about: &'static str,
) -> Command {
    Command { group, title, verb, parts, about }
}

/// The sides that one can face.
pub const SIDES: &[&str] = &["north", "south", "east", "west"];
const TRANSITIONS: &[&str] = &["slide", "fade", "wipe", "iris", "dissolve", "cut"];

const WHO: Part = optional("Who", Input::Phrase(Kind::Thing), "the player");
const TILE: Part = needed("Tile", Input::Tile, "");
const COUNT: Part = optional("How many", Input::Whole(""), "1");
const CONDITION: Part = needed("Condition", Input::Condition, "");
const SPRITE: Part = name("Sprite", Kind::Sprite);

/// All of them. A line is read as the first that fits it.
#[rustfmt::skip]
pub static COMMANDS: &[Command] = &[
    command("Talk", "Say", "say", &[needed("Words", Input::Speech(false), "")],
        "Shows words in the dialogue box."),
    command("Talk", "Ask", "ask", &[needed("Words", Input::Speech(true), " | Yes | No")],
        "Asks a question. Each answer can set a flag."),
    command("Logic", "If", "if", &[CONDITION],
        "Plays the steps within it only if a condition holds."),
    command("Logic", "Else", "else", &[],
        "Begins the steps that an If plays when its condition does not hold."),
    command("Logic", "Else if", "else if", &[CONDITION],
        "Gives an If a further condition, which is tried when those above do not hold."),
    command("Logic", "End", "end", &[],
        "Closes an If or a Together."),
    command("Logic", "Set flag", "set", &[name("Flag", Kind::Flag)],
        "Turns a flag on, so that the game remembers something. Type a new name to make one."),
    command("Logic", "Clear flag", "clear", &[name("Flag", Kind::Flag)],
        "Turns a flag off."),
    command("Logic", "Wait", "wait", &[needed("Time", Input::Whole("ticks"), "60")],
        "Pauses. A second is 60 ticks."),
    command("Logic", "Together", "together", &[],
        "Plays the steps within it at once: walks, waits, and what is only seen or heard."),
    command("Player", "Give item", "give", &[COUNT, name("Item", Kind::Item)],
        "Gives the player an item."),
    command("Player", "Take item", "take", &[COUNT, name("Item", Kind::Item)],
        "Takes an item from the player, or as many as they have."),
    command("Player", "Heal fully", "heal", &[],
        "Gives the player all their health back."),
    command("Player", "Heal", "heal", &[needed("Health", Input::Whole(""), "10")],
        "Gives the player some health back."),
    command("Player", "Teleport", "teleport", &[optional("Screen", Input::Phrase(Kind::Screen), "this screen"), TILE],
        "Puts the player on a tile of any screen. The script goes along."),
    command("People and things", "Walk", "walk", &[WHO, TILE],
        "Moves the player or a person to a tile, round what is in the way."),
    command("People and things", "Face", "face", &[WHO, needed("Side", Input::OneOf(SIDES), "south")],
        "Turns the player or a person."),
    command("People and things", "Spawn", "spawn", &[name("Type", Kind::Type), TILE],
        "Adds a monster or a thing."),
    command("People and things", "Remove", "remove", &[optional("What", Input::Phrase(Kind::Thing), "this thing")],
        "Takes a person or a named thing away for good."),
    command("Sound", "Play sound", "sound", &[name("Sound", Kind::Sound)],
        "Plays a sound once."),
    command("Sound", "Stop music", "music", &[],
        "Silences the music."),
    command("Sound", "Play music", "music", &[name("Music", Kind::Sound)],
        "Changes the music."),
    command("Picture", "Fade out", "fade out", &[time("30")],
        "Darkens the picture to black."),
    command("Picture", "Fade in", "fade in", &[time("30")],
        "Brings the picture back."),
    command("Picture", "Animate at tile", "animate", &[SPRITE, TILE, time("30")],
        "Plays an animation once, on a tile."),
    command("Picture", "Animate over", "animate", &[SPRITE, WHO, time("30")],
        "Plays an animation once, over the player or a named thing."),
    command("Picture", "Shake", "shake", &[optional("Strength", Input::Number("pixels", [0.0, 64.0]), "4")],
        "Shakes the picture."),
    command("Picture", "Change light", "ambient", &[needed("Light", Input::Color, "#303050"), time("60")],
        "Fades this screen's ambient light. White is day, and black is pitch dark."),
    command("Picture", "Stop weather", "weather none", &[],
        "Ends the weather on this screen."),
    command("Picture", "Change weather", "weather", &[name("Weather", Kind::Weather)],
        "Begins rain, snow or another weather on this screen."),
    command("Picture", "Transition", "transition", &[needed("Look", Input::OneOf(TRANSITIONS), "fade")],
        "Chooses how the next change of screen looks."),
    command("Camera", "Camera stays", "camera hold", &[],
        "Leaves the camera as it is when the scene ends."),
    command("Camera", "Camera back", "camera player", &[time("40")],
        "Brings the camera back to the player."),
    command("Camera", "Camera to tile", "camera", &[TILE, time("40")],
        "Moves the camera to a tile."),
    command("Camera", "Camera to", "camera", &[needed("Who", Input::Phrase(Kind::Thing), ""), time("40")],
        "Moves the camera to a person or a named thing."),
    command("Camera", "Zoom", "zoom", &[needed("Zoom", Input::Number("times", [0.25, 8.0]), "2"), time("40")],
        "Moves the camera in or out."),
    command("Game", "Save the game", "save", &[],
        "Saves to the player's slot, as a save point does."),
    command("Game", "Win", "win", &[],
        "Ends the game as won."),
    command("Game", "Lose", "lose", &[],
        "Ends the game as lost."),
];

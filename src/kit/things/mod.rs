//! What a world file places: doors, chests, switches, people and the rest, wired together by flags.
//!
//! Each type's public fields are its keys in a world file. What it remembers as the game runs is in
//! a private `state`, which a save holds and a world file does not.

mod block;
mod breakable;
mod checkpoint;
mod chest;
mod condition;
mod dialogue;
mod dialogue_box;
mod door;
mod doorway;
pub(super) mod drops;
pub(super) mod floor;
mod goal;
mod heart_container;
mod lamp;
mod person;
mod person_strolls;
mod pit;
mod plate;
mod scene;
mod scene_cast;
mod scene_reading;
mod scene_script;
mod scene_skipping;
mod scene_staging;
mod scene_steps;
mod scene_walks;
mod shop;
mod sign;
mod spawner;
mod speakers;
mod spikes;
mod switch;
mod teleporter;
pub(super) mod tile;
mod trap;

pub use block::Block;
pub use breakable::Breakable;
pub use checkpoint::Checkpoint;
pub use chest::Chest;
pub use condition::Condition;
pub use dialogue::Dialogue;
pub use door::Door;
pub use goal::Goal;
pub use heart_container::HeartContainer;
pub use lamp::Lamp;
pub use person::{Person, Remark};
pub use person_strolls::Stroll;
pub use pit::Pit;
pub use plate::Plate;
pub use scene::Scene;
pub use scene_script::SceneScript;
pub use shop::Shop;
pub use sign::Sign;
pub use spawner::Spawner;
pub use spikes::Spikes;
pub use switch::Switch;
pub use teleporter::Teleporter;

pub(crate) use doorway::other_leaves;
pub(crate) use speakers::split_speaker;

pub(super) use condition::{raise, raising};

/// Gives every thing its name in world files and saves.
pub(crate) fn register(registry: &mut crate::sim::Registry) {
    registry.add_entity("door", Door::default());
    registry.add_entity("boss_door", Door::locked_by("boss_key"));
    registry.add_entity("goal", Goal::default());
    registry.add_link("teleporter", Teleporter::default(), "to");
    registry.add_entity("chest", Chest::default());
    registry.add_entity("switch", Switch::default());
    registry.add_entity("plate", Plate::default());
    registry.add_entity("block", Block::default());
    registry.add_entity("~breakable", Breakable::pot());
    registry.add_entity("pot", Breakable::pot());
    registry.add_entity("bush", Breakable::bush());
    registry.add_entity("cracked_wall", Breakable::cracked_wall());
    registry.add_later("boulder", Breakable::boulder());
    registry.add_entity("pit", Pit::default());
    registry.add_entity("spikes", Spikes::default());
    registry.add_entity("sign", Sign::default());
    registry.add_entity("person", Person::default());
    registry.add_entity("shop", Shop::default());
    registry.add_special_loot("heart_container", HeartContainer::default(), HeartContainer::under_row);
    registry.add_entity("spawner", Spawner::default());
    registry.add_entity("checkpoint", Checkpoint::default());
    registry.add_entity("scene", Scene::default());
    registry.add_later("light", Lamp::default());
    // Released games may have both lamps and an item of this name.
    registry.keep_name_from_items();
    registry.add_menu::<Dialogue>("dialogue");
    registry.add_state::<dialogue::Answer>("dialogue_answer");
}

/// How many ticks lie between two calls of [`look_round`] that look. Nobody crosses a tile of 16 pixels faster.
const BETWEEN_LOOKS: u64 = 4;

/// Wakes the sleeping things that no touch would: those with a monster on them, or the player in a corner of their tile.
pub(super) fn look_round(cx: &mut crate::sim::Context) {
    if cx.now().is_multiple_of(BETWEEN_LOOKS) {
        Spikes::wake_trodden(cx);
        if tile::has_far_corners(cx) {
            Plate::wake_trodden(cx);
            Door::spring_trodden(cx);
        }
        Door::wake_escaped_traps(cx);
    }
}

/// Whether a thing's `state` is still as it was placed, and so need not be written.
pub(super) fn is_fresh<T: Default + PartialEq>(state: &T) -> bool {
    *state == T::default()
}

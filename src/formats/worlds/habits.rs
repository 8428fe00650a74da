//! The table of habits: every name that means something in a map for another engine, and where it comes from.

/// What a name says of the layer, object, property or value that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    WallLayer,
    /// A wall layer that may be only the picture of walls which are marked some other way.
    PicturedWalls,
    /// A tileset whose tiles in a wall layer only show the map's maker where the walls are.
    GuideTileset,
    /// An object whose tile only shows the map's maker where a wall is.
    GuideObject,
    WallProperty,
    /// A property that makes a wall by being false.
    OpenProperty,
    WallObject,
    WallValue,
    WaterValue,
    FloorValue,
    /// A layer or a value that marks the floor, so that all else is wall.
    FloorGrid,
    /// The same, but only in a level that has no walls.
    LikelyFloorGrid,
    /// Something that would be in the way, such as a tree.
    Obstacle,
    /// Something that is placed for the game to find, and is neither a wall, a door nor the start.
    Marker,
    /// A property whose value does for a class.
    ClassProperty,
    AboveLayer,
    AboveProperty,
    AboveObject,
    AboveTile,
    Start,
    StartProperty,
    StartX,
    StartY,
    Door,
    /// A word that sets the name of a scene apart from that of its map.
    SceneWord,
    /// A door that leads back if it does not say where.
    Exit,
    /// An object where the player comes in.
    Arrival,
    MapProperty,
    /// A property that may name a map or a spawn point, or something else altogether.
    TargetProperty,
    SpawnProperty,
    ArrivalX,
    ArrivalY,
    Action,
    ConditionProperty,
    /// A condition that holds when the player comes to the object.
    Stepping,
}

/// How many marks there are.
pub(super) const MARKS: usize = Mark::Stepping as usize + 1;

/// Where the names come from that hold with the habits off too.
pub(super) const ALWAYS: &str = "always";

/// Each row has what its names mark, the names, and the engines that they come from. [`Names`](super::names::Names)
/// says how they match. A test holds the manual's table to this one.
#[rustfmt::skip]
pub(super) const HABITS: &[(Mark, &str, &str)] = { use Mark::*; &[
    (WallLayer, "collision collisions collider colliders collidable collidables wall walls solid solids obstacle \
        obstacles blocker blockers blocked blocking impassable collide collides collision_layer collisions_layer \
        collision_map collision_mask collision_tiles collision_objects collision_shapes wall_layer walls_layer \
        *_blocking", ALWAYS),
    (WallLayer, "!shadow !shadows !trigger !triggers !enemy !enemies !npc !bullet !camera *collision* *collisions* \
        *collider* *colliders* *collidable* *collide* *collides* *obstacle* *obstacles* *solids* *_solid *blockers* \
        *_blocked *_impassable unwalkable non_walkable not_walkable", "libGDX, Phaser, SuperTiled2Unity"),
    (WallLayer, "boundary boundaries", "Kaboom"),
    (WallLayer, "!level !decor !deco !decoration !decorations !details !top !tops !above !over !overlay !background !bg \
        *_wall *_walls walls_* barriers colision colisiones colisao colisoes kollision", "pygame, LÖVE, Godot"),
    (PicturedWalls, "!collision !blocking *wall* *walls*", "WorkAdventure, pygame"),
    (GuideTileset, "*collision* *collisions* *collider* *colliders* *meta* *special_zones*", "The Mana World, Cocos2d, WorkAdventure"),
    (GuideObject, "blocker collision collider", "pygame"),
    (WallProperty, "collides collide collidable collision solid is_solid blocked impassable", ALWAYS),
    (WallProperty, "ge_collide", "Grid Engine"),
    (WallProperty, "obstacle is_obstacle", "RPG JS"),
    (WallProperty, "enter_from", "Tuxemon"),
    (WallProperty, "wall is_wall block blocks blocking blocker is_blocked is_blocking collider collisions colliding \
        has_collision is_collision is_collidable can_collide unwalkable unpassable", "libGDX, Slick2D, Phaser"),
    (OpenProperty, "walkable is_walkable passable is_passable can_walk traversable", "MonoGame, PyTMX"),
    (WallObject, "blocker wall collision collider solid obstacle", ALWAYS),
    (WallObject, "invisible_wall walls *collision* *collider* collidable boundary barrier blocked", "Bonfire, Tuxemon, melonJS"),
    (WallObject, "collision_box", "LITIENGINE"),
    (WallValue, "collision collisions collider colliders collidable collidables wall walls solid solids obstacle \
        obstacles blocker blockers blocked blocking impassable block blocks", ALWAYS),
    (WallValue, "!shadow *wall* *walls* *solid* *collision* *collider* unwalkable non_walkable not_walkable",
        "Bevy, LDtk to Unity"),
    (WaterValue, "water deep_water lava", ALWAYS),
    (FloorValue, "floor floors ground grass path road bridge ladder ladders stairs door doors empty none open walkable",
        ALWAYS),
    (FloorValue, "passable *_floor no_collision", "Bevy, Heaps"),
    (FloorGrid, "walkable walkable_* *_walkable passable walk_area navmesh nav_grid navigation", "Heaps, Godot, Phaser"),
    (LikelyFloorGrid, "floor floors", "Bevy"),
    (Obstacle, "*_tree *_trees *_rock *_rocks *_boulder *_fence *_fences *_hedge *_hedges *_cliff *_cliffs *_mountain \
        *_mountains *_building *_buildings *_house *_houses *_pillar *_table *_furniture *_crate *_barrel", "any"),
    (Marker, "!wall *enemy* *enemies* *monster* *monsters* *mob* *boss* *zombie* *npc* *npcs* *item* *items* *pickup* *coin* \
        *key* *lever* *switch* *button* *plate* *particle* light *camera* *quest* *waypoint* max_beings",
        "pygame, The Mana World"),
    (ClassProperty, "type class kind tag", "Arcade, Phaser"),
    (AboveLayer, "above above_player over_player overhead foreground roof roofs canopy treetops", ALWAYS),
    (AboveLayer, "fgd fg", "libGDX"),
    (AboveLayer, "over", "The Mana World, pyscroll"),
    (AboveLayer, "!ground !floor !terrain !below !under !shadow !shadows \
        *above* *foreground* *overhead* *_over_player *roof* *roofs* rooftops *canopy* *treetops* tree_top \
        *tree_tops* ceiling *walk_behind*", "Phaser, WorkAdventure, melonJS"),
    (AboveLayer, "top upper upmost on_top front in_front always_front always_on_top", "Kaboom, Godot, xTile"),
    (AboveProperty, "ge_always_top", "Grid Engine"),
    (AboveProperty, "above above_player is_above over_player overhead foreground is_foreground on_top always_on_top \
        always_top", "Bonfire, Phaser"),
    (AboveObject, "top above roof foreground", "pygame, Bonfire"),
    (AboveTile, "z", "RPG JS"),
    (Start, "player_start player_spawn player_spawn_point player hero start_point start_position spawn_point start spawn",
        ALWAYS),
    (Start, "*player_start* *player_spawn* *spawn_player* *start_player* player_spawner player_pos player_position \
        *hero_start* *hero_spawn* start_pos start_location starting_point starting_position spawn_location \
        spawn_position default_spawn initial_spawn entry_point", "libGDX, Phaser, Bevy"),
    (Start, "main_player player_entity", "melonJS"),
    (Start, "spawns spawn_points", "Flame, Kaboom"),
    (StartProperty, "start start_layer is_start player_start player_spawn is_player spawn is_spawn default_spawn",
        "WorkAdventure"),
    (StartX, "start_x spawn_x player_x player_start_x", "LÖVE, pygame"),
    (StartY, "start_y spawn_y player_y player_start_y", "LÖVE, pygame"),
    (Door, "*door* *doors* *doorway* *portal* *portals* *exit* *exits* *entrance* *entrances* *stairs* *staircase* \
        *ladder* *gate* *gateway* *passage*", "libGDX, pygame, Arcade, Bevy"),
    (Door, "*warp* *warps* *teleport* *teleports* *teleporter* *teleporters*", "The Mana World, Grid Engine"),
    (Door, "*transition* *transitions* to_* go_to_* enter_* tp_*", "LÖVE, pygame"),
    (Door, "change_scene change_map change_level map_change level_change next_level worlds", "Phaser"),
    (Door, "level_entity me_level_entity me_trigger", "melonJS"),
    (SceneWord, "scene level map", "Phaser"),
    (Exit, "*exit*", "Kaboom, pygame"),
    (Arrival, "*spawn* *spawns* *spawnpoint* *start* *player* *arrival* *entry* from_*", "WorkAdventure, Phaser, Kaboom"),
    (MapProperty, "map map_name map_file map_id to_map target_map dest_map destination_map next_map new_map load_map",
        "Arcade, libGDX, The Mana World"),
    (MapProperty, "to_level target_level dest_level destination_level next_level to_scene target_scene next_scene \
        to_room target_room next_room leads_to", "Bevy, Godot, Phaser"),
    (MapProperty, "exit_url exit_scene_url", "WorkAdventure"),
    (MapProperty, "teleport_to warp_to", "Grid Engine"),
    (TargetProperty, "to target destination dest goto go_to link connects_to connection next exit door portal warp \
        teleport level level_name level_id scene room zone area world file", "melonJS, Excalibur, pygame"),
    (SpawnProperty, "spawn spawn_point spawn_name spawn_id *_spawn *_spawn_point *_spawn_id entry entry_point entrance \
        *_entrance *_entrance_id to_portal target_portal to_door target_door target_door_id target_id target_object \
        target_point target_name pos position to_pos target_pos target_position dest_pos \
        spawn_pos spawn_position player_pos player_position to_at", "libGDX, Phaser, pygame"),
    (ArrivalX, "!offset !scale !scroll !speed x *_x *_col *_column tx dx", "The Mana World, LÖVE, Arcade"),
    (ArrivalY, "!offset !scale !scroll !speed y *_y *_row ty dy", "The Mana World, LÖVE, Arcade"),
    (Action, "transition_teleport teleport warp", "Tuxemon"),
    (ConditionProperty, "cond behav", "Tuxemon"),
    (Stepping, "is_char_at_* is_player_at_* is_char_facing_tile_* is_player_facing_tile_*", "Tuxemon"),
]};

#[cfg(test)]
mod tests {
    use super::*;

    /// What the manual calls `mark`.
    fn meaning(mark: Mark) -> &'static str {
        match mark {
            Mark::WallLayer => "Wall layer",
            Mark::PicturedWalls => "Wall layer that may be only a picture",
            Mark::GuideTileset => "Tileset that a wall layer does not show in play",
            Mark::GuideObject => "Object whose tile is not shown in play",
            Mark::WallProperty => "Wall property",
            Mark::OpenProperty => "Wall property, when false",
            Mark::WallObject => "Wall object or tile class",
            Mark::WallValue => "Wall value or enum tag",
            Mark::WaterValue => "Water value",
            Mark::FloorValue => "Open value",
            Mark::FloorGrid => "Floor grid",
            Mark::LikelyFloorGrid => "Floor IntGrid, in a level with no walls",
            Mark::Obstacle => "Obstacle",
            Mark::Marker => "Marker",
            Mark::ClassProperty => "Property that gives a class",
            Mark::AboveLayer => "Layer over the player",
            Mark::AboveProperty => "Property for over the player",
            Mark::AboveObject => "Object over the player",
            Mark::AboveTile => "Height of a tile over the player",
            Mark::Start => "Start, best first",
            Mark::StartProperty => "Start property",
            Mark::StartX => "Map property with the start's x",
            Mark::StartY => "Map property with the start's y",
            Mark::Door => "Door",
            Mark::SceneWord => "Last word of a scene that is named after its map",
            Mark::Exit => "Door that leads back",
            Mark::Arrival => "Spawn point",
            Mark::MapProperty => "Property that names a map",
            Mark::TargetProperty => "Property that may name a map or a spawn point",
            Mark::SpawnProperty => "Property that names a spawn point",
            Mark::ArrivalX => "Door's x",
            Mark::ArrivalY => "Door's y",
            Mark::Action => "Action that leads to a map",
            Mark::ConditionProperty => "Condition of an action",
            Mark::Stepping => "Condition that makes a door",
        }
    }

    #[test]
    fn the_manual_has_the_table_of_habits_row_for_row() {
        let row = |&(mark, names, from): &(Mark, &str, &str)| {
            format!("| {} | `{}` | {from} |\n", meaning(mark), names.replace(' ', "` `"))
        };
        let table = format!("| Marks | Names | From |\n|---|---|---|\n{}", String::from_iter(HABITS.iter().map(row)));
        let manual = include_str!("../../../docs/habits.md").replace('\r', "");
        assert!(manual.ends_with(&table), "docs/habits.md must end with:\n{table}");
    }
}

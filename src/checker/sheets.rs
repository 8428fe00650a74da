//! Finding the pictures that seem to be sheets, and have no description.

use super::WorldProblem;
use super::mentions::Located;
use crate::base::{Error, Vec2};
use crate::content::NameKind;
use crate::draw::{Look, Pose};
use crate::formats::assets;
use crate::formats::worlds::Problem;
use crate::sim::{Id, World, defaults};
use std::collections::BTreeSet;

/// The key under which a body names what it is drawn as.
const OF_A_BODY: &str = "sprite";

/// The warnings that drawing the sprites among `mentions` would give, but for those that have been `said`.
///
/// A sprite that comes from a default counts too, since a file of that name takes its place.
pub(super) fn warnings(world: &World, mentions: &[Located], said: &[WorldProblem]) -> Vec<WorldProblem> {
    let sprites = mentions.iter().map(|it| &it.mention).filter(|it| it.kind == NameKind::Sprite);
    let mut names = BTreeSet::from_iter(sprites.map(|it| (&*it.name, it.key == OF_A_BODY)));
    let is_named = world.catalog.player().is_some_and(|row| row.fields.iter().any(|(key, _)| key == OF_A_BODY))
        || world.behavior_of(Id::PLAYER).is_some_and(|it| it.names().keys_of(NameKind::Sprite).next().is_some());
    names.extend((!is_named).then_some((defaults::player::SPRITE, true)));
    let mut canvas = assets::canvas();
    for (name, is_body) in names {
        match (canvas.has_sprite(name), is_body) {
            (true, true) => canvas.character(name, Vec2::ZERO, Pose::new(), Look::new()),
            (true, false) => canvas.sprite(name, Vec2::ZERO),
            (false, _) => {}
        }
    }
    let is_news = |warning: &String| said.iter().all(|it| !it.problem.error.message().contains(warning));
    canvas.take_warnings().into_iter().filter(is_news).map(|it| Problem::warning(Error::new(it)).into()).collect()
}

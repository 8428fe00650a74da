//! Which layers are hidden or locked. That is how the editor shows a world, and is not in its file.

use crate::base::{Error, Result};
use crate::editor::model::{WorldText, title};
use std::collections::HashMap;

/// How one layer is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LayerView {
    pub hidden: bool,
    pub locked: bool,
}

/// The view of each layer, by its screen and its name, so that it stays with a layer that is moved.
#[derive(Clone, Debug, Default)]
pub struct LayerViews(HashMap<(String, Option<String>), LayerView>);

impl LayerViews {
    /// The view of each layer of `screen`, from the bottom up.
    pub fn of(&self, world: &WorldText, screen: &str) -> Vec<LayerView> {
        keys(world, screen).map(|key| self.0.get(&key).copied().unwrap_or_default()).collect()
    }

    /// Gives the layers of `screen` these `views`, from the bottom up.
    pub fn set(&mut self, world: &WorldText, screen: &str, views: &[LayerView]) {
        let old = self.of(world, screen);
        let changed = keys(world, screen).zip(views).zip(old).filter(|((_, new), old)| *new != old);
        self.0.extend(changed.map(|((key, view), _)| (key, *view)));
    }

    /// Refuses a change to `layer` if that is hidden or locked.
    pub fn allow(&self, world: &WorldText, screen: &str, layer: usize) -> Result<()> {
        self.why_not(world, screen, layer).map_or(Ok(()), |why| Err(Error::new(why)))
    }

    /// Makes `change`, but for what it does to hidden and locked layers. Gives its result, and why it was held back.
    pub fn sparing<T>(
        &self,
        world: &mut WorldText,
        screen: &str,
        change: impl FnOnce(&mut WorldText) -> Result<T>,
    ) -> Result<(T, Option<String>)> {
        let (before, mut held) = (world.clone(), None);
        let result = change(world)?;
        for (layer, _) in self.of(&before, screen).iter().enumerate().filter(|(_, view)| view.hidden || view.locked) {
            if before.map_texts(screen)[layer] != world.map_texts(screen)[layer] {
                world.set_grid(screen, layer, &before.grid(screen, layer))?;
                held = self.why_not(&before, screen, layer);
            }
        }
        Ok((result, held))
    }

    /// Why `layer` cannot be changed, if it cannot.
    fn why_not(&self, world: &WorldText, screen: &str, layer: usize) -> Option<String> {
        let view = self.of(world, screen).get(layer).copied().filter(|view| view.hidden || view.locked)?;
        let (state, way_out) = if view.locked { ("locked", "Unlock") } else { ("hidden", "Show") };
        let name = title(&world.layers(screen)[layer].name);
        Some(format!("The layer {name} is {state}, so it stays as it is. {way_out} it under Layers."))
    }
}

/// What the layers of `screen` are known by.
fn keys(world: &WorldText, screen: &str) -> impl Iterator<Item = (String, Option<String>)> {
    let layers = world.layers(screen).into_iter().enumerate();
    layers.map(move |(index, layer)| (screen.to_owned(), (index > 0).then_some(layer.name)))
}

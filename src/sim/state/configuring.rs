//! Reading and setting the fields of a registered type, those of its base included.

use super::{Occasion, Registry, Thing};
use crate::base::{Value, did_you_mean, loose_name};
use crate::codec::fields::{self, Fault, Lenient};
use crate::sim::Behavior;
use ciborium::Value as Tree;
use std::any::Any;
use std::mem::discriminant;

impl Registry {
    /// `prototype`, which is called `name`, with `properties` in place of its fields of those names.
    ///
    /// The key of an [`Occasion`] is left out, unless it has such a field.
    pub fn configure(
        &self,
        prototype: Behavior,
        name: &str,
        properties: &[(String, Value)],
    ) -> Result<Behavior, Fault> {
        let is_field = |it: &&(String, Value)| Occasion::of_key(&it.0).is_none() || self.has_field(&prototype, it);
        let fields = Vec::from_iter(properties.iter().filter(is_field).cloned());
        self.set_fields(prototype, name, &fields)
    }

    /// Whether `prototype` has a field for `property`. One that is not always written shows by taking the value.
    pub(super) fn has_field(&self, prototype: &Behavior, property: &(String, Value)) -> bool {
        self.fields_of(prototype).iter().any(|(key, _)| loose_name(key) == loose_name(&property.0))
            || self.set_fields(prototype.clone(), "", std::slice::from_ref(property)).is_ok()
    }

    /// The same as `configure`, where all of `properties` are fields.
    fn set_fields(&self, prototype: Behavior, name: &str, properties: &[(String, Value)]) -> Result<Behavior, Fault> {
        let Some((first_key, _)) = properties.first() else { return Ok(prototype) };
        let Some((read, tree)) = self.reader_of(prototype.as_any().type_id()).zip(self.tree_of(prototype.as_any()))
        else {
            let message = format!("{first_key:?} cannot be set, because {} is not registered", prototype.type_name());
            return Err(Fault::new(message));
        };
        let (mut tree, mut properties) = (tree?, properties.to_vec());
        let own_keys = keys(&tree);
        if let Some(base) = self.base_within(&mut tree, &prototype) {
            let base_keys = keys(base);
            let is_inherited = |(key, _): &mut (String, Value)| {
                own_keys.iter().all(|own| loose_name(own) != loose_name(key))
                    && !did_you_mean(key, &base_keys).is_empty()
            };
            *base = fields::merged(base.clone(), &Vec::from_iter(properties.extract_if(.., is_inherited)));
        }
        match read(Lenient::new(&fields::merged(tree, &properties))) {
            Ok(Thing::Behavior(behavior)) if discriminant(&behavior) == discriminant(&prototype) => Ok(behavior),
            Ok(_) => Err(Fault::new(format!("the type of {name:?} is registered as two kinds of thing"))),
            Err(fault) => Err(fault.of_type(name)),
        }
    }

    /// The fields of `behavior` as a world file would give them, with those of its base in place of the base.
    pub fn fields_of(&self, behavior: &Behavior) -> Vec<(String, Value)> {
        let entries = |tree: &Tree| if let Value::Table(fields) = fields::plain(tree) { fields } else { Vec::new() };
        let Some(Ok(mut tree)) = self.tree_of(behavior.as_any()) else { return Vec::new() };
        let Some(base) = self.base_within(&mut tree, behavior).cloned() else { return entries(&tree) };
        let (mut own, mut inherited) = (entries(&tree), entries(&base));
        own.retain(|(_, value)| *value != fields::plain(&base));
        inherited.retain(|(key, _)| own.iter().all(|(other, _)| other != key));
        [own, inherited].concat()
    }

    /// The fields of `value` as a tree, if its type has a name.
    fn tree_of(&self, value: &dyn Any) -> Option<Result<Tree, Fault>> {
        Some(
            self.encode(value)?
                .and_then(|(_, bytes)| fields::tree(&bytes))
                .map_err(|error| Fault::new(error.to_string())),
        )
    }

    /// The field of `tree` that is the base of `behavior`.
    fn base_within<'t>(&self, tree: &'t mut Tree, behavior: &Behavior) -> Option<&'t mut Tree> {
        let base = self.tree_of(behavior.base()?)?.ok()?;
        tree.as_map_mut()?.iter_mut().map(|(_, field)| field).find(|field| **field == base)
    }
}

/// The names of the fields in `tree`.
fn keys(tree: &Tree) -> Vec<String> {
    tree.as_map().into_iter().flatten().filter_map(|(key, _)| Some(key.as_text()?.to_owned())).collect()
}

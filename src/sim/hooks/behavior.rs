//! A game's own code for one body.

use crate::base::beacon::{self, TypeName};
use crate::content::Names;
use crate::content::Role;
use crate::draw::{Canvas, Light};
use crate::sim::{Context, Entity, Hit, Kind, Monster, Player, Stats, View, Wake};
use std::any::{Any, TypeId};

/// A player, a monster or an entity, for the calls that all three share.
#[derive(Clone)]
pub(crate) enum Behavior {
    Player(Box<dyn Player>),
    Monster(Box<dyn Monster>),
    Entity(Box<dyn Entity>),
}

/// Evaluates `$call` with `$inner` bound to whichever box `$behavior` holds.
macro_rules! each {
    ($behavior:expr, $inner:ident => $call:expr) => {
        match $behavior {
            Behavior::Player($inner) => $call,
            Behavior::Monster($inner) => $call,
            Behavior::Entity($inner) => $call,
        }
    };
}

/// Each of these is the trait method of the same name.
impl Behavior {
    pub fn stats(&self) -> Stats {
        beacon::during(self.type_namer(), &"stats", || each!(self, inner => inner.stats()))
    }

    #[inline]
    pub fn update(&mut self, cx: &mut Context) -> Wake {
        each!(self, inner => inner.update(cx))
    }

    pub fn defend(&mut self, cx: &mut Context, hit: Hit) -> Option<Hit> {
        each!(self, inner => inner.defend(cx, hit))
    }

    pub fn on_hurt(&mut self, cx: &mut Context, hit: Hit) {
        each!(self, inner => inner.on_hurt(cx, hit));
    }

    pub fn on_defeat(&mut self, cx: &mut Context) {
        each!(self, inner => inner.on_defeat(cx));
    }

    pub fn draw(&self, view: &View, canvas: &mut Canvas) {
        beacon::during(self.type_namer(), &"draw", || each!(self, inner => inner.draw(view, canvas)));
        view.draw_effects(canvas);
    }

    pub fn light(&self, view: &View) -> Option<Light> {
        beacon::during(self.type_namer(), &"light", || each!(self, inner => inner.light(view)))
    }

    pub fn role(&self) -> Role {
        match self {
            Behavior::Player(_) => Role::new(),
            Behavior::Monster(monster) => monster.role(),
            Behavior::Entity(entity) => entity.role(),
        }
    }

    pub fn names(&self) -> Names {
        each!(self, inner => inner.names())
    }

    pub fn base(&self) -> Option<&dyn Any> {
        match self {
            Behavior::Player(player) => Some(player.base()?),
            Behavior::Monster(monster) => Some(monster.base()?),
            Behavior::Entity(_) => None,
        }
    }
}

impl Behavior {
    /// Which of the three its body counts as. A companion counts as an entity.
    pub fn kind(&self) -> Kind {
        match self {
            Behavior::Player(_) => Kind::Player,
            Behavior::Monster(monster) if monster.is_companion() => Kind::Entity,
            Behavior::Monster(_) => Kind::Monster,
            Behavior::Entity(_) => Kind::Entity,
        }
    }

    /// Starts fetching the value inside the box from memory.
    #[inline]
    pub fn prefetch(&self) {
        each!(self, inner => crate::base::prefetch(&**inner));
    }

    /// The value inside the box.
    pub fn as_any(&self) -> &dyn Any {
        each!(self, inner => &**inner)
    }

    /// The value inside the box, to change.
    pub fn as_any_mut(&mut self) -> &mut dyn Any {
        each!(self, inner => &mut **inner)
    }

    /// Whether `other` is of the same Rust type.
    pub fn has_type_of(&self, other: &Behavior) -> bool {
        self.as_any().type_id() == other.as_any().type_id()
    }

    /// Rust's name for that value's type, for messages.
    pub fn type_name(&self) -> &'static str {
        each!(self, inner => (**inner).rust_type_name())
    }

    /// What gives that name.
    #[inline]
    pub fn type_namer(&self) -> TypeName {
        each!(self, inner => (**inner).rust_type_namer())
    }
}

/// Numbers the types in a game, so that a body's type is known while its behaviour is out in a hook.
#[derive(Clone, Default)]
pub(crate) struct TypeTable(Vec<(TypeId, &'static str)>);

impl TypeTable {
    /// The number of `behavior`'s type, which is given one if it has none.
    pub fn enter(&mut self, behavior: &Behavior) -> u16 {
        let id = behavior.as_any().type_id();
        self.find(id).unwrap_or_else(|| {
            self.0.push((id, behavior.type_name()));
            (self.0.len() - 1) as u16
        })
    }

    /// The number of a type, if any body has had it.
    pub fn find(&self, id: TypeId) -> Option<u16> {
        self.0.iter().position(|(known, _)| *known == id).map(|number| number as u16)
    }

    /// The types that any body has had.
    pub fn ids(&self) -> impl Iterator<Item = TypeId> {
        self.0.iter().map(|&(id, _)| id)
    }

    /// The type with this number.
    pub fn id(&self, number: u16) -> TypeId {
        self.0[usize::from(number)].0
    }

    /// Rust's name for a type.
    pub fn name(&self, number: u16) -> &'static str {
        self.0[usize::from(number)].1
    }
}

//! Serde plumbing that knows no game.

pub(crate) mod cbor;
pub(crate) mod digest;
pub(crate) mod fields;
mod lenient;

/// Whether `V` is the visitor that serde derived for one of our structs, other than `Vec2` and its like in `base`.
///
/// Those are shown only maps. The compiler knows the answer, so it drops their code for lists, which is large.
#[inline(always)]
fn is_shown_only_maps<V>() -> bool {
    let name = std::any::type_name::<V>().as_bytes();
    name.starts_with(b"adventure::") && !name.starts_with(b"adventure::base::") && name.ends_with(b"__Visitor<'_>")
}

//! Showing which of a game's methods a thread is in, to whatever watches it or times it.
//!
//! A tick only ever writes here, so no game depends on it.

use crossbeam_utils::atomic::AtomicCell;
use std::cell::Cell;

/// Gives Rust's name for a type. Unlike the name itself, it fits in one atomic word.
pub(crate) type TypeName = fn() -> &'static str;
/// The name of a method, such as `&"update"`. The second reference makes it one word too.
pub(crate) type Method = &'static &'static str;
/// Is told of each call as it begins, and of `None` when the thread has left it.
pub(crate) type Listener = fn(Option<(TypeName, Method)>);

/// A call of a method.
struct Call {
    owner: AtomicCell<TypeName>,
    /// `None` once it has returned.
    method: AtomicCell<Option<Method>>,
}

impl Call {
    const fn none() -> Self {
        Call { owner: AtomicCell::new(|| ""), method: AtomicCell::new(None) }
    }

    #[inline]
    fn begin(&self, owner: TypeName, method: Method) {
        self.owner.store(owner);
        self.method.store(Some(method));
    }

    /// The type and the method, while it lasts.
    fn read(&self) -> Option<(&'static str, &'static str)> {
        self.method.load().map(|method| (self.owner.load()(), *method))
    }
}

/// What one thread is running. Only that thread writes to it, and it has a cache line to itself.
#[repr(align(64))]
pub(crate) struct Beacon {
    /// How many hooks have begun.
    count: AtomicCell<usize>,
    hook: Call,
    /// What that hook is in by way of the framework, such as `chase`.
    inner: Call,
}

/// The beacon of every thread that nobody watches.
static UNWATCHED: Beacon = Beacon::new();

thread_local! {
    static OWN: Cell<&'static Beacon> = const { Cell::new(&UNWATCHED) };
    static LISTENER: Cell<Option<Listener>> = const { Cell::new(None) };
}

impl Beacon {
    /// One that shows nothing.
    pub const fn new() -> Self {
        Beacon { count: AtomicCell::new(0), hook: Call::none(), inner: Call::none() }
    }

    /// How many hooks have begun. While this stays the same, so does the hook.
    pub fn count(&self) -> usize {
        self.count.load()
    }

    #[inline]
    fn count_one(&self) {
        self.count.store(self.count.load().wrapping_add(1));
    }

    /// The type and the method of the hook that is running.
    pub fn hook(&self) -> Option<(&'static str, &'static str)> {
        self.hook.read()
    }

    /// The same for the method that the hook is in.
    pub fn inner(&self) -> Option<(&'static str, &'static str)> {
        self.inner.read()
    }
}

/// Has this thread show itself on `beacon`, or on none.
pub(crate) fn show_on(beacon: Option<&'static Beacon>) {
    OWN.set(beacon.unwrap_or(&UNWATCHED));
}

/// Has `listener` told of this thread's hooks, or nobody.
pub(crate) fn listen(listener: Option<Listener>) {
    LISTENER.set(listener);
}

/// Says that a hook begins, and that any earlier one has returned.
#[inline]
fn enter(owner: TypeName, method: Method) {
    let beacon = OWN.get();
    beacon.count_one();
    beacon.hook.begin(owner, method);
    if let Some(listener) = LISTENER.get() {
        listener(Some((owner, method)));
    }
}

/// Says that the hook has returned.
#[inline]
fn leave() {
    OWN.get().hook.method.store(None);
    if let Some(listener) = LISTENER.get() {
        listener(None);
    }
}

/// Leaves whatever was entered when it is dropped, so that a hook which has panicked is not taken for a stuck one.
struct Leaving;

impl Drop for Leaving {
    #[inline]
    fn drop(&mut self) {
        OWN.get().inner.method.store(None);
        leave();
    }
}

/// One hook of many trait objects in turn. While their type stays the same, each costs only a count.
pub(crate) struct Series<T: ?Sized> {
    beacon: &'static Beacon,
    method: Method,
    /// The type that the beacon shows, as a pointer with its table of methods and no address.
    shown: Option<*const T>,
    _leaving: Leaving,
}

impl<T: ?Sized> Series<T> {
    /// One of calls of `method`.
    #[inline]
    pub fn of(method: Method) -> Self {
        Series { beacon: OWN.get(), method, shown: None, _leaving: Leaving }
    }

    /// Says that the hook of `object` begins, and that the one before has returned.
    #[inline(always)]
    pub fn next(&mut self, object: &T, owner: impl FnOnce(&T) -> TypeName) {
        let table = std::ptr::from_ref(object).with_addr(0);
        if self.shown.is_some_and(|shown| std::ptr::eq(shown, table)) {
            self.beacon.count_one();
        } else {
            enter(owner(object), self.method);
            // A listener is told of each.
            self.shown = LISTENER.get().is_none().then_some(table);
        }
    }

    /// Says that the last has returned. This comes before any other hook.
    #[inline]
    pub fn interrupt(&mut self) {
        self.shown = None;
        leave();
    }
}

/// Runs `call`, which is that `method` of `owner`: as a hook, or within the one that is running.
#[inline]
pub(crate) fn during<T>(owner: TypeName, method: Method, call: impl FnOnce() -> T) -> T {
    let Beacon { hook, inner, .. } = OWN.get();
    if hook.method.load().is_some() {
        let outer = (inner.owner.load(), inner.method.load());
        let result = within(owner, method, call);
        outer.1.into_iter().for_each(|method| inner.begin(outer.0, method));
        return result;
    }
    let _leaving = Leaving;
    enter(owner, method);
    call()
}

/// The same for a method that only a hook calls.
#[inline]
pub(crate) fn within<T>(owner: TypeName, method: Method, call: impl FnOnce() -> T) -> T {
    let inner = &OWN.get().inner;
    inner.begin(owner, method);
    let result = call();
    inner.method.store(None);
    result
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::any::{Any, type_name};

    #[test]
    fn a_series_shows_each_type_counts_each_call_and_tells_a_listener_of_all() {
        static BEACON: Beacon = Beacon::new();
        thread_local!(static TOLD: Cell<usize> = const { Cell::new(0) });
        let objects: [(&dyn Any, TypeName); 3] =
            [(&1_u8, type_name::<u8>), (&2_u8, type_name::<u8>), (&'c', type_name::<char>)];
        let run = || {
            let mut series = Series::of(&"update");
            for (index, (object, name)) in objects.into_iter().chain([objects[2]]).enumerate() {
                if index == 3 {
                    series.interrupt();
                    assert_eq!(BEACON.hook(), None);
                }
                let count = BEACON.count();
                series.next(object, |_| name);
                assert_eq!((BEACON.hook(), BEACON.count()), (Some((name(), "update")), count + 1));
            }
        };
        show_on(Some(&BEACON));
        run();
        assert_eq!(BEACON.hook(), None);
        listen(Some(|call| TOLD.set(TOLD.get() + usize::from(call.is_some()))));
        run();
        assert_eq!(TOLD.get(), 4);
    }
}

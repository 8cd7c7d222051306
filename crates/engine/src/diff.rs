//! The difference between two views, written straight from their types as RFC 6902 operations.

use std::{fmt::Display, io::Write, sync::Arc};

use madang_protocol::{PlayerId, json};
use serde::Serialize;
use serde_json::Value;

/// A `patch` frame in the making, and the place in the view that is being compared.
pub struct Patch {
    frame: Vec<u8>,
    path: Vec<u8>,
    clock_readings: &'static [&'static str],
    has_news: bool,
}

impl Patch {
    pub fn new(clock_readings: &'static [&'static str]) -> Self {
        Self { frame: Vec::new(), path: Vec::new(), clock_readings, has_news: false }
    }

    /// Whether anything but clocks has changed.
    pub fn has_news(&self) -> bool {
        self.has_news
    }

    /// The JSON of a frame that has news.
    pub(crate) fn finish(&mut self) -> &[u8] {
        self.frame.extend(b"]}");
        &self.frame
    }

    /// Replaces the field `name` if it has changed.
    pub fn whole<T: PartialEq + Serialize>(&mut self, name: &'static str, old: &T, new: &T) {
        if old != new {
            self.at(name, |patch| patch.put("replace", new));
        }
    }

    /// Patches what has changed within the field `name`.
    pub fn inside<T: Diff>(&mut self, name: &'static str, old: &T, new: &T) {
        if old != new {
            self.at(name, |patch| old.diff(new, patch));
        }
    }

    /// Compares any two views by turning them into JSON, which is many times slower than [`Diff`].
    pub fn through_json(&mut self, old: &impl Serialize, new: &impl Serialize) {
        for operation in json_patch::diff(&json::to_value(old), &json::to_value(new)).iter() {
            self.has_news |= !self.is_clock(operation.path().as_str().as_bytes());
            self.separate();
            json::append(&mut self.frame, operation);
        }
    }

    fn at(&mut self, step: impl Display, compare: impl FnOnce(&mut Self)) {
        let outer = self.path.len();
        // Writing to a `Vec` cannot fail.
        let _ = write!(self.path, "/{step}");
        compare(self);
        self.path.truncate(outer);
    }

    fn put(&mut self, op: &str, value: &impl Serialize) {
        self.begin(op);
        self.frame.extend(br#","value":"#);
        json::append(&mut self.frame, value);
        self.frame.push(b'}');
    }

    fn remove(&mut self) {
        self.begin("remove");
        self.frame.push(b'}');
    }

    /// Paths are made of plain field names and of numbers, so they need no escaping.
    fn begin(&mut self, op: &str) {
        self.has_news |= !self.is_clock(&self.path);
        self.separate();
        for part in [br#"{"op":""#, op.as_bytes(), br#"","path":""#, &self.path, b"\""] {
            self.frame.extend_from_slice(part);
        }
    }

    fn separate(&mut self) {
        if self.frame.is_empty() {
            self.frame.extend(br#"{"type":"patch","ops":["#);
        } else {
            self.frame.push(b',');
        }
    }

    fn is_clock(&self, path: &[u8]) -> bool {
        self.clock_readings.iter().any(|it| it.as_bytes() == path)
    }
}

/// A part of a view that can be patched. [`diff_by_field!`](crate::diff_by_field) implements it.
pub trait Diff: PartialEq + Serialize + Sized {
    /// Adds the operations that turn `self` into `new`, which differs from it.
    fn diff(&self, new: &Self, patch: &mut Patch) {
        patch.put("replace", new);
    }
}

impl Diff for u16 {}
impl Diff for PlayerId {}
impl Diff for String {}
impl Diff for Arc<str> {}

impl<T: Diff> Diff for Option<T> {
    fn diff(&self, new: &Self, patch: &mut Patch) {
        match (self, new) {
            (Some(old), Some(new)) => old.diff(new, patch),
            _ => patch.put("replace", new),
        }
    }
}

impl<T: Diff> Diff for Vec<T> {
    fn diff(&self, new: &Self, patch: &mut Patch) {
        for (index, item) in new.iter().enumerate() {
            match self.get(index) {
                Some(old) if old == item => {}
                Some(old) => patch.at(index, |patch| old.diff(item, patch)),
                None => patch.at(index, |patch| patch.put("add", item)),
            }
        }
        for index in (new.len()..self.len()).rev() {
            patch.at(index, Patch::remove);
        }
    }
}

/// An object is replaced whole if its keys have changed, or would need escaping.
impl Diff for Value {
    fn diff(&self, new: &Self, patch: &mut Patch) {
        let is_plain =
            |key: &String| key.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_');
        match (self, new) {
            (Self::Array(old), Self::Array(new)) => old.diff(new, patch),
            (Self::Object(old), Self::Object(new))
                if old.keys().eq(new.keys()) && new.keys().all(is_plain) =>
            {
                for ((key, old), new) in old.iter().zip(new.values()) {
                    if old != new {
                        patch.at(key, |patch| old.diff(new, patch));
                    }
                }
            }
            _ => patch.put("replace", new),
        }
    }
}

/// Implements [`Diff`] for structs whose JSON keys are the names of their fields.
///
/// A field under `whole` is replaced when it changes, and one under `inside` is a [`Diff`] itself.
/// Leaving a field out does not compile.
///
/// ```
/// #[derive(PartialEq, serde::Serialize)]
/// struct View {
///     turn: u16,
///     rows: Vec<String>,
/// }
///
/// madang_engine::diff_by_field! {
///     View { whole: [turn], inside: [rows] }
/// }
/// ```
#[macro_export]
macro_rules! diff_by_field {
    ($($name:ident {
        whole: [$($whole:ident),* $(,)?] $(, inside: [$($inside:ident),* $(,)?])? $(,)?
    })+) => {$(
        impl $crate::Diff for $name {
            fn diff(&self, new: &Self, patch: &mut $crate::Patch) {
                let Self { $($whole,)* $($($inside,)*)? } = self;
                $(patch.whole(stringify!($whole), $whole, &new.$whole);)*
                $($(patch.inside(stringify!($inside), $inside, &new.$inside);)*)?
            }
        }
    )+};
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::Dice;

    #[derive(PartialEq, Serialize)]
    struct Tree {
        clock: u16,
        label: String,
        branches: Vec<Option<Tree>>,
    }

    diff_by_field! {
        Tree { whole: [clock, label], inside: [branches] }
    }

    fn grow(dice: &mut Dice, depth: usize) -> Tree {
        let count = dice.random_range(0..=depth);
        Tree {
            clock: dice.random_range(0..2),
            label: ["\"민지\"\n", ""][dice.random_range(0..2)].into(),
            branches: (0..count)
                .map(|_| dice.random_bool(0.8).then(|| grow(dice, depth - 1)))
                .collect(),
        }
    }

    #[test]
    fn either_way_a_patch_turns_one_view_into_the_other_unless_only_a_clock_moved() {
        let mut dice = Dice::seed_from_u64(1);
        for _ in 0..500 {
            let (old, new) = (grow(&mut dice, 3), grow(&mut dice, 3));
            let [mut typed, mut untyped] = [(); 2].map(|()| Patch::new(&["/clock"]));
            old.diff(&new, &mut typed);
            untyped.through_json(&old, &new);

            let is_news = (&old.label, &old.branches) != (&new.label, &new.branches);
            assert_eq!([typed.has_news(), untyped.has_news()], [is_news; 2]);
            for mut patch in [typed, untyped].into_iter().filter(Patch::has_news) {
                let frame: Value = serde_json::from_slice(patch.finish()).unwrap();
                let ops: json_patch::Patch = json::typed(&frame["ops"]).unwrap();
                let mut view = json::to_value(&old);
                json_patch::patch(&mut view, &ops).unwrap();
                assert_eq!(view, json::to_value(&new));
            }
        }
    }
}

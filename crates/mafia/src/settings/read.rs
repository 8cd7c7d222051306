//! The values that settings are made of, checked as they are read.

use std::{
    collections::BTreeMap,
    fmt::{self, Display},
    marker::PhantomData,
};

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;

/// A whole number from `MIN` to `MAX`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Within<const MIN: u16, const MAX: u16>(u16);

impl<const MIN: u16, const MAX: u16> Within<MIN, MAX> {
    pub const LEAST: Self = Self(MIN);

    /// A constant, which the compiler checks.
    pub const fn of<const N: u16>() -> Self {
        const { assert!(MIN <= N && N <= MAX) };
        Self(N)
    }

    pub const fn get(self) -> u16 {
        self.0
    }
}

impl<'de, const MIN: u16, const MAX: u16> Deserialize<'de> for Within<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let sent = Value::deserialize(from)?;
        let fits = |n: &f64| n.fract() == 0.0 && (f64::from(MIN)..=f64::from(MAX)).contains(n);
        sent.as_f64().filter(fits).map(|n| Self(n as u16)).ok_or_else(|| {
            de::Error::custom(format!("expected a whole number from {MIN} to {MAX}, not {sent}"))
        })
    }
}

/// A map keyed by words. They are read in any letter case, so one can come twice: an error.
#[derive(Debug, Clone, Serialize)]
pub struct Keyed<K, V>(BTreeMap<K, V>);

impl<K: Copy, V: Copy> Keyed<K, V> {
    pub fn iter(&self) -> impl Iterator<Item = (K, V)> {
        self.0.iter().map(|(key, value)| (*key, *value))
    }
}

impl<'de, K, V> Deserialize<'de> for Keyed<K, V>
where
    K: Deserialize<'de> + Ord + Copy + Display,
    V: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Entries(PhantomData))
    }
}

struct Entries<K, V>(PhantomData<(K, V)>);

impl<'de, K, V> de::Visitor<'de> for Entries<K, V>
where
    K: Deserialize<'de> + Ord + Copy + Display,
    V: Deserialize<'de>,
{
    type Value = Keyed<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut map = BTreeMap::new();
        while let Some((key, value)) = entries.next_entry::<K, V>()? {
            if map.insert(key, value).is_some() {
                return Err(de::Error::custom(format!("`{key}` is given twice")));
            }
        }
        Ok(Keyed(map))
    }
}

/// A struct read from an object only. serde would also fill one from an array, by position.
#[derive(Debug, Clone, Copy, Default)]
pub struct Named<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Fields(PhantomData))
    }
}

struct Fields<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Fields<T> {
    type Value = Named<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        T::deserialize(de::value::MapAccessDeserializer::new(fields)).map(Named)
    }
}

/// Tells a field that is `null` from one that is left out.
pub fn present<'de, T, D>(from: D) -> Result<Option<T>, D::Error>
where
    T: Deserialize<'de>,
    D: Deserializer<'de>,
{
    T::deserialize(from).map(Some)
}

use madang_protocol::TextError;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::Value;

/// A whole number from `MIN` to `MAX`, for settings and commands. `3.0` is read as `3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Within<const MIN: u16, const MAX: u16>(u16);

impl<const MIN: u16, const MAX: u16> Within<MIN, MAX> {
    pub const LEAST: Self = Self(MIN);

    /// A constant, which the compiler checks.
    pub const fn of<const N: u16>() -> Self {
        const { assert!(MIN <= N && N <= MAX) };
        Self(N)
    }

    pub fn nearest(number: u16) -> Self {
        Self(number.clamp(MIN, MAX))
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
            let detail = format!("expected a whole number from {MIN} to {MAX}, not {sent}");
            let (reason, limit) = match sent.as_f64() {
                Some(number) if number < f64::from(MIN) => ("too_small", MIN),
                Some(number) if number > f64::from(MAX) => ("too_large", MAX),
                _ => return de::Error::custom(detail),
            };
            TextError::new(reason, detail).limit(limit.into()).into_serde()
        })
    }
}

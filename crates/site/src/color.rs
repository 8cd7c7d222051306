//! A site's colours. Whichever it picks, text stays readable on them.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::files::parse_string;

/// The luminances at which the web client's faintest text has WCAG's contrast of 4.5.
const LIGHTEST_BACKGROUND: f64 = 0.1;
const DARKEST_SURFACE: f64 = 0.65;
/// Above this, black has more contrast than white.
const MIDDLE: f64 = 0.179;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Colors {
    #[serde(deserialize_with = "dark")]
    background: Option<Color>,
    #[serde(deserialize_with = "light")]
    surface: Option<Color>,
    primary: Option<Color>,
    secondary: Option<Color>,
}

#[derive(Debug, Clone, Copy)]
struct Color([u8; 3]);

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        parse_string(from, Self::parse)
    }
}

impl Color {
    fn parse(typed: &str) -> Result<Self, String> {
        let hex = typed.trim().trim_start_matches('#');
        let digits: Option<Vec<u8>> = hex.chars().map(|it| Some(it.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[r, g, b]) => Ok(Self([r, g, b].map(|it| it * 17))),
            Some(&[r, r2, g, g2, b, b2]) => Ok(Self([r * 16 + r2, g * 16 + g2, b * 16 + b2])),
            _ => Err(format!("{typed:?} is not a colour, such as \"#ff8552\"")),
        }
    }

    /// As WCAG 2 defines it.
    fn luminance(self) -> f64 {
        let [r, g, b] = self.0.map(|it| match f64::from(it) / 255.0 {
            low if low <= 0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * r + 0.7152 * g + 0.0722 * b
    }
}

/// With the colour of the text that goes on it.
impl Serialize for Color {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let [r, g, b] = self.0;
        let text = if self.luminance() > MIDDLE { "#000000" } else { "#ffffff" };
        serde_json::json!({"fill": format!("#{r:02x}{g:02x}{b:02x}"), "text": text}).serialize(to)
    }
}

fn dark<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Color>, D::Error> {
    checked(from, |it| it <= LIGHTEST_BACKGROUND, "`background` has light text on it: darken it")
}

fn light<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Color>, D::Error> {
    checked(from, |it| it >= DARKEST_SURFACE, "`surface` has dark text on it: lighten it")
}

fn checked<'de, D: Deserializer<'de>>(
    from: D,
    fits: fn(f64) -> bool,
    why: &'static str,
) -> Result<Option<Color>, D::Error> {
    parse_string(from, move |typed| {
        let color = Color::parse(typed)?;
        fits(color.luminance()).then_some(Some(color)).ok_or_else(|| why.to_owned())
    })
}

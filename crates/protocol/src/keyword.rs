//! Enums that are one word on the wire.

/// The plain spelling of a word that may come in capitals, with stray spaces or with hyphens.
pub fn normalize(word: &str) -> String {
    crate::text::fold(word).replace(['-', ' '], "_")
}

/// Why `word` is none of `known`.
pub fn unknown(word: &str, known: &[&str]) -> String {
    format!("`{}` is not one of {}", crate::text::excerpt(word), known.join(", "))
}

/// Declares an enum that is written as one fixed word, and read in any letter case.
///
/// ```
/// madang_protocol::keyword_enum! {
///     /// Where the tide stands.
///     pub enum Tide { High = "high", SlackWater = "slack_water" }
/// }
///
/// assert_eq!(" Slack-Water ".parse(), Ok(Tide::SlackWater));
/// assert_eq!(Tide::High.as_str(), "high");
/// assert_eq!("low".parse::<Tide>(), Err("`low` is not one of high, slack_water".into()));
/// ```
#[macro_export]
macro_rules! keyword_enum {
    (
        $(#[$meta:meta])*
        $vis:vis enum $name:ident {
            // As a `literal`, the word would reach utoipa wrapped in a group, and be passed over.
            $($(#[$variant_meta:meta])* $variant:ident = $word:tt),+ $(,)?
        }
    ) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(::serde::Serialize, utoipa::ToSchema)]
        $(#[$meta])*
        $vis enum $name {
            $($(#[$variant_meta])* #[serde(rename = $word)] $variant),+
        }

        impl $name {
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),+
                }
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl ::std::str::FromStr for $name {
            type Err = String;

            fn from_str(word: &str) -> Result<Self, String> {
                let find = |word: &str| Self::ALL.iter().copied().find(|it| it.as_str() == word);
                find(word)
                    .or_else(|| find(&$crate::keyword::normalize(word)))
                    .ok_or_else(|| $crate::keyword::unknown(word, &[$($word),+]))
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $name {
            fn deserialize<D: ::serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                String::deserialize(from)?.parse().map_err(::serde::de::Error::custom)
            }
        }
    };
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use utoipa::PartialSchema;

    use crate::Provider;

    #[test]
    fn a_schema_lists_the_wire_words() {
        assert_eq!(json!(Provider::schema())["enum"], json!(["openvidu3", "openvidu2", "none"]));
    }
}

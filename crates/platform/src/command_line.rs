//! How every binary reads its flags and variables.
//!
//! A value may have stray spaces, a BOM or the CR of a Windows file. One that cannot be used is
//! refused with what was expected.

use std::{
    env, error::Error, ffi::OsStr, fmt::Display, ops::RangeInclusive, path::PathBuf, str::FromStr,
};

use clap::{
    Arg, Command, Parser,
    builder::{OsStringValueParser, TypedValueParser},
    error::{ContextKind, ContextValue},
    parser::ValueSource,
};
use madang_protocol::text::trim;

/// As [`Parser::parse`], but a blank variable counts as unset.
pub fn parse<T: Parser>() -> T {
    let matches = lenient(T::command()).try_get_matches().unwrap_or_else(|error| {
        if !error.use_stderr() {
            // The help, which is to list the blank variables too.
            T::command().get_matches();
        }
        error.exit()
    });
    T::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

fn lenient(command: Command) -> Command {
    command.mut_subcommands(lenient).mut_args(|setting| {
        // Compose passes an unset variable on as an empty one.
        let value = setting.get_env().and_then(|name| env::var(name).ok());
        let is_blank = value.is_some_and(|value| trim(&value).is_empty());
        let setting = if is_blank { setting.env(None) } else { setting };
        // Or `-1` would be refused as an unknown flag, without the name of its setting.
        let takes_value = setting.get_action().takes_values();
        setting.allow_negative_numbers(takes_value)
    })
}

/// Leaves a setting out of the help unless its name starts with one of `shown`. It is still read.
pub fn show_only(shown: &[&str], setting: Arg) -> Arg {
    let is_shown = shown.iter().any(|start| setting.get_id().as_str().starts_with(start));
    setting.hide(!is_shown)
}

/// The `value_parser` of a setting. `parse` gets the trimmed text, and says what it expected.
pub fn value<T, E>(
    parse: impl Fn(&str) -> Result<T, E> + Clone + Send + Sync + 'static,
) -> impl TypedValueParser<Value = T>
where
    T: Clone + Send + Sync,
    E: Into<Box<dyn Error + Send + Sync>>,
{
    NamingVariable(move |text: &str| parse(trim(text)))
}

/// The `value_parser` of a flag that takes no value, for its variable.
pub fn switch() -> impl TypedValueParser<Value = bool> {
    value(|text| match text.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err("expected true or false"),
    })
}

/// The `value_parser` of a whole number.
pub fn whole_number<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    value(move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        let (least, most) = (range.start(), range.end());
        number.ok_or_else(|| format!("expected a whole number from {least} to {most}"))
    })
}

/// The `value_parser` of a path, which need not be UTF-8.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    NamingVariable(OsStringValueParser::new().try_map(|path| match path.to_str().map(trim) {
        Some("") => Err("expected a path"),
        Some(trimmed) => Ok(PathBuf::from(trimmed)),
        None => Ok(PathBuf::from(path)),
    }))
}

/// clap's refusal names only the flag, wherever the value came from.
#[derive(Clone)]
struct NamingVariable<P>(P);

type Parsed<T> = Result<T, clap::Error>;

impl<P: TypedValueParser> TypedValueParser for NamingVariable<P> {
    type Value = P::Value;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, text: &OsStr) -> Parsed<P::Value> {
        self.0.parse_ref(command, arg, text)
    }

    fn parse_ref_(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
        source: ValueSource,
    ) -> Parsed<P::Value> {
        self.parse_ref(command, arg, text).map_err(|mut error| {
            if let (ValueSource::EnvVariable, Some(name)) = (source, arg.and_then(Arg::get_env)) {
                let tip = format!("that value is from the variable {}", name.display());
                error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
            }
            error
        })
    }
}

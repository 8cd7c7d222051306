//! How every binary reads its flags and variables.
//!
//! A value may have stray spaces, a BOM or the CR of a Windows file. One that cannot be used is
//! refused with what was expected.

use std::{env, fmt::Display, ops::RangeInclusive, path::PathBuf, str::FromStr};

use clap::{
    Arg, Command, Parser,
    builder::{OsStringValueParser, TypedValueParser},
    error::{ContextKind, ContextValue},
};

/// As [`Parser::parse`], but a blank variable counts as unset, and a refusal names the variable.
pub fn parse<T: Parser>() -> T {
    let matches = lenient(T::command()).try_get_matches().unwrap_or_else(|mut error| {
        if !error.use_stderr() {
            // The help, which is to list the blank variables too.
            T::command().get_matches();
        }
        if let Some(variable) = variable_at_fault(&error) {
            let tip = format!("that value is from the variable {variable}");
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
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

fn variable_at_fault(error: &clap::Error) -> Option<String> {
    error.get(ContextKind::InvalidValue)?;
    let usage = error.get(ContextKind::InvalidArg)?.to_string();
    let flag = usage.split(' ').next()?;
    let name = flag.strip_prefix("--")?.to_uppercase().replace('-', "_");
    let is_typed = env::args_os().any(|it| it.to_string_lossy().split('=').next() == Some(flag));
    (!is_typed).then(|| format!("MADANG_{name}"))
}

/// Leaves a setting out of the help unless its name starts with one of `shown`. It is still read.
pub fn show_only(shown: &[&str], setting: Arg) -> Arg {
    let is_shown = shown.iter().any(|start| setting.get_id().as_str().starts_with(start));
    setting.hide(!is_shown)
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}')
}

/// The `value_parser` of a whole number.
pub fn whole_number<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + PartialOrd + Display + Clone + Send + Sync + 'static,
{
    move |text: &str| {
        let number = trim(text).parse().ok().filter(|number| range.contains(number));
        let (least, most) = (range.start(), range.end());
        number.ok_or_else(|| format!("expected a whole number from {least} to {most}"))
    }
}

/// The `value_parser` of a path, which need not be UTF-8.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    OsStringValueParser::new().try_map(|path| match path.to_str().map(trim) {
        Some("") => Err("expected a path"),
        Some(trimmed) => Ok(PathBuf::from(trimmed)),
        None => Ok(PathBuf::from(path)),
    })
}

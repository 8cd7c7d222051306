use std::borrow::Cow;

use madang_protocol::{MatchId, PageQuery, PlayerId, Rejection, RoomId};
use sqlx::{AssertSqlSafe, FromRow, MySql, Sqlite, mysql::MySqlRow, sqlite::SqliteRow};

use super::{Db, Open, Pools, SqlError, Tx, in_time, mysql::Connection};

/// How many values to give [`Query::list`] or [`Query::rows`] at a time.
pub const LIST_CHUNK: usize = 500;

/// Starts a query. Its text is `'static`, so what users type can only get in as a bound value.
pub fn sql(text: &'static str) -> Query {
    Query { text: text.into(), args: Vec::new(), sqlite_tail: "", mysql_tail: "" }
}

#[must_use]
pub struct Query {
    text: Cow<'static, str>,
    args: Vec<Arg>,
    sqlite_tail: &'static str,
    mysql_tail: &'static str,
}

/// A tuple, or a struct named in [`from_row!`](crate::from_row), of `i64`, `f64`, `bool` and `String`.
pub trait Row: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, MySqlRow> {}

impl<T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, MySqlRow>> Row for T {}

/// Reads each field of a struct from the column of its name.
#[macro_export]
macro_rules! from_row {
    ($name:ident { $($field:ident),+ $(,)? }) => {
        $crate::from_row!(sqlx::sqlite::SqliteRow => $name { $($field),+ });
        $crate::from_row!(sqlx::mysql::MySqlRow => $name { $($field),+ });
    };
    ($row:ty => $name:ident { $($field:ident),+ }) => {
        impl sqlx::FromRow<'_, $row> for $name {
            fn from_row(row: &$row) -> sqlx::Result<Self> {
                Ok(Self { $($field: sqlx::Row::try_get(row, stringify!($field))?),+ })
            }
        }
    };
}

/// Where a query runs: `&db` or `&mut tx`.
pub enum On<'a> {
    Db(&'a Db),
    Tx(&'a mut Tx),
}

impl On<'_> {
    /// Lends it to one query of several.
    pub fn again(&mut self) -> On<'_> {
        match self {
            Self::Db(db) => On::Db(db),
            Self::Tx(tx) => On::Tx(tx),
        }
    }
}

impl<'a> From<&'a Db> for On<'a> {
    fn from(db: &'a Db) -> Self {
        Self::Db(db)
    }
}

impl<'a> From<&'a mut Tx> for On<'a> {
    fn from(tx: &'a mut Tx) -> Self {
        Self::Tx(tx)
    }
}

enum Rows {
    Sqlite(Vec<SqliteRow>),
    MySql(Vec<MySqlRow>),
}

macro_rules! for_dialect {
    ($query:ident, $dialect:ty, $tail:ident) => {{
        let text = if $query.$tail.is_empty() { $query.text } else { $query.text + $query.$tail };
        let unbound = sqlx::query::<$dialect>(AssertSqlSafe(text));
        $query.args.into_iter().fold(unbound, |query, arg| match arg {
            Arg::Null => query.bind(None::<i64>),
            Arg::Integer(number) => query.bind(number),
            Arg::Real(number) => query.bind(number),
            Arg::Text(text) => query.bind(text),
        })
    }};
}

impl Query {
    /// For text made of the schema's own names.
    pub(super) fn composed(text: String) -> Self {
        Self { text: text.into(), ..sql("") }
    }

    /// Gives the next `?` its value.
    pub fn bind(mut self, value: impl Into<Arg>) -> Self {
        self.args.push(value.into());
        self
    }

    /// Adds to the text.
    pub fn then(mut self, text: &'static str) -> Self {
        self.text.to_mut().extend([" ", text]);
        self
    }

    /// Adds `(?, ?, ...)` with its values, of which there must be at least one.
    pub fn list<A: Into<Arg>>(mut self, values: impl IntoIterator<Item = A>) -> Self {
        let before = self.args.len();
        self.args.extend(values.into_iter().map(Into::into));
        let marks = vec!["?"; self.args.len() - before].join(", ");
        self.text.to_mut().extend([" (", &marks, ")"]);
        self
    }

    /// Adds the rows of a `VALUES` clause, of which there must be at least one.
    pub fn rows<const N: usize>(self, rows: impl IntoIterator<Item = [Arg; N]>) -> Self {
        rows.into_iter().enumerate().fold(self, |query, (index, row)| {
            if index == 0 { query.list(row) } else { query.then(",").list(row) }
        })
    }

    /// Follows a `WHERE` with one page by `created_at` and `id`, and a row to spare for `Page::of`.
    pub fn newest_first(mut self, page: &PageQuery) -> Result<Self, Rejection> {
        if let Some((created_at, id)) = page.after()? {
            self = self.then("AND created_at <= ? AND (created_at < ? OR id < ?)");
            self = self.bind(created_at).bind(created_at).bind(id);
        }
        Ok(self.then("ORDER BY created_at DESC, id DESC LIMIT ?").bind(page.limit()? + 1))
    }

    /// Ends the query with the one part in which the dialects differ, such as an upsert's clause.
    pub fn ending(self, sqlite_tail: &'static str, mysql_tail: &'static str) -> Self {
        Self { sqlite_tail, mysql_tail, ..self.then("") }
    }

    /// Locks the rows that it reads until the transaction ends. SQLite has locked everything.
    pub fn for_update(self) -> Self {
        self.ending("", "FOR UPDATE")
    }

    /// Puts `text` in front, as `EXPLAIN` needs.
    pub(crate) fn after(self, text: &'static str) -> Self {
        Self { text: format!("{text} {}", self.text).into(), ..self }
    }

    /// Runs a statement that writes, and gives the number of rows that it matched.
    pub async fn run(self, on: impl Into<On<'_>>) -> Result<u64, SqlError> {
        Box::pin(self.execute(on.into())).await
    }

    pub async fn all<T: Row>(self, on: impl Into<On<'_>>) -> Result<Vec<T>, SqlError> {
        let rows: sqlx::Result<_> = match Box::pin(self.fetch(on.into())).await? {
            Rows::Sqlite(rows) => rows.iter().map(T::from_row).collect(),
            Rows::MySql(rows) => rows.iter().map(T::from_row).collect(),
        };
        Ok(rows?)
    }

    pub async fn optional<T: Row>(self, on: impl Into<On<'_>>) -> Result<Option<T>, SqlError> {
        Ok(self.all(on).await?.into_iter().next())
    }

    pub async fn one<T: Row>(self, on: impl Into<On<'_>>) -> Result<T, SqlError> {
        self.optional(on).await?.ok_or(sqlx::Error::RowNotFound.into())
    }

    async fn execute(self, on: On<'_>) -> Result<u64, SqlError> {
        Ok(match on {
            On::Db(Db(Pools::Sqlite { writer, queue, .. })) => {
                let _turn = queue.turn().await?;
                in_time(self.sqlite().execute(writer)).await?.rows_affected()
            }
            On::Db(Db(Pools::MySql(pool))) => {
                Connection::acquire(pool).await?.execute(self.mysql()).await?
            }
            On::Tx(Tx(Open::Sqlite { tx, .. })) => {
                in_time(self.sqlite().execute(&mut **tx)).await?.rows_affected()
            }
            On::Tx(Tx(Open::MySql(tx))) => tx.connection().execute(self.mysql()).await?,
        })
    }

    async fn fetch(self, on: On<'_>) -> Result<Rows, SqlError> {
        Ok(match on {
            On::Db(Db(Pools::Sqlite { readers, .. })) => {
                Rows::Sqlite(in_time(self.sqlite().fetch_all(readers)).await?)
            }
            On::Db(Db(Pools::MySql(pool))) => {
                Rows::MySql(Connection::acquire(pool).await?.fetch(self.mysql()).await?)
            }
            On::Tx(Tx(Open::Sqlite { tx, .. })) => {
                Rows::Sqlite(in_time(self.sqlite().fetch_all(&mut **tx)).await?)
            }
            On::Tx(Tx(Open::MySql(tx))) => Rows::MySql(tx.connection().fetch(self.mysql()).await?),
        })
    }

    fn sqlite(self) -> sqlx::query::Query<'static, Sqlite, sqlx::sqlite::SqliteArguments> {
        for_dialect!(self, Sqlite, sqlite_tail)
    }

    fn mysql(self) -> sqlx::query::Query<'static, MySql, sqlx::mysql::MySqlArguments> {
        for_dialect!(self, MySql, mysql_tail)
    }
}

/// A bound value.
#[derive(Clone)]
pub enum Arg {
    Null,
    Integer(i64),
    Real(f64),
    Text(String),
}

macro_rules! arg_from {
    ($($source:ty => |$value:ident| $arg:expr;)+) => {
        $(impl From<$source> for Arg {
            fn from($value: $source) -> Self {
                $arg
            }
        })+
    };
}

arg_from! {
    i64 => |number| Arg::Integer(number);
    u32 => |number| Arg::Integer(number.into());
    bool => |flag| Arg::Integer(flag.into());
    f64 => |number| Arg::Real(number);
    String => |text| Arg::Text(text);
    &String => |text| Arg::Text(text.clone());
    &str => |text| Arg::Text(text.to_owned());
    &PlayerId => |id| id.as_str().into();
    &RoomId => |id| id.as_str().into();
    &MatchId => |id| id.as_str().into();
}

impl<T: Into<Arg>> From<Option<T>> for Arg {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

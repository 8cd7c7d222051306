//! Copies every table from one dialect to the other, and checks what arrived.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Context, ensure};
use futures_util::{StreamExt, TryStreamExt, stream::BoxStream};
use sqlx::{AssertSqlSafe, Database, Decode, Executor, Row, Type};

use super::{Arg, Db, Open, Pools, Query, SqlError, Tx, in_time, sql};

/// A statement is sent once it is this large, or has this many values.
const BATCH_BYTES: usize = 1 << 20;
const BATCH_VALUES: usize = 10_000;

pub struct Table {
    pub name: String,
    columns: Vec<(String, Kind)>,
}

#[derive(Clone, Copy)]
enum Kind {
    Integer,
    Real,
    Text,
}

/// A table's rows, whatever their order.
#[derive(Debug, Default, PartialEq)]
struct Checksum {
    rows: u64,
    hashes: u64,
}

impl Db {
    /// The tables of a SQLite database, but for the list of migrations, which each has of its own.
    pub async fn tables(&self) -> anyhow::Result<Vec<Table>> {
        let columns: Vec<(String, String, String)> = sql("SELECT t.name, c.name, c.type
             FROM sqlite_schema t JOIN pragma_table_info(t.name) c
             WHERE t.type = 'table' AND t.name != 'migrations' AND t.name NOT LIKE 'sqlite%'
             ORDER BY t.name, c.cid")
        .all(self)
        .await?;
        let table = |columns: &[(String, String, String)]| Table {
            name: columns.first().map(|(table, ..)| table.clone()).unwrap_or_default(),
            columns: columns.iter().map(|(_, name, kind)| (name.clone(), Kind::of(kind))).collect(),
        };
        Ok(columns.chunk_by(|one, other| one.0 == other.0).map(table).collect())
    }

    /// A transaction that sees one moment of the database, and holds no writer up.
    pub async fn snapshot(&self) -> Result<Tx, SqlError> {
        Ok(Tx(match &self.0 {
            Pools::Sqlite { readers, .. } => {
                Open::Sqlite { tx: readers.begin().await?, _turn: None }
            }
            Pools::MySql(pool) => Open::MySql(super::mysql::Transaction::snapshot(pool).await?),
        }))
    }
}

impl Table {
    pub async fn count(&self, tx: &mut Tx) -> Result<u64, SqlError> {
        let count = Query::composed(format!("SELECT COUNT(*) FROM `{}`", self.name));
        Ok(count.one::<(i64,)>(tx).await?.0.unsigned_abs())
    }

    /// Replaces the rows in `to`, and reads them back. `progress` is told of each row, both times.
    pub async fn copy(
        &self,
        from: &mut Tx,
        to: &mut Tx,
        progress: &(dyn Fn() + Sync),
    ) -> anyhow::Result<u64> {
        let work = async {
            Query::composed(format!("DELETE FROM `{}`", self.name)).run(&mut *to).await?;
            let (mut sent, mut batch, mut bytes) = (Checksum::default(), Vec::new(), 0);
            let mut rows = self.rows(from);
            while let Some(row) = in_time(rows.try_next()).await? {
                sent.add(&row);
                bytes += row.iter().map(size).sum::<usize>();
                batch.push(row);
                if bytes >= BATCH_BYTES || batch.len() * self.columns.len() >= BATCH_VALUES {
                    self.insert(std::mem::take(&mut batch), to).await?;
                    bytes = 0;
                }
                progress();
            }
            self.insert(batch, to).await?;

            let (mut arrived, mut rows) = (Checksum::default(), self.rows(to));
            while let Some(row) = in_time(rows.try_next()).await? {
                arrived.add(&row);
                progress();
            }
            ensure!(arrived.rows == sent.rows, "{} of {} rows arrived", arrived.rows, sent.rows);
            ensure!(arrived == sent, "the database changed a value as it stored it");
            Ok(sent.rows)
        };
        work.await.with_context(|| format!("cannot copy the table `{}`", self.name))
    }

    async fn insert(&self, rows: Vec<Vec<Arg>>, to: &mut Tx) -> Result<(), SqlError> {
        let mut rows = rows.into_iter();
        let Some(first) = rows.next() else { return Ok(()) };
        let insert = format!("INSERT INTO `{}` ({}) VALUES", self.name, self.column_list());
        let insert = Query::composed(insert).list(first);
        rows.fold(insert, |insert, row| insert.then(",").list(row)).run(to).await.map(drop)
    }

    fn rows<'a>(&'a self, tx: &'a mut Tx) -> BoxStream<'a, sqlx::Result<Vec<Arg>>> {
        let select = AssertSqlSafe(format!("SELECT {} FROM `{}`", self.column_list(), self.name));
        match &mut tx.0 {
            Open::Sqlite { tx, .. } => {
                tx.fetch(sqlx::query(select)).map(|it| self.read(&it?)).boxed()
            }
            Open::MySql(tx) => tx.stream(sqlx::query(select)).map(|it| self.read(&it?)).boxed(),
        }
    }

    fn read<R: Row<Database = D>, D: Database>(&self, row: &R) -> sqlx::Result<Vec<Arg>>
    where
        usize: sqlx::ColumnIndex<R>,
        for<'r> i64: Decode<'r, D> + Type<D>,
        for<'r> f64: Decode<'r, D> + Type<D>,
        for<'r> String: Decode<'r, D> + Type<D>,
    {
        let value = |(index, (_, kind)): (usize, &(String, Kind))| {
            let value = match kind {
                Kind::Integer => row.try_get_unchecked::<Option<_>, _>(index)?.map(Arg::Integer),
                Kind::Real => row.try_get_unchecked::<Option<_>, _>(index)?.map(Arg::Real),
                Kind::Text => row.try_get_unchecked::<Option<_>, _>(index)?.map(Arg::Text),
            };
            Ok(value.unwrap_or(Arg::Null))
        };
        self.columns.iter().enumerate().map(value).collect()
    }

    fn column_list(&self) -> String {
        Vec::from_iter(self.columns.iter().map(|(name, _)| format!("`{name}`"))).join(", ")
    }
}

impl Kind {
    fn of(declared: &str) -> Self {
        match declared {
            "BIGINT" | "INTEGER" | "BOOLEAN" => Self::Integer,
            "DOUBLE" => Self::Real,
            _ => Self::Text,
        }
    }
}

impl Checksum {
    fn add(&mut self, row: &[Arg]) {
        let mut hash = DefaultHasher::new();
        for value in row {
            std::mem::discriminant(value).hash(&mut hash);
            match value {
                Arg::Null => {}
                Arg::Integer(number) => number.hash(&mut hash),
                // Adding zero turns -0 into 0, which a database may do too.
                Arg::Real(number) => (number + 0.0).to_bits().hash(&mut hash),
                Arg::Text(text) => text.hash(&mut hash),
            }
        }
        self.rows += 1;
        self.hashes = self.hashes.wrapping_add(hash.finish());
    }
}

fn size(value: &Arg) -> usize {
    match value {
        Arg::Text(text) => text.len(),
        _ => size_of::<i64>(),
    }
}

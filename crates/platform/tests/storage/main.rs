//! SQL and the bus, on SQLite and on real servers.
#![cfg(test)]

mod bus;
mod dialects;
mod migrations;
mod results;

/// Makes two tests of each case: one on SQLite, and one on MySQL or MariaDB.
macro_rules! on_both_dialects {
    ($($case:ident),+ $(,)?) => {
        $crate::on_both_dialects!(@on on_sqlite, Sqlite, cfg(test), $($case)+);
        $crate::on_both_dialects!(@on on_servers, MySql, ignore = "needs MySQL", $($case)+);
    };
    (@on $name:ident, $backend:ident, $attribute:meta, $($case:ident)+) => {
        mod $name {
            use madang_platform::testing::{Backend, Storage};
            $(
                #[tokio::test]
                #[$attribute]
                async fn $case() {
                    let storage = Storage::new(Backend::$backend).await;
                    super::$case(&storage.platform().await.db).await;
                }
            )+
        }
    };
}
use on_both_dialects;

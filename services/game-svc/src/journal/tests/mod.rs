//! One suite for every store.

mod alive;
mod records;
mod rig;

use madang_platform::testing::Backend;

use self::rig::Rig;

macro_rules! on_every_store {
    ($($module:ident::$case:ident,)+) => {
        on_every_store!(@on on_sqlite, Sqlite, cfg(test), $($module::$case)+);
        on_every_store!(@on on_servers_mysql, MySql, ignore = "needs MySQL", $($module::$case)+);
        on_every_store!(@on on_servers_redis, Redis, ignore = "needs Redis", $($module::$case)+);
    };
    (@on $name:ident, $backend:ident, $attribute:meta, $($module:ident::$case:ident)+) => {
        mod $name {
            use super::*;
            $(
                #[tokio::test]
                #[$attribute]
                async fn $case() {
                    $module::$case(&Rig::new(Backend::$backend).await).await;
                }
            )+
        }
    };
}

on_every_store! {
    records::records_come_back_as_written,
    records::a_record_with_a_line_break_is_refused,
    records::replace_and_delete_touch_one_room,
    records::opening_fences_every_earlier_writer,
    records::a_write_that_races_an_open_is_read_or_refused,
    records::a_write_of_unknown_outcome_is_settled_by_opening,
    records::a_store_that_lost_data_refuses_the_writer,
    records::queued_writes_share_a_batch_and_fail_alone,
    records::a_batch_changes_a_room_once,
    records::writes_too_large_for_one_batch_take_several,
    alive::a_started_journal_stores_its_alive_time,
    alive::a_dead_nodes_time_stays_until_the_next_write,
    alive::an_outage_keeps_the_time_before_it,
    alive::a_freeze_keeps_the_time_before_it,
    alive::tidying_removes_only_what_nobody_needs,
}

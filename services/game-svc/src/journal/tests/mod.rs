//! One suite for every store.

mod damage;
mod leases;
mod memory;
mod migration;
mod records;
mod rig;
mod set_aside;

use madang_platform::testing::Backend;

use self::rig::Rig;

macro_rules! on_every_store {
    ($($module:ident::$case:ident,)+) => {
        on_every_store!(@on in_memory, None, cfg(test), $($module::$case)+);
        on_every_store!(@on on_sqlite, Some(Backend::Sqlite), cfg(test), $($module::$case)+);
        on_every_store!(@on on_servers_mysql, Some(Backend::MySql), ignore = "needs MySQL",
            $($module::$case)+);
        on_every_store!(@on on_servers_redis, Some(Backend::Redis), ignore = "needs Redis",
            $($module::$case)+);
    };
    (@on $name:ident, $backend:expr, $attribute:meta, $($module:ident::$case:ident)+) => {
        mod $name {
            use super::*;
            $(
                #[tokio::test]
                #[$attribute]
                async fn $case() {
                    $module::$case(&Rig::new($backend).await).await;
                }
            )+
        }
    };
}

on_every_store! {
    records::records_come_back_as_written,
    records::long_journals_of_many_rooms_keep_their_order,
    records::a_record_with_a_line_break_is_refused,
    records::replace_and_delete_touch_one_room,
    records::opening_fences_every_earlier_writer,
    records::a_write_that_races_an_open_is_read_or_refused,
    records::a_write_of_unknown_outcome_is_settled_by_opening,
    records::queued_writes_share_a_batch_and_fail_alone,
    records::a_batch_changes_a_room_once,
    records::writes_too_large_for_one_batch_take_several,
    leases::a_started_journal_keeps_renewing,
    leases::a_room_has_one_owner_until_that_resigns,
    leases::a_lease_that_runs_out_frees_its_rooms,
    leases::racing_nodes_get_a_room_once,
    leases::a_dead_nodes_time_stays_until_the_next_write,
    leases::an_outage_ends_the_lease_and_keeps_the_time_before_it,
    leases::a_frozen_node_may_not_write_and_keeps_the_time_before_it,
    leases::a_lost_lease_is_noticed_at_the_next_renewal,
    leases::tidying_removes_only_what_nobody_needs,
    leases::a_released_room_is_free_at_once_and_the_others_stay,
    leases::only_the_latest_writer_can_release_a_room,
    set_aside::a_journal_is_kept_whole_and_its_room_starts_anew,
    set_aside::a_journal_is_kept_for_a_limited_time,
    records::peeking_reads_the_first_write_and_takes_nothing,
    records::a_store_that_lost_everything_refuses_the_writer,
    records::a_store_that_lost_its_latest_writes_refuses_the_writer,
}

//! The colours that tell a room's members apart.

use madang_protocol::{
    Member,
    limits::{SEATS, SPECTATORS},
};

/// Eight plain hues, then each as far in Oklab as can be from all before it, so that a small room
/// gets the most distinct ones. None is near black or white.
pub const COLORS: [&str; 40] = [
    "#e6553a", "#2f7de1", "#3aa655", "#f2c230", "#9b4dca", "#35c9d0", "#f58fc2", "#8a5a2b",
    "#48f064", "#2c2cc6", "#801e64", "#105672", "#9c8e8e", "#107210", "#d4d4f0", "#d41080",
    "#9c9cf0", "#b89c10", "#e256d4", "#b8101e", "#3a8080", "#aaf0b8", "#7210b8", "#b8b89c",
    "#8e5680", "#f08e64", "#80c664", "#5656aa", "#808010", "#c6648e", "#10aaf0", "#c6f010",
    "#6448f0", "#c610f0", "#48562c", "#1ef0f0", "#9c109c", "#644856", "#b8722c", "#10c610",
];

const _: () = assert!(SEATS + SPECTATORS <= COLORS.len());

pub fn unused(members: &[Member]) -> Option<&'static str> {
    COLORS.into_iter().find(|color| members.iter().all(|member| member.color != *color))
}

//! Hosts in network namespaces, on links that can be made worse, and a browser on each.

pub mod browser;
pub mod host;
pub mod link;

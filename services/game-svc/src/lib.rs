//! Matches, sockets and media rights.

//! What crosses the wire or the bus, with its schemas.

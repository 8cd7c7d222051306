//! A media relay that speaks LiveKit's client protocol.

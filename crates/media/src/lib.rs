//! OpenVidu 2 and 3 behind one trait.

//! What one member sent and received, counted by the stamps inside the packets.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
    time::Duration,
};

use super::source::Stamp;

/// A sound packet counts as a frame of one part.
#[derive(Default)]
pub struct Frames {
    pub sent: usize,
    /// Those of which every part arrived.
    pub received: usize,
}

#[derive(Default)]
pub struct Reception {
    /// Only frames that were sent in this time are counted.
    window: Range<Duration>,
    pub sound: Frames,
    pub pictures: Frames,
    /// Whole pictures, by their layer.
    pub layers: HashMap<u8, usize>,
    pub payload_bytes: usize,
    /// Of each packet, in milliseconds.
    pub delays: Vec<f64>,
    /// A bit for each part that has arrived, by the sender, the layer and the time of the frame.
    parts: HashMap<(u8, Option<u8>, Duration), u64>,
    /// The sender and the time of each whole picture.
    whole: HashSet<(u8, Duration)>,
}

impl Reception {
    pub fn new(window: Range<Duration>) -> Self {
        Self { window, ..Self::default() }
    }

    pub fn covers(&self, sent: Duration) -> bool {
        self.window.contains(&sent)
    }

    pub fn receive(&mut self, payload: &[u8], now: Duration) {
        let Some(stamp) = Stamp::read(payload).filter(|it| self.covers(it.sent)) else { return };
        let parts = self.parts.entry((stamp.seat, stamp.layer, stamp.sent)).or_default();
        if *parts & 1 << stamp.part != 0 {
            return;
        }
        *parts |= 1 << stamp.part;
        self.payload_bytes += payload.len();
        self.delays.push((now - stamp.sent).as_secs_f64() * 1e3);
        if parts.count_ones() < stamp.parts.into() {
            return;
        }
        match stamp.layer {
            None => self.sound.received += 1,
            // At a change of layer, a picture can come in both.
            Some(layer) if self.whole.insert((stamp.seat, stamp.sent)) => {
                self.pictures.received += 1;
                *self.layers.entry(layer).or_default() += 1;
            }
            Some(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::source::{Encoder, audio_packet};

    #[test]
    fn a_frame_counts_once_and_only_when_it_is_whole_and_in_the_window() {
        let at = Duration::from_secs;
        let mut reception = Reception::new(at(1)..at(5));
        for sent in [0, 1, 1, 5] {
            reception.receive(&audio_packet(2, at(sent)), at(6));
        }
        reception.receive(b"a server's own padding", at(6));
        assert_eq!((reception.sound.received, &reception.delays[..]), (1, &[5000.0][..]));

        let [low, high] = [0, 1].map(|layer| Encoder::new(layer).frame(2, at(2)));
        high[1..].iter().for_each(|it| reception.receive(it, at(6)));
        assert_eq!(reception.pictures.received, 0);
        high.iter().chain(&low).for_each(|it| reception.receive(it, at(6)));
        assert_eq!((reception.pictures.received, reception.layers), (1, [(1, 1)].into()));
    }
}

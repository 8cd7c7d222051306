//! Which layer of each camera a viewer gets. Pure.

use livekit_protocol::{UpdateTrackSettings, VideoQuality};

use crate::{limits::MAX_LAYERS, publisher::LayerInfo};

/// Moving up takes this much more room than staying, or a viewer would go back and forth.
const HEADROOM_PERCENT: u64 = 15;
/// A layer may be stretched a little to fill a tile.
const FILL_PERCENT: u64 = 90;

/// How large a viewer shows a track.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tile {
    Hidden,
    Size {
        width: u32,
        height: u32,
    },
    UpToLayer(usize),
    #[default]
    Any,
}

impl From<&UpdateTrackSettings> for Tile {
    fn from(settings: &UpdateTrackSettings) -> Self {
        let (width, height) = (settings.width, settings.height);
        match settings.quality() {
            _ if settings.disabled => Self::Hidden,
            _ if width > 0 || height > 0 => Self::Size { width, height },
            VideoQuality::Low => Self::UpToLayer(0),
            VideoQuality::Medium => Self::UpToLayer(1),
            VideoQuality::High => Self::Any,
            VideoQuality::Off => Self::Hidden,
        }
    }
}

/// One camera, as one viewer wants it.
#[derive(Debug, Clone)]
pub struct Demand {
    /// The layers that are worth sending, from the smallest up, with their bitrates.
    layers: Vec<(usize, u64)>,
    current: Option<usize>,
}

impl Demand {
    /// `None` if there is nothing to send.
    pub fn new(sent: &[LayerInfo; MAX_LAYERS], tile: Tile, current: Option<usize>) -> Option<Self> {
        let fills = |have: u32, want: u32| u64::from(have) * 100 >= u64::from(want) * FILL_PERCENT;
        let mut layers = Vec::new();
        for (index, layer) in sent.iter().enumerate() {
            let Some(bitrate) = layer.bitrate else { continue };
            if matches!(tile, Tile::UpToLayer(top) if index > top && !layers.is_empty()) {
                break;
            }
            layers.push((index, u64::from(bitrate)));
            if let Tile::Size { width, height } = tile
                && fills(layer.width, width)
                && fills(layer.height, height)
            {
                break;
            }
        }
        (tile != Tile::Hidden && !layers.is_empty()).then_some(Self { layers, current })
    }

    pub fn smallest_bitrate(&self) -> u64 {
        self.layers.first().map_or(0, |(_, bitrate)| *bitrate)
    }

    pub fn best_bitrate(&self) -> u64 {
        self.layers.last().map_or(0, |(_, bitrate)| *bitrate)
    }

    pub fn best_layer(&self) -> Option<usize> {
        self.layers.last().map(|(layer, _)| *layer)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Budget {
    /// In bit/s, after sound.
    pub bitrate: u64,
    /// Whether to take away what a viewer has, to fit.
    pub may_lower: bool,
    pub may_raise: bool,
    /// Whether a camera may get nothing. Otherwise each gets its smallest layer at least.
    pub may_pause: bool,
}

/// A layer for each demand, and their bitrate in all. Every camera gets a layer before any gets the
/// next, and within a round those who have that layer already come first.
pub fn allocate(demands: &[Demand], budget: Budget) -> (Vec<Option<usize>>, u64) {
    // How many of its layers each demand has been granted.
    let mut steps = vec![0; demands.len()];
    let is_held = |demand: &Demand, step: usize| {
        demand.current.is_some_and(|current| step == 0 || demand.layers[step].0 <= current)
    };
    let cost =
        |demand: &Demand, steps: usize| steps.checked_sub(1).map_or(0, |top| demand.layers[top].1);
    for (demand, steps) in demands.iter().zip(&mut steps) {
        let held = (0..demand.layers.len()).take_while(|step| is_held(demand, *step)).count();
        *steps = if budget.may_lower { 0 } else { held }.max(usize::from(!budget.may_pause));
    }
    let mut total: u64 = demands.iter().zip(&steps).map(|(it, steps)| cost(it, *steps)).sum();
    for (step, held) in (0..MAX_LAYERS).flat_map(|step| [(step, true), (step, false)]) {
        for (demand, steps) in demands.iter().zip(&mut steps) {
            if *steps != step || step >= demand.layers.len() || is_held(demand, step) != held {
                continue;
            }
            let raised = total - cost(demand, step) + cost(demand, step + 1);
            let needed = if held { raised } else { raised + raised * HEADROOM_PERCENT / 100 };
            if needed <= budget.bitrate && (held || budget.may_raise) {
                (*steps, total) = (step + 1, raised);
            }
        }
    }
    let layer = |(demand, steps): (&Demand, usize)| Some(demand.layers[steps.checked_sub(1)?].0);
    (demands.iter().zip(steps).map(layer).collect(), total)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera(bitrates: [Option<u32>; 3]) -> [LayerInfo; 3] {
        let layer =
            |i: usize| LayerInfo { width: 320 << i, height: 180 << i, bitrate: bitrates[i] };
        [0, 1, 2].map(layer)
    }

    const ALL: [Option<u32>; 3] = [Some(100), Some(400), Some(1500)];

    #[test]
    fn a_tile_gets_the_smallest_layer_that_fills_it() {
        let size = |width, height| Tile::Size { width, height };
        for (case, sent, tile, expected) in [
            ("no size given", ALL, Tile::Any, Some(2)),
            ("a thumbnail", ALL, size(160, 90), Some(0)),
            ("a little over the smallest", ALL, size(355, 200), Some(0)),
            ("well over the smallest", ALL, size(360, 203), Some(1)),
            ("larger than any", ALL, size(4000, 3000), Some(2)),
            ("medium quality", ALL, Tile::UpToLayer(1), Some(1)),
            ("hidden", ALL, Tile::Hidden, None),
            ("the top layer has stopped", [Some(100), Some(400), None], Tile::Any, Some(1)),
            ("only a larger one is sent", [None, Some(400), None], Tile::UpToLayer(0), Some(1)),
            ("nothing is sent", [None; 3], Tile::Any, None),
        ] {
            let demand = Demand::new(&camera(sent), tile, None);
            assert_eq!(demand.and_then(|it| it.best_layer()), expected, "{case}");
        }
    }

    #[test]
    fn bandwidth_is_shared_evenly_and_steadily() {
        let strict =
            |bitrate| Budget { bitrate, may_lower: true, may_raise: true, may_pause: true };
        let (none, low, mid, top) = (None, Some(0), Some(1), Some(2));
        for (case, current, budget, expected) in [
            ("plenty", [none, none], strict(4000), [top, top]),
            ("all rise before one rises twice", [none, none], strict(1900), [mid, mid]),
            ("room for one to rise", [low, low], strict(600), [mid, low]),
            ("rising takes headroom", [low, low], strict(520), [low, low]),
            ("staying takes none, and comes first", [low, mid], strict(520), [low, mid]),
            ("room for one picture", [mid, mid], strict(150), [low, none]),
            ("sound has taken it all", [mid, mid], strict(0), [none, none]),
            ("no pausing", [mid, none], Budget { may_pause: false, ..strict(0) }, [low, low]),
            ("no lowering", [mid, top], Budget { may_lower: false, ..strict(0) }, [mid, top]),
            ("no raising", [low, none], Budget { may_raise: false, ..strict(4000) }, [low, none]),
        ] {
            let demands = current.map(|it| Demand::new(&camera(ALL), Tile::Any, it).unwrap());
            assert_eq!(allocate(&demands, budget).0, expected, "{case}");
        }
    }
}

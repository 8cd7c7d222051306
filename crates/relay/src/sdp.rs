//! The little of SDP that str0m does not tell us, or does not let us set.

use str0m::media::{MediaKind, Mid, Rid};

/// The stream id and track id that str0m is given for every section that we offer.
pub const PLACEHOLDER_ID: &str = "unnamed";

/// One `m=` section of a client's offer in which it sends.
pub struct SendingSection {
    pub mid: Mid,
    pub kind: MediaKind,
    /// The client's own id for the track.
    pub track_id: Option<String>,
    pub rids: Vec<Rid>,
}

/// Each section's text, after its `m=`.
pub fn sections(sdp: &str) -> impl Iterator<Item = &str> {
    sdp.split("\nm=").skip(1)
}

fn values<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines().filter_map(move |line| line.strip_prefix(prefix)).map(str::trim)
}

pub fn sending_sections(sdp: &str) -> Vec<SendingSection> {
    let parse = |section: &str| {
        let has = |attribute| values(section, attribute).next().is_some();
        let mut words = section.split(' ');
        let kind = match words.next()? {
            "audio" => MediaKind::Audio,
            "video" => MediaKind::Video,
            _ => return None,
        };
        let is_stopped = words.next()? == "0" && !has("a=bundle-only");
        if is_stopped || has("a=inactive") || has("a=recvonly") {
            return None;
        }
        let track_id = values(section, "a=msid:").find_map(|msid| msid.split(' ').nth(1));
        let rids = values(section, "a=rid:").filter_map(|rid| rid.split(' ').next());
        Some(SendingSection {
            mid: values(section, "a=mid:").next()?.into(),
            kind,
            track_id: track_id.map(Into::into),
            rids: rids.map(Into::into).collect(),
        })
    };
    sections(sdp).filter_map(parse).collect()
}

pub fn ssrcs(sdp: &str) -> impl Iterator<Item = u32> {
    values(sdp, "a=ssrc:").filter_map(|line| line.split(' ').next()?.parse().ok())
}

/// A client's candidates are learnt from its checks, so nothing is sent where it only points.
pub fn without_candidates(sdp: &str) -> String {
    sdp.split_inclusive('\n').filter(|line| !line.starts_with("a=candidate:")).collect()
}

/// Puts each section's `msid` in place of the placeholder. str0m fixes a section's ids for good,
/// whereas we give a section to one track after another, so that offers stay short.
pub fn name_tracks(offer: &str, msid_of: impl Fn(Mid) -> Option<String>) -> String {
    let placeholder = format!("{PLACEHOLDER_ID} {PLACEHOLDER_ID}");
    let name = |section: &str| match values(section, "a=mid:")
        .next()
        .and_then(|mid| msid_of(mid.into()))
    {
        Some(msid) => section.replace(&placeholder, &msid),
        None => section.replace(&format!("a=msid:{placeholder}\r\n"), ""),
    };
    offer.split("\nm=").map(name).collect::<Vec<_>>().join("\nm=")
}

/// Asks the sender to send almost nothing during silence.
pub fn with_dtx(answer: &str) -> String {
    answer.replace("useinbandfec=1", "useinbandfec=1;usedtx=1")
}

//! The page of a bundle's screen, and the policy that shuts it in.

use base64::{Engine, prelude::BASE64_STANDARD};
use madang_engine::Screen;
use serde::Deserialize;
use sha2::{Digest, Sha256};

/// With no `allow-same-origin` the page has no origin, even when it is opened outside a frame.
const POLICY: &str = "sandbox allow-scripts; default-src 'none'; style-src 'unsafe-inline'; \
    img-src data: blob:; media-src data: blob:; font-src data:; base-uri 'none'; form-action 'none'";

/// Browsers' policies do not cover WebRTC. This is part of the only script that may run, so a frame
/// within the frame does not bring it back.
const WITHOUT_WEBRTC: &str = "delete self.RTCPeerConnection;delete self.webkitRTCPeerConnection;";

#[derive(Deserialize)]
pub struct Parts {
    script: String,
    style: Option<String>,
}

pub fn page(Parts { script, style }: Parts) -> Result<Screen, String> {
    let style = style.unwrap_or_default();
    for (part, text) in [("script", &script), ("style", &style)] {
        if text.to_ascii_lowercase().contains(&format!("</{part}")) || text.contains('\0') {
            return Err(format!("`screen.{part}` may contain neither `</{part}` nor a NUL"));
        }
    }
    // The hash is of the script as the browser's parser leaves it.
    let script = script.replace("\r\n", "\n").replace('\r', "\n").replace("<!--", r"\x3C!--");
    // In a function, so that none of its declarations comes before the deletions.
    let script = format!("{WITHOUT_WEBRTC}(()=>{{{script}\n}})()");
    let hash = BASE64_STANDARD.encode(Sha256::digest(&script));
    let html = format!(
        "<!doctype html><html><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <style>{style}</style></head><body><div id=\"root\"></div><script>{script}</script>\
         </body></html>"
    );
    let policy = format!("{POLICY}; script-src 'sha256-{hash}'");
    Ok(Screen { html: html.into_bytes().into(), policy })
}

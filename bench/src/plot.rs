//! Latency by percentile, as an SVG with both axes logarithmic.

use crate::report::Samples;

const COLORS: [&str; 5] = ["#525252", "#c2410c", "#1d4ed8", "#047857", "#7e22ce"];
const PERCENTILES: [f64; 5] = [0.0, 50.0, 90.0, 99.0, 99.9];
const MILLISECONDS: [f64; 5] = [0.1, 1.0, 10.0, 100.0, 1000.0];
const POINTS: u32 = 45;

fn x(share: f64) -> f64 {
    80.0 - 150.0 * (1.0 - share).log10()
}

fn y(milliseconds: f64) -> f64 {
    250.0 - 70.0 * milliseconds.clamp(0.1, 1000.0).log10()
}

fn label(x: f64, y: f64, anchor: &str, color: &str, text: &str) -> String {
    format!(r#"<text x="{x:.0}" y="{y:.0}" text-anchor="{anchor}" fill="{color}">{text}</text>"#)
}

/// A line for each run, in its server's colour.
pub fn latency(servers: &[(&str, Vec<&Samples>)]) -> String {
    let mut svg = vec![
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 360" font-family="sans-serif" font-size="13">"#.to_owned(),
        r#"<rect width="700" height="360" fill="white"/>"#.to_owned(),
        label(80.0, 22.0, "start", "black", "Time from a scheduled command to its arrival, by percentile"),
    ];
    for percentile in PERCENTILES {
        let x = x(percentile / 100.0);
        svg.push(format!(r#"<path d="M{x:.0} 40V320" stroke="gainsboro"/>"#));
        svg.push(label(x, 340.0, "middle", "black", &format!("p{percentile}")));
    }
    for milliseconds in MILLISECONDS {
        let y = y(milliseconds);
        svg.push(format!(r#"<path d="M80 {y:.0}H530" stroke="gainsboro"/>"#));
        svg.push(label(72.0, y + 4.0, "end", "black", &format!("{milliseconds} ms")));
    }
    for (row, ((name, runs), color)) in servers.iter().zip(COLORS.iter().cycle()).enumerate() {
        svg.push(label(545.0, 50.0 + 22.0 * row as f64, "start", color, name));
        for run in runs {
            let shares =
                (0..=POINTS).map(|it| 1.0 - 1e-3f64.powf(f64::from(it) / f64::from(POINTS)));
            let points = shares.map(|it| format!("{:.0},{:.1}", x(it), y(run.quantile(it))));
            let points = points.collect::<Vec<_>>().join(" ");
            svg.push(format!(r#"<polyline points="{points}" fill="none" stroke="{color}"/>"#));
        }
    }
    svg.join("\n") + "\n</svg>\n"
}

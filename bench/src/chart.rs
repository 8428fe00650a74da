//! The chart of the queues.

use crate::queues::Curve;
use plotters::prelude::*;
use std::path::Path;

/// Line colours that stay apart for most kinds of colour blindness.
const COLOURS: [RGBColor; 5] =
    [RGBColor(213, 94, 0), RGBColor(0, 114, 178), RGBColor(0, 158, 115), RGBColor(204, 121, 167), RGBColor(60, 60, 60)];

/// Draws `curves` into an SVG file: alone on the left, and inside a game on the right.
pub fn draw(path: &Path, curves: &[Curve]) -> Result<(), Box<dyn std::error::Error>> {
    let page = SVGBackend::new(path, (900, 380)).into_drawing_area();
    page.fill(&WHITE)?;
    for (which, (panel, title)) in page.split_evenly((1, 2)).iter().zip(["Alone", "Inside a game"]).enumerate() {
        let mut chart = ChartBuilder::on(panel)
            .caption(title, ("sans-serif", 20))
            .margin(18)
            .margin_right(30)
            .x_label_area_size(40)
            .y_label_area_size(60)
            .build_cartesian_2d((10.0..1e6).log_scale(), (10.0..1e5).log_scale())?;
        let whole = |value: &f64| format!("{value:.0}");
        let mut mesh = chart.configure_mesh();
        mesh.max_light_lines(0).label_style(("sans-serif", 14)).x_label_formatter(&whole).y_label_formatter(&whole);
        mesh.x_desc("entries").y_desc("ns for each wake").draw()?;
        for (curve, colour) in curves.iter().zip(COLOURS.into_iter().cycle()) {
            let line = LineSeries::new(
                curve.points.iter().map(|&(size, ns)| (size as f64, ns[which])),
                colour.stroke_width(2),
            );
            let sample = move |(x, y)| PathElement::new([(x, y), (x + 18, y)], colour.stroke_width(2));
            chart.draw_series(line)?.label(curve.name).legend(sample);
        }
        let mut legend = chart.configure_series_labels();
        legend
            .position(SeriesLabelPosition::UpperLeft)
            .label_font(("sans-serif", 14))
            .background_style(WHITE)
            .draw()?;
    }
    Ok(page.present()?)
}

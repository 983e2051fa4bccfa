//! The plot of cost against size in docs/reference/performance.md.

use plotters::prelude::*;

/// Returns SVG. Each panel is a title, and a value for each number of workers.
pub fn draw(panels: [(&str, Vec<(usize, f64)>); 2]) -> String {
    let mut svg = String::new();
    let page = SVGBackend::with_string(&mut svg, (860, 300)).into_drawing_area();
    page.fill(&WHITE).expect("a page");
    for (area, (title, points)) in page.split_evenly((1, 2)).iter().zip(panels) {
        // On an axis of integers, plotters never finishes a grid without light lines.
        let points = Vec::from_iter(points.into_iter().map(|(size, value)| (size as f64, value)));
        let (most, highest) =
            points.iter().fold((0.0, 0.0), |(x, y), point| (point.0.max(x), point.1.max(y)));
        let mut chart = ChartBuilder::on(area)
            .caption(title, ("sans-serif", 20))
            .margin(16)
            .x_label_area_size(40)
            .y_label_area_size(40)
            .build_cartesian_2d(0.0..most * 1.05, 0.0..highest * 1.15)
            .expect("axes");
        let whole = |value: &f64| format!("{value:.0}");
        let mut mesh = chart.configure_mesh();
        mesh.x_desc("Workers")
            .label_style(("sans-serif", 15))
            .x_labels(6)
            .y_labels(6)
            .max_light_lines(0);
        mesh.x_label_formatter(&whole).y_label_formatter(&whole).draw().expect("a grid");
        let ink = RGBColor(31, 95, 168);
        chart
            .draw_series(LineSeries::new(points, ink.filled().stroke_width(2)).point_size(3))
            .expect("a line");
    }
    page.present().expect("a plot");
    drop(page);
    svg
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_point_of_both_panels_is_drawn() {
        let svg =
            super::draw([("Time", vec![(100, 2.0), (5000, 22.0)]), ("Memory", vec![(5000, 99.0)])]);
        assert!(
            svg.contains("Time") && svg.contains("Memory") && svg.trim_end().ends_with("</svg>")
        );
        assert_eq!(svg.matches("<circle").count(), 3);
    }
}

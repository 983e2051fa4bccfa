//! A job's use over its run, each plot up to what it has asked for.

use anyhow::Result;
use maud::{Markup, PreEscaped, html};
use plotters::prelude::*;
use slurmyard_jobs::units::span;
use slurmyard_jobs::{Resources, Summary};

/// Stands for the page's own colour of text, which is light or dark.
const INK: RGBColor = RGBColor(1, 2, 3);
const BLUE: RGBColor = RGBColor(59, 130, 246);

pub fn all(summary: &Summary, asked: &Resources) -> Markup {
    let (each, memory) = (asked.workers as f64, asked.memory_on_each() as f64);
    let (unit, scale) = if memory < 2048.0 { ("MiB", 1.0) } else { ("GiB", 1.0 / 1024.0) };
    let plots = [
        ("Busy CPUs".to_owned(), &summary.cpu, each / 100.0, asked.cpus as f64),
        (format!("Memory in {unit}"), &summary.memory, scale, memory * scale),
        ("GPU load in percent".to_owned(), &summary.gpu, 1.0, 100.0),
    ];
    html! {
        div.plots {
            @for (title, series, scale, limit) in plots.into_iter().filter(|it| !it.1.is_empty()) {
                @let values = Vec::from_iter(series.iter().map(|it| *it as f64 * scale));
                figure {
                    figcaption { (title) }
                    // Only numbers are drawn.
                    div role="img" aria-label={ (title) ", over " (span(summary.seconds)) } {
                        (PreEscaped(draw(&values, summary.seconds, limit).unwrap_or_default()))
                    }
                }
            }
        }
    }
}

fn draw(values: &[f64], seconds: u64, limit: f64) -> Result<String> {
    let (unit, name) = match seconds {
        ..300 => (1.0, "s"),
        300..18_000 => (60.0, "min"),
        _ => (3600.0, "h"),
    };
    let (end, top) =
        (seconds.max(1) as f64 / unit, values.iter().copied().fold(limit.max(0.01), f64::max));
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, (360, 170)).into_drawing_area();
        let mut chart = ChartBuilder::on(&area)
            .margin(12)
            .x_label_area_size(18)
            .y_label_area_size(34)
            .build_cartesian_2d(0.0..end, 0.0..top)?;
        let short = |value: &f64| ((value * 100.0).round() / 100.0).to_string();
        chart
            .configure_mesh()
            .x_labels(6)
            .y_labels(5)
            .x_label_formatter(&|at| format!("{} {name}", short(at)))
            .y_label_formatter(&short)
            .max_light_lines(0)
            .bold_line_style(INK.mix(0.12))
            .axis_style(INK.mix(0.4))
            .label_style(("sans-serif", 14).into_font().color(&INK))
            .draw()?;
        let at = |index: usize| end * index as f64 / values.len() as f64;
        let steps =
            values.iter().enumerate().flat_map(|(n, value)| [(at(n), *value), (at(n + 1), *value)]);
        chart.draw_series(
            AreaSeries::new(steps, 0.0, BLUE.mix(0.25)).border_style(BLUE.stroke_width(2)),
        )?;
        area.present()?;
    }
    Ok(svg.replace("#010203", "currentColor"))
}

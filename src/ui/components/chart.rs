use leptos::prelude::*;

/// One line of a chart. The one whose class is `line` is the player's.
pub struct Series {
    pub class: &'static str,
    pub points: Vec<i64>,
}

/// Winnings over time. The children are its caption.
#[component]
pub fn LineChart(
    /// What the chart shows, for a screen reader.
    label: String,
    series: Vec<Series>,
    /// Words the amounts at the top and the bottom.
    write: impl Fn(i64) -> String + 'static,
    children: Children,
) -> impl IntoView {
    let points = series.iter().flat_map(|series| &series.points);
    let (low, high) = points.fold((0, 0), |(low, high), &point| (point.min(low), point.max(high)));
    let steps = series.iter().map(|series| series.points.len()).max().unwrap_or(0).max(2) - 1;
    // A point's depth is in thousandths of the height, from the top.
    let depth =
        |point: i64| ((high as f32 - point as f32) / (high as f32 - low as f32).max(1.0) * 1000.0) as u32;
    let draw = |Series { class, points }: &Series| {
        let step = |(step, &point): (usize, &i64)| {
            format!("{}{step} {}", if step == 0 { 'M' } else { 'L' }, depth(point))
        };
        let line: String = points.iter().enumerate().map(step).collect();
        let area =
            (*class == "line").then(|| view! { <path class="area" d=format!("{line}V{}Z", depth(0)) /> });
        view! { {area} <path class=*class d=line /> }
    };
    view! {
        <figure class="chips-chart" role="img" aria-label=label>
            <figcaption>{children()}</figcaption>
            <span>{write(high)}</span>
            <span>{write(low)}</span>
            <svg viewBox=format!("0 0 {steps} 1000") preserveAspectRatio="none" aria-hidden="true">
                <path class="zero" d=format!("M0 {}H{steps}", depth(0)) />
                {series.iter().map(draw).collect_view()}
            </svg>
        </figure>
    }
}

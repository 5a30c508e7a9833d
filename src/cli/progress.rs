//! Progress on standard error, drawn only on a terminal and cleared at the end.

use std::{borrow::Cow, time::Duration};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar of `steps` steps. `set_message` adds a note after it, and `suspend` lets a line be printed.
pub fn bar(label: impl Into<Cow<'static, str>>, steps: u64) -> ProgressBar {
    let template = "{prefix} [{bar:30}] {percent:>3}%, {eta} left  {wide_msg}";
    styled(ProgressBar::new(steps).with_prefix(label), template)
}

/// For work of unknown length.
pub fn spinner(label: impl Into<Cow<'static, str>>) -> ProgressBar {
    let template = "{spinner} {prefix}, {elapsed}  {wide_msg}";
    styled(ProgressBar::new_spinner().with_prefix(label), template)
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = bar
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

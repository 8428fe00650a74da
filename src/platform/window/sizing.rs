//! How large the window starts.

use crate::base::Vec2;

/// The share of the monitor that a new window may take, which leaves room for its frame and a task bar.
const SHARE: f32 = 0.85;
/// The monitor to assume where the system names none.
const USUAL_MONITOR: [u32; 2] = [1366, 768];

/// The size of a new window in device pixels: the largest whole multiple of `view` that fits
/// `monitor`, so that every pixel of the art is the same size. A view too large for that is shrunk.
pub(super) fn first_size(view: Vec2, monitor: Option<[u32; 2]>) -> [u32; 2] {
    let [width, height] = monitor.filter(|size| !size.contains(&0)).unwrap_or(USUAL_MONITOR).map(|side| side as f32);
    let fit = (width / view.x).min(height / view.y);
    let scale = if fit >= 1.0 { (fit * SHARE).floor().max(1.0) } else { fit * SHARE };
    [view.x, view.y].map(|side| ((side * scale).round() as u32).max(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_window_is_a_whole_multiple_of_the_view_that_fits_the_monitor() {
        let view = Vec2::new(384.0, 216.0);
        for (monitor, scale) in
            [([1366, 768], 3), ([1920, 1080], 4), ([3840, 2160], 8), ([1080, 1920], 2), ([400, 300], 1)]
        {
            assert_eq!(first_size(view, Some(monitor)), [384 * scale, 216 * scale]);
        }
        assert_eq!(first_size(view, None), first_size(view, Some([0, 0])));
    }

    #[test]
    fn a_view_larger_than_the_monitor_is_shrunk_and_keeps_its_shape() {
        assert_eq!(first_size(Vec2::new(4000.0, 2000.0), Some([2000, 2000])), [1700, 850]);
    }
}

//! What the page does for the game. The other side is `templates/web/page.js`.

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// What follows `name=` in the page's address.
    pub(super) fn option(name: &str) -> Option<String>;

    /// The file that `verify=` or `replay=` names.
    #[wasm_bindgen(js_name = replayBytes)]
    pub(super) fn replay_bytes() -> Vec<u8>;

    /// Where the game is drawn.
    pub(super) fn canvas() -> HtmlCanvasElement;

    /// Shows a frame, with four bytes for each pixel.
    #[wasm_bindgen(js_name = showFrame)]
    pub(super) fn show_frame(pixels: &[u8], width: u32, height: u32);

    /// Puts the game in the place of the loading bar.
    pub(super) fn start(title: &str);

    /// Shows that the player has quit, with a way to play again.
    pub(super) fn finish();

    /// Shows what has stopped the game.
    pub(super) fn fail(message: &str);

    /// Writes a warning to the browser's console.
    pub(crate) fn warn(message: &str);

    /// Shows that a replay has verified.
    #[wasm_bindgen(js_name = showVerdict)]
    pub(super) fn show_verdict(verdict: &str);

    /// Whether a sound that began now would be heard.
    #[wasm_bindgen(js_name = isSoundOn)]
    pub(super) fn is_sound_on() -> bool;

    /// Whether the page fills the screen, or is about to.
    #[wasm_bindgen(js_name = isFullScreen)]
    pub(super) fn is_full_screen() -> bool;

    /// Asks for the page to fill the screen, or to stop. The browser may refuse.
    #[wasm_bindgen(js_name = setFullScreen)]
    pub(super) fn set_full_screen(full_screen: bool);

    /// Adds a touch button to a `group` of the layout. Buttons are numbered from 0, in the order added.
    #[wasm_bindgen(js_name = addTouchButton)]
    pub(super) fn add_touch_button(label: &str, group: &str);

    /// Gives the button with this number its `label`, and its face if there are `pixels`: four bytes for
    /// each, in rows of `width`.
    #[wasm_bindgen(js_name = dressTouchButton)]
    pub(super) fn dress_touch_button(number: u32, label: &str, pixels: &[u8], width: u32);

    /// Gives the touch controls the theme's colour for `part`, as `0xRRGGBB`.
    #[wasm_bindgen(js_name = setTouchColor)]
    pub(super) fn set_touch_color(part: &str, color: u32);

    /// The languages that the browser is set to, the best first, with colons between them.
    pub(crate) fn languages() -> String;

    /// Says that the game is in the language `tag`, in which the page's own buttons say `more` and `again`.
    #[wasm_bindgen(js_name = setLanguage)]
    pub(super) fn set_language(tag: &str, more: &str, again: &str);

    /// What the buttons have done since the last call: twice a button's number, plus 1 if it went down.
    #[wasm_bindgen(js_name = takeTouches)]
    pub(super) fn take_touches() -> Vec<u32>;

    /// Where the stick is, if it has moved since the last call: `x` and `y`, from -1 to 1.
    #[wasm_bindgen(js_name = takeStick)]
    pub(super) fn take_stick() -> Option<Vec<f32>>;

    /// Where the game has been tapped since the last call: `x` and `y`, from 0 to 1 across the canvas.
    #[wasm_bindgen(js_name = takeTap)]
    pub(super) fn take_tap() -> Option<Vec<f32>>;

    /// Has the browser download `bytes` as a file called `name`.
    #[wasm_bindgen(js_name = exportFile)]
    pub(super) fn export_file(name: &str, bytes: &[u8]);

    /// Has the player choose a file.
    #[wasm_bindgen(js_name = chooseFile)]
    pub(super) fn choose_file();

    /// The bytes of that file, once, when they have been read.
    #[wasm_bindgen(js_name = takeChosenFile)]
    pub(super) fn take_chosen_file() -> Option<Vec<u8>>;
}

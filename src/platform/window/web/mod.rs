//! Playing in a browser, in the page that `bundle --web` writes.

mod app;
mod page;
mod touch;

pub(crate) use page::{languages, warn};

use crate::base::{Error, Result};
use crate::formats::replays::Replay;
use crate::game::Game;
use crate::session::Playback;
use crate::session::Session;
use app::App;
use wasm_bindgen::prelude::wasm_bindgen;
use winit::event_loop::EventLoop;
use winit::platform::web::EventLoopExtWebSys;

/// Runs as the module loads. Since there is such a function, wasm-bindgen leaves `main` for the page
/// to call, and so a panic anywhere in `main` is seen, and so is its exit status.
#[wasm_bindgen(start)]
fn prepare_adventure() {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
}

/// Why a world last failed to load. The page shows that if `main` has ended without starting a game.
#[wasm_bindgen(js_name = adventureLoadFailure)]
pub fn load_failure() -> Option<String> {
    Game::take_load_failure().map(|error| error.to_string())
}

/// Takes the pack that the page has downloaded, before `main` runs.
#[wasm_bindgen(js_name = adventureCarry)]
pub fn carry(pack: Vec<u8>) {
    crate::formats::assets::bundled::carry(pack);
}

/// Does with `game` what the page's address asks for. A game goes on playing after this has returned.
pub(crate) fn run(game: Game) -> Result<()> {
    start(game).inspect_err(|error| page::fail(&error.to_string()))
}

/// The same, but an error is only returned.
fn start(mut game: Game) -> Result<()> {
    game.playable()?;
    if let Some(file) = page::option("verify") {
        page::show_verdict(&verify(game).map_err(|error| error.in_file(file))?);
        return Ok(());
    }
    if let Some(seed) = page::option("seed") {
        let refused = |_| Error::new(format!("the seed is {seed:?}, but must be a whole number from 0 up"));
        game = game.with_seed(seed.trim().parse().map_err(refused)?);
    }
    if let Some(tag) = page::option("language") {
        game = game.with_language(&tag);
    }
    game.setup.debug_tools |= page::option("debug-tools").is_some();
    let session = match page::option("replay") {
        Some(file) => replay().and_then(|replay| Session::watch(game, replay)).map_err(|error| error.in_file(file))?,
        None => Session::new(game),
    };
    let event_loop = EventLoop::new().map_err(|_| Error::new("a page can play one game"))?;
    page::start(session.game().window_title());
    event_loop.spawn_app(App::new(session));
    Ok(())
}

/// The replay that the page has fetched.
fn replay() -> Result<Replay> {
    Replay::from_bytes(&page::replay_bytes())
}

/// Plays that replay to its end, and says how it ended. The error names the first tick that differs.
fn verify(mut game: Game) -> Result<String> {
    let mut playback = Playback::start(replay()?, &mut game)?;
    let mut differed = playback.began_astray().then(|| game.world().now());
    while differed.is_none() && !playback.is_over() {
        differed = playback.advance(&mut game)?.differed;
    }
    match differed {
        Some(tick) => Err(Error::new(format!("the game first differs from the recording at tick {tick}"))),
        None => Ok(format!("all {} ticks match the recording (hash {:016x})", playback.step(), game.state_hash())),
    }
}

// What the page does for the game, which imports these functions.
// @ts-check

import { stopSound } from "./sound.js";

export { chooseFile, exportFile, takeChosenFile } from "./files.js";
export { showFrame } from "./frames.js";
export { isSoundOn } from "./sound.js";
export { takeTap } from "./taps.js";
export { addTouchButton, dressTouchButton, setTouchColor, takeStick, takeTouches } from "./touch.js";

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Uint8Array} */
let replay = new Uint8Array();
/** Whether the page fills the screen, or is about to. */
let fullScreen = false;

/** @type {(bytes: Uint8Array) => void} Hands over the replay that has been downloaded. */
export const supplyReplay = (bytes) => void (replay = bytes);

/** @type {() => Uint8Array} The file that `verify=` or `replay=` names. */
export const replayBytes = () => replay;

/** @type {(name: string) => string | undefined} What follows `name=` in the page's address. */
export const option = (name) => new URLSearchParams(location.search).get(name) ?? undefined;

/** @type {() => string} The languages that the browser is set to, the best first, with colons between them. */
export const languages = () => navigator.languages.join(":");

/** @type {() => HTMLElement} Where the game is drawn. */
export const canvas = () => element("game");

/** @type {(message: string) => void} Writes a warning to the console. */
export const warn = (message) => console.warn(`warning: ${message}`);

/** @type {() => void} Shows that the player has quit. */
export const finish = () => end("finished", "");

/** @type {() => boolean} Whether the page fills the screen, or is about to. */
export const isFullScreen = () => fullScreen;

/**
 * Puts the game in the place of the loading bar.
 * @param {string} title
 */
export function start(title) {
  document.title = element("name").textContent = title;
  document.body.dataset.state = "playing";
  canvas().focus();
}

/**
 * Puts the page's own words in the game's language.
 * @param {string} tag
 * @param {string} more
 * @param {string} again
 */
export function setLanguage(tag, more, again) {
  document.documentElement.lang = tag;
  element("more").setAttribute("aria-label", more);
  element("again").textContent = again;
}

/**
 * Shows what has stopped the game. Later failures only follow from the first.
 * @param {string} message
 */
export function fail(message) {
  if (document.body.dataset.state === "failed") return;
  console.error(`error: ${message}`);
  end("failed", `error: ${message}`);
}

/**
 * Shows that a replay has verified.
 * @param {string} verdict
 */
export function showVerdict(verdict) {
  console.log(verdict);
  end("verified", verdict);
}

/**
 * `main` has returned. A game that it started plays on.
 * @param {number} status
 * @param {string | undefined} failure why a world last failed to load
 */
export function mainEnded(status, failure) {
  if (document.body.dataset.state !== "loading") return;
  fail(failure ?? `main ended with status ${status}, and did not call run() or run_cli()`);
}

/**
 * Asks for the page to fill the screen, or to stop.
 * @param {boolean} wanted
 */
export function setFullScreen(wanted) {
  if (!document.fullscreenEnabled) return;
  fullScreen = wanted;
  (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(noteFullScreen);
}

/** Takes the browser's word for whether the page fills the screen. */
function noteFullScreen() {
  fullScreen = Boolean(document.fullscreenElement);
}

/**
 * Covers the game with a message.
 * @param {"finished" | "verified" | "failed"} state
 * @param {string} message
 */
function end(state, message) {
  document.body.dataset.state = state;
  element("message").textContent = message;
  stopSound();
}

document.addEventListener("fullscreenchange", noteFullScreen);

// Running out of memory or of stack stops the game with no panic.
addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) fail(error.message);
});

// Keys must not scroll the page that this one is in. The browser keeps its shortcuts and its developer tools.
canvas().addEventListener("keydown", (event) => {
  if (!event.ctrlKey && !event.metaKey && event.code !== "F12") event.preventDefault();
});
addEventListener("contextmenu", (event) => {
  if (document.body.dataset.state === "playing") event.preventDefault();
});
addEventListener("focus", () => {
  if (document.body.dataset.state === "playing") canvas().focus();
});

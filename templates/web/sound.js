// Starts the sound at the first click, key or touch, since a browser allows none before.
// @ts-check

/** @type {AudioContext[]} */
const contexts = [];
let stopped = false;

// The game's sound library makes its context and shows it to nobody.
if (window.AudioContext) {
  window.AudioContext = class extends window.AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }
  };
}

/** Has the sound play if the game is running and can be seen, and else wait. */
function update() {
  for (const context of contexts) {
    (stopped || document.hidden ? context.suspend() : context.resume()).catch(() => {});
  }
}

/** @type {() => boolean} Whether a sound that began now would be heard. */
export const isSoundOn = () => contexts.some((context) => context.state === "running");

/** Silences the game for good. */
export function stopSound() {
  stopped = true;
  update();
}

for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "visibilitychange"]) {
  document.addEventListener(type, update, { capture: true });
}
// A gamepad's button may count as a click, and sends no event.
setInterval(() => navigator.userActivation?.hasBeenActive && update(), 1000);

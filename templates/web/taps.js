// Taps on the game itself, which choose the entries of its menus.
// @ts-check

/** A finger that strays farther than this, in CSS pixels, is steering and not tapping. */
const SLACK = 12;

/** @type {Map<number, { x: number, y: number }>} Where each finger that may yet tap came down. */
const fingers = new Map();
/** @type {Float32Array | undefined} */
let tap;

/**
 * Where the game has been tapped since the last call, from 0 to 1 across the canvas.
 * @returns {Float32Array | undefined}
 */
export function takeTap() {
  const position = tap;
  tap = undefined;
  return position;
}

addEventListener("pointerdown", ({ pointerId, pointerType, target, clientX: x, clientY: y }) => {
  if (pointerType !== "mouse" && !(target instanceof HTMLButtonElement)) fingers.set(pointerId, { x, y });
});
addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  const start = fingers.get(pointerId);
  if (start && Math.hypot(clientX - start.x, clientY - start.y) > SLACK) fingers.delete(pointerId);
});
addEventListener("pointercancel", ({ pointerId }) => fingers.delete(pointerId));
addEventListener("pointerup", ({ pointerId, clientX, clientY }) => {
  const area = document.getElementById("game")?.getBoundingClientRect();
  if (fingers.delete(pointerId) && area) {
    tap = Float32Array.of((clientX - area.left) / area.width, (clientY - area.top) / area.height);
  }
});

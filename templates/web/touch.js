// The stick and the buttons, which appear at the first touch and go at the next key.
// @ts-check

/** How far the stick moves from its middle, in CSS pixels. */
const REACH = 44;
/** The distance from the first button to the nearest arc of others, and from arc to arc. */
const [FIRST_ARC, NEXT_ARC] = [86, 68];

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [controls, area, stick, knob, drawer] = ["touch", "stick-area", "stick", "knob", "drawer"].map(element);

/** @type {HTMLButtonElement[]} */
const buttons = [];
/** @type {number[]} */
const touches = [];
/** @type {Float32Array | undefined} */
let moved;
/** @type {{ id: number, x: number, y: number } | undefined} The finger on the stick, and where it came down. */
let finger;

/** @type {() => Uint32Array} What the buttons have done: twice a button's number, plus 1 if it went down. */
export const takeTouches = () => Uint32Array.from(touches.splice(0));

/**
 * Where the stick is, if it has moved since the last call.
 * @returns {Float32Array | undefined}
 */
export function takeStick() {
  const position = moved;
  moved = undefined;
  return position;
}

/**
 * Adds the button with the next number.
 * @param {string} label
 * @param {"thumb" | "edge" | "drawer"} group
 */
export function addTouchButton(label, group) {
  const [button, up] = [document.createElement("button"), 2 * buttons.length];
  buttons.push(button);
  Object.assign(button, { type: "button", tabIndex: -1, textContent: label });
  if (group === "thumb") button.style.translate = onArc(element("thumb").children.length);
  if (group === "edge") element("edge").prepend(button);
  else element(group).append(button);

  // The drawer's buttons act as the finger lifts, which is when a browser allows full screen.
  button.addEventListener("pointerdown", () => {
    button.classList.add("held");
    if (group !== "drawer") touches.push(up + 1);
  });
  button.addEventListener("pointerup", () => {
    if (group === "drawer") touches.push(up + 1);
    drawer.hidden = true;
  });
  button.addEventListener("pointerleave", () => {
    button.classList.remove("held");
    touches.push(up);
  });
}

/**
 * Gives a button its label in the player's language, and the face that the game's theme has drawn for it, if any.
 * @param {number} number
 * @param {string} label
 * @param {Uint8Array} pixels four bytes for each
 * @param {number} width
 */
export function dressTouchButton(number, label, pixels, width) {
  const button = buttons[number];
  button.textContent = label;
  button.classList.toggle("themed", width > 0);
  if (width === 0) return;
  const image = new ImageData(Uint8ClampedArray.from(pixels), width);
  const face = Object.assign(document.createElement("canvas"), { width, height: image.height });
  face.getContext("2d")?.putImageData(image, 0, 0);
  button.append(face);
}

/**
 * Gives the stick and the buttons one of the theme's colours.
 * @param {string} part
 * @param {number} color as 0xRRGGBB
 */
export function setTouchColor(part, color) {
  controls.style.setProperty(`--${part}`, `${color >> 16} ${(color >> 8) & 255} ${color & 255}`);
}

/**
 * Where a button lies from the first. The arcs are quarter circles that hold 2, 4, 6 and so on.
 * @param {number} index
 * @returns {string}
 */
function onArc(index) {
  if (index === 0) return "0 0";
  const arc = Math.floor(Math.sqrt(index - 0.75) - 0.5);
  const [place, places] = [index - 1 - arc * (arc + 1), 2 * (arc + 1)];
  const [angle, radius] = [(Math.PI / 2) * (place / (places - 1)) * 0.9 - 0.05, FIRST_ARC + NEXT_ARC * arc];
  return `${-radius * Math.cos(angle)}px ${-radius * Math.sin(angle)}px`;
}

/**
 * Pushes the stick this many CSS pixels from its middle, or as far as it goes.
 * @param {number} x
 * @param {number} y
 */
function push(x, y) {
  const length = Math.max(Math.hypot(x, y), REACH);
  moved = Float32Array.of(x / length, y / length);
  knob.style.translate = `${moved[0] * REACH}px ${moved[1] * REACH}px`;
}

/**
 * Puts the stick under a finger that has come down on the left half.
 * @param {PointerEvent} event
 */
function grab({ pointerId: id, clientX: x, clientY: y }) {
  const { left, top, right } = area.getBoundingClientRect();
  if (finger || x > right) return;
  finger = { id, x, y };
  Object.assign(stick.style, { left: `${x - left}px`, top: `${y - top}px` });
}

/**
 * Lets the stick go home, if it is its finger that has lifted.
 * @param {PointerEvent} event
 */
function release({ pointerId }) {
  if (finger?.id !== pointerId) return;
  finger = undefined;
  push(0, 0);
  Object.assign(stick.style, { left: "", top: "" });
}

addEventListener("pointerdown", (event) => {
  if (document.body.dataset.state !== "playing") return;
  const onButton = event.target instanceof HTMLButtonElement;
  controls.hidden = event.pointerType === "mouse" && !onButton;
  if (event.pointerType !== "mouse" && !onButton) grab(event);
  element("game").focus();
});
addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  if (finger?.id === pointerId) push(clientX - finger.x, clientY - finger.y);
});
addEventListener("pointerup", release);
addEventListener("pointercancel", release);
addEventListener("keydown", () => (controls.hidden = true));
element("more").addEventListener("pointerup", () => (drawer.hidden = !drawer.hidden));

// Otherwise a press would take the focus from the game, which pauses it, and a quick pair would zoom.
for (const type of ["mousedown", "touchstart"]) {
  controls.addEventListener(type, (event) => event.preventDefault(), { passive: false });
}

// Showing the frames that the game has painted.
// @ts-check

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const context = canvas.getContext("2d");

/**
 * Shows a frame, with four bytes for each pixel.
 * @param {Uint8Array<ArrayBuffer>} pixels
 * @param {number} width
 * @param {number} height
 */
export function showFrame(pixels, width, height) {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const bytes = new Uint8ClampedArray(pixels.buffer, pixels.byteOffset, pixels.length);
  context?.putImageData(new ImageData(bytes, width, height), 0, 0);
}

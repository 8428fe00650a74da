// Exporting a save to a file, and importing one.
// @ts-check

/** No more of a file is read than this many bytes. A browser's storage holds far less. */
const MOST_BYTES = 32 << 20;

/** @type {Uint8Array | undefined} */
let chosen;
/** It is kept, since a browser may let go of one that nothing holds while the player is still choosing. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

/**
 * Has the browser download a file.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function exportFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Has the player choose a file. A browser allows that only just after a key, a click or a tap. */
export function chooseFile() {
  picker.value = "";
  picker.click();
}

/**
 * The bytes of that file, once, when they have been read.
 * @returns {Uint8Array | undefined}
 */
export function takeChosenFile() {
  const bytes = chosen;
  chosen = undefined;
  return bytes;
}

picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (file) chosen = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
});

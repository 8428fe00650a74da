// Downloads the game behind a loading bar, and runs its `main`.
// This is a plain script, since a page opened from disk cannot load modules and must say so.
// @ts-check

/**
 * The bytes at `url`.
 * @param {string} url
 * @param {(count: number) => void} arrived is told of each part
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function download(url, arrived) {
  const name = url.split("?")[0];
  const response = await fetch(url).catch(() => null);
  if (!response?.ok || !response.body) {
    throw new Error(`${name} could not be downloaded (${response ? `status ${response.status}` : "no connection"})`);
  }
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    arrived(part.value.length);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/**
 * The replay that the page's address names, or no bytes.
 * @param {string | undefined} name
 * @returns {Promise<Uint8Array>}
 */
async function downloadReplay(name) {
  if (name === undefined) return new Uint8Array();
  if (new URL(name, location.href).origin !== location.origin) {
    throw new Error(`${name} is on another site; put the replay beside index.html`);
  }
  return download(name, () => {});
}

/**
 * Downloads and starts the game.
 * @returns {Promise<void>}
 */
async function load() {
  if (location.protocol === "file:") {
    throw new Error(
      "A browser runs this game only from a web server.\n" +
        "In this folder, run:  python3 -m http.server --bind 127.0.0.1\n" +
        "and then open:        http://127.0.0.1:8000",
    );
  }
  const { version, size, packVersion, packSize } = document.body.dataset;
  const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
  progress.max = Number(size) + Number(packSize);
  const arrived = (/** @type {number} */ count) => void (progress.value += count);

  const page = await import("./page.js");
  const [glue, code, pack, replay] = await Promise.all([
    import(`./game.js?v=${version}`),
    download(`game_bg.wasm?v=${version}`, arrived),
    packSize ? download(`game.zip?v=${packVersion}`, arrived) : new Uint8Array(),
    downloadReplay(page.option("verify") ?? page.option("replay")),
  ]);
  if (code.length !== Number(size) || pack.length !== Number(packSize)) {
    throw new Error("The game has changed since this page was loaded, or its files are incomplete. Reload the page.");
  }
  page.supplyReplay(replay);

  const program = await glue.default({ module_or_path: code });
  if (packSize) glue.adventureCarry(pack);
  page.mainEnded(program.main(0, 0), glue.adventureLoadFailure());
}

load().catch((error) => {
  // A panic has shown its own message.
  if (document.body.dataset.state === "failed") return;
  console.error(error);
  const tooOld = error?.name === "CompileError" ? "This browser is too old for the game.\n" : "";
  document.body.dataset.state = "failed";
  document.getElementById("message")?.append(tooOld + (error?.message ?? error));
});
document.getElementById("again")?.addEventListener("click", () => location.reload());

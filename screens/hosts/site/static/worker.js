// @ts-check
// Runs the app. Whatever it says to the page is held back until the files that it has changed are stored.
import "./webkit_guard.js"; // first, since Pyodide compiles a module as soon as it is imported
import { Superseded } from "./database.js";
import { Folder } from "./folder.js";
import { startPython } from "./python.js";
import { dropSnapshot } from "./snapshots.js";
import { startTrouble, storageTrouble } from "./troubles.js";

const HOME = "/games";
const folder = new Folder(HOME);
/** @type {string[]} From the app. */
const held = [];
/** @type {string[]} From the page, before the app has started. */
const heard = [];
/** @type {any} An `AloneApp`. */
let app;
let [settling, handingOver] = [false, false];

/** @param {import("./troubles.js").Trouble} trouble */
const report = (trouble) => postMessage(JSON.stringify(["trouble", trouble]));

/** @type {Promise<{ size: unknown, bookmark: string }>} */
const started = new Promise((resolve) => {
  self.onmessage = ({ data }) => {
    const [kind, detail] = data;
    handingOver ||= kind === "hand-over";
    if (kind === "start") resolve(detail);
    else if (kind === "hand-over" && !app) close();
    else if (kind === "hand-over" || kind === "check") app && folder.check();
    else if (app) app.hear(JSON.stringify(data));
    else heard.push(JSON.stringify(data));
  };
});

// It runs only between Python's turns, when no SQLite transaction is open.
async function storeThenShow() {
  while (held.length || folder.changed) {
    const said = held.splice(0);
    try {
      const { hadGone, erased } = await folder.store();
      for (const message of said) postMessage(message);
      if (hadGone) app.stored_again();
      if (erased) app.space_freed();
    } catch (error) {
      if (error instanceof Superseded) return report("superseded");
      console.warn(error);
      await dropSnapshot(); // which may make room for the next try
      folder.putBack();
      held.length = 0;
      app.not_stored(storageTrouble(error) === "full");
    }
  }
  if (handingOver) close();
  settling = false;
}

function settle() {
  if (settling) return;
  settling = true;
  queueMicrotask(() => storeThenShow().catch(stopped));
}

/** @param {unknown} error */
function stopped(error) {
  console.error(error);
  report("stopped");
}

/** @param {(error: unknown) => import("./troubles.js").Trouble} troubleOf @returns {(error: unknown) => Promise<never>} */
const givingUp = (troubleOf) => (error) => {
  console.error(error);
  return new Promise(() => report(troubleOf(error)));
};

async function run() {
  const [pyodide, { size, bookmark }] = await Promise.all([
    startPython(HOME).catch(givingUp(startTrouble)),
    started,
    folder.read().catch(givingUp(storageTrouble)),
  ]);
  Object.assign(globalThis, { heapBytes: () => pyodide._module.HEAP8.length }); // for the benchmark
  folder.mount(pyodide.FS, settle);
  /** @param {string} message */
  const hold = (message) => {
    held.push(message);
    settle();
  };
  app = pyodide.globals.get("AloneApp")(hold, () => folder.writes, bookmark);
  app.hear(JSON.stringify(["resize", size]));
  for (const message of heard) app.hear(message);
  await app.run_async();
  stopped("The app has ended.");
}

run().catch(stopped);

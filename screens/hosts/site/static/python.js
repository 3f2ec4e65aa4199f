// Starts Python with Banker imported. Importing takes longer than Pyodide's own start, so the first launch keeps
// a snapshot of memory from just after it, and later ones begin there. A snapshot holds no game, and may be lost.
import { fingerprint } from "../python/about.js";
import createModule from "../python/pyodide.asm.mjs";
import { loadPyodide } from "../python/pyodide.js";
import { dropSnapshot, SNAPSHOTS } from "./snapshots.js";

const PYTHON = new URL("../python/", import.meta.url).href;
// A snapshot depends on which of WebAssembly's features were used, so it is good only for the browser that made it.
const KEY = `${PYTHON}${fingerprint}?${encodeURIComponent(navigator.userAgent)}`;
const ROOM_TO_SPARE = 5; // times its size

async function fetched(name) {
  const reply = await fetch(PYTHON + name);
  if (!reply.ok) throw new TypeError(`${name}: ${reply.status}`);
  return reply;
}

const bytesOf = async (reply) => new Uint8Array(await (await reply).arrayBuffer());

// When its main module fails, loadPyodide only logs that, and never settles (pyodide/pyodide issue 6288).
const { instantiateStreaming } = WebAssembly;
const mainModuleFailing = () =>
  new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const made = instantiateStreaming(...given);
      made.catch(reject);
      return made;
    };
  });

async function launch(options, archives) {
  const pyodide = await Promise.race([mainModuleFailing(), loadPyodide({ indexURL: PYTHON, ...options })]);
  for (const [name, bytes] of Object.entries(archives)) pyodide.FS.writeFile(`/${name}`, await bytes, { canOwn: true });
  return pyodide;
}

// Pyodide calls snapshots experimental, and this release does not make room for one by itself.
function restoring(snapshot) {
  async function createPyodideModule(settings) {
    const module = await createModule(settings);
    module.growMemory((await snapshot).length);
    return module;
  }
  return { _loadSnapshot: snapshot, createPyodideModule };
}

async function keep(snapshot) {
  await dropSnapshot();
  const { quota, usage } = (await navigator.storage?.estimate?.()) ?? { quota: Infinity, usage: 0 };
  if (quota - usage > ROOM_TO_SPARE * snapshot.length) await (await caches.open(SNAPSHOTS)).put(KEY, new Response(snapshot));
}

export async function startPython(home) {
  const archives = Object.fromEntries(["libraries.zip", "banker.zip"].map((name) => [name, bytesOf(fetched(name))]));
  try {
    const kept = await caches.match(KEY, { cacheName: SNAPSHOTS });
    if (kept) {
      const pyodide = await launch(restoring(bytesOf(kept)), archives);
      pyodide.runPython("import random; random.seed()");
      return pyodide;
    }
  } catch (error) {
    console.warn(error);
    await dropSnapshot();
  }
  const pyodide = await launch({ _makeSnapshot: true }, archives);
  pyodide.runPython(`
import gc, os, sys
gc.disable()  # importing makes no garbage
os.environ.update(${JSON.stringify({ BANKER_HOME: home })})
sys.path[:0] = ["/banker.zip", "/libraries.zip"]
from screens.hosts.site.alone import AloneApp
import textual.layouts.factory, textual.pilot, textual.scrollbar  # or Textual would, at every launch
gc.freeze()
gc.enable()
`);
  // A snapshot cannot hold an open file, and a later one would be given its number.
  if (!pyodide.FS.streams.slice(3).some(Boolean)) keep(pyodide.makeMemorySnapshot()).catch(console.warn);
  return pyodide;
}

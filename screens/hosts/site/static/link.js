// @ts-check
// The link to an app that runs here, in a worker. Only one tab may run it, since there is one set of games.
import { followDevice } from "./device.js";
import { install, lookForAnUpdate, repair, running } from "./installing.js";
import { dropSnapshot } from "./snapshots.js";
import { say } from "./status.js";
import { recall, remember } from "./storage.js";
import { storageTrouble, TROUBLES } from "./troubles.js";

const LOCK = "banker";
const BOOKMARK = "banker bookmark";
const NOT_KEPT = "Banker could not be stored on this device, so it will need the network to open next time.";
/** @type {Worker | undefined} */
let worker;

/** @param {string} kind @param {unknown} [detail] */
const send = (kind, detail = null) => worker?.postMessage([kind, detail]);

/** @param {import("./troubles.js").Trouble} trouble */
function stop(trouble) {
  worker?.terminate();
  worker = undefined;
  const label = trouble === "superseded" ? "Try again here" : "Try again";
  say(TROUBLES[trouble], { label, action: () => location.reload() });
}

/** What failed may be a spoilt snapshot or a missing file. @param {import("./troubles.js").Trouble} trouble */
function failed(trouble) {
  stop(trouble);
  if (trouble === "superseded") return;
  dropSnapshot();
  lookForAnUpdate().then(repair);
}

/** Another tab has taken over. The worker ends by itself, once it is sure that the games are stored. */
function handOver() {
  send("hand-over");
  worker = undefined;
  stop("superseded");
}

/** Resolves once this tab holds the lock, which it keeps until it closes or another tab takes it. */
function becomeTheOnlyTab() {
  return new Promise((resolve, reject) => {
    const queued = new AbortController();
    let holding = false;
    const hold = () => {
      holding = true;
      clearTimeout(asking);
      return new Promise(() => resolve(null));
    };
    /** @param {unknown} error */
    const lost = (error) => {
      clearTimeout(asking);
      if (holding) handOver();
      else reject(error);
    };
    const takeOver = () => {
      queued.abort();
      navigator.locks.request(LOCK, { steal: true }, hold).catch(lost);
    };
    // A reload's old page may take a moment to let go.
    const asking = setTimeout(() => say(TROUBLES.superseded, { label: "Use it here", action: takeOver }), 500);
    navigator.locks
      .request(LOCK, { signal: queued.signal }, hold)
      .catch((error) => queued.signal.aborted || lost(error));
  });
}

/** @param {() => unknown} grid @param {(kind: string, detail: unknown) => void} receive */
async function start(grid, receive) {
  if (!isSecureContext) return say(TROUBLES.insecure);
  if (!window.WebAssembly) return stop("lockdown");
  if (!navigator.locks || !("Tag" in WebAssembly)) return say(TROUBLES["too-old"]);
  await becomeTheOnlyTab();
  const outcome = await install();
  if (outcome === "download" || outcome === "publishing") return stop(outcome);
  if (outcome === "not-kept") await new Promise((action) => say(NOT_KEPT, { label: "Carry on", action }));
  say("Opening Banker…");
  let opened = false;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => failed(opened ? "stopped" : event instanceof ErrorEvent ? "start" : "download");
  worker.onmessage = ({ data }) => {
    const [kind, detail] = JSON.parse(data);
    if (!worker) return;
    if (kind === "trouble") return failed(detail === "stopped" && !opened ? "start" : detail);
    if (kind === "bookmark") return remember("localStorage", BOOKMARK, detail);
    receive(kind, detail);
    if (kind === "view" && !opened) {
      opened = true;
      running();
      followDevice(send);
    }
  };
  send("start", { size: grid(), bookmark: recall("localStorage", BOOKMARK) });
}

/** @param {() => unknown} grid @param {(kind: string, detail: unknown) => void} receive */
export function connect(grid, receive) {
  start(grid, receive).catch((error) => stop(storageTrouble(error)));
  return send;
}

// @ts-check
// Keeping the site on the device, and moving to a newer version only before a game has been opened.
import { say } from "./status.js";

/** @typedef {"kept" | "download" | "publishing" | "not-kept"} Outcome The last three are why the site is not kept. */

const SCOPE = new URL("..", import.meta.url).href;
const FIRST_TIME = "Getting Banker ready. After this once, it opens with no network.";
const SWITCH_MS = 3000;

/** @param {EventTarget} target @param {string} type @returns {Promise<any>} */
const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));

async function registered() {
  const registration = await navigator.serviceWorker?.getRegistration(SCOPE).catch(() => undefined);
  return registration?.scope === SCOPE && registration.active ? registration : undefined;
}

/** @param {(done: number) => void} showProgress @returns {Promise<Outcome>} */
async function register(showProgress) {
  if (!navigator.serviceWorker) return "not-kept";
  const channel = new BroadcastChannel(`banker ${SCOPE} `);
  /** @type {Promise<Outcome>} */
  const told = new Promise((resolve) => {
    channel.onmessage = ({ data }) => (typeof data === "number" ? showProgress(data) : resolve(data));
  });
  try {
    const { installing, waiting, active } = await navigator.serviceWorker.register(`${SCOPE}offline.js`);
    const worker = /** @type {ServiceWorker} */ (installing ?? waiting ?? active);
    while (!["activated", "redundant"].includes(worker.state)) await next(worker, "statechange");
    if (worker.state === "activated") return "kept";
    return await Promise.race([told, new Promise((resolve) => setTimeout(resolve, SWITCH_MS, "not-kept"))]);
  } catch (error) {
    return error instanceof TypeError ? "download" : "not-kept";
  } finally {
    channel.close();
  }
}

/** @returns {Promise<Outcome>} */
export async function install() {
  const registration = await registered();
  if (!registration) {
    say(FIRST_TIME, { done: 0 });
    return register((done) => say(FIRST_TIME, { done }));
  }
  navigator.serviceWorker.oncontrollerchange = () => location.reload(); // or the app would be made of two versions
  if (registration.waiting) {
    registration.waiting.postMessage("now");
    await new Promise((resolve) => setTimeout(resolve, SWITCH_MS));
  }
  return "kept";
}

/** The app is whole in memory now, so no change of version may disturb it. */
export function running() {
  if (navigator.serviceWorker) navigator.serviceWorker.oncontrollerchange = null;
}

export async function lookForAnUpdate() {
  await (await registered())?.update().catch(() => {});
}

/** Fetch again whatever the browser has cleared of the site. True if it would now open with no network. */
export async function repair() {
  const registration = await registered();
  if (!registration) return (await register(() => {})) === "kept";
  const { port1, port2 } = new MessageChannel();
  (registration.waiting ?? registration.active)?.postMessage("repair", [port2]);
  port1.start();
  return Boolean((await next(port1, "message")).data);
}

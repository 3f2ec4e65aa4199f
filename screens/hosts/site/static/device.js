// @ts-check
// Tells the app what this browser will do for it, and keeps repairing what it clears.
import { lookForAnUpdate, repair } from "./installing.js";

const CHECK_MS = 60_000;

/** From the Home Screen, the wake lock does nothing before iOS 18.4 (mdn/browser-compat-data). */
function screenSleeps() {
  const [, major, minor] = (/(?:Version\/|(?:iPhone|CPU) OS )(\d+)[._](\d+)/.exec(navigator.userAgent) ?? []).map(
    Number,
  );
  const recent = major > 18 || (major === 18 && minor >= 4);
  return !navigator.wakeLock || (Reflect.get(navigator, "standalone") === true && !recent);
}

/** @param {(kind: string, detail?: unknown) => void} send */
export async function followDevice(send) {
  async function check() {
    send("check");
    send("offline", await repair());
  }

  if (screenSleeps()) send("sleeps");
  check();
  setInterval(check, CHECK_MS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => {
    check();
    if (!document.hidden) lookForAnUpdate();
  });
  send("promised", Boolean(await navigator.storage?.persist().catch(() => false)));
}

// @ts-check
// What can stop Banker on a tablet alone: each trouble's likely cause, and a way on.

const UNTOUCHED = "Your games have not been touched.";

export const TROUBLES = {
  insecure: "Banker needs an address that starts with https, and this one does not.",
  lockdown:
    "WebAssembly is switched off here. On an iPad or iPhone that is Lockdown Mode: in Settings, Privacy & " +
    "Security, Lockdown Mode, Configure Web Browsing, leave this site out of it.",
  "too-old": "This browser is too old for Banker, which needs Safari 16.4 or Chrome 112, or later.",
  blocked: "This browser does not let Banker store games here. Allow this site's cookies and data in its settings.",
  full: `The tablet has no space left for Banker to open its storage. Free some. ${UNTOUCHED}`,
  newer: `The games here were stored by a newer Banker. Connect to a network, so that it can be fetched. ${UNTOUCHED}`,
  storage: `The browser's storage is not answering. Close the browser altogether, or restart the tablet. ${UNTOUCHED}`,
  download: "Banker could not be downloaded. Check the connection.",
  publishing: "The site is in the middle of an update. Wait a few minutes.",
  compile: `This browser could not compile Banker. It may need an update, or more memory. ${UNTOUCHED}`,
  memory: `The tablet is short of memory. Close other tabs and apps. ${UNTOUCHED}`,
  start: `Banker could not start. If that happens again, connect to a network, so that it can mend itself. ${UNTOUCHED}`,
  stopped: "Banker has stopped. Every entry that it showed is saved.",
  superseded: "Banker is open in another tab or window.",
};

/** @typedef {keyof typeof TROUBLES} Trouble */

/** @param {unknown} error @returns {Trouble} */
export function storageTrouble(error) {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  if (name === "VersionError") return "newer";
  return ["SecurityError", "InvalidStateError", "ReferenceError"].includes(name) ? "blocked" : "storage";
}

/** @param {unknown} error @returns {Trouble} */
export function startTrouble(error) {
  if (error instanceof RangeError) return "memory";
  if (error instanceof WebAssembly.CompileError) return "compile";
  return error instanceof TypeError ? "download" : "start"; // a fetch that fails is a TypeError
}

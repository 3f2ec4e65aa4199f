// @ts-check
// The Banker's page. It is the same served or alone; only link.js differs, which reaches the app.
import { describe, logEntry, speak } from "./announce.js";
import { followBack, noteDepth, stay } from "./back.js";
import { offer, offerPicture, pick, taken } from "./files.js";
import { followKeys, raiseKeyboard } from "./keyboard.js";
import { connect } from "./link.js";
import { byId, paint } from "./paint.js";
import { allow, play } from "./sound.js";
import { hideStatus } from "./status.js";
import { followTaps } from "./taps.js";

const main = byId("sheet");
let playing = false;
let sound = false;
/** @type {Promise<WakeLockSentinel> | undefined} */
let wakeLock;

// The browser lets go of the lock whenever the page is hidden, and Safari gives it only after a tap.
function keepAwake() {
  const wanted = playing && !document.hidden;
  const forget = () => {
    wakeLock = undefined;
  };
  if (wanted && !wakeLock && navigator.wakeLock) {
    wakeLock = navigator.wakeLock.request("screen");
    wakeLock.then((lock) => lock.addEventListener("release", forget), forget);
  } else if (!wanted) {
    wakeLock?.then((lock) => lock.release(), forget);
  }
}

/** @type {Record<string, (detail: any) => void>} One for each kind of message that the app sends: see messages.py. */
const handlers = {
  /** @param {import("./paint.js").View} view */
  view(view) {
    hideStatus();
    paint(view);
    describe(view.said);
    ({ playing, sound } = view);
    keepAwake();
    noteDepth(view.depth);
  },
  /** @param {string} words */
  entry(words) {
    logEntry(words);
    if (sound) play("entry");
  },
  /** It follows the entry's own tone. @param {number[]} semitones From the C above middle C. */
  tune(semitones) {
    const notes = semitones.map((step) => 523.25 * 2 ** (step / 12));
    if (sound) play("", notes, 0.25, 0.14);
  },
  chime() {
    speak("A phone is asking for something");
    if (sound) play("request");
  },
  speak,
  offer,
  picture: offerPicture,
  taken,
  pick: (asked) => pick(asked, (/** @type {unknown} */ file) => send("file", file)),
};

/** @param {string} kind @param {unknown} detail */
function receive(kind, detail) {
  if (Object.hasOwn(handlers, kind)) handlers[kind]?.(detail);
  else console.error(`Banker's page was sent a message of an unknown kind: ${kind}`);
}

// A column and a line follow the browser's text size, so larger text is laid out as a smaller screen is.
const unit = () => byId("unit").getBoundingClientRect();
const light = matchMedia("(prefers-color-scheme: light)");
const grid = () => ({
  width: Math.max(Math.floor(main.clientWidth / unit().width), 1),
  height: Math.max(Math.floor(main.clientHeight / unit().height), 1),
  light: light.matches,
});

const send = connect(grid, receive);

/** @param {string} kind @param {unknown} detail */
function act(kind, detail) {
  send(kind, detail);
  if (sound) allow();
  keepAwake();
  stay();
}

followTaps(main, unit, (tap, button) => {
  if (button.classList.contains("types")) raiseKeyboard();
  act("tap", tap);
});
followKeys(main, act);
followBack(() => send("back", null));
const resizing = new ResizeObserver(() => send("resize", grid()));
for (const element of [main, byId("unit")]) resizing.observe(element);
document.addEventListener("visibilitychange", keepAwake);
light.addEventListener("change", () => send("resize", grid()));

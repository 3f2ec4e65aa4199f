// @ts-check
// The keyboard. Tab, Enter on a button and typing in a field are the browser's; the rest goes to the app's bindings.
import { byId, front } from "./paint.js";

/** @type {Record<string, string>} By the browser's name for a key, Textual's. */
const NAMED = { Enter: "enter", Escape: "escape", Backspace: "backspace" };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const PAGES = { PageUp: -0.9, PageDown: 0.9 };
const COMPOSING = 229; // Safari's code for the Enter that only confirms a candidate
const DECOY_MS = 2000;

/** iOS raises its keyboard only for a focus made inside a tap, so a hidden field holds it until the real one comes. */
export function raiseKeyboard() {
  byId("decoy").focus({ preventScroll: true });
  setTimeout(() => byId("decoy").blur(), DECOY_MS);
}

/** Focus the nearest control that way. @param {HTMLElement} main @param {[number, number]} way */
function moveFocus(main, [right, down]) {
  const controls = [...main.querySelectorAll("button")].filter((button) => !button.disabled);
  const here = controls.find((button) => button === document.activeElement)?.getBoundingClientRect();
  /** @param {HTMLElement} button */
  function distance(button) {
    if (!here) return 0;
    const box = button.getBoundingClientRect();
    const [x, y] = [box.x - here.x, box.y - here.y];
    const beside = box.top < here.bottom && here.top < box.bottom;
    if (right) return beside && x * right > 1 ? Math.abs(x) : Infinity;
    return !beside && y * down > 0 ? 4 * Math.abs(y) + Math.abs(x) : Infinity;
  }
  const ahead = controls.filter((button) => distance(button) < Infinity);
  ahead.sort((first, second) => distance(first) - distance(second))[0]?.focus();
}

/** @param {HTMLElement} main @param {(kind: string, detail: unknown) => void} send */
export function followKeys(main, send) {
  const covered = () => main.inert || document.querySelector("dialog[open]") !== null;

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (covered() || event.isComposing || event.keyCode === COMPOSING || event.altKey) return;
    const [inField, onButton] = [target instanceof HTMLInputElement, target instanceof HTMLButtonElement];
    if (inField ? !["Enter", "Escape"].includes(key) : onButton && ["Enter", " "].includes(key)) return;
    const [named, arrow, page] = [NAMED[key], ARROWS[key], PAGES[key]];
    if (event.ctrlKey || event.metaKey) {
      if (!["z", "y"].includes(key)) return;
      send("key", `ctrl+${key}`);
    } else if (arrow) {
      moveFocus(front().root, arrow);
    } else if (page) {
      front().scroller.scrollBy(0, page * front().scroller.clientHeight);
    } else if (named || [...key].length === 1) {
      if (onButton) main.focus({ preventScroll: true }); // Enter now means that the typing is done
      send("key", named ?? key);
    } else {
      return;
    }
    event.preventDefault();
  });

  addEventListener("paste", (event) => {
    if (!covered() && !(event.target instanceof HTMLInputElement))
      send("paste", event.clipboardData?.getData("text") ?? "");
  });

  main.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) send("text", { sheet: main.dataset.sheet, text: target.value });
  });

  // An on-screen keyboard lies over the foot of the page, so a panel with a field stands on it.
  visualViewport?.addEventListener("resize", () => {
    const covered = visualViewport?.scale === 1 ? innerHeight - visualViewport.height - visualViewport.offsetTop : 0;
    main.style.setProperty("--keyboard", `${Math.max(covered, 0)}px`);
  });
}

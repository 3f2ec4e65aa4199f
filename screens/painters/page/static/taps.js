// @ts-check
// Turns fingers, the mouse and a screen reader into taps that name their control and their sheet.
// Each finger is followed by itself, so fast and overlapping taps all count, in the order they landed.
// It uses touch events, since a browser cancels a pointer at the slightest slide, even where nothing can scroll.

/**
 * A touch is its point, then its control's bounds. The sheet and the edition are those on which it came down.
 * @typedef {{ sheet: string, edition: number, name: string, touch: number[] | null }} Tap
 */
/** @typedef {{ button: HTMLButtonElement, tap: Tap, x: number, y: number, landed: number, spent: boolean }} Finger */

const SLIDE_PX = 36; // a finger that stays within this is still a tap
const OVERLAP_MS = 400;
const RESTING_MS = 1500;

/** @param {{ target: EventTarget | null }} event */
function controlAt({ target }) {
  const button = target instanceof Element ? target.closest("button") : null;
  return button?.disabled ? null : button;
}

/**
 * @param {HTMLElement} main
 * @param {() => { width: number, height: number }} unit A column and a line, in px.
 * @param {(tap: Tap, button: HTMLButtonElement) => void} send
 */
export function followTaps(main, unit, send) {
  /** @type {Map<number, Finger>} */
  const fingers = new Map();
  let scale = visualViewport?.scale;
  /** @type {Tap | undefined} */
  let mouseTap;

  /** @param {HTMLButtonElement} button @param {Touch | MouseEvent | null} point @returns {Tap} */
  function tapOn(button, point) {
    const [{ width, height }, box] = [unit(), button.getBoundingClientRect()];
    const places = point && [point.clientX, point.clientY, box.x, box.y, box.width, box.height];
    const touch = places?.map((px, at) => Math.round(px / (at % 2 ? height : width))) ?? null;
    return { sheet: main.dataset.sheet ?? "", edition: Number(main.dataset.edition), name: button.name, touch };
  }

  /** @param {Finger} finger @param {boolean} counts */
  function lift(finger, counts) {
    if (counts && !finger.spent) send(finger.tap, finger.button);
    finger.spent = true;
    finger.button.classList.remove("pressed");
  }

  /** @param {TouchEvent} event */
  function moved({ changedTouches }) {
    for (const { identifier, screenX, screenY } of changedTouches) {
      const finger = fingers.get(identifier);
      if (finger && Math.hypot(screenX - finger.x, screenY - finger.y) > SLIDE_PX) lift(finger, false);
    }
  }

  /** @param {TouchEvent} event */
  function ended(event) {
    if (event.cancelable) event.preventDefault(); // or the browser would echo it as a click
    for (const { identifier } of event.changedTouches) {
      const finger = fingers.get(identifier);
      if (!finger) continue;
      const counts = event.type === "touchend" && !finger.spent;
      // A finger that landed just before this one is an earlier tap; one that has long been down is a resting hand.
      for (const earlier of fingers.values()) {
        if (earlier === finger) break;
        if (counts && finger.landed - earlier.landed < OVERLAP_MS) lift(earlier, true);
      }
      lift(finger, counts && event.timeStamp - finger.landed < RESTING_MS);
      fingers.delete(identifier);
    }
  }

  /** @param {TouchEvent} event */
  function landed({ changedTouches, timeStamp }) {
    for (const touch of changedTouches) {
      const [button, target] = [controlAt(touch), /** @type {HTMLElement} */ (touch.target)];
      if (!button) continue;
      const [tap, x, y] = [tapOn(button, touch), touch.screenX, touch.screenY];
      fingers.set(touch.identifier, { button, tap, x, y, landed: timeStamp, spent: false });
      button.classList.add("pressed");
      // A finger's events go to what it landed on, even once a redraw has taken that out of the page.
      target.addEventListener("touchmove", moved, { passive: true });
      target.addEventListener("touchend", ended);
      target.addEventListener("touchcancel", ended);
    }
  }

  /** Fingers that scroll or zoom the page are not taps. @param {Node} part What has moved. */
  function dropFingersOn(part) {
    for (const finger of fingers.values()) if (part.contains(finger.button)) lift(finger, false);
  }

  main.addEventListener("touchstart", landed, { passive: true });
  main.addEventListener("scroll", ({ target }) => dropFingersOn(/** @type {Node} */ (target)), true);
  visualViewport?.addEventListener("resize", () => {
    if (scale !== visualViewport?.scale) dropFingersOn(main);
    scale = visualViewport?.scale;
  });

  main.addEventListener("mousedown", (event) => {
    const button = controlAt(event);
    if (!button || event.button > 0) return;
    event.preventDefault(); // it takes no focus, so Enter stays the sheet's own
    mouseTap = tapOn(button, event);
    button.classList.add("pressed");
    addEventListener("mouseup", () => button.classList.remove("pressed"), { once: true });
  });
  main.addEventListener("contextmenu", (event) => controlAt(event) && event.preventDefault());

  main.addEventListener("click", (event) => {
    const button = controlAt(event);
    if (button) send(event.detail && mouseTap?.name === button.name ? mouseTap : tapOn(button, null), button);
    mouseTap = undefined;
  });
}

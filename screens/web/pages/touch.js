// Turns fingers into the mouse reports that a terminal app reads.
// Each finger is followed by itself, so fast and overlapping taps all count, in the order they landed.

const SLIDE_PX = 36; // a finger that stays within this is still a tap
const SWIPE_PX = 44; // beyond that, each this far scrolls one step
const OVERLAP_MS = 400;
const RESTING_MS = 1500;

export function followTouches(element, grid, send) {
  const fingers = new Map();

  function cellAt({ clientX, clientY }) {
    const box = element.querySelector(".xterm-screen").getBoundingClientRect();
    const { width, height } = grid();
    const along = (offset, length, cells) => Math.min(Math.max(Math.floor((offset / length) * cells), 0), cells - 1) + 1;
    return `${along(clientX - box.left, box.width, width)};${along(clientY - box.top, box.height, height)}`;
  }

  function tap(finger) {
    if (!finger.spent) send(`\x1b[<0;${finger.cell}M\x1b[<0;${finger.cell}m`);
    finger.spent = true;
  }

  const handlers = {
    touchstart(touch) {
      fingers.set(touch.identifier, { cell: cellAt(touch), y: touch.clientY, landed: performance.now() });
    },
    touchmove(touch, finger) {
      if (!finger.swiping && Math.abs(touch.clientY - finger.y) <= SLIDE_PX) return;
      finger.swiping = finger.spent = true;
      while (Math.abs(touch.clientY - finger.y) >= SWIPE_PX) {
        const direction = Math.sign(touch.clientY - finger.y);
        finger.y += direction * SWIPE_PX;
        send(`\x1b[<${direction > 0 ? 64 : 65};${finger.cell}M`);
      }
    },
    touchend(touch, finger) {
      // A finger that landed just before this one is an earlier tap; one that has long been down is a resting hand.
      for (const earlier of fingers.values()) {
        if (earlier === finger) break;
        if (finger.landed - earlier.landed < OVERLAP_MS) tap(earlier);
      }
      if (performance.now() - finger.landed < RESTING_MS) tap(finger);
      fingers.delete(touch.identifier);
    },
    touchcancel(touch) {
      fingers.delete(touch.identifier);
    },
  };

  for (const [type, handle] of Object.entries(handlers)) {
    const listener = (event) => {
      event.preventDefault(); // no zoom, no made-up mouse click, no keyboard
      event.stopPropagation();
      for (const touch of event.changedTouches) {
        const finger = fingers.get(touch.identifier);
        if (finger || type === "touchstart") handle(touch, finger);
      }
    };
    element.addEventListener(type, listener, { passive: false, capture: true });
  }
  document.addEventListener("gesturestart", (event) => event.preventDefault()); // Safari's pinch
}

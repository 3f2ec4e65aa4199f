// @ts-check
// The system's Back. The history is kept a step deeper than the open sheets, so that Back comes here and does not leave.
// Steps are added after a tap and never after a Back, because Chromium skips those that no tap led to.

let depth = 0; // how many times the app can go back
let reached = 0; // the step that the history was last on
let leaving = false; // Back was pressed with nothing to close, so the next one leaves

/** @returns {number} */
const level = () => history.state?.level ?? 0;

function deepen() {
  while (!leaving && level() <= depth) history.pushState({ ...history.state, level: level() + 1 }, "");
  reached = level();
}

/** @param {number} now */
export function noteDepth(now) {
  depth = now;
  deepen();
}

/** The Banker has tapped or typed, and so is staying. */
export function stay() {
  leaving = false;
  deepen();
}

/** @param {() => void} goBack */
export function followBack(goBack) {
  addEventListener("popstate", () => {
    const forward = level() > reached;
    reached = level();
    if (leaving || forward) return;
    const dialog = document.querySelector("dialog[open]");
    if (dialog instanceof HTMLDialogElement) return dialog.close();
    leaving = depth === 0;
    if (leaving && level()) history.go(-level());
    goBack();
  });
}

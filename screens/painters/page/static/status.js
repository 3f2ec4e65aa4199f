// @ts-check
// The notice that covers the app while it cannot be used.
const [status, sheet] = ["status", "sheet"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
const [words, progress, button] = /** @type {[HTMLElement, HTMLProgressElement, HTMLElement]} */ ([...status.children]);

/** @param {string} text @param {{ done?: number, label?: string, action?: (event: unknown) => void }} options */
export function say(text, { done, label, action } = {}) {
  if (words.textContent !== text) words.textContent = text;
  progress.hidden = done === undefined;
  if (done) progress.value = done;
  else progress.removeAttribute("value");
  Object.assign(button, { hidden: !action, textContent: label ?? "", onclick: action });
  status.hidden = false;
  sheet.inert = true;
}

export function hideStatus() {
  status.hidden = true;
  sheet.inert = false;
}

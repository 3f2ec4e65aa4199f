// @ts-check
// Keeps a page's elements in step with what it is to show, changing as little as it can. Every page uses it.

/** @type {WeakMap<Element, string>} */
const states = new WeakMap();

/** Whether an element was last drawn from something else. It then counts as drawn from this. @param {Element} element @param {unknown} data */
export function isStale(element, data) {
  const [before, now] = [states.get(element), JSON.stringify(data) ?? ""];
  states.set(element, now);
  return before !== now;
}

/** Moves as few as it can, since a moved element loses its focus. @param {Element} parent @param {Element[]} children */
export function place(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

/**
 * Make a change, and give the focus back to the control of the same name; or to `holder`, if that has gone.
 * @param {HTMLElement} holder @param {() => void} change
 */
export function keepingFocus(holder, change) {
  const focused = holder.querySelector(":focus");
  change();
  if (!focused || focused === document.activeElement) return;
  const name = focused.getAttribute("name");
  const twin = name === null ? null : holder.querySelector(`[name="${CSS.escape(name)}"]:enabled`);
  /** @type {HTMLElement} */ (focused.isConnected ? focused : (twin ?? holder)).focus({ preventScroll: true });
}

/** Build an element's children anew if their data has changed. @param {HTMLElement} holder @param {unknown} data @param {() => Node[]} build */
export function refill(holder, data, build) {
  if (isStale(holder, data)) keepingFocus(holder, () => holder.replaceChildren(...build()));
}

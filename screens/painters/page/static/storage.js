// @ts-check
// Web Storage, for what the page can do without. Where a site's data is blocked, even looking at it throws.

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** Empty if there is nothing. @param {Area} area @param {string} key */
export function recall(area, key) {
  try {
    return window[area].getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** False if it could not be kept. @param {Area} area @param {string} key @param {string} value */
export function remember(area, key, value) {
  try {
    window[area].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

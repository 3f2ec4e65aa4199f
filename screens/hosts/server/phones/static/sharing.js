// @ts-check
// The picture of a game that has ended, on a wallet.
import { make, withLook } from "/pages/components.js";
import { drawPicture } from "/pages/picture.js";
import { button, KEY, PANEL, PRIMARY } from "./elements.js";
import { address } from "./server.js";

/** @param {string} path */
async function pictureParts(path) {
  const reply = await fetch(address(path));
  if (!reply.ok) return [make("p", "refusal", await reply.text())];
  const { file, image } = await drawPicture(await reply.text(), "banker.png");
  const save = Object.assign(withLook(make("a", "", "Save"), KEY), { href: image.src, download: file.name });
  // Over plain HTTP there is no share sheet. Closing one rejects its promise.
  const files = [file];
  const share = navigator.canShare?.({ files })
    ? button("Share", "share", () => navigator.share({ files }).catch(() => {}), PRIMARY)
    : make("p", "quiet", "Or press and hold the picture to share it.");
  return [make("nav", "", save, share), image];
}

/** A fold that fetches the picture each time it is opened. @param {string} path */
export function pictureFold(path) {
  const summary = withLook(make("summary", "", "Share picture"), PANEL);
  const fold = /** @type {HTMLDetailsElement} */ (make("details", "", summary));
  fold.ontoggle = async () => {
    if (!fold.open) return;
    const parts = await pictureParts(path).catch(() => [make("p", "refusal", "The picture did not arrive.")]);
    while (summary.nextSibling) summary.nextSibling.remove();
    fold.append(...parts);
  };
  return fold;
}

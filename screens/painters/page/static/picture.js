// @ts-check
// The evening's picture as a PNG, which chat apps take where they would not take an SVG.

const PNG_WIDTH = 1080;

/**
 * @param {string} svg @param {string} name
 * @returns {Promise<{ file: File, image: HTMLImageElement }>} The image is to save or share by a long press.
 */
export async function drawPicture(svg, name) {
  const drawing = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await drawing.decode();
  const size = { width: PNG_WIDTH, height: Math.round((drawing.height * PNG_WIDTH) / drawing.width) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(drawing, 0, 0, size.width, size.height);
  /** @type {Blob} */
  const png = await new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject())));
  const alt = "The winner, the standings and the honours";
  const image = Object.assign(new Image(), { src: canvas.toDataURL(), alt, className: "picture" });
  return { file: new File([png], name, { type: png.type }), image };
}

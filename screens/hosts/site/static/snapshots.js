// @ts-check
// Where python.js keeps its snapshot. offline.js clears it on an update.
export const SNAPSHOTS = `banker ${new URL("..", import.meta.url).href} snapshot`;

export const dropSnapshot = async () => globalThis.caches?.delete(SNAPSHOTS).catch(() => false);

// @ts-check
// The data folder. Python sees it in memory, and each change goes to the database in one durable transaction.
// Only the blocks that were written are stored again, so an entry costs the same however long the game.
import { Database } from "./database.js";

/** @typedef {import("./database.js").Files} Files */
/** @typedef {{ mode: number, mtime: number, usedBytes: number, mount: unknown, contents: any }} FileNode Emscripten's. */

const BLOCK = 16384;

export class Folder {
  /** Whether there is anything to store, or to check. */
  changed = false;
  /** How many times Python has changed a file. */
  writes = 0;
  #root;
  #database = new Database();
  /** @type {any} Emscripten's file system. */
  #FS;
  /** @type {Files} All that has been stored, which is kept here too in case the browser clears it. */
  #stored = new Map();
  /** @type {Map<string, FileNode>} By path, the file that was there then. */
  #nodes = new Map();
  /** @type {Map<FileNode, Set<number>>} The blocks written since. */
  #written = new Map();
  #onChange = () => {};

  /** @param {string} root */
  constructor(root) {
    this.#root = root;
  }

  async read() {
    this.#stored = await this.#database.read();
  }

  /** @param {any} FS @param {() => void} onChange Called in the middle of Python's turn, so it must only plan a `store`. */
  mount(FS, onChange) {
    [this.#FS, this.#onChange] = [FS, onChange];
    this.#database.onLost = () => this.check();
    FS.mkdir(this.#root);
    const { root } = FS.mount(FS.filesystems.MEMFS, {}, this.#root).mount;
    const { file, dir } = FS.filesystems.MEMFS.ops_table;
    this.putBack();
    /** @param {FileNode} node */
    const note = (node, start = 0, end = start) => {
      if (node.mount !== root.mount) return;
      const blocks = this.#written.get(node) ?? new Set();
      for (let block = Math.floor(start / BLOCK); block * BLOCK < end; block++) blocks.add(block);
      this.#written.set(node, blocks);
      this.writes += 1;
      this.check();
    };
    /** @param {any} operations @param {string} name @param {(...given: any[]) => void} before */
    const watch = (operations, name, before) => {
      const original = operations[name];
      operations[name] = (/** @type {any[]} */ ...given) => {
        before(...given);
        return original(...given);
      };
    };
    watch(file.stream, "write", ({ node }, _buffer, _offset, length, at) =>
      note(node, Math.min(at, node.usedBytes), at + length),
    );
    watch(file.node, "setattr", (node, { size = node.usedBytes }) =>
      note(node, Math.min(size, node.usedBytes), Math.max(size, node.usedBytes)),
    );
    for (const name of ["mknod", "rename", "unlink"]) watch(dir.node, name, (node) => note(node));
  }

  /** Plan a `store`, which also finds out whether the browser still has the rest. */
  check() {
    this.changed = true;
    this.#onChange();
  }

  /** @param {FileNode} node @returns {Generator<[string, FileNode]>} */
  *#files(node = this.#FS.lookupPath(this.#root).node, prefix = "") {
    for (const [name, child] of Object.entries(node.contents)) {
      if (this.#FS.isDir(child.mode)) yield* this.#files(child, `${prefix}${name}/`);
      else yield [prefix + name, child];
    }
  }

  #noteAsStored() {
    this.#nodes = new Map(this.#files());
    this.#written.clear();
    this.changed = false;
  }

  /** Undo whatever has not been stored. */
  putBack() {
    const FS = this.#FS;
    for (const [path] of [...this.#files()]) FS.unlink(`${this.#root}/${path}`);
    for (const [path, { size, modified, blocks }] of this.#stored) {
      const [whole, bytes] = [`${this.#root}/${path}`, new Uint8Array(size)];
      blocks.forEach((block, index) => {
        bytes.set(block, index * BLOCK);
      });
      FS.mkdirTree(whole.slice(0, whole.lastIndexOf("/")));
      FS.writeFile(whole, bytes, { canOwn: true });
      FS.utime(whole, modified, modified);
    }
    this.#noteAsStored();
  }

  /** A file as it is now. It reuses each stored block that is the same. @param {string} path @param {FileNode} node */
  #copyOf(path, node) {
    const stored = this.#nodes.get(path) === node ? this.#stored.get(path) : undefined;
    const [written, size] = [this.#written.get(node), node.usedBytes];
    if (stored && !written) return stored;
    const blocks = Array.from({ length: Math.ceil(size / BLOCK) }, (_, index) =>
      stored && !written?.has(index)
        ? stored.blocks[index]
        : node.contents.slice(index * BLOCK, Math.min((index + 1) * BLOCK, size)),
    );
    return { size, modified: node.mtime, blocks };
  }

  /** The changes are copied before it first waits, so Python may carry on meanwhile. */
  async store() {
    if (!this.changed) return {};
    const before = this.#stored;
    const now = new Map([...this.#files()].map(([path, node]) => [path, this.#copyOf(path, node)]));
    this.#noteAsStored();
    const hadGone = await this.#database.write(before, now);
    this.#stored = now;
    return { hadGone, erased: now.size < before.size };
  }
}

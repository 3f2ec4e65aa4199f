"""Steps that the tests of the site share."""

import json
import subprocess

from banker.table import Table
from screens.hosts.site.builder import building
from tests.support.games import BANKER

HAS_A_SNAPSHOT = "async () => (await (await caches.open(`banker ${location} snapshot`)).keys()).length"

_READ = """([store, method, prefix]) => new Promise(async (resolve) => {
    if (!(await indexedDB.databases()).length) return resolve([]);
    indexedDB.open("banker").onsuccess = ({ target: { result: database } }) => {
        const ends = [prefix, prefix + "~"].map((end) => (store === "blocks" ? [end] : end));
        const range = prefix && IDBKeyRange.bound(...ends);
        const read = database.transaction(store).objectStore(store)[method](range);
        read.onsuccess = () => resolve(read.result);
        database.close();
    };
})"""
# What the last backup of each game noted: among other things, its last entry's number.
NOTES = f"""async () => (await ({_READ})(["blocks", "getAll", "backups/paths/"]))
    .map((bytes) => new TextDecoder().decode(bytes)).join()"""


def stored(tablet, folder):
    """The paths that the browser has in one folder."""
    return tablet.page.evaluate(_READ, ["files", "getAllKeys", folder])


def revision(tablet):
    return tablet.page.evaluate(_READ, ["revision", "getAll", None])


def clear(tablet, origin, kinds):
    tablet.fingers.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": kinds})


def begin(tablet):
    tablet.tap("New game", "+ Jeep", "+ Teddy Bear", "Start")


def checked(path):
    """The entries of a game file that the native command finds sound."""
    assert b"sound" in subprocess.run([*BANKER, "check", path], capture_output=True, check=True).stdout
    with Table.open(path) as table:
        return [entry.description for entry in table.entries()[1:]]


def entries(tablet):
    """From the home screen, and back to it."""
    tablet.tap("More", "Export")
    with Table.open(tablet.save("Game file")) as table:
        tablet.tap("Back", "Back")
        assert table.faults() == []
        return [entry.description for entry in table.entries()[1:]]


def publish(site, name, edit):
    """Change one file of a built site, as a new release would."""
    (site / name).write_text(edit((site / name).read_text("utf-8")), "utf-8")
    names = set(json.loads((site / "banker-site.json").read_bytes())) - {"offline.js"}
    files = {name: (site / name).read_bytes() for name in names}
    (site / "offline.js").write_bytes(building.service_worker(files))


def run_first_in_the_worker(site, script):
    (site / "pages/imitation.js").write_text(script, "utf-8")
    record = site / "banker-site.json"
    record.write_text(json.dumps([*json.loads(record.read_bytes()), "pages/imitation.js"]))
    publish(site, "pages/worker.js", lambda worker: f'import "./imitation.js";\n{worker}')


# As iPadOS 18.3 does, the worker dies of any module that uses garbage collection's ref.test.
CRASHES_ON_COLLECTION = """
const { compile, Module } = WebAssembly;
function survive(bytes) {
    if (bytes.some((byte, at) => byte === 0xfb && bytes[at + 1] === 0x14)) close();
    return bytes;
}
WebAssembly.compile = (bytes) => compile(survive(bytes));
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(survive(bytes)) });
// A launch that is not from a snapshot makes one, so the page can count those.
const { put } = Cache.prototype;
Cache.prototype.put = async function (...given) {
    await put.apply(this, given);
    await put.call(await caches.open("launches"), crypto.randomUUID(), new Response(""));
};
"""
SLOW_LAUNCHES = 'async () => (await (await caches.open("launches")).keys()).length'

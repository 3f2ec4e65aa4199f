// Compiles each NAME.src.zip in this folder to NAME.zip. Bytecode belongs to one version of Python, so Pyodide makes it.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/here", process.cwd());
pyodide.runPython(`
import importlib.util, marshal, pathlib, zipfile

UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
for path in pathlib.Path("/here").glob("*.src.zip"):
    with zipfile.ZipFile(path) as sources, zipfile.ZipFile(str(path).replace(".src", ""), "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                # Ours keeps its assertions. Pyodide's own modules read their docstrings.
                whole = path.name.startswith("banker") or name.startswith(("pyodide", "_pyodide"))
                code = compile(data, name, "exec", dont_inherit=True, optimize=0 if whole else 2)
                name, data = name + "c", UNCHECKED + marshal.dumps(code)
            compiled.writestr(zipfile.ZipInfo(name), data)
`);

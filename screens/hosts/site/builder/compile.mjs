// Compiles each NAME.src.zip in this folder to NAME.zip. Bytecode belongs to one version of Python, so Pyodide makes it.
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/here", process.cwd());
pyodide.runPython(`
import pathlib, py_compile, zipfile

SOURCE, UNCHECKED = pathlib.Path("/tmp/source.py"), py_compile.PycInvalidationMode.UNCHECKED_HASH
for path in pathlib.Path("/here").glob("*.src.zip"):
    with zipfile.ZipFile(path) as sources, zipfile.ZipFile(str(path).replace(".src", ""), "w") as compiled:
        for name in sources.namelist():
            data = sources.read(name)
            if name.endswith(".py"):
                # Ours keeps its assertions. Pyodide's own modules read their docstrings.
                whole = path.name.startswith("banker") or name.startswith(("pyodide", "_pyodide"))
                SOURCE.write_bytes(data)
                made = py_compile.compile(SOURCE, "/tmp/made.pyc", name, True, 0 if whole else 2, UNCHECKED)
                name, data = name + "c", pathlib.Path(made).read_bytes()
            compiled.writestr(zipfile.ZipInfo(name), data)
`);

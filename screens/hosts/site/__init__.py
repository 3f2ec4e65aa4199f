"""The site: the same app, run inside the browser by Pyodide."""

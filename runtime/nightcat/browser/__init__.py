"""The Python half of the browser's back end. It runs in Pyodide, and `runtime/web/` is the rest."""

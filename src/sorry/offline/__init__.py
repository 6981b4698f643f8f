"""The other host of the table: a web worker under Pyodide, with the browser's own storage.

web/hosts/offline/worker.js starts it, and scripts/build_site.py bundles it.
"""

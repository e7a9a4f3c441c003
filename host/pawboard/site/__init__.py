"""The static site: the page, with the session and the firmware on Pyodide in a worker."""

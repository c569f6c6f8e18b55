"""Hosts the service inside a browser, under Pyodide. page/site holds its other half."""

"""The local server: it guards the service, passes requests to it, and serves the page."""

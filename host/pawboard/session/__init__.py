"""A host's side of a table: lines and orders in, lines and scenes out. Nothing here opens a socket or a thread."""

"""One part to a file. The drivers know pins and bytes, and nothing of games."""

"""What a page may see and ask, as plain data. contract.py defines it, and orders.py and routes.py hold its rights."""

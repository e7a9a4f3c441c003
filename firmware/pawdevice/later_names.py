"""It does nothing here. On a Pico it holds names: see host/pawboard/install/later_names.py."""

"""The menus, the self-test and the calibration. They act on the table, and are loaded only while one is open."""

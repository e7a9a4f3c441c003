"""The commands, in groups. Each imports what is slow only when it runs."""

"""The ways of choosing, one class each. control.py has their interface."""

"""CATNAP!"""

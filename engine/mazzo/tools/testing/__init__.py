"""Stated test cases: finding, running and writing them."""

"""The kinds of phase, each written once as core steps."""

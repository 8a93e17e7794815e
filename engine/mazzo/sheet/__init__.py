"""The score sheet: an evening at a real table, kept in one file."""

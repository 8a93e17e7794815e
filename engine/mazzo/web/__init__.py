"""`mazzo serve`: the pages, and the calls that they make. The routes are private to the pages."""

"""Finding a sequence's pattern and evaluating it, with the standard library alone."""

"""Finding the lines behind a wrong value in a Python program that works on a grid.

`tracing` rewrites the program and runs it once, which gives a `records.Trace`. A problem's own
rules choose the events in it that look wrong, and `ranking` turns those into lines of the program.
docs/locator.md follows one program through every step.
"""

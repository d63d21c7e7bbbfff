"""The locator's rules for the forest. Each is a function named for one kind of fault.

A rule's docstring has an example of the fault. The rule returns None unless the trace shows it.
"""

"""A rule as a program to submit, in Python, C++ or Java."""

"""The reader's own problem, given as programs and files in the format of testcase.ac.

`reading.py` makes a problem from a folder, and `pasted.py` from the boxes of the web page. Both
collect its parts, and `assembling.py` puts those together.
"""

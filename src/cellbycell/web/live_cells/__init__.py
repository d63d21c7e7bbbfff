"""Running a notebook's cell in the web page. All of it imports only the standard library.

The page keeps no names from one run to the next. Each run first replays the cells above, as they
stand on the screen, so that its result depends only on text that the reader can see.

    statements.py   the names that a statement reads, binds and changes
    planning.py     which earlier statements to replay: those that use sympy only if needed
    results.py      the results of slow statements, kept so that a replay is quick
    packages.py     downloading sympy and the Markdown converter when they are first imported
    showing.py      what a cell prints and displays, as the page shows it
    ipython.py      a stand-in for `IPython.display`
    cell.py         one run, from start to finish
"""

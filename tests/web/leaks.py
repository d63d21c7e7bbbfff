"""State that outlives a run unless it is cleaned: code that changes it, and code that prints it."""

LEAKS = {
    "decimal's precision": (
        "import decimal\ndecimal.getcontext().prec = 3",
        "from decimal import Decimal\nprint(Decimal(1) / 3)",
    ),
    "decimal's default context": (
        "import decimal\ndecimal.DefaultContext.rounding = decimal.ROUND_UP",
        "import decimal\nprint(decimal.Context().rounding)",
    ),
    "the digits of an integer": (
        "import sys\nsys.set_int_max_str_digits(0)",
        "import sys\nprint(sys.get_int_max_str_digits())",
    ),
    "a module's attribute": ("import math\nmath.pi = 3", "from math import pi\nprint(pi)"),
    "a new attribute": (
        "import heapq\nheapq.mine = 1",
        "import heapq\nprint(hasattr(heapq, 'mine'))",
    ),
    "a submodule": (
        "from os import path\npath.extsep = '|'",
        "import os.path\nprint(os.path.extsep)",
    ),
    "a class": (
        "from fractions import Fraction\nFraction.__str__ = lambda self: 'mine'",
        "from fractions import Fraction\nprint(Fraction(1, 3))",
    ),
    "a built-in": ("import builtins\nbuiltins.round = int", "print(round(1.7))"),
    "the environment": (
        "import os\nos.environ['MINE'] = '1'",
        "import os\nprint(os.environ.get('MINE'))",
    ),
    "the collector": ("import gc\ngc.disable()", "import gc\nprint(gc.isenabled())"),
    "a file": ("open('memo.txt', 'w').close()", "import os\nprint(os.path.exists('memo.txt'))"),
    "a table in a module": (
        "import keyword\nkeyword.kwlist.append('mine')",
        "import keyword\nprint('mine' in keyword.kwlist)",
    ),
}

"""How each kind of rule follows from the terms, in steps that sympy performs or checks."""

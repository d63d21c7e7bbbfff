"""TeX to MathML Core, the part of MathML that every browser draws.

    tokens, macros          the source as a list of tokens, with the author's commands expanded
    symbols, alphabets      which character each name stands for
    atoms                   the parts of a formula, and TeX's spaces between them
    parser                  tokens to atoms, with the help of commands, tables and text

Whatever it does not know raises `TexError`, so a formula is never shown with a part missing.
The web page runs it too, so it uses only the standard library.
"""

"""Reading and checking what readers give us: files, a judge's input, and numbers that they type."""

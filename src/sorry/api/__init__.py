"""All that a client may ask for, whichever host carries it.

`operations` declares each operation once, with a request and an answer from `wire`. `routing` carries a
request to its operation, and `answers` builds what each caller may see, in their language.
"""

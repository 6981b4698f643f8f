"""Words are data. Code passes a `Message`, and only the edge renders it, whole, in a language.

docs/maintaining.md describes the catalogues in `languages/`.
"""

"""Everything that a client may ask for. Each operation is one declaration and one function."""

"""The coach on the wire. Its work runs in other processes, so the server itself never loads NumPy."""

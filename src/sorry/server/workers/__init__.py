"""The processes in which bots and the coach run. The server itself never loads NumPy."""

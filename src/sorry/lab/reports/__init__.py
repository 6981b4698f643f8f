"""What many games come to: figures, text, charts and files."""

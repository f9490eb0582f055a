"""The reports of `check`: text, JSON, CSV and HTML. They import no Tk."""

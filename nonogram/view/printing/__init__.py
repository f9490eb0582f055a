"""Worksheets as a PDF. They import no Tk."""

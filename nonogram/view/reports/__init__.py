"""Text, HTML, CSV and PDF views for the commands. They import no Tk."""

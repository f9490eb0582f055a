"""The words and the progress line of the commands. They import no Tk."""

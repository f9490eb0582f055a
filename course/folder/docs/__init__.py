"""In the installed package, setup.cfg puts the project's docs/ in this folder's place."""

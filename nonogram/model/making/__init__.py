"""Making puzzles: drawing, repair, and images. Only image_file.py and images.py need Pillow."""

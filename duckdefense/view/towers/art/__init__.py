"""The towers, their shots and their shop, painted with Pillow."""

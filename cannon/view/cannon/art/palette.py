"""The sky is warm and light, so the enemy is cold and dark, and all that moves has an outline."""

from PIL import Image, ImageFilter

INK = "#21122b"
CREAM = "#fff3dc"
GOLD = "#ffc857"
EMBER = "#ff6b35"
RED = "#e2363c"
GLASS = "#b9f2ef"
TEAL, DARK_TEAL, LIGHT_TEAL = "#1f6f78", "#15474f", "#46a5a2"
STEEL, DARK_STEEL, LIGHT_STEEL = "#4b5068", "#2f3147", "#8f93ab"
SAND, DARK_SAND = "#e9b872", "#b57c48"


def outlined(image: Image.Image, scale: float) -> Image.Image:
    """The picture needs an empty margin for the outline to grow into."""
    outline = Image.new("RGBA", image.size, INK)
    grown = image.getchannel("A")
    for _ in range(max(1, round(scale * 0.9))):
        grown = grown.filter(ImageFilter.MaxFilter(3))
    outline.putalpha(grown)
    return Image.alpha_composite(outline, image)

"""The colours of the bathhouse."""

from cannon.model.bubbles.layout import Colour

WHITE = "#ffffff"
NICHE = "#cdeff5"  # The pale tiles behind the bubbles.
TURQUOISE = "#1fb0c9"
TEAL = "#0f7f9f"
NAVY = "#0b3f63"
SKY = "#8fdcff"
MARBLE, MARBLE_SHADE = "#f7fbfd", "#a9c6d6"
BRASS, BRASS_LIGHT, BRASS_DARK = "#e6b445", "#fff0b3", "#9a6a1c"
ALARM = "#f0304f"

BUBBLES = {
    Colour.RED: "#f5304e",
    Colour.ORANGE: "#ff8a1e",
    Colour.YELLOW: "#ffdc2e",
    Colour.GREEN: "#27c052",
    Colour.BLUE: "#2579ff",
    Colour.PURPLE: "#a845ee",
    Colour.WHITE: "#eef1fa",
}

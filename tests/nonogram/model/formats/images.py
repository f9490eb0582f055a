"""Images made from rows of # and . for the tests."""

import io
import struct
import zlib

from PIL import Image, ImageDraw


def image_of(rows, mode="L", ink=0, paper=255, factor=1):
    image = Image.new(mode, (len(rows[0]) * factor, len(rows) * factor))
    for y in range(image.height):
        for x in range(image.width):
            image.putpixel((x, y), ink if rows[y // factor][x // factor] == "#" else paper)
    return image


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def ring(size=(601, 401)):
    """A smooth drawing in a thin line: no pixel art."""
    image = Image.new("L", (size[0] * 2, size[1] * 2), 255)
    ImageDraw.Draw(image).ellipse((20, 20, image.width - 20, image.height - 20), outline=0, width=9)
    return image.reduce(2)


def small_ring_on_a_page(size=(800, 600)):
    """The ring is 100 pixels wide and 200 tall, and is off the middle."""
    page = Image.new("L", size, 255)
    ImageDraw.Draw(page).ellipse((101, 51, 200, 250), outline=0, width=5)
    return page


def png_claiming(width, height):
    """A sound header, with the pixels of a far smaller image."""
    data = saved(Image.new("1", (1, 1)))
    return (
        data[:8] + png_chunk(b"IHDR", struct.pack(">II", width, height) + data[24:29]) + data[33:]
    )


def png_chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

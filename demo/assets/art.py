"""Draws the demo's pictures, at 16 pixels to the unit. Usage: art.py FOLDER"""
import math
import sys
from pathlib import Path

sys.dont_write_bytecode = True
from picture import Picture


def ninja():
    """Frames: standing, four of running, jumping, and two of crouching."""
    cloth, shade, scarf, skin = "1d2447", "11152c", "e8343c", "ffd9a8"
    sheet = Picture(24 * 8, 24)
    poses = [(1, 0, 0), (1, 4, 0), (0, 1, 2), (1, -4, 0), (0, -1, 2), (0, 3, 3), (11, 2, 0), (11, -2, 0)]
    for frame, (top, stride, lift) in enumerate(poses):
        x, hips = 24 * frame + 8, 21 if top > 5 else 17
        sheet.box(x + 1 - stride, hips, 3, 24 - hips - lift, shade)
        sheet.box(x, top + 8, 8, hips - top - 7, cloth)
        sheet.box(x + 4 + stride, hips, 3, 24 - hips, cloth)
        sheet.box(x - 2, top + 5, 2, 9 if top < 5 else 5, "c9d3e0")
        sheet.box(x, top, 9, 8, cloth)
        sheet.box(x + 3, top + 3, 6, 2, skin)
        for eye in (5, 7):
            sheet.box(x + eye, top + 3, 1, 2, shade)
        sheet.box(x, top + 1, 9, 1, scarf)
        sheet.box(x - 1, top + 7, 9, 2, scarf)
        for length in range(6 if frame else 3):
            sheet.box(x - 2 - length, top + 7 + (length + frame) // 2 % 2, 1, 2, scarf)
        if top < 5:
            sheet.box(x, 15, 8, 1, "8a6a3a")
            sheet.box(x + 4 - stride // 2, 12, 2, 2, skin)
    return sheet


def earth():
    tile = Picture(32, 32)
    tile.box(0, 0, 32, 32, "4a3040")
    tile.speckle(40, 0, ["3c2636", "5c3d4a", "6b4a50"])
    return tile


def grass():
    tile = Picture(16, 8)
    for x, depth in enumerate((5, 6, 5, 7, 8, 6, 5, 5, 7, 6, 5, 6, 8, 7, 5, 6)):
        tile.box(x, 1, 1, depth - 1, "2f7d55")
        tile.box(x, int(x % 5 > 0), 1, 3, "62bd66")
    return tile


def stone():
    tile = Picture(16, 16)
    tile.box(0, 0, 16, 16, "3b3a55")
    for x, y in ((0, 0), (-8, 8), (8, 8)):
        tile.box(x, y, 15, 7, "666a8a")
        tile.box(x, y, 15, 1, "8a8fad")
    return tile


def crate():
    tile = Picture(16, 16)
    tile.box(0, 0, 16, 16, "6b4423")
    tile.box(2, 2, 12, 12, "b9823f")
    for at in range(2, 14):
        tile.box(at, at, 2, 1, "6b4423")
        tile.box(14 - at, at, 2, 1, "6b4423")
    return tile


def coin():
    sheet = Picture(12 * 4, 12)
    for frame, across in enumerate((5.5, 4, 1.5, 4)):
        sheet.oval(12 * frame + 6, 6, across, 5.5, "c98a14")
        sheet.oval(12 * frame + 6, 6, across * 0.75, 4.4, "ffe14a")
        sheet.box(12 * frame + 5, 4, 2, 4, "c98a14")
    return sheet


def fire():
    sheet = Picture(20 * 4, 24)
    for frame in range(4):
        for color, size in (("e0381f", 1), ("ff8c1f", 0.72), ("ffe9a0", 0.4)):
            for x in range(20):
                hump = max(1 - (abs(x - 9.5) / (10 * size)) ** 2, 0)
                height = int(22 * size * hump * (0.8 + 0.2 * math.sin(x * 1.1 + frame * math.pi / 2)))
                sheet.box(20 * frame + x, 22 - height, 1, height, color)
        sheet.box(20 * frame + 1, 21, 18, 3, "3a2418")
    return sheet


def snake():
    """Frames: a length of its body, and its head. Both point up."""
    sheet = Picture(32, 16)
    sheet.oval(8, 8, 4.5, 8, "1d6b3c")
    sheet.oval(8, 8, 3.2, 7, "58c24e")
    sheet.oval(8, 8, 1.6, 2.2, "e5e06a")
    sheet.box(23, 0, 2, 4, "e8343c")
    sheet.oval(24, 9.5, 6.5, 6.5, "1d6b3c")
    sheet.oval(24, 9.5, 5.3, 5.5, "58c24e")
    for x in (20, 26):
        sheet.box(x, 6, 2, 3, "fff6c8")
        sheet.box(x, 6, 2, 1, "11152c")
    return sheet


def shield():
    picture = Picture(16, 16)
    picture.oval(8, 8, 7.5, 7.5, "eaf8ff")
    picture.oval(8, 8, 6, 6, "2a9df0")
    picture.box(7, 4, 2, 8, "eaf8ff")
    picture.box(4, 7, 8, 2, "eaf8ff")
    return picture


def heart():
    picture = Picture(10, 10)
    for y, (x, width) in enumerate(((0, 9), (0, 9), (0, 9), (1, 7), (2, 5), (3, 3), (4, 1)), 2):
        picture.box(x, y, width, 1, "ff4d6a")
    for x in (1, 5):
        picture.box(x, 1, 3, 1, "ff4d6a")
    picture.box(1, 2, 2, 1, "ffd0d8")
    return picture


def gate():
    picture = Picture(64, 64)
    for x in (12, 47):
        picture.box(x, 8, 5, 56, "d8382e")
        picture.box(x - 1, 58, 7, 6, "231a2a")
    picture.box(6, 20, 52, 4, "b82a26")
    picture.box(30, 10, 4, 10, "b82a26")
    for x in range(64):
        rise = int(((x - 31.5) / 32) ** 4 * 4)
        picture.box(x, 4 - rise, 1, 3, "231a2a")
        picture.box(x, 7 - rise, 1, 3, "d8382e")
    return picture


def sky():
    picture = Picture(1, 48)
    stops = [(38, 32, 84), (112, 62, 128), (226, 118, 118), (255, 200, 140), (255, 200, 140)]
    for y in range(48):
        band, share = divmod(y / 12, 1)
        mixed = (a + (b - a) * share for a, b in zip(stops[int(band)], stops[int(band) + 1]))
        picture.box(0, y, 1, 1, "".join("%02x" % int(channel) for channel in mixed))
    return picture


def moon():
    picture = Picture(40, 40)
    picture.oval(20, 20, 20, 20, "fff0d040")
    picture.oval(20, 20, 16, 16, "fff0d0")
    for x, y, size in ((14, 15, 3), (25, 24, 4), (23, 11, 1.8)):
        picture.oval(x, y, size, size, "ecd6b8")
    return picture


def ridge(color, waves):
    picture = Picture(384, 192)
    for x in range(384):
        top = 4 + sum(height * abs((x * count / 384 + height) % 1 - 0.5) * 2 for count, height in waves)
        picture.box(x, int(top), 1, 192, color)
    return picture


def mountains():
    return ridge("9a6492", ((2, 44.3), (5, 18.6), (17, 4.2)))


def hills():
    return ridge("74507f", ((3, 20.1), (7, 9.5), (48, 3.3)))


for draw in (ninja, earth, grass, stone, crate, coin, fire, snake, shield, heart, gate, sky, moon, mountains, hills):
    Path(sys.argv[1], draw.__name__ + ".png").write_bytes(draw().png())

"""A picture to draw on and save as PNG. Colours are RRGGBB or RRGGBBAA."""
import random
import struct
import zlib


class Picture:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.pixels = bytearray(4 * width * height)

    def box(self, x: int, y: int, width: int, height: int, color: str) -> None:
        rgba = bytes.fromhex((color + "ff")[:8])
        for row in range(max(y, 0), min(y + height, self.height)):
            for column in range(max(x, 0), min(x + width, self.width)):
                at = 4 * (row * self.width + column)
                self.pixels[at : at + 4] = rgba

    def oval(self, x: float, y: float, across: float, up: float, color: str) -> None:
        for row in range(self.height):
            for column in range(self.width):
                if ((column + 0.5 - x) / across) ** 2 + ((row + 0.5 - y) / up) ** 2 <= 1:
                    self.box(column, row, 1, 1, color)

    def speckle(self, count: int, top: int, colors: list[str]) -> None:
        chance = random.Random(count)
        for _ in range(count):
            x, y = int(chance.random() * self.width), top + int(chance.random() * (self.height - top))
            self.box(x, y, 2, 1, colors[int(chance.random() * len(colors))])

    def png(self) -> bytes:
        def chunk(name: bytes, data: bytes) -> bytes:
            return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

        stride = 4 * self.width
        rows = b"".join(b"\0" + self.pixels[at : at + stride] for at in range(0, len(self.pixels), stride))
        head = struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0)
        return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")

"""Draws the dungeon's pictures, at 16 pixels to the tile. Usage: art.py FOLDER"""
import itertools
import math
import random
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "assets"))
from picture import Picture

# Digits are stone, from dark to light; a capital is the shade of its small letter.
INK = {entry[0]: entry[2:] for entry in """
    0=0d0b14 1=1a1828 2=262538 3=36364f 4=4a4c69 5=646887 6=8a8da8 k=120e1c w=fff6e0 s=f8cda4 e=ddd4bf E=9a9090
    c=a8e8ff b=4fa0f0 B=2f5cb8 r=ee4450 R=9c2642 y=ffdc5e Y=d0922e o=ff8a2a n=a86e3e N=5e3a26 l=d0f890 g=72d650
    G=2f9048 p=b48cec P=7650b4 v=44286c m=ff58b8 f=35503f F=2c3e38""".split()}


class Image(Picture):
    def paste(self, other: Picture, x: int = 0, y: int = 0) -> "Image":
        """Blends another picture over this one."""
        for row in range(max(y, 0), min(y + other.height, self.height)):
            for column in range(max(x, 0), min(x + other.width, self.width)):
                source, at = 4 * ((row - y) * other.width + column - x), 4 * (row * self.width + column)
                if over := other.pixels[source + 3]:
                    under = self.pixels[at + 3] * (255 - over) // 255
                    pairs = zip(other.pixels[source : source + 3], self.pixels[at : at + 3])
                    self.pixels[at : at + 3] = [(a * over + b * under) // (over + under) for a, b in pairs]
                    self.pixels[at + 3] = over + under
        return self

    def boxes(self, *boxes: tuple[int, int, int, int, str]) -> "Image":
        for x, y, width, height, ink in boxes:
            self.box(x, y, width, height, INK.get(ink, ink))
        return self

    def stamp(self, rows: list[str], x: int, y: int, outline: bool = True) -> "Image":
        """Draws rows of inks, in which a dot is clear."""
        dots = [(x + i, y + j, ink) for j, row in enumerate(rows) for i, ink in enumerate(row) if ink != "."]
        for i, j, _ in dots if outline else []:
            self.boxes((i - 1, j, 3, 1, "k"), (i, j - 1, 1, 3, "k"))
        return self.boxes(*((i, j, 1, 1, ink) for i, j, ink in dots))


def sprites(text: str) -> list[list[str]]:
    """Parts drawings that stand side by side."""
    return [list(rows) for rows in zip(*(line.split() for line in text.strip().splitlines()))]


def mirrored(rows: list[str]) -> list[str]:
    return [row + row[::-1] for row in rows]


HERO, SAGE, POTION, WARD, SCROLL, KEY, HEART = sprites("""
    .bbbb........ ....nnn....y. ...nn ..... ............ ............ ......
    ...bbbbb...y. ...nnnnn..ywy ...nN cc.cc .yyyyyyyyyY. ............ ..rrr.
    ..bcbbbbb.ywy .YYYYYYYYY.y. ..ccc cwccb ywwwwwwwwyYY .wyyy....... .rwwrr
    .bcbbBBBBb.y. ..ewwssww..n. ...c6 cbbbw .YYYYYYYYYY. wyYYyy...... rrwrrr
    .bbbBsksks.n. ..eskssks..n. ...c6 cbbbw ..yyyyRRyy.. yY..Yywyyyyy rrrrrr
    .BbbBsksks.n. ..ewsssss..n. ..crr cbwww ..yyyRRyyy.. yY..YyYYyYyY Rrrrrr
    .BBbbBsss..n. .nnwwEEww..n. .cwrr cbwww ..yyRRRRyy.. yyYYyY..y.yY .Rrrrr
    ..rrrrrrrr.n. nnnnwwwwwnns. crwrr cBbbw ..yyyyRRyy.. .YyyY...Y.YY ..Rrrr
    .rBbbbbbbbbs. nNnnewwwen.n. crrrr .cBbw ..yyyRRyyy.. ............ ...Rrr
    ..BbbbybbB.n. nNnnnewenn.n. cRrrr ..cBb ..yyyRyyyy.. ............ ....Rr
    .BBbbbybbb.n. NNnnnnennn.n. .cRRR ...cB .ywwwwwwwwyY ............ .....R
    .BBBbbybbb.n. NNNYYYYYYY.n. ..ccc ....c ..YYYYYYYYY. ............ ......""")
BATS = sprites("""
    p...... ....... ....... .......
    pp...p. .....p. .....p. .....p.
    pPp..pp ..pp.pp .....pp .pp..pp
    pPPppRp .pPPpRp ...ppRp pPPppRp
    .PPPppp pPPPppp ..pPppp pPPPppp
    .P.P.wP P.P.PwP .pPPPwP ..P.PwP
    ......P ......P .pPP..P ......P
    ....... ....... .pP.... .......
    ....... ....... ..p.... .......""")
BONES, SKULL, MOSS, RUBBLE, CRACK, CANDLES = sprites("""
    .......E... ........... ...FF...... ........... ..1........ ...y.......
    .......EE.. ..EEEE..... .FFffF...F. ..44....... ..1........ ...o.......
    ......E1... .EEEEEE.... FffffFF.... .4433...4.. ...11...... ...e...y...
    .....E1.... .E1EE1E.... .FfFffF.... .1111...1.. ...3.1..11. ...e...o...
    ...EE1..... .EE11EE.... ..F.FF..FF. ........... .....111... y..E...e...
    ...1E...... .1EEEE1..E. .......FffF .....44.... ....1.3.... o..E...E...
    ....1..E..E ..E1E1..E1. ..F...FfffF .3...433... ....1...... e.EEE.EEE..
    E......EEEE .......E1.. .....F.FFF. .1...111... ...1....... E.111.111..
    1......1111 .......1... ........... ........... ...1....... 1..........""")
BANNER = "Ynnnnn .YRRRR .YRRRR .YRyRy .YRyyy .YRyyy .YRRRR .YRRRR .YRRRR ..YRRR ...YRR ....YY".split()
LICH, ARM = sprites("""
    ...y...y .m..
    ...y..yy mwm.
    ...yy.yr mwwm
    ...yyyyy .mm.
    ...YYYYY ....
    ..vewwww e.e.
    .Pvewwww eee.
    .Pvekkke .ePP
    .Pvekmke .YPP
    PPvewwek .YPv
    PPvvEeww .YPv
    YPPvvEke ..Yv
    yYPPvEek ..Yv
    YyYPPvEE ...Y""")


def floor(seed: int, joints: tuple[int, ...] = (0,)) -> Image:
    tile, chance = Image(16, 16).boxes((0, 0, 16, 16, ("2a293d", "2c2b40", "28273a")[seed % 3])), random.Random(seed)
    for ink in ("2f2e44", "262538") * 3:
        tile.box(int(chance.random() * 14), int(chance.random() * 16), 2, 1, ink)
    for at in joints:
        tile.boxes((0, at + 1, 16, 1, "302f46"), (0, at, 16, 1, "222133"), (at, 0, 1, 16, "222133"))
    return tile


def face(seed: int) -> Image:
    tile, chance = Image(16, 16).boxes((0, 0, 16, 16, "2")), random.Random(seed)
    for course in range(4):
        for x in range(-4 * (course % 2), 16, 8):
            ink = ("4a4c69", "51536f", "42435f")[int(chance.random() * 3) if 0 <= x <= 8 else 0]
            tile.boxes((x, 4 * course + 1, 7, 3, ink), (x, 4 * course + 1, 6, 1, "5a5d7b"))
    return tile.boxes((0, 13, 16, 3, "3"), (0, 13, 16, 1, "4"), (0, 15, 16, 1, "2"))


def top(gaps: tuple[tuple[int, int], ...]) -> Image:
    """The top of a wall, with a coping towards each neighbour that is open."""
    tile = Image(16, 16).boxes((0, 0, 16, 16, "0"))
    for x, y in itertools.product(range(16), repeat=2):
        depth = min((max((x, 0, 15 - x)[i + 1], (y, 0, 15 - y)[j + 1]) for i, j in gaps), default=16)
        if depth < 8:
            joint = depth < 4 and (x == 7 or y == 7)
            tile.boxes((x, y, 1, 1, "3" if joint else ("6", "5", "5", "4", "2", "1", "1", "13111e")[depth]))
    return tile


def glow(width: int, height: int, y: int, across: int, up: int) -> Image:
    light = Image(width, height)
    for band in range(7):
        size = 1 - band / 8
        light.oval(width / 2, y, across * size, up * size, "ff9440%02x" % (6 + 6 * band + band**2 // 2))
    return light


def flame(tile: Image, frame: int, base: int, across: float, height: int) -> Image:
    for ink, size in (("r", 1), ("o", 0.85), ("y", 0.58), ("w", 0.3)):
        for x in range(16):
            hump = max(1 - (abs(x - 7.5) / (across * size)) ** 1.6, 0)
            tall = round(height * size * hump * (0.85 + 0.2 * math.sin(x * 1.3 + frame * math.pi / 2)))
            tile.boxes((x, base - tall, 1, tall, ink))
    return tile


def liquid(frame: int, inks: tuple[str, ...]) -> Image:
    tile, turn = Image(16, 16), math.pi / 8
    for x, y in itertools.product(range(16), repeat=2):
        wave = math.sin(2 * turn * y + 1.6 * math.sin(turn * (x + 4 * frame)))
        wave += 0.7 * math.sin(turn * (x - y - 4 * frame))
        tile.box(x, y, 1, 1, inks[(wave > -0.7) + (wave > 0.7) + (wave > 1.5)])
    return tile


def shade(north: bool, west: bool) -> Image:
    """The shadow of a wall to the north or the west; with neither, of the corner between them."""
    tile = Image(16, 16)
    for deep, wide, ink in ((5, 4, "0d0b1438"), (3, 2, "0d0b1470")):
        tile.boxes((0, 0, north * 16 or wide, deep * (north or not west), ink), (0, 0, wide, west * 16, ink))
    return tile


def tiles() -> Image:
    """The maps number the tiles by their places here."""
    sheet, light = Image(128, 288), glow(48, 16, 7, 24, 20).paste(glow(48, 16, 7, 24, 20))

    # Rows 0 to 4: floors and stairs; faces of walls and the gate; fires; water and lava; shadows and litter.
    stairs = Image(16, 16).boxes((0, 0, 16, 16, "5"), (0, 0, 16, 1, "6"), (1, 1, 14, 15, "0"))
    for step, (tread, edge) in enumerate(("56", "45", "34", "12")):
        stairs.boxes((1 + step, 13 - 3 * step, 14 - 2 * step, 3, tread), (1 + step, 13 - 3 * step, 14 - 2 * step, 1, edge))
    singles = [floor(0), floor(1), floor(2), floor(3), floor(4).stamp(CRACK, 3, 4, False), floor(5, (0, 8))]
    singles += [floor(6).stamp(MOSS, 1, 1, False), stairs]
    niche = face(4).boxes((3, 4, 10, 8, "0"), (4, 3, 8, 1, "0"), (3, 12, 10, 1, "6"))
    niche.stamp([row[:7] for row in SKULL[:7]], 4, 5, False)
    gate = Image(16, 16)
    for x in range(1, 16, 4):
        gate.boxes((x - 1, 0, 4, 16, "0d0b1470"), (x, 0, 2, 15, "5"), (x, 0, 1, 16, "6"))
    gate.stamp(["Y" * 16], 0, 2).stamp(["Y" * 16], 0, 11).stamp(mirrored([".y", "yy", "yk", "yk", "YY"]), 6, 5)
    singles += [face(1), face(2), face(3).stamp(MOSS, 2, 6, False), face(1).stamp(mirrored(BANNER), 2, 1), niche]
    singles += [face(1).paste(light), face(2).paste(light, -32), gate]
    for frame in range(4):
        torch = face(1).paste(light, -16).stamp(mirrored(["YY", ".n", ".n", ".N"]), 6, 9)
        singles.append(flame(torch, frame, 9, 3.2, 9))
    for frame in range(4):
        bowl = shadow(6).stamp(mirrored(["yYYYY", "Nnnnn", ".NNNn", "...NN", ".NNnn"]), 3, 9)
        singles.append(flame(bowl, frame, 9, 5, 9))
    for inks in (("17304e", "1b3a5c", "234a70", "3f7599"), ("6e1c22", "992a20", "c4481e", "f08a30")):
        singles += [liquid(frame, inks) for frame in range(4)]
    singles += [shade(True, False), shade(False, True), shade(True, True), shade(False, False)]
    singles += [Image(16, 16).stamp(rows, 3, 4, False) for rows in (BONES, SKULL, MOSS, RUBBLE)]
    for at, tile in enumerate(singles):
        sheet.paste(tile, at % 8 * 16, at // 8 * 16)

    # Rows 5 to 7: a rug, and the light under a torch.
    for inset, ink in ((1, "1"), (2, "4c1f30"), (4, "86583a"), (5, "3e1a2c"), (8, "552234")):
        sheet.boxes((inset, 80 + inset, 48 - 2 * inset, 48 - 2 * inset, ink))
    sheet.stamp(mirrored(["...N", "..N.", ".N..", "N..N", "N..N", ".N..", "..N.", "...N"]), 20, 100, False)
    for x in range(48, 128, 16):
        sheet.paste(shade(True, False), x, 80)
    sheet.paste(glow(80, 48, 4, 40, 40), 48, 80)

    # Rows 8 to 10: the light round a brazier, a magic circle, a pillar, a tomb and candles.
    circle = Image(48, 48)
    for radius, ink in ((22, "7f8cf048"), (21, "00000000"), (16, "7f8cf048"), (15, "00000000")):
        circle.oval(24, 24, radius, radius, ink)
    for at in range(12):
        x, y = round(23 + 18.5 * math.cos(at * math.pi / 6)), round(23 + 18.5 * math.sin(at * math.pi / 6))
        circle.boxes((x, y, 2, 2, "a8c8ff70"))
    for at in range(-14, 15):
        circle.boxes((23 + at, 9 + abs(at), 2, 1, "7f8cf030"), (23 + at, 38 - abs(at), 2, 1, "7f8cf030"))
    sheet.paste(glow(48, 48, 24, 24, 24), 0, 128).paste(circle, 48, 128)
    pillar = ["66666666666666"] + ["65555555555554"] * 4 + ["66666666666665", "44444444444433", ".222222222222."]
    pillar += [".456565545343."] * 7 + [".345454434232."] + [".456565545343."] * 8
    pillar += ["56666666555544", "45555555444433", "33333333333322", "45555554444433", "44444444443333"]
    sheet.paste(shadow(8), 96, 145).stamp(pillar, 97, 129)
    tomb = ["..66666", ".655555", "6555555", "6555566", "6555646", "6555666", "6555546", "6555554", "6556666", "6564566"]
    tomb += ["6564656", "6556556"] + ["655465Y"] * 6 + ["6555456", "6555666", "6555444", "6555555", "6666666", "2222222"]
    sheet.paste(shadow(8), 112, 145).stamp(mirrored(tomb + ["3444444", "3433343", "3444444", "3333333"]), 113, 130)
    sheet.paste(glow(16, 16, 8, 8, 8), 96, 160).stamp(CANDLES, 100, 164, False)

    # Then the 47 tops of walls, and the kerb of a pool. A corner counts only between two closed sides.
    around = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)]
    shapes = (tuple(gap for bit, gap in enumerate(around) if mask >> bit & 1) for mask in range(256))
    singles = [top(gaps) for gaps in shapes if not any(i and j and {(i, 0), (0, j)} & set(gaps) for i, j in gaps)]
    kerb = Image(48, 48).boxes((0, 0, 48, 48, "4"), (0, 0, 48, 1, "5"), (0, 43, 48, 1, "5"), (0, 46, 48, 2, "1"))
    kerb.boxes((3, 3, 42, 40, "0d0b1470"), (3, 3, 42, 4, "2"), (3, 6, 42, 1, "1"), (5, 9, 40, 34, "00000000"))
    singles += [Image(16, 16)] + [Image(16, 16).paste(kerb, -16 * (at % 3), -16 * (at // 3)) for at in range(9) if at != 4]
    for at, tile in enumerate(singles, 88):
        sheet.paste(tile, at % 8 * 16, at // 8 * 16)
    return sheet


def shadow(across: float) -> Image:
    tile = Image(16, 16)
    tile.oval(8, 14, across, 2, "0d0b1480")
    return tile


def hero(frame: int) -> Image:
    feet = ("..nn..nn", ".NN.....nn", "...NNnn", ".nn.....NN")[frame]
    return shadow(5.5).stamp(HERO + HERO[-1:] * (frame % 2) + [feet], 2, 2 - frame % 2)


def bat(frame: int) -> Image:
    return shadow(3).stamp(mirrored(BATS[frame]), 1, (4, 3, 2, 3)[frame])


def slime(frame: int) -> Image:
    across, tall = ((6, 9), (7, 7), (6, 9), (5, 11))[frame]
    rows = []
    for y in range(tall):
        half = round(across * math.sqrt(1 - ((y + 0.5) / tall * 1.5 - 1) ** 2))
        rows.append(("G" + ("G" if y > tall - 3 else "g") * (2 * half - 2) + "G").center(14, "."))
    tile = shadow(across + 1).stamp(rows, 1, 14 - tall)
    tile.stamp([".ll", "lw.", "l.."], 10 - across, 15 - tall, False)
    return tile.stamp(["k..k", "k..k"], 7, 12 - tall // 2, False).boxes((4 + frame % 2, 11 - frame // 2, 1, 1, "l"))


def actors() -> Image:
    frames = [draw(frame) for draw in (hero, bat, slime) for frame in range(4)]
    for frame in range(4):
        rows = SAGE[:8] + SAGE[8 + frame // 2 : 11] + SAGE[10:]
        frames.append(shadow(6).stamp([row.replace("y", "yccy"[frame]) for row in rows], 2, 1 + frame // 2))
    for rows in (mirrored(POTION), mirrored(WARD), SCROLL, KEY):
        frames.append(shadow(4.5).stamp(rows, 8 - len(rows[0]) // 2, 1 + (rows is KEY)))
    bolt, orb, crosshair = Image(16, 16), Image(16, 16), Image(16, 16)
    for x, across, up, ink in ((8, 8, 4, "4fa0f050"), (9, 6, 2.8, INK["b"]), (10, 4, 2, INK["c"]), (11, 3, 1, "ffffff")):
        bolt.oval(x, 8, across, up, ink)
    for radius, ink in ((7, "ff58b850"), (5.2, "b01c6c"), (4.2, "ff58b8"), (3, "ffb0e0"), (2, "ffffff")):
        orb.oval(8, 8, radius, radius, ink)
    arms = ["......w"] * 3 + ["......."] * 3 + ["www...y"]
    crosshair.stamp(mirrored(arms + arms[::-1]), 1, 1)
    frames += [bolt, orb, crosshair, Image(16, 16).stamp(mirrored(HEART), 2, 2)]
    sheet = Image(64, 96)
    for at, tile in enumerate(frames):
        sheet.paste(tile, at % 4 * 16, at // 4 * 16)
    return sheet


def lich(frame: int) -> Image:
    picture, y = Image(32, 32), (1, 2, 3, 2)[frame]
    picture.oval(16, 30, 7 + y, 2, "0d0b1480")
    robe = mirrored(["PPPPPvYm", ".PpPPvRY", ".PpPPvRR", "..PPPYYy"] + [".PpPvYRR"] * 4 + ["PpPPvYRR"] * 5)
    # The hem is in tatters, which ripple.
    ends = [11.3 + 2 * math.sin(x * 1.5 + frame * math.pi / 2) for x in range(16)]
    robe = ["".join(ink if j < end else "." for ink, end in zip(row, ends)) for j, row in enumerate(robe)]
    picture.stamp(robe, 8, y + 14)
    picture.stamp([row + "." * 18 + row[::-1] for row in ARM], 3, y + (8, 7, 7, 8)[frame])
    picture.boxes((7, y + 14, 2, 5, "P"), (23, y + 14, 2, 5, "P"), (7, y + 18, 2, 3, "v"), (23, y + 18, 2, 3, "v"))
    return picture.stamp(mirrored(LICH + ["PYyYPPvk"]), 8, y).stamp(robe[1:2], 8, y + 15, False)


def boss() -> Image:
    sheet = Image(128, 32)
    for frame in range(4):
        sheet.paste(lich(frame), 32 * frame)
    return sheet


def title() -> Image:
    """A torchlit wall with a dark archway, which leaves room for the lettering and the buttons."""
    picture, sheet = Image(320, 180), tiles()
    for x, y in itertools.product(range(0, 320, 16), range(0, 180, 16)):
        bricks = face(x * 7 + y)
        bricks.paste(Image(16, 4).paste(bricks, 0, -4), 0, 12)
        picture.paste(bricks if y < 128 else face(x) if y < 144 else floor(x + 5 * y), x, y)
    for x, y in itertools.product(range(96, 224), range(56, 144)):
        reach, angle = math.hypot(x - 159.5, max(118 - y, 0)), math.atan2(118 - y, abs(x - 159.5))
        if reach < 54:
            picture.boxes((x, y, 1, 1, "2" if reach > 52 else "1" if reach > 48 else "0"))
        elif reach < 63:
            joint = reach > 62 or (angle * 58 if y < 118 else y + 2) % 12 < 1.1
            picture.boxes((x, y, 1, 1, "1" if joint else "6" if reach < 55.2 else "5"))
    for x in (16, 288):
        picture.paste(Image(16, 16).paste(sheet, -96, -144), x, 136)
        for y in range(0, 136, 8):
            picture.paste(Image(16, 8).paste(sheet, -96, -140), x, y)
    for x in (56, 248):
        picture.stamp(mirrored(BANNER[:1] + BANNER[1:2] * 6 + BANNER[1:7] + BANNER[6:7] * 4 + BANNER[7:]), x + 2, 62)
    for rows, x, y in ((SKULL, 226, 164), (BONES, 284, 166), (MOSS, 36, 132), (RUBBLE, 24, 164)):
        picture.stamp(rows, x, y, False)
    # The torches' light, in dithered bands.
    for x, y in itertools.product(range(320), range(180)):
        warm = sum(math.exp(-((x - torch) ** 2 + (y - 112) ** 2) / 2600) for torch in (64, 256))
        warm, at = int(warm * 10 + (0, 0.5, 0.75, 0.25)[x % 2 + y % 2 * 2]) / 10, 4 * (y * 320 + x)
        for channel, (dark, gain) in enumerate(zip(bytes.fromhex(INK["0"]), (2.0, 1.0, 0.15))):
            lit = (picture.pixels[at + channel] - dark) * (min(0.1 + y / 300, 0.6) + warm * gain)
            picture.pixels[at + channel] = max(0, min(int(dark + lit), 255))
    for frame, x in enumerate((56, 248)):
        torch = Image(16, 24).stamp(mirrored(["yYYYY", ".Nnnn", "...Nn"] + ["....N"] * 5), 3, 15)
        picture.paste(flame(torch, frame, 15, 5, 15), x, 98)
    for frame, (x, y) in enumerate(((222, 80), (272, 88), (296, 70), (228, 108), (284, 112))):
        picture.paste(Image(16, 16).stamp(mirrored(BATS[frame % 4]), 1, 1), x, y)
    return picture.paste(hero(0), 58, 146).paste(lich(0), 240, 128).paste(slime(0), 272, 150)


for picture in (tiles, actors, boss, title):
    Path(sys.argv[1], f"dungeon-{picture.__name__}.png").write_bytes(picture().png())

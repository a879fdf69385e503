"""Synthesises the demo's sounds. Usage: sounds.py FOLDER"""
import math
import random
import struct
import sys
import wave
from pathlib import Path

RATE = 22050


def tone(seconds, start, end=None, noise=0.0, volume=0.3):
    """A soft square wave that slides between two pitches and dies away, with some rumble."""
    chance, phase, rumble = random.Random(1), 0.0, 0.0
    count = int(seconds * RATE)
    for at in range(count):
        share = at / count
        pitch = start + ((end or start) - start) * share
        phase += pitch / RATE
        rumble += (chance.random() * 6 - 3 - rumble) * min(pitch / 2000, 1)
        mixed = math.tanh(3 * math.sin(2 * math.pi * phase)) * (1 - noise) + rumble * noise
        yield mixed * volume * min(at / 60, 1) * (1 - share) ** 1.5


def tune(seconds, *pitches):
    return [sample for pitch in pitches for sample in tone(seconds, pitch)]


SOUNDS = {
    "step": tone(0.06, 260, 120, noise=0.8),
    "jump": tone(0.16, 260, 620, volume=0.2),
    "pickup": tune(0.07, 988, 1319),
    "secret": tune(0.09, 659, 784, 988, 1319),
    "hurt": tone(0.3, 380, 90, noise=0.35),
    "clang": tone(0.2, 1500, 1400, noise=0.1),
    "win": tune(0.15, 523, 659, 784, 1047, 784, 1047),
    "lose": tune(0.25, 392, 330, 262, 196),
    "shot": tone(0.12, 1300, 300, volume=0.15),
    "boom": tone(0.6, 300, 40, noise=0.9, volume=0.6),
}

for name, samples in SOUNDS.items():
    with wave.open(str(Path(sys.argv[1], name + ".wav")), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", int(32767 * max(-1, min(sample, 1)))) for sample in samples))

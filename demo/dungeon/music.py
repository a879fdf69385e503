"""Synthesises the dungeon's two loops of music. Usage: music.py FOLDER"""
import functools
import itertools
import math
import random
import struct
import sys
import wave
from pathlib import Path

RATE = 22050

# Harmonics, then the seconds of the attack and of the decay, and the depth of the vibrato.
VOICES = {
    "bass": ((1, 0.45, 0.2, 0.08), 0.012, 1.6, 0),
    "harp": ((1, 0.35, 0.12, 0.05), 0.004, 0.22, 0),
    "flute": ((1, 0.12, 0.1), 0.06, 2.2, 0.004),
    "reed": ((1, 0.3, 0.35, 0.1, 0.12), 0.02, 1.2, 0.003),
}


def pitch(name: str) -> int:
    """The MIDI number of a note such as C#4 or Bb2."""
    return "C.D.EF.G.A.B".index(name[0]) + name.count("#") - name.count("b") + 12 * int(name[-1]) + 12


@functools.cache
def waveform(harmonics: tuple[float, ...]) -> list[float]:
    angles = (math.tau * at / 4096 for at in range(4096))
    return [sum(size * math.sin(n * angle) for n, size in enumerate(harmonics, 1)) for angle in angles]


@functools.cache
def envelope(attack: float, decay: float, length: int) -> tuple[list[float], list[float]]:
    """The level and the vibrato of a note that is held for so many samples, and then released."""
    times = [at / RATE for at in range(length + RATE // 12)]
    levels = [min(time / attack, 1, 12 * (times[-1] - time)) * math.exp(-time / decay) for time in times]
    return levels, [min(3 * time, 1) * math.sin(math.tau * 5 * time) for time in times]


@functools.cache
def note(voice: str, number: int, length: int) -> list[float]:
    harmonics, attack, decay, vibrato = VOICES[voice]
    cycle, stride = waveform(harmonics), 440 * 2 ** ((number - 69) / 12) * 4096 / RATE
    levels, bends = envelope(attack, decay, length)
    phases = itertools.accumulate([stride + stride * vibrato * bend for bend in bends])
    return [cycle[int(phase) % 4096] * level for phase, level in zip(phases, levels)]


def drum(seconds: float, hertz: float, noise: float) -> list[float]:
    """A falling thump, mixed with soft noise."""
    chance, hiss, count, samples = random.Random(1), 0.0, int(seconds * RATE), []
    for at in range(count):
        share = at / count
        hiss += (chance.random() * 2 - 1 - hiss) * 0.6
        thump = math.sin(math.tau * hertz * seconds * (share - share**2 / 3))
        samples.append((thump * (1 - noise) + hiss * noise) * min(at / 30, 1) * (1 - share) ** 3)
    return samples


def loop(tempo: int, chords: str, bass: str, arpeggio: str, voice: str, melody: str, beat: str = "") -> list[float]:
    """Plays a bar of eight steps for each chord, given as its root and m for minor.

    The bass and the arpeggio give each bar's notes by their places in the chord; a dash holds a note on.
    Whatever rings past the end is added to the start, so that the loop has no seam.
    """
    step, bars = round(RATE * 30 / tempo), chords.split()
    count = 8 * step * len(bars)
    dry, wet = [0.0] * (count + RATE), [0.0] * (count + RATE)

    def add(track: list[float], start: int, samples: list[float], volume: float) -> None:
        span = slice(start, start + len(samples))
        track[span] = [old + new * volume for old, new in zip(track[span], samples)]

    def play(track: list[float], timbre: str, notes: list[int], volume: float) -> None:
        starts = [at for at, number in enumerate(notes) if number]
        span = count // len(notes)
        for start, end in zip(starts, starts[1:] + [len(notes)]):
            length = RATE // 2 if timbre == "harp" else (end - start) * span - RATE // 20
            add(track, start * span, note(timbre, notes[start], length), volume)

    def broken(pattern: str, rise: int) -> list[int]:
        places = [(pitch(chord.rstrip("m")) + rise, (0, 3 if "m" in chord else 4, 7)) for chord in bars]
        return [0 if p == "-" else root + triad[int(p) % 3] + int(p) // 3 * 12 for root, triad in places for p in pattern]

    play(dry, "bass", broken(bass, 0), 0.55)
    play(wet, "harp", broken(arpeggio, 12), 0.32)
    play(wet, voice, [0 if name == "-" else pitch(name) for name in melody.split() if name != "|"], 0.5)
    drums = {"k": drum(0.18, 130, 0.03), "s": drum(0.14, 220, 0.7), "h": drum(0.04, 0, 1)}
    for at, hit in enumerate(beat * len(bars)):
        add(dry, at * step, drums[hit], 0.3 if hit == "h" else 0.9)
    add(dry, 0, dry[count:], 1)
    add(wet, 0, wet[count:], 1)
    echoes = (wet[count - delay : count] + wet[: count - delay] for delay in (3 * step // 2, 3 * step))
    return [a + b + 0.3 * near + 0.14 * far for a, b, near, far in zip(dry, wet, *echoes)]


MUSIC = {
    "crypt": loop(80, "D2m Bb1 G2m A2 D2m F2 Eb2 A2", "0-----2-", "02345432", "flute", """
        A4 - - - D5 - E5 -  | F5 - - - - - D5 -     | Bb4 - - D5 G5 - F5 -  | E5 - - - C#5 - - -
        D5 - - - F5 - G5 -  | A5 - - - - G5 F5 -    | G5 - - - Eb5 - Bb4 -  | C#5 - - D5 E5 - - -"""),
    "lair": loop(144, "E2m E2m C2 D2 E2m G2 A2m B1 C2 A2m F2 B1", "00300302", "2343" * 2 + "2345" + "4323", "reed", """
        E4 - - B4 - - A4 G4 | B4 - - - E5 - D5 B4   | C5 - - G4 - - E5 -    | D5 - - A4 - - F#4 -
        G4 - - B4 - - E5 F#5 | G5 - - D5 - - B4 D5  | E5 - - C5 - - A4 C5   | B4 - - - D#5 - F#5 -
        G5 - - E5 - - G5 -  | A5 - - E5 - - C5 E5   | F5 - - C5 - - A4 C5   | B4 - - F#4 - - D#4 -""", "khshkksh"),
}

for name, samples in MUSIC.items():
    gain = 0.35 * 32767 / max(map(abs, samples))
    with wave.open(str(Path(sys.argv[1], f"dungeon-{name}.wav")), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *[int(sample * gain) for sample in samples]))

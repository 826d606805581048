"""Writes this example's OBJ files beside itself. They have vertex colours and no normals, so faces are flat."""
import math
import random
from pathlib import Path

WHITE, RED, IRON = (0.95, 0.93, 0.88), (0.85, 0.2, 0.16), (0.2, 0.21, 0.26)
SAND, GRASS, ROCK = (0.9, 0.78, 0.55), (0.38, 0.62, 0.3), (0.5, 0.47, 0.5)


def write(name, *surfaces):
    """A surface is a list of rings from the bottom up, and a ring a list of (x, y, z, r, g, b)."""
    vertices, faces = [], []
    for rings in surfaces:
        sides = len(rings[0])
        for row in range(len(rings) - 1):
            for side in range(sides):
                a, b = (len(vertices) + 1 + row * sides + s % sides for s in (side, side + 1))
                faces += [(a, b, b + sides), (a, b + sides, a + sides)]
        vertices += [vertex for ring in rings for vertex in ring]
    lines = ["# Written by make_models.py."]
    lines += ["v " + " ".join(f"{round(number, 2) + 0:g}" for number in vertex) for vertex in vertices]
    lines += ["f %d %d %d" % face for face in faces]
    (Path(__file__).parent / name).write_text("\n".join(lines) + "\n")


def lathe(sides, profile, roughness=0):
    """Turns a list of (radius, height, colour) about the y axis. Roughness is a share of the gap between rings."""
    rings = []
    for row, (radius, height, colour) in enumerate(profile):
        gap = roughness * min(radius, abs(radius - profile[max(row - 1, 0)][0]))
        angles = [2 * math.pi * (side - (row / 2 if roughness else 0)) / sides for side in range(sides)]
        reaches = [radius + gap * random.uniform(-1, 1) for _ in angles]
        rings.append([(reach * math.sin(angle), height + gap * random.uniform(-0.4, 0.4), reach * math.cos(angle), *colour)
                      for angle, reach in zip(angles, reaches)])
    return rings


def band(sides, colour, *profile):
    return lathe(sides, [(radius, height, colour) for radius, height in profile])


random.seed(3)
write("island.obj", lathe(22, [(190, -30, SAND), (150, -3, SAND), (122, 7, SAND), (104, 16, ROCK), (92, 40, ROCK),
                               (76, 50, GRASS), (52, 55, GRASS), (28, 58, GRASS), (0, 58, GRASS)], 0.35))
write("rock.obj", lathe(6, [(16, -10, ROCK), (13, 6, ROCK), (7, 15, ROCK), (0, 18, ROCK)], 0.6))
write("sea.obj", lathe(36, [(4000 * 0.84**ring, 0, (1, 1, 1)) for ring in range(22)], 0.12))
write("pine.obj", band(5, (0.4, 0.26, 0.18), (2, -6), (2, 8)),
      *(band(7, (0.16, 0.42 + tier / 16, 0.3), (0, 7 + 9 * tier), (13 - 3 * tier, 7 + 9 * tier), (0, 25 + 8 * tier))
        for tier in range(3)))
write("tower.obj", band(12, ROCK, (25, -6), (23, 6), (0, 6)),
      *(band(12, (WHITE, RED)[i % 2], (19 - 1.4 * i, 6 + 22 * i), (17.6 - 1.4 * i, 28 + 22 * i)) for i in range(5)),
      band(12, IRON, (12, 112), (19, 118), (19, 122), (0, 122)), band(12, RED, (0, 141), (16, 141), (3, 155), (0, 164)))
write("lantern.obj", band(8, WHITE, (11, 122), (11, 141)))
write("beam.obj", lathe(20, [(5, 13, (0.4, 0.33, 0.16)), (22, 160, (0.14, 0.11, 0.05)), (55, 460, (0, 0, 0))]))

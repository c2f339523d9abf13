"""Draws boards that training never saw, with an `expected.tsv`: `samples.py fixtures|9|13|19 FOLDER`."""

import sys
from pathlib import Path

import numpy as np

import draw
from train import SCENES

MARKS = ".XO"
SAMPLES = 100
# Draws an ordinary board in plain light.
FIXTURE_SEED = SCENES + 1
# Finished games, with no dead stone and no neutral point.
FIXTURES = {
    "nine": "...XO..../...XO..../..XXO.O../..XOO..../.X.XO..../...XXOO../..X.XXO../....XOO../....XO...",
    "thirteen": (
        "......XO...../......XO...../...X.XXO.O.../.....XOO...../..X.XXO...O../XX.XXOO....../OXXXOO..OOOOO/"
        "OOOXO..OOXXXX/..OOO.OOXX.../......OXX..X./...O..OX.X.../.....OOX...../.....OXX....."
    ),
    "nineteen": (
        "......XO.....OX..../......XO.....OX..../..X..XXO..O.OOX.X../...X.XOO....OXX..../.....XO..O..OX...X./"
        "..X.XXO....OOX.X.../XX.XXOO...OOXX...../OXXXOO..O.OXX...XXX/OOOXO....OOX..XXXOO/..OOO...OOXX.XXOOO./"
        "......OOOXX..XOO.../..O..OOXXX...XO..O./....OOXX...X.XO..../OOOOOXX.....XXOO.../XXOXXX..X...XOO..O./"
        ".XXX.......XXO...../...X..X..X.XOO.O.../...........XO....../...........XO......"
    ),
}


def fixtures() -> dict[str, draw.Scene]:
    scenes = {}
    for name, board in FIXTURES.items():
        chance = np.random.default_rng(FIXTURE_SEED)
        position = np.array([[MARKS.index(mark) for mark in row] for row in board.split("/")])
        camera = draw.any_camera(chance, len(position), cell=480 / (len(position) + 5), tilt=0.35)
        scenes[name] = draw.scene(chance, position, camera, blur=0.025, covered=False)
    return scenes


def samples(lines: int) -> dict[str, draw.Scene]:
    """Whole, uncovered boards, otherwise as varied as those in training."""
    scenes: dict[str, draw.Scene] = {}
    chance = np.random.default_rng([SCENES, lines])
    while len(scenes) < SAMPLES:
        camera = draw.any_camera(chance, lines, chance.uniform(20, 36), np.radians(chance.uniform(0, 45)))
        scene = draw.scene(chance, draw.any_position(chance, lines), camera, chance.uniform(0.01, 0.06), covered=False)
        if (abs(scene.crossings - camera.side / 2) < (camera.side - camera.cell) / 2).all():
            scenes[f"drawn-{len(scenes):03}"] = scene
    return scenes


def write(scenes: dict[str, draw.Scene], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    table = "file\tcorners\tboard\tsource\n"
    for name, scene in scenes.items():
        (folder / f"{name}.jpg").write_bytes(scene.jpeg)
        corners = ",".join(f"{part:.0f}" for part in scene.crossings[[0, 0, -1, -1], [0, -1, -1, 0]].flat)
        board = "/".join("".join(MARKS[holds] for holds in row) for row in scene.holds)
        table += f"{name}.jpg\t{corners}\t{board}\tdrawn\n"
    (folder / "expected.tsv").write_text(table)


if __name__ == "__main__":
    write(fixtures() if sys.argv[1] == "fixtures" else samples(int(sys.argv[1])), Path(sys.argv[2]))

"""Colours, textures and stones. A picture is rows of red, green and blue, from 0 to about 1."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Chance = np.random.Generator

WOODS = [
    (0.85, 0.65, 0.35),
    (0.9, 0.68, 0.16),
    (0.85, 0.58, 0.04),
    (0.7, 0.46, 0.25),
    (0.55, 0.33, 0.17),
    (0.92, 0.75, 0.48),
    (0.85, 0.76, 0.6),
    (0.78, 0.74, 0.69),
]
WHITES = [(0.92, 0.92, 0.9), (0.92, 0.92, 0.9), (0.88, 0.87, 0.95), (0.92, 0.87, 0.76), (0.84, 0.88, 0.68)]
SKINS = [(0.9, 0.7, 0.6), (0.8, 0.56, 0.42), (0.62, 0.42, 0.3), (0.36, 0.23, 0.17)]


def spread(chance: Chance, low: float, high: float) -> float:
    """A number between two bounds, as likely in one octave as in another."""
    return float(np.exp(chance.uniform(np.log(low), np.log(high))))


def square_of(side: int) -> Array:
    """The x and y of each place in a square, by row and column."""
    return np.indices((side, side)).transpose(1, 2, 0)[..., ::-1]


def near(chance: Chance, colour: Any, variation: float) -> Array:
    return np.asarray(np.array(colour) * np.exp(chance.normal(0, variation, 3)), np.float32)


def any_colour(chance: Chance) -> Array:
    if chance.random() < 0.35:
        return near(chance, WOODS[chance.integers(len(WOODS))], 0.05) * chance.uniform(0.3, 1.1)
    return near(chance, [chance.uniform(0.03, 0.95)] * 3, chance.choice([0.03, 0.15, 0.5])).clip(0, 1)


def clouds(chance: Chance, height: int, width: int, down: int, across: int) -> Array:
    """Smooth noise, with so many bumps down and across."""
    bumps = chance.standard_normal((max(down, 2), max(across, 2)), np.float32)
    return np.asarray(cv2.resize(bumps, (width, height), interpolation=cv2.INTER_CUBIC))


def in_colour(grey: Array, colour: Array) -> Array:
    return np.asarray(cv2.merge([grey * float(part) for part in colour]))


def dim(picture: Array, light: Array) -> Array:
    return np.asarray(picture * cv2.merge([light] * 3))


def blend(picture: Array, colour: Array, cover: Array) -> Array:
    return np.asarray(dim(picture, 1 - cover) + in_colour(cover, colour))


def wood(chance: Chance, side: int, colour: Array, strength: float) -> Array:
    grain = clouds(chance, side, side, int(chance.integers(2, 40)), int(side / spread(chance, 1.5, 8)))
    planks = clouds(chance, side, side, int(chance.integers(2, 6)), int(chance.integers(3, 30)))
    shade = strength * (chance.random() * grain + chance.random() * planks)
    shade = shade if chance.random() < 0.5 else cv2.transpose(shade)
    return np.asarray(in_colour(shade, colour * np.array([0.8, 1, 1.3])) + in_colour(np.ones_like(shade), colour))


def table(chance: Chance, side: int) -> Array:
    """Wood or cloth, perhaps ruled or tiled, with things lying on it."""
    picture = wood(chance, side, any_colour(chance), spread(chance, 0.02, 0.3))
    if chance.random() < 0.2:
        ink = any_colour(chance)
        picture[:: chance.integers(12, 120)] = ink
        picture[:, :: chance.integers(40, 200)] = ink
    for _ in range(chance.integers(12)):
        ink_parts = any_colour(chance).tolist()
        outline = (chance.uniform(0, side, 2) + chance.normal(0, side / 8, (4, 2))).astype(np.int32)
        if chance.random() < 0.5:
            cv2.fillConvexPoly(picture, outline, ink_parts)
        else:
            cv2.polylines(picture, [outline], False, ink_parts, int(chance.integers(1, 5)))
    return picture


def unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def stone_sprites(
    chance: Chance, radius: float, thickness: float, up: Array, lamp: Array, board: Array
) -> list[list[Array]]:
    """A few black and a few white stones, with alpha, lit alike. `up` and `lamp` are as the camera sees them."""
    reach = int(radius) + 3
    y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1] / radius
    # Where each ray meets the ellipsoid.
    shape = np.eye(3) + (thickness**-2 - 1) * np.outer(up, up)
    half = shape[0, 2] * x + shape[1, 2] * y
    inside = half**2 - shape[2, 2] * (shape[0, 0] * x * x + 2 * shape[0, 1] * x * y + shape[1, 1] * y * y - 1)
    z = (-half - np.sqrt(inside.clip(0))) / shape[2, 2]
    normal = unit(np.dstack([x, y, z]) @ shape)
    alpha = (inside / shape[2, 2] * radius / 2 + 0.5).clip(0, 1)[..., None]
    rim = (1 + normal[..., 2:]) ** 2

    ambient = chance.uniform(0.25, 0.95)
    lit = ambient + (1 - ambient) * (normal @ lamp).clip(0)[..., None] / max(up @ lamp, 0.5)
    glints = [
        (unit(up + [0, 0, -1] + chance.normal(0, 0.5, 3)), spread(chance, 5, 200), spread(chance, 0.06, 1))
        for _ in range(chance.integers(1, 4))
    ]
    black = near(chance, [spread(chance, 0.02, 0.25)] * 3, 0.12)
    white = near(chance, WHITES[chance.integers(len(WHITES))], 0.03)
    bounce = board * rim * chance.uniform(0, 0.25)

    def sprite(colour: Array) -> Array:
        picture = colour * lit * chance.uniform(0.92, 1.04) + bounce * (1 - colour)
        for direction, tightness, strength in glints:
            facing = (normal @ unit(direction + chance.normal(0, 0.1, 3))).clip(0)[..., None]
            picture = picture + (1.05 - colour) * strength * min(1, 0.2 + tightness / 50) * facing**tightness
        return np.dstack([picture * alpha, alpha]).astype(np.float32)

    return [[sprite(colour) for _ in range(4)] for colour in (black, white)]


def paste(picture: Array, sprite: Array, centre: Array, scale: float) -> None:
    middle = len(sprite) // 2
    reach = int(middle * scale) + 1
    left, top = (max(int(part) - reach, 0) for part in centre)
    patch = picture[top : max(int(centre[1]) + reach + 1, 0), left : max(int(centre[0]) + reach + 1, 0)]
    if patch.size:
        shift = centre - (left, top) - middle * scale
        placed = cv2.warpAffine(sprite, np.array([[scale, 0, shift[0]], [0, scale, shift[1]]]), patch.shape[1::-1])
        patch *= 1 - placed[..., 3:]
        patch += placed[..., :3]


def obstacle(chance: Chance, picture: Array, at: Array, cell: float) -> tuple[Array, Array]:
    """Lays a hand, or some flat thing, over the picture. Also returns what it covers."""
    mask = np.zeros(picture.shape[:2], np.uint8)
    heading = chance.uniform(0, 2 * np.pi)

    def towards(turn: float, cells: float) -> list[int]:
        return [int(part) for part in at + cells * cell * np.array([np.cos(heading + turn), np.sin(heading + turn)])]

    if chance.random() < 0.7:
        colour = near(chance, SKINS[chance.integers(len(SKINS))], 0.05)
        cv2.line(mask, towards(0, 0), towards(np.pi, 30), 255, int(cell * chance.uniform(2, 3.4)))
        cv2.circle(mask, towards(0, 0), int(cell * 2), 255, -1)
        for turn in (-1.1, -0.4, -0.13, 0.13, 0.4):
            finger = towards(turn + chance.normal(0, 0.06), chance.uniform(3, 6))
            cv2.line(mask, towards(turn * 2, 1.2), finger, 255, int(cell * chance.uniform(0.7, 1.1)))
    else:
        colour = any_colour(chance)
        length = chance.uniform(2, 5)
        turn = chance.uniform(0.3, 0.8)
        outline = [towards(angle, length) for angle in (turn, np.pi - turn, np.pi + turn, -turn)]
        cv2.fillConvexPoly(mask, np.array(outline), 255)
    cover = cv2.blur(mask.astype(np.float32) / 255, (2, 2))
    round_off = cv2.blur(cover, (int(cell * 0.7),) * 2)
    shade = 1 + chance.uniform(0, 0.8) * (round_off - 1) + 0.06 * clouds(chance, len(mask), len(mask), 25, 25)
    return dim(picture, (1 - cover) * (1 - 0.6 * round_off)) + in_colour(cover * shade, colour), mask > 0

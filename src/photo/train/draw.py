"""Draws a photo of a board, and says what is where. Lengths on the table are in cells, from the board's middle."""

from dataclasses import dataclass

import cv2
import numpy as np

import paint
from paint import Array, Chance, spread

# What a point holds, in the order of the reader's outputs.
EMPTY, BLACK, WHITE, OFF_BOARD, COVERED = range(5)
# How much table is drawn around the grid, in cells.
SURROUND = 4


@dataclass
class Scene:
    jpeg: bytes
    # For each row and column: what it holds, the pixel of its crossing, and that of its stone if it has one.
    holds: Array
    crossings: Array
    centres: Array
    # The width of the blur, in cells.
    blur: float


@dataclass
class Camera:
    rotation: Array
    distance: float
    # Pixels a cell in the middle of the board, and a side of the picture.
    cell: float
    side: int
    # How far the lens pushes the middle of the picture's side outwards, as a share of its distance.
    distortion: float

    def seen(self, places: Array, height: float) -> Array:
        lifted = np.concatenate([places, np.full_like(places[..., :1], -height)], -1)
        return np.asarray(lifted @ self.rotation.T + (0, 0, self.distance))

    def pixels(self, places: Array, height: float = 0) -> Array:
        seen = self.seen(places, height)
        return np.asarray(seen[..., :2] / seen[..., 2:] * self.distance * self.cell + self.side / 2)

    def undistorted(self, pixels: Array) -> Array:
        outwards = pixels / (self.side / 2) - 1
        return np.asarray(pixels - outwards * (outwards**2).sum(-1, keepdims=True) * self.distortion * self.side / 2)

    def distorted(self, pixels: Array) -> Array:
        """The inverse, near enough."""
        guess = 2 * pixels - self.undistorted(pixels)
        return np.asarray(guess + pixels - self.undistorted(guess))


def any_camera(chance: Chance, lines: int, cell: float, tilt: float) -> Camera:
    def turn(axis: int, angle: float) -> Array:
        return np.asarray(cv2.Rodrigues(np.eye(3)[axis] * angle)[0])

    heading = chance.uniform(-0.8, 0.8) if chance.random() < 0.4 else chance.normal(0, 0.08)
    rotation = turn(2, chance.normal(0, 0.08)) @ turn(0, -tilt) @ turn(2, heading)
    side = int(cell * (lines * (1 + 0.35 * abs(np.sin(2 * heading))) + 5))
    return Camera(rotation, lines * spread(chance, 1.1, 3.5), cell, side, chance.normal(0, 0.012))


def any_position(chance: Chance, lines: int) -> Array:
    def patches(bumps: int) -> Array:
        return paint.clouds(chance, lines, lines, bumps, bumps) + chance.normal(0, chance.uniform(0.2, 1), (lines,) * 2)

    filled = chance.uniform(0.45, 0.92) if chance.random() < 0.7 else chance.uniform(0, 0.4)
    crowd = patches(lines // 3)
    return np.where(crowd < np.quantile(crowd, filled), np.where(patches(lines // 2) > 0, BLACK, WHITE), EMPTY)


def ink(chance: Chance, lines: int, side: int, cell: Array, margin: float) -> Array:
    """How much ink covers each pixel of the table: lines, star points, and perhaps a frame, a fold and coordinates."""
    half = (lines - 1) / 2
    x, y = ((np.arange(side, dtype=np.float32) - side / 2) / float(length) for length in cell)
    weight = spread(chance, 0.018, 0.1)
    weights = np.full(lines, weight)
    weights[[0, -1]] *= chance.choice([1, 1, 1.5, 2.2])
    weights[lines // 2] *= chance.choice([1, 1, 1, 2])

    def strokes(along: Array, places: Array, widths: Array) -> Array:
        apart = abs(along[:, None] - places) * cell[0]
        cover = np.minimum((widths * cell[0] / 2 + 0.5 - apart).clip(0, 1), widths * cell[0])
        return np.asarray(cover.max(1), np.float32)

    def ruled(places: Array, widths: Array, reach: float) -> Array:
        across = np.outer(strokes(y, places, widths), abs(x) <= reach)
        return np.asarray(np.maximum(across, np.outer(abs(y) <= reach, strokes(x, places, widths))))

    cover = ruled(np.arange(lines) - half, weights, half + weight / 2)
    if chance.random() < 0.15:
        frame = half + chance.uniform(0.15, 0.9) * margin
        cover = np.maximum(cover, ruled(np.array([-frame, frame]), np.full(2, spread(chance, 0.04, 0.15)), frame))
    if chance.random() < 0.25:
        fold = strokes(x, np.array([chance.choice([0, 0, 0.5])]), np.array([spread(chance, 0.02, 0.09)]))
        cover = np.maximum(cover, np.outer(abs(y) < half + margin, fold))

    def pixel(*place: float) -> list[int]:
        return [round(part) for part in np.array(place) * cell + side / 2]

    marks = np.zeros((side, side), np.uint8)
    star = half - (2 if lines == 9 else 3)
    radius = max(1, round(cell[0] * chance.uniform(0.06, 0.17)))
    for column, row in np.ndindex(3, 3):
        cv2.circle(marks, pixel((column - 1) * star, (row - 1) * star), radius, 255, -1, cv2.LINE_AA)
    if margin > 0.8 and chance.random() < 0.7:
        out = half + margin * 0.65
        for line in range(lines):
            for end in (-out, out):
                letter = "ABCDEFGHJKLMNOPQRST"[line]
                for text, place in ((letter, (line - half - 0.15, end)), (str(line + 1), (end - 0.25, line - half))):
                    cv2.putText(marks, text, pixel(place[0], place[1] + 0.17), 0, cell[0] / 60, 255, 1, cv2.LINE_AA)
    return np.asarray(np.maximum(cover, marks.astype(np.float32) / 255) * chance.uniform(0.5, 1))


def glare(chance: Chance, side: int) -> Array:
    """A lamp's reflection, from 0 to 1."""
    along = np.linspace(0, 1, side, dtype=np.float32)
    down, across = (np.exp(-(((along - chance.uniform(0.2, 0.8)) / spread(chance, 0.08, 0.4)) ** 2)) for _ in "yx")
    return np.asarray(np.outer(down, across) * (chance.uniform(0.2, 0.9) if chance.random() < 0.4 else 0))


def furniture(
    chance: Chance, camera: Camera, lines: int, stretch: Array, stones: Array, fall: Array
) -> tuple[Array, Array, Array]:
    """The table and the board with the stones' shadows. Also returns the board's colour, and the stones beside it."""
    cell = camera.cell * 1.2
    side = int(cell * (lines + 2 * SURROUND))
    margin = chance.uniform(0.45, 0.8) if chance.random() < 0.55 else chance.uniform(0.8, 1.6)
    reach = ((lines - 1) / 2 + margin) * stretch
    colour = paint.near(chance, paint.WOODS[chance.integers(len(paint.WOODS))], 0.04) * chance.uniform(0.7, 1.08)
    if chance.random() < 0.06:
        colour = paint.near(chance, (0.5, 0.5, 0.42), 0.25).clip(0, 0.9)

    def pixel(place: Array) -> list[int]:
        return [round(part) for part in place * cell + side / 2]

    picture = paint.table(chance, side)
    loose = [np.zeros((0, 2))]
    for _ in range(chance.integers(5)):
        radius = chance.uniform(1.5, 3)
        bowl = chance.permutation([chance.uniform(-1, 1), chance.choice([-1, 1])]) * (reach + radius + 0.2)
        if chance.random() < 0.6:
            for share in (1, 0.85):
                cv2.circle(picture, pixel(bowl), int(radius * share * cell), paint.any_colour(chance).tolist(), -1)
        loose.append(bowl + chance.uniform(-0.6, 0.6, (chance.integers(1, 25), 2)) * radius)
    flank = chance.normal(0, 0.5, 2)
    flank_colour = (colour * chance.uniform(0.2, 0.9)).tolist()
    cv2.rectangle(picture, pixel(flank - reach), pixel(flank + reach), flank_colour, -1)
    (left, top), (right, bottom) = pixel(-reach), pixel(reach)
    surface = paint.wood(chance, side, colour, spread(chance, 0.01, 0.13))
    picture[top:bottom, left:right] = surface[top:bottom, left:right]
    picture = paint.blend(picture, colour * chance.uniform(0, 0.25), ink(chance, lines, side, cell * stretch, margin))

    shadow = np.zeros((side, side), np.float32)
    for stone in stones:
        cv2.line(shadow, pixel(stone + fall / 3), pixel(stone + fall), 1, int(cell * 0.9))
    softness = int(cell * chance.uniform(0.1, 0.45)) + 1
    picture = paint.dim(picture, 1 - chance.uniform(0.1, 0.95) * cv2.blur(shadow, (softness, softness)))

    square = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]], np.float32)
    to_camera = cv2.getPerspectiveTransform(
        (square * 4 * cell + side / 2).astype("f"), camera.pixels(square * 4).astype("f")
    )
    picture = cv2.warpPerspective(picture, to_camera, (camera.side,) * 2, borderMode=cv2.BORDER_REPLICATE)
    return picture, colour, np.concatenate(loose)


def develop(chance: Chance, picture: Array, blur: float) -> bytes:
    """Uneven light, and what a lens, a sensor and a phone's software do. `blur` is in pixels."""
    side = len(picture)
    light = np.exp(paint.clouds(chance, side, side, 3, 3) * chance.uniform(0, 0.28))
    if chance.random() < 0.35:
        shadow = (paint.clouds(chance, side, side, 5, 5) * spread(chance, 2, 25)).clip(0, 1)
        light *= 1 - shadow * chance.uniform(0.15, 0.55)
    picture = paint.dim(picture, light * chance.uniform(0.7, 1.15))
    if blur > 2 and chance.random() < 0.4:
        shake = np.eye(int(blur * 2.8), dtype=np.float32)
        picture = cv2.filter2D(picture, -1, shake / shake.sum())
    else:
        picture = cv2.GaussianBlur(picture, (0, 0), blur)
    if chance.random() < 0.4:
        picture += (picture - cv2.blur(picture, (5, 5))) * chance.uniform(0.2, 1)
    picture += cv2.merge([chance.standard_normal((side, side), np.float32) * spread(chance, 0.002, 0.03)] * 3)
    picture += cv2.merge([paint.clouds(chance, side, side, 90, 90) for _ in "rgb"]) * spread(chance, 0.001, 0.02)
    pixels = cv2.cvtColor(cv2.convertScaleAbs(picture.clip(0, 1), alpha=255), cv2.COLOR_RGB2BGR)
    return bytes(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(chance.integers(45, 92))])[1])


def scene(chance: Chance, position: Array, camera: Camera, blur: float, covered: bool) -> Scene:
    lines = len(position)
    stretch = chance.permutation([1, chance.uniform(1, 1.08)])
    crossings = (paint.square_of(lines) - (lines - 1) / 2) * stretch
    radius = chance.uniform(0.45, 0.54) if chance.random() < 0.8 else chance.uniform(0.38, 0.45)
    thickness = chance.uniform(0.3, 0.55)
    slips = chance.normal(0, chance.uniform(0.02, 0.11), crossings.shape)
    slips *= np.where(chance.random((lines, lines, 1)) < 0.08, 2.5, 1)
    slips += np.dstack([paint.clouds(chance, lines, lines, 7, 7) for _ in "xy"]) * chance.uniform(0, 0.12)
    places = crossings + slips * np.minimum(1, 0.37 / np.linalg.norm(slips, axis=2, keepdims=True))
    filled = position != EMPTY

    # How far the stones' shadows fall, away from the lamp.
    fall = chance.normal(0, chance.choice([0.06, 0.12, 0.2, 0.42]), 2).clip(-0.8, 0.8)
    lamp = paint.unit(camera.rotation @ -np.append(fall, 0.3))
    picture, colour, loose = furniture(chance, camera, lines, stretch, places[filled], fall)
    shine = glare(chance, camera.side)
    sparkle = 1 + chance.uniform(0, 0.2) * paint.clouds(chance, camera.side, camera.side, 300, 300)
    picture = paint.blend(picture, np.full(3, chance.uniform(0.85, 1)), shine * sparkle)

    sprites = paint.stone_sprites(chance, radius * camera.cell, thickness, -camera.rotation[:, 2], lamp, colour)
    stones = np.concatenate([places[filled], loose])
    colours = np.concatenate([position[filled] - BLACK, (loose[:, 0] > 0).astype(int)])
    height = radius * thickness * chance.uniform(0.8, 1.4)
    depths = camera.seen(stones, height)[:, 2]
    pixels = camera.pixels(stones, height)
    for stone in np.argsort(-depths):
        scale = camera.distance / max(depths[stone], 3) * chance.uniform(0.97, 1.02)
        paint.paste(picture, sprites[colours[stone]][chance.integers(4)], pixels[stone], scale)
    picture = paint.blend(picture, np.ones(3), shine * chance.uniform(0, 0.45))

    centres = np.where(filled[..., None], camera.pixels(places, height), camera.pixels(crossings))
    holds = position.copy()
    if covered:
        picture, hidden = paint.obstacle(
            chance, picture, camera.pixels(chance.uniform(-0.5, 0.5, 2) * lines), camera.cell
        )
        x, y = centres.round().astype(int).clip(0, camera.side - 1).transpose(2, 0, 1)
        holds[hidden[y, x]] = COVERED
    every_pixel = paint.square_of(camera.side).astype(np.float32, order="C")
    picture = cv2.remap(picture, camera.undistorted(every_pixel), None, cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE)
    jpeg = develop(chance, picture, max(blur * camera.cell, 0.3))
    return Scene(jpeg, holds, camera.distorted(camera.pixels(crossings)), camera.distorted(centres), blur)


def any_scene(seed: int) -> Scene:
    chance = np.random.default_rng(seed)
    lines = int(chance.choice([9, 13, 19]))
    camera = any_camera(chance, lines, chance.uniform(15, 30), np.radians(chance.uniform(0, 50)))
    blur = chance.uniform(0.1, 0.35) if chance.random() < 0.06 else spread(chance, 0.01, 0.07)
    return scene(chance, any_position(chance, lines), camera, blur, covered=chance.random() < 0.15)

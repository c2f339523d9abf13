"""Trains one of the two networks on drawn boards: `train.py finder|reader STEPS WEIGHTS`."""

import pickle
import struct
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from torch.nn import functional

import draw
from paint import Array, Chance, spread, square_of

SCENES = 5000
BATCH = 16
# The reader sees a cell as so many pixels, and learns from squares of so many cells.
CELL = 16
CELLS = 8
# The finder answers once for so many pixels, and learns from squares of so many.
STRIDE = 4
PATCH = 96
# A blur of more cells than this is reported.
BLURRED = 0.13

Tensor = Any
Drawn = tuple[draw.Scene, Array]


def view(chance: Chance, picture: Array, to_picture: Array, side: int) -> Array:
    """What `picture.rs` and `network.rs` would give a network, under any light."""
    doubled = to_picture @ np.array([[0.5, 0, -0.25], [0, 0.5, -0.25], [0, 0, 1]])
    pixels = cv2.warpPerspective(picture, doubled, (side * 2,) * 2, flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
    pixels = cv2.resize(pixels, (side, side), interpolation=cv2.INTER_AREA)
    saturation = chance.uniform(0.1, 0.6) if chance.random() < 0.12 else chance.uniform(0.7, 1.5)
    pixels = cv2.transform(pixels, np.eye(3) * saturation + (1 - saturation) / 3)
    warmth = chance.normal(0, 0.16) * np.array([1, 0, -1]) + chance.normal(0, 0.04, 3)
    exposure = spread(chance, 0.25, 0.8) if chance.random() < 0.2 else chance.uniform(0.8, 1.35)
    levels = np.linspace(chance.uniform(-0.1, 0.06), 1, 256).clip(0)
    tones = (levels[:, None] ** spread(chance, 0.65, 1.7) * np.exp(warmth) * exposure).clip(0, 1)
    logs = cv2.LUT(pixels, np.log(tones * 255 + 24).astype(np.float32)[None])
    return np.asarray(logs - float(logs.mean() + chance.normal(0, 0.2)))


def through(matrix: Array, places: Array) -> Array:
    return np.asarray(cv2.perspectiveTransform(places.reshape(1, -1, 2).astype(float), matrix).reshape(places.shape))


def crop(chance: Chance, picture: Array, around: Array) -> tuple[Array, Array]:
    """Sometimes ends the picture near a pixel. Also returns its far corner."""
    end = np.array(picture.shape[1::-1])
    if chance.random() < 0.2:
        axis = chance.integers(2)
        end[axis] = np.clip(around[axis] + chance.uniform(0, 70), 8, end[axis])
    return picture[: end[1], : end[0]], end


def reader_example(chance: Chance, drawn: Drawn) -> tuple[Array, Array]:
    """Part of a board from above, a little out of line. A cell's targets: holds, edge, blurred, two offsets."""
    scene, picture = drawn
    lines = len(scene.holds)
    start = chance.integers(-2, lines + 3 - CELLS, 2) + chance.integers(-2, 3, 2) * (chance.random() < 0.25)
    cells = square_of(CELLS)
    for axis in (0, 1):
        cells = np.flip(cells, axis) if chance.random() < 0.5 else cells
    cells = (cells.transpose(1, 0, 2) if chance.random() < 0.5 else cells) + start
    corners = ([0, 0, -1, -1], [0, -1, -1, 0])
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
    grid = cv2.getPerspectiveTransform(square * (lines - 1), scene.crossings[corners].astype(np.float32))
    error = 0.36 if chance.random() < 0.25 else 0.1
    aimed = through(grid, cells[corners] + chance.uniform(-error, error, 2) + chance.normal(0, error / 4, (4, 2)))
    to_picture = cv2.getPerspectiveTransform(square * (CELLS - 1) * CELL + (CELL - 1) / 2, aimed.astype(np.float32))
    picture, end = crop(chance, picture, aimed.mean(0))

    column, row = cells.clip(0, lines - 1).transpose(2, 0, 1)
    crossings = scene.crossings[row, column]
    on_board = ((cells >= 0) & (cells < lines) & (crossings >= 0) & (crossings < end)).all(2)
    holds = np.where(on_board, scene.holds[row, column], draw.OFF_BOARD)
    edge = (column % (lines - 1) == 0) | (row % (lines - 1) == 0)
    middles = square_of(CELLS) * CELL + (CELL - 1) / 2
    to_view = np.linalg.inv(to_picture)
    offsets = [(through(to_view, places) - middles) / CELL for places in (crossings, scene.centres[row, column])]
    targets = np.dstack([holds, edge, np.full_like(edge, scene.blur > BLURRED), *offsets])
    return view(chance, picture, to_picture, CELLS * CELL), targets


def reader_loss(outputs: Tensor, targets: Tensor) -> Tensor:
    holds = targets[:, 0].long()
    seen = (holds < draw.OFF_BOARD)[:, None]
    sharp = 1 - 0.9 * targets[:, 2]
    # The outermost cells lack the surroundings that a point has in use.
    weight = functional.pad(torch.ones(CELLS - 2, CELLS - 2), (1, 1, 1, 1), value=0.3)
    kinds = functional.cross_entropy(outputs[:, :5], holds, reduction="none") * sharp
    flags = functional.binary_cross_entropy_with_logits(outputs[:, 5:7], targets[:, 1:3], reduction="none") * seen
    offsets = functional.smooth_l1_loss(outputs[:, 7:], targets[:, 3:], beta=0.05, reduction="none") * seen
    return ((kinds + 0.2 * flags.sum(1) + 0.6 * offsets.sum(1) * sharp) * weight).mean()


def finder_example(chance: Chance, drawn: Drawn) -> tuple[Array, Array]:
    """Part of a picture. A square's targets: how near a point is, and the offset to it."""
    scene, picture = drawn
    lines = len(scene.holds)
    cell = np.linalg.norm(scene.crossings[lines // 2, -1] - scene.crossings[lines // 2, 0]) / (lines - 1)
    turn = chance.uniform(0, 2 * np.pi) if chance.random() < 0.4 else chance.integers(4) * np.pi / 2
    linear = np.array([[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]]) * cell / spread(chance, 9, 26)
    middle = chance.uniform(0.1, 0.9, 2) * len(picture)
    to_picture = np.vstack([np.column_stack([linear, middle - linear.sum(1) * PATCH / 2]), [0, 0, 1]])

    in_picture = ((scene.centres >= 0) & (scene.centres < len(picture))).all(2)
    centres = np.vstack([scene.centres[in_picture & (scene.holds != draw.COVERED)], [[-9999, -9999]]])
    points = (through(np.linalg.inv(to_picture), centres) + 0.5) / STRIDE - 0.5
    squares = PATCH // STRIDE
    points = np.vstack([points[(abs(points - squares / 2) < squares / 2 + 2).all(1)], [[-9, -9]]])
    along = np.arange(squares)[:, None]
    distances = (points[:, 0] - along)[None] ** 2 + (points[:, 1] - along)[:, None] ** 2
    offsets = points[distances.argmin(2)] - square_of(squares)
    nearness = np.exp(-((distances.min(2) / 0.8) ** 2))
    return view(chance, picture, to_picture, PATCH), np.dstack([nearness, offsets])


def finder_loss(outputs: Tensor, targets: Tensor) -> Tensor:
    nearness = functional.binary_cross_entropy_with_logits(outputs[:, 0], targets[:, 0])
    offsets = functional.smooth_l1_loss(outputs[:, 1:], targets[:, 1:], beta=0.1, reduction="none")
    return nearness + 0.5 * (offsets * targets[:, :1]).mean()


@dataclass
class Task:
    # Each layer's kernel, stride and channels. The last has no activation.
    layers: list[tuple[int, int, int]]
    example: Callable[[Chance, Drawn], tuple[Array, Array]]
    loss: Callable[[Tensor, Tensor], Tensor]


TASKS = {
    "finder": Task(
        [(4, 2, 16), (4, 2, 24), (3, 1, 24), (3, 1, 24), (3, 1, 24), (1, 1, 3)], finder_example, finder_loss
    ),
    "reader": Task(
        [(4, 2, 16), (4, 2, 32), (3, 1, 32), (4, 2, 48), (3, 1, 48), (2, 2, 48), (3, 1, 48), (3, 1, 48), (1, 1, 11)],
        reader_example,
        reader_loss,
    ),
}


def build(layers: list[tuple[int, int, int]]) -> Any:
    network = torch.nn.Sequential()
    inputs = 3
    for kernel, stride, outputs in layers:
        network.append(torch.nn.Conv2d(inputs, outputs, kernel, stride, (kernel - stride) // 2, bias=kernel == 1))
        if kernel > 1:
            network.extend([torch.nn.BatchNorm2d(outputs), torch.nn.ReLU(inplace=True)])
        inputs = outputs
    return network.to(memory_format=torch.channels_last)


def weights(network: Any) -> bytes:
    """The format that `network.rs` describes."""
    file = b""
    for index in range(0, len(network), 3):
        layer = network[index]
        if index + 1 < len(network):
            layer = torch.nn.utils.fuse_conv_bn_eval(layer, network[index + 1])
        file += bytes([layer.kernel_size[0], layer.stride[0], layer.in_channels, layer.out_channels])
        for kernel, bias in zip(layer.weight.detach().permute(0, 2, 3, 1).numpy(), layer.bias.tolist(), strict=True):
            scale = abs(kernel).max() / 127
            file += struct.pack("<ff", bias, scale) + (kernel / scale).round().astype(np.int8).tobytes()
    return file


def drawn_scenes() -> list[Drawn]:
    """Drawing takes minutes, so the scenes are kept in the working directory."""
    kept = Path("scenes.pickle")
    if not kept.exists():
        kept.write_bytes(pickle.dumps([draw.any_scene(seed) for seed in range(SCENES)]))
    scenes = pickle.loads(kept.read_bytes())
    return [(scene, cv2.imdecode(np.frombuffer(scene.jpeg, np.uint8), cv2.IMREAD_COLOR_RGB)) for scene in scenes]


def train(task: Task, steps: int) -> Any:
    torch.manual_seed(0)
    chance = np.random.default_rng(0)
    scenes = drawn_scenes()
    network = build(task.layers)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, total_steps=steps, pct_start=0.1)
    losses = []
    for step in range(1, steps + 1):
        examples = [task.example(chance, scenes[index]) for index in chance.integers(len(scenes), size=BATCH)]
        views, targets = (
            torch.from_numpy(np.stack(part)).float().permute(0, 3, 1, 2) for part in zip(*examples, strict=True)
        )
        with torch.autocast("cpu", torch.bfloat16):
            outputs = network(views)
        loss = task.loss(outputs.float(), targets)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0:
            print(f"step {step}: loss {np.mean(losses[-500:]):.4f}", flush=True)
    return network.eval()


if __name__ == "__main__":
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    Path(sys.argv[3]).write_bytes(weights(train(TASKS[sys.argv[1]], int(sys.argv[2]))))

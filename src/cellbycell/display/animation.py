"""A picture as an animated GIF, with one frame for each value of a control."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from cellbycell.display.captions import paint_caption
from cellbycell.display.controls import State
from cellbycell.display.images import rasterise, rasterise_to_file, reduce_colours, stack
from cellbycell.display.painter import PIXELS_PER_INCH
from cellbycell.display.picture import Picture
from cellbycell.display.sheet import PANEL
from cellbycell.errors import InputError
from cellbycell.language import tr

MOST_FRAMES = 1_000
_SCALE = 1.5  # dots to a pixel of the picture: sharp on a slide, and small enough for a chat
_SHORTEST_FRAME = 0.02  # seconds; browsers slow down anything shorter
_PAUSE_AT_END = 2  # seconds
_NEARLY_FULL = 250  # a level of red, green or blue, out of 255
_COLOURS = 255  # a GIF's 256th marks the pixels that stay as they were in the frame before


class _Frame(NamedTuple):
    drawing: BytesIO  # a PNG file, since a thousand unpacked frames would take gigabytes
    caption: str


def _follow_timeline(picture: Picture, wanted: State) -> Iterator[dict[str, Any]]:
    """The states that Play shows from the beginning, or from where `wanted` says."""
    beginning = picture.rewind(picture.settle_exactly(wanted))
    state: dict[str, Any] | None = picture.settle_exactly({**beginning, **wanted})
    while state:
        yield state
        state = picture.step(state, 1)


def _sweep_control(picture: Picture, name: str, wanted: State) -> Iterator[dict[str, Any]]:
    """A state for each of the control's values, or for each that `wanted` lists."""
    control = picture.find_control(name)
    others = {other: value for other, value in wanted.items() if other != name}
    if name not in wanted:
        opening = picture.settle_exactly(others)
        held = {other: opening[other] for other in others}
        for value in control.values(opening):
            # Not exactly: as this control changes, a held value may leave its control's range.
            yield picture.settle({**held, name: value})
        return
    values = wanted[name]
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise TypeError(tr("{name} changes in the animation, so give a list for it.", name=name))
    for value in values:
        yield picture.settle_exactly({**others, name: value})


def _list_states(picture: Picture, over: str | None, wanted: State) -> list[dict[str, Any]]:
    if over is not None:
        states = _sweep_control(picture, over, wanted)
    elif len(picture.timeline) > 1:
        states = _follow_timeline(picture, wanted)
    elif picture.timeline:
        states = _sweep_control(picture, picture.timeline[0], wanted)
    elif len(picture.controls) == 1:
        states = _sweep_control(picture, picture.controls[0].name, wanted)
    elif picture.controls:
        names = [control.name for control in picture.controls]
        raise TypeError(tr("Say with over= which control changes: one of {all}", all=names))
    else:
        states = iter([picture.settle_exactly(wanted)])
    listed = list(islice(states, MOST_FRAMES + 1))
    if not 1 <= len(listed) <= MOST_FRAMES:
        raise InputError(
            tr("An animation has from 1 to 1,000 frames. List the values that it should show.")
        )
    return listed


def _draw_frame(picture: Picture, state: dict[str, Any]) -> _Frame:
    view = picture.draw_state(state)
    return _Frame(rasterise_to_file(view.figure(), _SCALE * PIXELS_PER_INCH), view.caption)


def _pad(image: Image.Image, width: int, height: int) -> Image.Image:
    """The image at the top of a white one of this size."""
    padded = Image.new("RGB", (width, height), "white")
    padded.paste(image, ((width - image.width) // 2, 0))
    return padded


class _Composer:
    """Puts each drawing over its caption, in an image that is large enough for any of them."""

    def __init__(self, frames: list[_Frame], with_captions: bool) -> None:
        sizes = [Image.open(frame.drawing).size for frame in frames]
        self._width = max(width for width, _ in sizes)
        self._drawing_height = max(height for _, height in sizes)
        self._captions: dict[str, Image.Image] = {}
        if with_captions:
            self._width = max(self._width, round(_SCALE * PANEL))
            for caption in {frame.caption for frame in frames}:
                figure = paint_caption(caption, self._width / _SCALE)
                self._captions[caption] = rasterise(figure, _SCALE * PIXELS_PER_INCH)
        caption_height = max((image.height for image in self._captions.values()), default=0)
        self._height = self._drawing_height + caption_height

    def compose(self, frame: _Frame) -> Image.Image:
        parts = [_pad(Image.open(frame.drawing), self._width, self._drawing_height)]
        if self._captions:
            parts.append(self._captions[frame.caption])
        return _pad(stack(parts), self._width, self._height)


def _choose_palette(images: Iterable[Image.Image]) -> Image.Image:
    """Few colours that serve all the images, even where only one image has a colour."""
    is_used = np.zeros((256, 256, 256), dtype=bool)  # by level of red, green and blue
    for image in images:
        red, green, blue = (np.asarray(band) for band in image.split())
        is_used[red, green, blue] = True
    colours = np.argwhere(is_used).astype(np.uint8)
    one_pixel_of_each = Image.fromarray(colours[np.newaxis])
    return reduce_colours(one_pixel_of_each, _COLOURS)


def _apply_palette(image: Image.Image, palette: Image.Image) -> Image.Image:
    result = image.quantize(palette=palette, dither=Image.Dither.NONE)
    # Pillow matches colours only roughly, and paper that is nearly white shows on a white slide.
    levels = palette.getpalette() or []
    result.putpalette([255 if level >= _NEARLY_FULL else level for level in levels])
    return result


def save_animation(
    picture: Picture, path: Path, over: str | None, wanted: State, with_captions: bool
) -> None:
    """Write the GIF. The file is not touched until every frame has been drawn."""
    if path.suffix.lower() != ".gif":
        raise InputError(
            tr("save writes a .gif file. For one still picture, use figure().savefig(name).")
        )
    frames = [_draw_frame(picture, state) for state in _list_states(picture, over, wanted)]
    composer = _Composer(frames, with_captions)

    # With one palette for all, a frame need hold only what has changed since the last.
    palette = _choose_palette(composer.compose(frame) for frame in frames)
    images = (_apply_palette(composer.compose(frame), palette) for frame in frames)
    seconds = [max(picture.pace, _SHORTEST_FRAME)] * len(frames)
    seconds[-1] = max(seconds[-1], _PAUSE_AT_END)
    file = BytesIO()
    next(images).save(
        file,
        "GIF",
        save_all=True,
        append_images=images,
        duration=[round(1000 * each) for each in seconds],
        loop=0,
    )
    path.write_bytes(file.getvalue())

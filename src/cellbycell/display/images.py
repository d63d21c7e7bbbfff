"""Figures as bitmaps."""

import warnings
from collections.abc import Sequence
from io import BytesIO

from matplotlib.figure import Figure
from matplotlib.transforms import Bbox
from PIL import Image

from cellbycell.display.painter import SHARP_DPI


def _area_with_labels(figure: Figure) -> Bbox | None:
    """A plot's area in inches, widened for a label that no layout can fit. None for a board."""
    if not any(axes.axison for axes in figure.axes):
        return None
    figure.draw_without_rendering()
    area = Bbox.union([figure.bbox_inches, figure.get_tightbbox().padded(0.02)])
    # Text that was placed far outside the plot would make the bitmap huge.
    return Bbox.intersection(area, figure.bbox_inches.expanded(3, 3))


def rasterise_to_file(figure: Figure, dpi: float) -> BytesIO:
    file = BytesIO()
    with warnings.catch_warnings():  # a letter that no font has is drawn as a box
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        figure.savefig(
            file,
            format="png",
            dpi=dpi,
            bbox_inches=_area_with_labels(figure),
            pil_kwargs={"compress_level": 1},
        )
    return file


def rasterise(figure: Figure, dpi: float = SHARP_DPI) -> Image.Image:
    return Image.open(rasterise_to_file(figure, dpi))


def stack(images: Sequence[Image.Image]) -> Image.Image:
    """The images one under another, centred on white."""
    width = max(image.width for image in images)
    height = sum(image.height for image in images)
    whole = Image.new("RGB", (width, height), "white")
    top = 0
    for image in images:
        whole.paste(image, ((width - image.width) // 2, top))
        top += image.height
    return whole


def reduce_colours(image: Image.Image, colours: int = 256) -> Image.Image:
    """The image in few colours, chosen so that even a rare one stays close to what it was."""
    return image.convert("RGB").quantize(colours, Image.Quantize.MAXCOVERAGE)


def encode_png(image: Image.Image) -> bytes:
    """A small file, since a notebook stores many."""
    file = BytesIO()
    reduce_colours(image).save(file, "PNG")
    return file.getvalue()

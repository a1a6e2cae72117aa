"""Compare two screenshots, tolerating a shift of a few pixels."""

from io import BytesIO

from PIL import Image, ImageChops, ImageFilter

_SCALE_FACTOR = 4
_TOLERANCE = 40
"""Per colour channel, out of 255."""
_MAX_CHANGED_PIXELS = 12
"""In pixels of the downscaled image. A caret covers fewer."""


def find_changed_area(first: bytes, second: bytes) -> tuple[int, int, int, int] | None:
    """Return the bounding box of the differences as (left, top, right, bottom), or None if within tolerance."""
    if first == second:
        return None
    first_image, second_image = (
        Image.open(BytesIO(png)).convert("RGB").reduce(_SCALE_FACTOR) for png in (first, second)
    )
    if first_image.size != second_image.size:
        return 0, 0, first_image.width * _SCALE_FACTOR, first_image.height * _SCALE_FACTOR
    distance = ImageChops.lighter(
        _compute_neighborhood_distance(first_image, second_image),
        _compute_neighborhood_distance(second_image, first_image),
    )
    changed = (
        distance.point(lambda level: 255 * (level > _TOLERANCE)).convert("L").point(lambda level: 255 * (level > 0))
    )
    box = changed.getbbox()
    if box is None or changed.histogram()[255] <= _MAX_CHANGED_PIXELS:
        return None
    left, top, right, bottom = (edge * _SCALE_FACTOR for edge in box)
    return left, top, right, bottom


def _compute_neighborhood_distance(image: Image.Image, reference: Image.Image) -> Image.Image:
    """Return each pixel's distance from the colour range of its 3x3 neighbourhood in `reference`."""
    above = ImageChops.subtract(image, reference.filter(ImageFilter.MaxFilter(3)))
    below = ImageChops.subtract(reference.filter(ImageFilter.MinFilter(3)), image)
    return ImageChops.lighter(above, below)

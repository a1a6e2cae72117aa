"""Renders the screenshots of a comparison, and their difference image."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

_NOISE_THRESHOLD = 16
_HIGHLIGHT_COLOUR = (225, 29, 72)
_MIN_SIZE = (420, 170)
_MARGIN = 24


def render_screenshot(
    artifacts: Path, directory: str | None, original: str | None, target: str | None, side: str
) -> bytes | None:
    """Return a PNG for `side` (`original`, `target` or `difference`), cropped to the content of both images."""
    file_names = {"original": original, "target": target}
    images = {
        key: image
        for key, name in file_names.items()
        if directory and name and (image := _open_screenshot(artifacts, directory, name))
    }
    if side not in images and (side != "difference" or len(images) < 2):
        return None
    width, height = (max(sizes) for sizes in zip(*map(_measure_content, images.values()), strict=True))
    cropped = {key: image.crop((0, 0, width, height)) for key, image in images.items()}
    content = BytesIO()
    (cropped[side] if side in cropped else _render_difference(*cropped.values())).save(content, "PNG", compress_level=3)
    return content.getvalue()


def _open_screenshot(artifacts: Path, directory: str, name: str) -> Image.Image | None:
    """Return None unless the path is a PNG file inside `artifacts` after resolving symlinks."""
    with suppress(OSError, ValueError):
        path = (artifacts / directory / name).resolve()
        if path.is_relative_to(artifacts.resolve()):
            with Image.open(path, formats=["PNG"]) as image:
                return image.convert("RGB")
    return None


def _measure_content(image: Image.Image) -> tuple[int, int]:
    """Return the size of `image` without the blank area at the right and bottom."""
    blank = Image.new("RGB", image.size, image.getpixel((image.width - 1, image.height - 1)))
    right, bottom = (ImageChops.difference(image, blank).getbbox() or (0, 0, 0, 0))[2:]
    return min(image.width, max(right + _MARGIN, _MIN_SIZE[0])), min(image.height, max(bottom + _MARGIN, _MIN_SIZE[1]))


def _render_difference(old: Image.Image, new: Image.Image) -> Image.Image:
    """Return `new` faded, with the pixels that differ from `old` in red."""
    red, green, blue = ImageChops.difference(old, new).split()
    changed = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(
        lambda level: 255 * (level > _NOISE_THRESHOLD)
    )
    result = Image.blend(new.convert("L").convert("RGB"), Image.new("RGB", new.size, "white"), 0.6)
    # The blur makes a one-character change visible in a thumbnail.
    result.paste(_HIGHLIGHT_COLOUR, mask=changed.filter(ImageFilter.BoxBlur(10)).point(lambda level: 50 * (level > 0)))
    result.paste(_HIGHLIGHT_COLOUR, mask=changed)
    return result

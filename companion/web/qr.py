"""QR codes: always dark on white, with their quiet zone."""

from io import BytesIO

import qrcode
from qrcode.image.base import BaseImage
from qrcode.image.pure import PyPNGImage
from qrcode.image.svg import SvgPathFillImage

LONGEST_TEXT = 800
"""The longest text for a QR code whose squares can still be scanned from a phone's screen."""

_BLACK_ON_WHITE, _PLAIN = "\033[30;107m", "\033[0m"


def as_svg(text: str) -> bytes:
    return _image(text, SvgPathFillImage)


def as_png(text: str) -> bytes:
    return _image(text, PyPNGImage)


def for_terminal(text: str) -> str:
    """Draw a QR code as text, in fixed colours so that a dark theme does not invert it."""
    code = qrcode.QRCode()
    code.add_data(text)
    rows = code.get_matrix()
    rows.append([False] * len(rows))
    lines = (
        "".join(" ▄▀█"[2 * bool(upper) + bool(lower)] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    )
    return "\n".join(f"  {_BLACK_ON_WHITE}{line}{_PLAIN}" for line in lines)


def _image(text: str, kind: type[BaseImage]) -> bytes:
    file = BytesIO()
    qrcode.make(text, image_factory=kind).save(file)
    return file.getvalue()

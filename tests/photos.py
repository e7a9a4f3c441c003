"""Photos of a printed board, as a phone takes them: from the side, stored turned, and with its place in them."""

import io

from PIL import Image, ImageDraw

SIZE = (2400, 1800)
PLACE = "51 Secret Street"
_FOCUS = 0.6 * 3000
_ORIENTATION, _DESCRIPTION, _TURNED = 0x0112, 0x010E, 6


def printed(places, size=(1000, 750), colours=("#e03030", "#30a040", "#3050e0")):
    """Round squares on white paper. `places` are shares of its width and height."""
    board = Image.new("RGB", size, "white")
    for number, (across, down) in enumerate(places):
        ImageDraw.Draw(board).circle((across * size[0], down * size[1]), 45, colours[number % len(colours)])
    return board


def seen_at(x, y):
    """Where a point of the board, measured from its middle, is in the photo. The camera leans back and to one side."""
    x, y = 0.98 * x - 0.2 * y, 0.2 * x + 0.98 * y
    depth = 1050 - 0.6 * y
    return SIZE[0] / 2 + _FOCUS * x / depth, SIZE[1] / 2 + _FOCUS * 0.8 * y / depth


def corners_of(board):
    """As shares of the photo, clockwise from the top left."""
    signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    seen = [seen_at(across * board.width / 2, down * board.height / 2) for across, down in signs]
    return [(x / SIZE[0], y / SIZE[1]) for x, y in seen]


def slanted(board):
    """The bytes of its JPEG."""
    photo = Image.new("RGB", SIZE, "#6b4a2f")
    pen, step = ImageDraw.Draw(photo), 2
    for y in range(0, board.height, step):
        for x in range(0, board.width, step):
            left, top = seen_at(x - board.width / 2, y - board.height / 2)
            pen.rectangle((left, top, left + 3 * step, top + 3 * step), board.getpixel((x, y)))
    hidden, file = Image.Exif(), io.BytesIO()
    hidden[_ORIENTATION], hidden[_DESCRIPTION] = _TURNED, PLACE
    photo.transpose(Image.Transpose.ROTATE_90).save(file, "JPEG", exif=hidden, comment=PLACE)
    return file.getvalue()

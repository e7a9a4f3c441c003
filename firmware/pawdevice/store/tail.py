"""
The file now/tail, which says how the game in play stands. Each line is sealed with its checksum.

    2 GAME LOG-SIZE LOG-CRC TAGS PAGE RESULT COUNT CHAIN DIE ...
    POSITION ENTRY

The first line begins with the format. TAGS and PAGE are offsets in the game's log. COUNT and CHAIN are the number
and the checksum of all the game's actions, which prove that no line is missing. The dice are those that undo took
back. Then each action since that page has a line, numbered from 0. With no game in play, the file is `1 0`.

Format 1 has no COUNT, CHAIN or POSITION. It is still read, and the next save replaces it.
"""

from pawdevice.wire import seal

TAIL = "now/tail"
FORMAT = "2"
FIRST_FORMAT = "1"
EMPTY_TAIL = seal(FIRST_FORMAT, 0)

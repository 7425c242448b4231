"""partypoker and its skins, such as PMU and bwin: the client's layout, and that of downloaded and e-mailed hands."""

from parsers.formats import TextFormat
from parsers.rooms.partypoker import hands

FORMATS = (
    TextFormat("partypoker", "partypoker", (hands.START,), r" wins |\*\* Summary \*\*", hands.parse, signs=("***** ",)),
)

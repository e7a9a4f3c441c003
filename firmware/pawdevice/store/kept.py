"""Tags that only a host can give, such as those of a user's file. The board keeps them, to offer them again."""

from pawdevice.wire import read_tags, seal, tag_words, unseal
from pawrules.options import FromFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.store.files import Files
    from pawrules import Manifest

FORMAT = "1"


def remember(files: "Files", manifest: "Manifest", tags: dict[str, str]) -> None:
    from_files = [tag for option in manifest.options if isinstance(option, FromFile) for tag in option.tags]
    kept = {name: tags[name] for name in from_files if name in tags}
    if kept and kept != remembered(files, manifest.id):
        try:
            files.write("kept/" + manifest.id, seal(FORMAT, *tag_words(kept)))
        except OSError:
            pass  # the journal says that nothing is being saved


def remembered(files: "Files", game: str) -> dict[str, str]:
    return read_tags((unseal(files.read("kept/" + game)) or [])[1:])

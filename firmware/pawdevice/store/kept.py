"""What only a host can give: the tags of a user's file, and players' names. The board keeps them to offer again."""

from pawdevice.wire import read_tags, seal, tag_words, unseal
from pawrules.options import FromFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pawdevice.store.files import Files
    from pawrules import Manifest

FORMAT = "1"
_PEOPLE = "_people"  # no game has such an id
_MOST_PEOPLE = 8


def remember(files: "Files", manifest: "Manifest", tags: dict[str, str]) -> None:
    from_files = [tag for option in manifest.options if isinstance(option, FromFile) for tag in option.tags]
    _keep(files, manifest.id, {name: tags[name] for name in from_files if name in tags})
    names = [tags[name] for name in sorted(tags) if name[:-1] == "Name" and f"Computer{name[-1]}" not in tags]
    known = people(files)
    if "Elsewhere" not in tags and not all(name in known for name in names):
        names += [name for name in known if name not in names]
        _keep(files, _PEOPLE, {f"Name{at}": name for at, name in enumerate(names[:_MOST_PEOPLE])})


def _keep(files: "Files", name: str, kept: dict[str, str]) -> None:
    if kept and kept != remembered(files, name):
        try:
            files.write("kept/" + name, seal(FORMAT, *tag_words(kept)))
        except OSError:
            pass  # the journal says that nothing is being saved


def remembered(files: "Files", game: str) -> dict[str, str]:
    return read_tags((unseal(files.read("kept/" + game)) or [])[1:])


def people(files: "Files") -> list[str]:
    """The last few who have played."""
    return [name for _, name in sorted(remembered(files, _PEOPLE).items())]

"""The page that someone gets for a link that does not open, in the language that their browser asks for."""

from html import escape

from babel import negotiate_locale

from pawboard.languages import ENGLISH, Language, say, speaking
from pawrules.words import msg

_TITLE = msg("That link does not open")
_PARAGRAPHS = (
    msg("It may have been cut short on its way, or the table may have withdrawn it."),
    msg("Ask whoever runs the game to send yours again. They find it under More, Invite."),
)


def refusal_page(languages: dict[str, Language], accept_language: str) -> str:
    wanted = [choice.partition(";")[0].strip() for choice in accept_language.split(",")]
    code = negotiate_locale(wanted, list(languages), sep="-", aliases={}) or ""
    language = languages.get(code.lower(), ENGLISH)
    with speaking(language):
        title, paragraphs = escape(say(_TITLE)), "".join(f"<p>{escape(say(words))}</p>" for words in _PARAGRAPHS)
    return (
        f'<!doctype html><html lang="{language.code}"><meta name="viewport" content="width=device-width">'
        f"<title>Pawboard</title><main><h1>{title}</h1>{paragraphs}</main></html>"
    )

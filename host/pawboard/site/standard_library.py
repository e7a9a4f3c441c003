"""Python's standard library, without the parts that a game in a browser's worker has no use for."""

from pawboard.archives import unzipped, zipped

_FOR_A_TERMINAL = ("_pyrepl", "cmd", "getpass", "optparse", "pty", "pydoc", "rlcompleter")
_FOR_A_PROGRAMMER = (
    *("bdb", "cProfile", "compileall", "doctest", "modulefinder", "pdb", "pickletools", "profile", "pstats"),
    *("pyclbr", "tabnanny", "timeit", "trace", "unittest", "zipapp"),
)
_FOR_A_NETWORK = ("ftplib", "imaplib", "mailbox", "poplib", "smtplib", "socketserver", "wsgiref", "xmlrpc")
_FOR_OTHER_SYSTEMS = ("_aix_support", "_android_support", "_ios_support", "_osx_support", "multiprocessing")
LEFT_OUT = frozenset((*_FOR_A_TERMINAL, *_FOR_A_PROGRAMMER, *_FOR_A_NETWORK, *_FOR_OTHER_SYSTEMS))

# Of the encodings, these stay: Unicode's, the one of zip files' names, and Windows' Western one, for old records.
_ENCODINGS = ("__init__", "aliases", "ascii", "latin_1", "idna", "punycode", "cp437", "cp1252")


def _is_kept(path: str) -> bool:
    package, _, module = path.removesuffix(".py").partition("/")
    if package == "encodings":
        return module in _ENCODINGS or module.startswith("utf") or module.endswith("unicode_escape")
    return package not in LEFT_OUT


def trimmed(whole: bytes) -> bytes:
    """Both are zip files."""
    return zipped({path: data for path, data in unzipped(whole).items() if _is_kept(path)})

"""What the system and the libraries say when they fail. It is in English, whatever the user's language."""

import errno

from campaign import diagnostics
from campaign.language.i18n import N_, _, language

_OF_THE_SYSTEM = {
    errno.ENOENT: N_("No such file or directory"),
    errno.ENOTDIR: N_("Not a directory"),
    errno.EISDIR: N_("Is a directory"),
    errno.EACCES: N_("Permission denied"),
    errno.EPERM: N_("Operation not permitted"),
    errno.EROFS: N_("Read-only file system"),
    errno.ENOSPC: N_("No space left on device"),
    errno.EBADF: N_("The stream is closed"),
    errno.ENAMETOOLONG: N_("File name too long"),
    errno.EFBIG: N_("File too large"),
    errno.EIO: N_("Input/output error"),
    errno.EADDRINUSE: N_("Address already in use"),
    errno.EADDRNOTAVAIL: N_("Cannot assign requested address"),
}
_OF_A_LEDGER = (
    *(N_("database disk image is malformed"), N_("disk I/O error"), N_("unable to open database file")),
    *(N_("the file is cut short"), N_("no header"), N_("the latest entry has no hash")),
)


def os_reason(error: OSError) -> str:
    if known := _OF_THE_SYSTEM.get(error.errno or 0):
        return _(known)
    code = errno.errorcode.get(error.errno or 0, type(error).__name__)
    return reason(error.strerror or str(error), _("system error {code}").format(code=code))


def reason(english: str, otherwise: str) -> str:
    """A library's words, where the user can read them. `-v` shows those that were replaced."""
    if language() == "en" or english in (*_OF_A_LEDGER, *_OF_THE_SYSTEM.values()):
        return _(english)
    diagnostics.note("untranslated", reason=english)
    return otherwise

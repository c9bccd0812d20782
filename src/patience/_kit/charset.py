"""Which characters the terminal can show."""

import locale
import os
import sys


def shows_unicode() -> bool:
    """By the locale. A stream's encoding cannot tell: under LANG=C, Python writes UTF-8."""
    if sys.platform == "win32":
        return True
    # Python answers LANG=C by setting LC_CTYPE to a UTF-8 locale, but the terminal is unchanged.
    coerced = sys.flags.utf8_mode and os.environ.get("LC_CTYPE") in {"C.UTF-8", "C.utf8", "UTF-8"}
    if coerced and os.environ.get("LANG") in {"C", "POSIX"}:
        return False
    return locale.getencoding().upper().replace("-", "") == "UTF8"

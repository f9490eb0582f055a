"""How a command that writes a file ends."""

import sys
from collections.abc import Callable

from common.decoding import BadFileError
from common.language import Language
from nonogram.view.files.refusals import CANCELLED, explain_with_path

DONE, REFUSED, INTERRUPTED = 0, 1, 130


def status_of(work: Callable[[], int], language: Language) -> int:
    try:
        return work()
    except BadFileError as error:
        print(explain_with_path(error, language), file=sys.stderr)
        return REFUSED
    except KeyboardInterrupt:
        print(f"\n{CANCELLED(language)}", file=sys.stderr)
        return INTERRUPTED

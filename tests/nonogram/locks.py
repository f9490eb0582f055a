from contextlib import ExitStack, contextmanager

from common.model.scores import Score
from common.storage import RecordFile


@contextmanager
def locked(*names):
    """Hold these stored files as another program does in the middle of a save."""
    with ExitStack() as stack:
        for name in names:
            file = RecordFile(name, Score, print)
            file.path.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(file._locked())
        yield

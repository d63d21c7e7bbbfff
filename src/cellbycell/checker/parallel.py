"""Work on several items at once, and still get the results in the items' order."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent import futures
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def map_in_order(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    workers: int,
    must_wait: Callable[[], bool],
) -> Generator[Result, None, None]:
    """Like `map`, but in threads.

    Unlike `Executor.map`, it takes an item only when a worker is free for it. So the items may
    depend on earlier results, and few results are in memory at once. While `must_wait` returns
    true, it takes no item until all the earlier ones are done.
    """
    if workers == 1:  # as in the web page, which has no threads
        yield from map(work, items)
        return
    pool = futures.ThreadPoolExecutor(workers)
    pending: deque[futures.Future[Result]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            while pending and (len(pending) == workers or must_wait()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        # A run still under way may be endless. It ends when its program is closed.
        pool.shutdown(wait=False, cancel_futures=True)

"""multiprocessing: four forks read the same 150 MiB."""

import multiprocessing
import time

DATA = b"x" * (150 << 20)


def count(part: int) -> int:
    with open("ran/pool", "a") as ran:
        print(part, file=ran)
    time.sleep(6)
    return DATA.count(b"x") >> 20


with multiprocessing.get_context("fork").Pool(4) as pool:
    print(sum(pool.map(count, range(4), 1)))

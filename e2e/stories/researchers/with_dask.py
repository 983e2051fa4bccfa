"""dask-jobqueue: a scheduler on the login pod, and its worker in a job."""

import time

from dask.distributed import Client
from dask_jobqueue import SLURMCluster


def square(number: int) -> int:
    with open("ran/dask", "a") as ran:
        print(number, file=ran)
    time.sleep(0.5)
    return number * number


if __name__ == "__main__":
    with SLURMCluster(n_workers=1, cores=1, memory="500MB") as cluster, Client(cluster) as client:
        print(sum(client.gather(client.map(square, range(10)))))

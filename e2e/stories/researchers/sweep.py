"""submitit: an array, and a job that saves its work and is requeued."""

import os
import signal
import time

import submitit


def note(task: str) -> None:
    with open("ran/submitit", "a") as ran:
        print(task, file=ran)


def square(number: int) -> int:
    note(f"square {number}")
    time.sleep(2)
    return number * number


class Counter(submitit.helpers.Checkpointable):
    def __init__(self) -> None:
        self.done: list[int] = []

    def __call__(self) -> int:
        for number in range(len(self.done), 10):
            note(f"count {number}")
            self.done.append(number)
            if number == 4:
                # What Slurm sends before a preemption.
                os.kill(os.getpid(), signal.SIGUSR2)
                time.sleep(100)
        return sum(self.done)


executor = submitit.AutoExecutor(folder="submitit")
executor.update_parameters(timeout_min=10, slurm_mem="200M")
squares = executor.map_array(square, range(4))
count = executor.submit(Counter())
print([job.result() for job in squares], count.result())

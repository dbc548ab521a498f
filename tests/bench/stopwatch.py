"""Times named steps on small and large inputs, and prints them side by side."""

import resource
import time
from collections import defaultdict
from contextlib import contextmanager
from statistics import median


class Stopwatch:
    def __init__(self, title, clock):
        self.title, self.clock = title, clock
        self.times = defaultdict(list)

    @contextmanager
    def __call__(self, name):
        began = self.clock()
        yield
        self.times[name].append(1000 * (self.clock() - began))


def cpu_with_children():
    """Returns the CPU time of this process and of those that it has waited for."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def cpu_clock_of(pid):
    """Returns a clock of another process's CPU time, on Linux. psutil counts only in steps of 10 ms."""
    return lambda: time.clock_gettime(~pid << 3 | 2)


def print_table(*watches):
    print("\n| Median (worst), ms |", *(f"{each.title} |" for each in watches))
    for name in sorted({name for each in watches for name in each.times if name}):
        times = (each.times[name] for each in watches)
        print(f"| {name} |", *(f"{median(each):.1f} ({max(each):.0f}) |" if each else "|" for each in times))

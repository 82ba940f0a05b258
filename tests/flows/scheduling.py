"""A scheduler that does nothing until a test says so."""

from dataclasses import dataclass


@dataclass
class Job:
    """Call `deliver` to have it happen: late, twice, or although it was cancelled."""

    deliver: object
    seconds: float | None = None  # None for background work
    cancelled: bool = False

    def cancel(self):
        self.cancelled = True


class ManualScheduler:
    def __init__(self):
        self.jobs = []

    def later(self, seconds, handler):
        self.jobs.append(Job(handler, seconds))
        return self.jobs[-1].cancel

    def background(self, work, done):
        self.jobs.append(Job(lambda: done(work())))
        return self.jobs[-1].cancel

    def take(self):
        """The waiting jobs, cancelled ones too, which are now the test's to deliver."""
        jobs, self.jobs = self.jobs, []
        return jobs

    def settle(self):
        """Deliver in order whatever is still wanted, until nothing waits."""
        while self.jobs:
            if not (job := self.jobs.pop(0)).cancelled:
                job.deliver()

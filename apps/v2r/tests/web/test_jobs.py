import threading

import pytest

from v2r.core.errors import UserError
from v2r.web.jobs import open_job_runner
from v2r.workflow.store.records import Stopped


def test_a_project_has_one_job_and_exit_stops_it_and_waits():
    ended = threading.Event()

    def wait_for_stop(stop):
        assert stop.wait(60)
        ended.set()
        raise Stopped

    with open_job_runner() as jobs:
        jobs.start_job("shop", wait_for_stop)
        assert jobs.is_running("shop") and not jobs.is_running("blog")
        with pytest.raises(UserError, match="shop is running"):
            jobs.start_job("shop", wait_for_stop)
    assert (ended.is_set(), jobs.is_running("shop"), jobs.get_error("shop")) == (True, False, None)


@pytest.mark.parametrize(
    ("error", "cause"), [(UserError("No target."), "No target."), (KeyError(1), "The run failed: KeyError(1)")]
)
def test_a_failed_job_keeps_its_error_and_does_not_affect_other_jobs(error, cause):
    def raise_error(stop):
        raise error

    with open_job_runner() as jobs:
        jobs.start_job("shop", raise_error)
        jobs.start_job("blog", lambda stop: stop.wait(60))
    assert (jobs.get_error("shop").cause, jobs.get_error("blog")) == (cause, None)

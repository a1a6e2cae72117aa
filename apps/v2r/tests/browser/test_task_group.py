import anyio
import pytest

from v2r.browser.driver.task_group import open_task_group
from v2r.core.errors import UserError


@pytest.mark.anyio
async def test_the_first_error_cancels_the_other_tasks_and_propagates_unwrapped():
    async def raise_error():
        await anyio.sleep(0)
        raise UserError("The cause.")

    async def wait_for(handle):
        await handle

    with pytest.raises(UserError, match="The cause"):
        async with open_task_group() as tasks:
            tasks.create_task(wait_for(tasks.create_task(raise_error())))
            sleeper = tasks.create_task(anyio.sleep_forever())
    assert sleeper.status is anyio.TaskHandle.Status.CANCELLED

"""A round of five seats beside a round of one, against a scripted endpoint with 200 ms of latency a call.

Usage: exploration_round.py
"""

import json
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import Literal

import anyio
import yaml

from model_router.testing import Request, ScriptedEndpoint
from v2r.agent.conversations import ConversationService
from v2r.agent.exploration.diverge import run_divergence_round
from v2r.agent.exploration.record import Exploration
from v2r.agent.exploration.state import SEAT_COUNT, ExplorationState
from v2r.agent.session import SessionStore
from v2r.agent.turn import Turn
from v2r.config.home import Home

LATENCY = 0.2
REPEATS = 9


def answer_as_seat(request: Request) -> str:
    _, _, rest = request.messages[0].text.partition("Packet token: ")
    cards = [line.split()[1] for line in rest.splitlines() if line.startswith("## ")]
    return json.dumps({"token": rest.split()[0], "ideas": cards})


async def measure_rounds(api: Literal["anthropic", "openai"], root: Path) -> dict[int, float]:
    times: dict[int, list[float]] = {1: [], SEAT_COUNT: []}
    with ScriptedEndpoint(answer_as_seat, LATENCY) as endpoint:
        profile = endpoint.create_profile(api).model_dump(exclude_defaults=True)
        (root / "models.yaml").write_text(yaml.safe_dump({"profiles": {"p": profile}, "kinds": {"default": "p"}}))
        service = ConversationService(Home(root))
        session = service.create_session(workspace=root)
        directory = SessionStore(service.directory / session.id)
        turn = Turn(service.home, directory, session, True, [])
        with directory.run.open() as flow:
            async with turn.gateway:
                for number, seats in enumerate([1, SEAT_COUNT] * (REPEATS + 1)):
                    explorer = ExplorationState(
                        turn, session.settings, Exploration(number=number, question="?", baseline="")
                    )
                    started = time.perf_counter()
                    await run_divergence_round(explorer, flow.at(str(number)), "", seats)
                    times[seats].append(time.perf_counter() - started)
                    assert len(explorer.board.items) == 3 * seats
    # The first duration of each includes imports and connection set-up.
    return {seats: median(durations[1:]) * 1000 for seats, durations in times.items()}


def main() -> None:
    print("dialect    one seat ms  five seats ms  ratio (target: under 2)")
    for api in ("anthropic", "openai"):
        with tempfile.TemporaryDirectory() as directory:
            result = anyio.run(measure_rounds, api, Path(directory))
        print(f"{api:<10} {result[1]:>11.0f} {result[SEAT_COUNT]:>14.0f} {result[SEAT_COUNT] / result[1]:>6.2f}")


if __name__ == "__main__":
    main()

"""cc-driver: a hot turn against a cold one, and frames per second against claude-agent-sdk.

Turns run the pinned Claude Code against a scripted endpoint that answers at once. Frames come from a stand-in program,
because the real one is slower than either reader. cc-driver also writes each frame to its trail; the SDK does not.
"""

import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import anyio
from claude_agent_sdk import ClaudeAgentOptions, ClaudeSDKClient

from cc_driver import Options, Pool, install_pinned
from cc_driver.testing import ScriptedEndpoint

ROUNDS = 7
LOADS = [(5_000, 200), (50_000, 200), (5_000, 5_000), (100, 500_000)]


async def measure_time(work):
    wall, cpu = time.perf_counter(), time.process_time()
    result = await work
    return time.perf_counter() - wall, time.process_time() - cpu, result


async def measure_turns(directory):
    cold, hot = [], []
    with ScriptedEndpoint(lambda request: "done") as endpoint:
        for number in range(ROUNDS):
            async with Pool(install_pinned(), directory / "turns") as pool:
                for times in (cold, hot, hot, hot):
                    times.append((await measure_time(pool.ask(str(number), "hello", endpoint.options(directory))))[0])
    slow, fast = median(cold), median(hot)
    print(f"cold turn {slow * 1000:.0f} ms, hot turn {fast * 1000:.1f} ms: {slow / fast:.1f} times faster\n")


async def measure_frames(directory):
    program = directory / "frame-source"
    program.write_text(f"#!{sys.executable}\n" + (Path(__file__).parent / "support/frame_source.py").read_text("utf-8"))
    program.chmod(0o755)
    sdk_options = ClaudeAgentOptions(cli_path=program, cwd=directory, max_buffer_size=2**24)

    async def read_with_driver(prompt):
        count = 0

        def count_frame(frame):
            nonlocal count
            count += 1

        await pool.ask("frames", prompt, Options(cwd=directory, model="none"), on_frame=count_frame)
        return count

    async def read_with_sdk(prompt):
        await client.query(prompt)
        return sum([1 async for _ in client.receive_response()])

    print(f"{'frames':>7} {'characters':>10} {'cc-driver/s':>12} {'SDK/s':>9} {'by clock':>9} {'by CPU':>7}")
    async with Pool(program, directory / "frames") as pool, ClaudeSDKClient(sdk_options) as client:
        await read_with_driver("1 1")
        for count, size in LOADS:
            runs = []
            for _ in range(ROUNDS):
                runs.append([await measure_time(read(f"{count} {size}")) for read in (read_with_driver, read_with_sdk)])
                # Otherwise the trail would grow to most of a gigabyte.
                (pool.get_directory("frames") / "trail.jsonl").write_bytes(b"")
            assert {seen for pair in runs for _, _, seen in pair} == {count + 2}
            ours, theirs = ([median(run[side][i] for run in runs) for i in (0, 1)] for side in (0, 1))
            ratios = f"{theirs[0] / ours[0]:>8.1f}x {theirs[1] / ours[1]:>6.1f}x"
            print(f"{count:>7,} {size:>10,} {count / ours[0]:>12,.0f} {count / theirs[0]:>9,.0f} {ratios}")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        anyio.run(measure_turns, Path(scratch))
        anyio.run(measure_frames, Path(scratch))

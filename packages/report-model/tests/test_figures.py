import threading
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from report_model import Change, Obstacle, Tally, Unit, read_records, roll_up, timeline

timestamps = st.integers(0, 30)
changes = st.lists(st.builds(Change, timestamps, st.sampled_from("abcd"), st.sampled_from(["new", "good", "bad"])))


def test_units_add_up():
    late, lost = Obstacle(code="late"), Obstacle(code="lost", subject="key")
    summary = roll_up(
        [
            Unit(id="a", state="replaced", tokens=1000),
            Unit(id="a", state="good", done=True, verdicts={"x": True}, coverage=100, work={"me": 3}, cost=0.1),
            Unit(id="b", state="bad", stage="two", verdicts={"x": False, "z": True}, obstacles=[lost, lost, late]),
            Unit(id="c", state="bad", coverage=50, work={"me": 3, "you": 2}, tokens=7, cost=0.2, obstacles=[lost]),
        ],
        checks=["y", "x"],
    )
    assert (summary.total, summary.done, summary.stages) == (3, 1, {"two": 1})
    assert list(summary.states.items()) == [("bad", 2), ("good", 1)]
    assert list(summary.checks) == ["y", "x", "z"]
    assert summary.checks["x"] == Tally(passed=1, failed=1, undecided=1)
    assert (summary.coverage, summary.share("me"), summary.tokens, round(summary.cost, 9)) == (75, 0.75, 7, 0.3)
    assert [(blocker.obstacle, blocker.units) for blocker in summary.blockers] == [(lost, ["b", "c"]), (late, ["b"])]


def test_no_units_give_no_share_and_no_coverage():
    summary = roll_up([])
    assert (summary.total, summary.coverage, summary.share("me"), summary.seconds) == (0, None, None, 0)


@given(st.lists(st.tuples(timestamps, timestamps)))
def test_time_counts_each_busy_second_once(spans):
    units = [Unit(id=str(index), state="", started=start, ended=end) for index, (start, end) in enumerate(spans)]
    assert roll_up(units).seconds == len({second for start, end in spans for second in range(start, end)})


@given(changes, st.integers(1, 12))
def test_every_point_of_a_timeline_is_exact_and_the_last_is_the_present(changes, limit):
    points = timeline(changes, limit)
    assert len(points) <= limit
    assert [point.time for point in points[-1:]] == sorted(change.time for change in changes)[-1:]
    for point in points:
        so_far = sorted((change for change in changes if change.time <= point.time), key=lambda change: change.time)
        assert point.states == Counter({change.unit: change.state for change in so_far}.values())


def test_a_damaged_record_is_reported_and_the_rest_are_read(tmp_path):
    (tmp_path / "good.json").write_text('{"id": "好", "state": "new"}', "utf-8-sig")
    (tmp_path / "torn.json").write_text('{"id": "a", "sta')
    (tmp_path / "wrong.json").write_text('{"id": "a", "state": "new", "tokens": -1}')
    (tmp_path / "folder.json").mkdir()
    units, damaged = read_records([*tmp_path.iterdir(), tmp_path / "gone.json"], Unit)
    assert [unit.id for unit in units] == ["好"]
    assert [damage.path.stem for damage in damaged] == ["folder", "torn", "wrong"]
    assert "wrong.json is damaged and was passed over: tokens" in str(damaged[2])


def test_records_that_are_being_replaced_are_always_read_whole(tmp_path):
    def write_unit(tokens):
        (tmp_path / "draft").write_text(Unit(id="a", state="new", tokens=tokens).model_dump_json())
        (tmp_path / "draft").replace(tmp_path / "a.json")

    write_unit(0)
    writer = threading.Thread(target=lambda: [write_unit(tokens) for tokens in range(300)])
    writer.start()
    seen = []
    while writer.is_alive() or not seen:
        [unit], damaged = read_records(tmp_path.glob("*.json"), Unit)
        seen.append(unit.tokens)
        assert not damaged
    assert seen == sorted(seen)

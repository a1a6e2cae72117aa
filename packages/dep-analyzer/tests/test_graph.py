import pytest
from hypothesis import given
from hypothesis import strategies as st

from dep_analyzer import Analyzer, Edge, Graph, Reference, Unreadable

NAMES = list("abcdefg")
pairs = st.lists(st.tuples(st.sampled_from(NAMES), st.sampled_from(NAMES)), max_size=14)


def create_graph(links):
    return Graph([Edge(*link) for link in links], NAMES)


def compute_distances(links):
    distances = {(name, name): 0 for name in NAMES}
    for _ in NAMES:
        for (start, middle), length in list(distances.items()):
            for source, target in links:
                if source == middle:
                    distances[start, target] = min(distances.get((start, target), 99), length + 1)
    return distances


@given(pairs)
def test_closure_dependents_and_chains_agree_with_brute_force(links):
    graph, distances = create_graph(links), compute_distances(links)
    for start in NAMES:
        assert graph.closure(start) == {goal for goal in NAMES if (start, goal) in distances}
        assert graph.dependents(start) == {other for other in NAMES if (other, start) in distances} - {start}
        for goal in NAMES:
            chain = graph.why(start, goal)
            assert (None if chain is None else len(chain)) == distances.get((start, goal))
            if chain:
                assert [start, *(edge.target for edge in chain)] == [*(edge.source for edge in chain), goal]


@given(pairs)
def test_order_puts_dependencies_first_except_inside_a_cycle(links):
    graph, distances = create_graph(links), compute_distances(links)
    order = graph.order()
    assert sorted(order) == NAMES
    assert all(
        order.index(target) < order.index(source) for source, target in links if (target, source) not in distances
    )
    groups = {tuple(b for b in NAMES if (a, b) in distances and (b, a) in distances) for a in NAMES}
    assert graph.cycles() == sorted(list(g) for g in groups if len(g) > 1 or (g[0], g[0]) in links)
    assert create_graph(links[::-1]).order() == order


def test_a_very_long_chain_needs_no_recursion():
    graph = Graph(Edge(f"f{n}", f"f{n + 1}") for n in range(20_000))
    assert graph.order()[0] == "f20000"
    assert len(graph.why("f0", "f20000")) == 20_000


def test_edges_can_be_left_out():
    graph = Graph([Edge("a", "b"), Edge("b", "c", "lazy")])
    assert graph.without(lambda edge: edge.kind == "lazy").closure("a") == {"a", "b"}


def test_an_unknown_path_is_named():
    with pytest.raises(KeyError, match="typo is not in the graph"):
        create_graph([]).closure(["typo"])


class TableAdapter:
    def __init__(self, files):
        self.files = files

    def references(self, path):
        if self.files[path] is None:
            raise Unreadable("torn")
        return [Reference(name) for name in self.files[path]]

    def resolve(self, path, reference):
        return [reference.specifier] if "." in reference.specifier else None


def test_one_unreadable_file_does_not_stop_the_rest():
    analyzer = Analyzer()
    analyzer.register(TableAdapter({"a.x": ["bad.x", "b.gen.x", "missing"], "bad.x": None}), [".x"])
    analyzer.register(TableAdapter({"b.gen.x": ["logo.png"]}), [".gen.x"])
    graph = analyzer.analyze(["a.x"])
    assert graph.files == {"a.x", "bad.x", "b.gen.x", "logo.png"}
    assert graph.failures == {"bad.x": "torn"}
    assert graph.unresolved == (Edge("a.x", "missing"),)


def test_an_extension_has_one_adapter():
    analyzer = Analyzer()
    analyzer.register(TableAdapter({}), [".x"])
    with pytest.raises(ValueError, match="already"):
        analyzer.register(TableAdapter({}), [".x"])

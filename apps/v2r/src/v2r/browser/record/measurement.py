"""Convert the probe hits of a page's walks to coverage by file."""

from collections import defaultdict
from collections.abc import Sequence

from flow_core import hash_value
from v2r.browser.explore.page_analysis import PageAnalysis, list_related_pages
from v2r.browser.explore.route_urls import create_url_pattern, get_url_template, matches_any_pattern
from v2r.browser.explore.walk import Walk
from v2r.browser.original.build import digest_files
from v2r.browser.original.used_code import get_code_index
from v2r.browser.record.running_original import RecordingProject
from v2r.browser.recording import FileCoverage, MissedProbe, iterate_full_frames

_MAX_STORED_ROUTES = 20


def collect_hits(project: RecordingProject, analysis: PageAnalysis, walks: Sequence[Walk]) -> set[int]:
    """Return the hits of the retained steps, without those of other pages, whose content is not compared."""
    index, probes = get_code_index(project.app, project.units), analysis.probes.probes
    hits: set[int] = set()
    for walk in walks:
        for outcome, frame in zip(walk.outcomes, iterate_full_frames(walk.scenario.steps), strict=False):
            url = str(frame["url"][0] or "") if outcome.away else None
            destinations = [
                index.find_used_code([page.file, *page.layouts, *index.shell_components])
                for page in (project.pages if url is not None else ())
                if matches_any_pattern([create_url_pattern(get_url_template(project.app, page))], url or "")
            ]
            hits.update(
                hit
                for hit in outcome.hits
                if probes[hit].file == analysis.page.file
                or not any(used.contains_probe(probes[hit]) for used in destinations)
            )
    return hits


def measure_coverage(project: RecordingProject, analysis: PageAnalysis, hits: set[int]) -> list[FileCoverage]:
    index, probes = get_code_index(project.app, project.units), analysis.probes.probes
    counted = analysis.counted_probes | _find_indirectly_used(project, analysis, hits)
    indexes_by_file: dict[str, list[int]] = defaultdict(list)
    for probe_index, probe in enumerate(probes):
        indexes_by_file[probe.file].append(probe_index)
    imported_files = project.units.closures[analysis.page.route] | project.units.shell
    others = {page.route: index.find_used_code([page.file]) for page in project.pages if page != analysis.page}
    return [
        FileCoverage(
            file=file,
            digest=hash_value(
                (digest_files(project.app.root, [file]), [probes[probe_index].how for probe_index in probe_indexes])
            ),
            is_shared=file not in analysis.exclusive_files,
            probe_count=len(counted.intersection(probe_indexes)),
            reached=[position for position, probe_index in enumerate(probe_indexes) if probe_index in hits],
            missed=[
                MissedProbe(
                    index=position,
                    routes=[route for route, used in others.items() if used.contains_probe(probes[probe_index])][
                        :_MAX_STORED_ROUTES
                    ],
                    **probes[probe_index].model_dump(include={"line", "kind", "how"}),
                )
                for position, probe_index in enumerate(probe_indexes)
                if probe_index in counted and probe_index not in hits
            ],
        )
        for file, probe_indexes in sorted(indexes_by_file.items())
        # Hits in the layout or the shell do not count for this page, but may cover that file for another page.
        if not counted.isdisjoint(probe_indexes) or (file in imported_files and not hits.isdisjoint(probe_indexes))
    ]


def _find_indirectly_used(project: RecordingProject, analysis: PageAnalysis, hits: set[int]) -> set[int]:
    """Return the probes of definitions that ran without a static reference, such as a library's callbacks."""
    page, units, probes = analysis.page, project.units, analysis.probes.probes
    index = get_code_index(project.app, units)
    imported = {file for file in units.graph.closure([page.file]) - units.shell if index.is_chargeable(file)}
    related_files = {*page.layouts, *(member.file for member in list_related_pages(page, project.pages))} - {page.file}
    related_code = index.find_used_code(related_files)
    executed = [probes[hit] for hit in hits - analysis.counted_probes if probes[hit].kind != "guide"]
    executed = [probe for probe in executed if probe.file in imported and not related_code.contains_probe(probe)]
    if not executed:
        return set()
    components = {page.file, *(probe.file for probe in executed if probe.file.endswith((".vue", ".html")))}
    used = index.find_used_code(components, {(probe.file, probe.definition) for probe in executed})
    return {
        probe_index for probe_index, probe in enumerate(probes) if probe.kind != "guide" and used.contains_probe(probe)
    }

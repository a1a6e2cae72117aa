"""Runs stage S0 without the later stages."""

from collections.abc import Sequence

import anyio

from flow_core import Listener
from v2r.service.error_mapping import convert_errors
from v2r.workflow.stages import survey
from v2r.workflow.store.project import Project
from v2r.workflow.store.records import Survey


@convert_errors()
def run_survey(project: Project, listeners: Sequence[Listener] = ()) -> Survey:
    """Save the profile, survey the source and write the tickets. No model or browser is used."""
    source = survey.read_source_app(project)
    project.save_profile()
    with project.run.open(listeners) as flow:
        return anyio.run(survey.run_survey, flow, project, source, None).report

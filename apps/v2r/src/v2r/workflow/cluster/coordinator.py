"""Submits pages to Dask in small batches, and unpacks their results and output directories."""

# Dask's client has no type annotations.
# mypy: allow-untyped-calls

import math
import pickle
import socket
from importlib.metadata import version
from pathlib import Path

from dask.delayed import delayed
from distributed import Client, KilledWorker, Security, as_completed
from distributed.comm.addressing import get_address_host_port

from v2r.config.profile import ClusterTls
from v2r.core.errors import UserError
from v2r.workflow.cluster.archives import pack_directory, unpack_archive
from v2r.workflow.cluster.interface import Directories, Job, ResultCallback
from v2r.workflow.cluster.remote import run_batch

CONNECT_TIMEOUT_SECONDS = 20
MAX_BATCH_SIZE = 4
"""A batch shares one browser start. When a worker dies, its whole batch is repeated."""


class ClusterExecutor:
    def __init__(self, address: str, tls: ClusterTls | None) -> None:
        if address.startswith("tls://") != (tls is not None):
            raise UserError(
                f"{address} and the profile disagree about TLS.",
                "A tls:// address needs `cluster_tls` in the profile, with ca_file, cert and key; any other has none.",
            )
        security = tls and Security(
            tls_ca_file=str(tls.ca_file),
            tls_client_cert=str(tls.cert),
            tls_client_key=tls.key and str(tls.key),
            require_encryption=True,
        )
        try:
            # A Dask client that fails to connect keeps retrying and delays process exit, so probe first.
            socket.create_connection(get_address_host_port(address), CONNECT_TIMEOUT_SECONDS).close()
            self._client = Client(address, timeout=CONNECT_TIMEOUT_SECONDS, security=security, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UserError(f"The scheduler {address} can't be reached: {error}", "Check its address.") from None
        try:
            self._check_workers()
        except BaseException:
            self.close()
            raise

    def run_job(
        self, job: Job, shared: Path, inputs: Directories, outputs: Directories, jobs: int, on_result: ResultCallback
    ) -> None:
        keys = list(inputs)
        batch_size = max(1, min(MAX_BATCH_SIZE, math.ceil(len(keys) / max(1, sum(self._client.nthreads().values())))))
        # Embedded in the graph, not scattered, so that the scheduler can resend it after a worker dies.
        common = delayed(pack_directory(shared), traverse=False)
        batches = [
            {key: pack_directory(inputs[key]) for key in keys[start : start + batch_size]}
            for start in range(0, len(keys), batch_size)
        ]
        futures = self._client.compute([delayed(run_batch)(pickle.dumps(job), common, batch) for batch in batches])
        try:
            for future in as_completed(futures, loop=self._client.loop):
                for key, (result, archive) in future.result().items():
                    unpack_archive(archive, outputs[key])
                    on_result(key, result)
        except KilledWorker as error:
            raise UserError(
                f"Dask workers died repeatedly: {error}", "Check their logs, then run: v2r resume"
            ) from None
        finally:
            self._client.cancel(futures)

    def close(self) -> None:
        self._client.close()

    def _check_workers(self) -> None:
        try:
            self._client.wait_for_workers(1, timeout=CONNECT_TIMEOUT_SECONDS)
        except TimeoutError:
            raise UserError(
                f"No Dask worker connected within {CONNECT_TIMEOUT_SECONDS} seconds.",
                "Start one with: dask worker ADDRESS",
            ) from None
        local_version = version("v2r")
        if mismatched := [
            name
            for name, remote_version in self._client.run(version, "v2r", on_error="return").items()
            if remote_version != local_version
        ]:
            raise UserError(
                f"V2R {local_version} is not installed on {', '.join(mismatched)}.", "Install the same version there."
            )

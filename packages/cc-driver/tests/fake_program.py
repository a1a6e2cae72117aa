"""A minimal stream-json program with injected faults. The test prepends BEHAVIOUR to this text."""

import json
import os
import signal
import sys
import time

behaviour = globals()["BEHAVIOUR"]
resumed = any(argument.startswith("--resume") for argument in sys.argv)


def emit_frame(**frame):
    print(json.dumps(frame), flush=True)


def answer_prompt(prompt):
    result_fields = {"type": "result", "subtype": "success", "user_message_uuid": prompt["uuid"]}
    emit_frame(type="system", subtype="init", session_id=f"session-{os.getpid()}")
    if behaviour == "noisy":
        print("a warning that is not JSON\n\n[1, 2]", flush=True)
        emit_frame(type="new_kind", shape=1)
        emit_frame(type="assistant", message=None)
        print("x" * 3_000_000, file=sys.stderr, flush=True)
        usage = {"m": {"inputTokens": 7}}
        emit_frame(type="result", result="a background task's", model_usage_since_last_result=usage)
    if behaviour == "forgets-result" and not resumed:
        emit_frame(type="assistant", message={"content": [{"type": "text", "text": "not the authority"}]})
        return
    if behaviour == "retries-itself":
        emit_frame(type="system", subtype="api_retry", retry_delay_ms=60_000)
        time.sleep(3.5)
    if behaviour == "subscription-limit":
        emit_frame(type="rate_limit_event", rate_limit_info={"status": "rejected", "resetsAt": time.time() + 500})
        emit_frame(**result_fields, is_error=True, terminal_reason="api_error", result="Come back later")
    elif behaviour == "limit-in-words":
        emit_frame(**result_fields, is_error=True, terminal_reason="api_error", result="API Error: Too Many Requests")
    elif behaviour == "other-account-in-turn" and resumed:
        emit_frame(
            **result_fields, is_error=True, result="This session belongs to another account, so nothing was sent."
        )
    else:
        emit_frame(**result_fields, result=prompt["message"]["content"])


if "--version" in sys.argv:
    print({"old": "2.0.1 (Claude Code)", "stranger": "hello 9.9.9"}.get(behaviour, "2.1.999 (Claude Code)"))
    sys.exit()
if resumed and behaviour in ("other-account", "broken-resume"):
    sys.exit("This session belongs to another account." if behaviour == "other-account" else "The disk is full.")
if behaviour == "never-exits":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
for line in sys.stdin:
    frame = json.loads(line)
    if frame["type"] == "user":
        answer_prompt(frame)
    elif frame["request_id"] == "interrupt":
        emit_frame(type="result", is_error=True)
    else:
        body = {"error": "unknown request"} if behaviour == "no-handshake" else {"response": {"pid": os.getpid()}}
        emit_frame(type="control_response", response={"request_id": frame["request_id"], **body})

"""Stands in for Claude Code. To the prompt "COUNT SIZE" it sends COUNT frames of SIZE characters, as fast as it can."""

import json
import sys


def encode_frame(**frame):
    return json.dumps({**frame, "session_id": "s"}).encode() + b"\n"


def create_turn_frames(prompt):
    count, size = map(int, prompt["message"]["content"].split())
    text = ('const name = "value";\n' * size)[:size]
    message = {"id": "m", "role": "assistant", "model": "none", "content": [{"type": "text", "text": text}]}
    frames = encode_frame(type="assistant", message=message, parent_tool_use_id=None) * count
    times = {"duration_ms": 0, "duration_api_ms": 0, "num_turns": 1}
    end = encode_frame(type="result", subtype="success", is_error=False, user_message_uuid=prompt.get("uuid"), **times)
    return [encode_frame(type="system", subtype="init", claude_code_version="2.1.361"), frames, end]


if {"--version", "-v"} & set(sys.argv):
    print("2.1.361 (Claude Code)")
    sys.exit()
for text in sys.stdin:
    request = json.loads(text)
    if request["type"] == "user":
        sys.stdout.buffer.writelines(create_turn_frames(request))
    else:
        response = {"subtype": "success", "request_id": request["request_id"], "response": {}}
        sys.stdout.buffer.write(encode_frame(type="control_response", response=response))
    sys.stdout.buffer.flush()

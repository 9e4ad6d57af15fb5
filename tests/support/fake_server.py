"""An OpenAI-compatible server whose answer is a function of the request, and which can be made to fail."""

import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random

PASSING_FAULTS = ("timeout", "429", "500", "503", "drop", "refusal", "empty", "cut_off", "error_in_200", "html")
STATUS_FAULTS = {
    "429": (429, {"message": "Slow down.", "code": "rate_limit_exceeded"}),
    "500": (500, {"message": "Oops."}),
    "503": (503, {"message": "Loading."}),
    "quota": (429, {"message": "No credit.", "type": "insufficient_quota"}),
    "overflow": (400, {"message": "The request exceeds the available context size."}),
    "error_in_200": (200, {"message": "The provider failed."}),
}


class FakeServer(ThreadingHTTPServer):
    """`fault` is called with each request's body, and returns the name of a fault or None."""

    request_queue_size = 128

    def __init__(self, fault=None, key=None, owner="someone", delay=None, retry_after="0.01", text=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.fault, self.key, self.owner, self.delay, self.retry_after = fault, key, owner, delay, retry_after
        self.text = text
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.settings = {"model": "openai:fake", "base_url": self.url, "dialect": "openai"}
        self.bodies, self.answered, self.keys = [], [], set()
        self.lock, self.in_flight, self.most_in_flight = threading.Lock(), 0, 0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """Clients that time out or are killed hang up, which is expected."""

    def answer(self, body):
        rng = Random(json.dumps([body["messages"], body["seed"]]))
        if self.text:
            return self.text(body)
        if "response_format" in body:
            return json.dumps(_instance(body["response_format"]["json_schema"]["schema"], rng))
        options = re.search(r"one of: (.*?)\.( End with.*)?$", body["messages"][-1]["content"])
        return f"I choose **{rng.choice(options[1].split(', '))}**." if options else _instance({"type": "string"}, rng)


def _instance(schema, rng):
    if "anyOf" in schema:
        return _instance(rng.choice(schema["anyOf"]), rng)
    if "properties" in schema:
        return {name: _instance(each, rng) for name, each in schema["properties"].items()}
    if "enum" in schema:
        return rng.choice(schema["enum"])
    return f"My lucky number is {rng.randrange(1000)}." if schema["type"] == "string" else schema["minimum"]


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send(self, status, body):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/html" if isinstance(body, bytes) else "application/json")
        self.send_header("Content-Length", str(len(data)))
        if status == 429:
            self.send_header("Retry-After", self.server.retry_after)
        self.end_headers()
        self.wfile.write(data)

    def admitted(self):
        key = self.headers["Authorization"].removeprefix("Bearer ")
        self.server.keys.add(key)
        if self.server.key not in (None, key):
            self.send(401, {"error": {"message": f"Incorrect API key provided: {key}"}})
        return self.server.key in (None, key)

    def do_GET(self):
        if self.admitted():
            models = {"data": [{"id": "fake", "owned_by": self.server.owner}]}
            self.send(*((200, models) if self.path == "/v1/models" else (404, {"error": "no such path"})))

    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if not self.admitted():
            return
        with server.lock:
            server.bodies.append(body)
            fault = server.fault and server.fault(body)
            server.in_flight += 1
            server.most_in_flight = max(server.most_in_flight, server.in_flight)
        time.sleep(1 if fault == "timeout" else server.delay(body) if server.delay else 0)
        with server.lock:
            server.in_flight -= 1
        if body["model"] != "fake":
            self.send(404, {"error": {"message": f"The model {body['model']} does not exist."}})
        elif fault in STATUS_FAULTS:
            self.send(STATUS_FAULTS[fault][0], {"error": STATUS_FAULTS[fault][1]})
        elif fault == "html":
            self.send(200, b"<html>Gateway</html>")
        elif fault not in ("drop", "timeout"):
            self.complete(body, fault)

    def complete(self, body, fault):
        text = self.server.answer(body)
        content = {"refusal": None, "empty": "", "cut_off": text[:12]}.get(fault, text)
        message = {"role": "assistant", "content": content, "refusal": "No." if fault == "refusal" else None}
        choice = {"message": message, "finish_reason": "length" if fault == "cut_off" else "stop"}
        usage = {"prompt_tokens": 100, "completion_tokens": 10, "prompt_tokens_details": {"cached_tokens": 40}}
        self.server.answered.append(body["seed"])
        self.send(200, {"choices": [choice], "usage": usage})

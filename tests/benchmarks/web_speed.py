"""What a move costs the server with 50 games open, against a request for a small static file.

python tests/benchmarks/web_speed.py
"""

import http.client
import json
import statistics
import subprocess
import sys
import tempfile
import time

GAMES = 50


def timed(connection, path, body=None):
    start = time.perf_counter()
    connection.request("POST" if body else "GET", path, body and json.dumps(body), {"Content-Type": "application/json"})
    response = connection.getresponse()
    data = response.read()
    assert response.status == 200, data
    return time.perf_counter() - start, body and json.loads(data)


def measure(connection, rules):
    """Every move of the person's in one deal at each table, taking the tables in turn."""

    def call(name, **body):
        return timed(connection, f"/api/play/{name}", body)

    tables = [call("new", rules=rules, bot="random", seed=seed)[1]["table"] for seed in range(GAMES)]
    scenes, moves, files = {table: call("join", table=table)[1]["now"] for table in tables}, [], []
    while playing := [table for table, now in scenes.items() if "account" not in now]:
        for table in playing:
            if (now := scenes[table])["waiting"]:
                scenes[table] = call("advance", table=table, stamp=now["stamp"])[1]
                continue
            verb, value, _ = now["legal"][0]
            cost, scenes[table] = call("move", table=table, stamp=now["stamp"], move=f"{verb} {value or ''}".strip())
            moves.append(cost)
            files.append(timed(connection, "/static/shared/icon.svg")[0])
    move, file = statistics.mean(moves), statistics.mean(files)
    costs = f"{1000 * move:.2f} ms each, and a file {1000 * file:.2f} ms"
    print(f"{rules['ruleset']:8} {len(moves)} moves, {costs}: {move / file:.1f} times")


if __name__ == "__main__":
    for rules in ({"ruleset": "tarot", "players": 5}, {"ruleset": "stoppa"}, {"ruleset": "hearts"}):
        with tempfile.TemporaryDirectory() as folder:
            line = [sys.executable, "-m", "mazzo", "serve", folder, "--port", "0"]
            with subprocess.Popen(line, stdout=subprocess.PIPE, encoding="utf-8") as server:
                try:
                    server.stdout.readline()
                    measure(http.client.HTTPConnection(server.stdout.readline().split("/")[2]), rules)
                finally:
                    server.terminate()

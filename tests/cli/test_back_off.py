import os
import subprocess
from pathlib import Path

BACK_OFF = Path(__file__).parents[2] / "deploy" / "back-off.sh"


def test_the_wait_doubles_up_to_a_quarter_of_an_hour(tmp_path):
    (tmp_path / "sleep").write_text('#!/bin/sh\necho "$1" >> waits\n')
    (tmp_path / "sleep").chmod(0o755)
    Path("waits").touch()
    fails_ten_times = ["sh", "-c", "[ $(wc -l < waits) -eq 10 ]"]
    environment = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    subprocess.run([BACK_OFF, *fails_ten_times], env=environment, check=True, timeout=60)
    waits = [int(line) for line in Path("waits").read_text().split()]
    assert waits == [5, 10, 20, 40, 80, 160, 320, 640, 900, 900]


def test_a_stop_reaches_the_command_and_waits_for_it():
    serve = "trap 'sleep 0.1; echo saved > state; exit' TERM; echo up; while :; do sleep 0.1; done"
    with subprocess.Popen([BACK_OFF, "sh", "-c", serve], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"up\n"
        process.terminate()
        assert process.wait(60) == 0
    assert Path("state").read_text() == "saved\n"

"""Stand-ins for the kiosk's game. Each life imports this file anew, so it imports little."""

import os
import signal
import sys
import time


def troubled(pulse, diary):
    """Dies, then fails, and then ends well."""
    with diary.open("a") as file:
        file.write(".")
    lives = len(diary.read_text())
    if lives == 1:
        os.kill(os.getpid(), signal.SIGTERM)
    sys.exit(3 - lives)


def living(pulse, diary, lives):
    """Each life is what it says, and its status."""
    with diary.open("a") as file:
        file.write(".")
    said, status = lives[len(diary.read_text()) - 1]
    if said:
        pulse.send_bytes(said)
    sys.exit(status)


def hanging(pulse, diary):
    with diary.open("a") as file:
        file.write(".")
    if len(diary.read_text()) == 1:
        time.sleep(600)

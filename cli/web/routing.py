"""The way out of this machine, read from its routing table. No socket is opened to find it."""

import subprocess
import sys
from pathlib import Path

_NOWHERE, _LINUX_NOWHERE = "0.0.0.0", "00000000"


def routing_table() -> str:
    """Empty if it cannot be read."""
    try:
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text()
        asked = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=5, check=False)
        return asked.stdout.decode(errors="replace")
    except (OSError, subprocess.TimeoutExpired):
        return ""


def default_routes(table: str) -> list[str]:
    """The interface of each default route, best first: its name, or on Windows its address."""
    found: list[tuple[int, str]] = []
    for row in map(str.split, table.splitlines()):
        if len(row) > 7 and row[1] == row[7] == _LINUX_NOWHERE:
            found.append((int(row[6]), row[0]))
        elif len(row) == 5 and row[0] == row[1] == _NOWHERE and row[4].isdecimal():
            found.append((int(row[4]), row[3]))
        elif len(row) > 3 and row[0] == "default" and ":" not in row[1]:  # macOS and the BSDs
            found += [(0, word) for word in row[3:] if word[0].isalpha()][:1]
    return [interface for _metric, interface in sorted(found, key=lambda route: route[0])]

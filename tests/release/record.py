"""Records the installed release. See README.md."""

import json
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import httpx
from release import inputs, observe, record_pages
from release.promise import without_wording
from web.serving import serving


def write(folder, name, rows):
    lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) + "\n" for row in rows)
    (folder / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")


def rulings(work):
    for name, keys, options in inputs.cases():
        ruling = observe.ruling_on(keys, work / f"{name}.json", **options)
        assert (ruling["status"] == "error") == name.startswith("refused"), (name, ruling.get("message"))
        yield {"name": name, "case": keys, "options": options, "gave": without_wording(ruling)}


def commands(work):
    for command in inputs.COMMANDS:
        yield {"name": command, "gave": without_wording(observe.printed(command, work))}


def saved_files(work):
    for name, command, typed in inputs.SAVED:
        observe.run(command, work, typed)
        ruling = observe.ruling(work / name)
        assert ruling["status"] != "error", ruling
        yield {"name": name, "text": (work / name).read_bytes().decode(), "gave": without_wording(ruling)}


def routes(address):
    with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
        for name, request in inputs.REQUESTS.items():
            yield {
                "name": name,
                "request": request,
                "gave": without_wording(observe.answered(client, *request)),
            }


def main(release):
    folder = observe.HERE / "recorded" / release
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "surface.txt").write_text("\n".join(observe.surface()) + "\n", encoding="utf-8")
    with tempfile.TemporaryDirectory() as scratch, serving(scratch) as address:
        work = Path(scratch)
        observe.copy_files(work)
        write(folder, "rulings", rulings(work))
        write(folder, "commands", commands(work))
        write(folder, "saved-files", saved_files(work))
        write(folder, "routes", routes(address))
        calls, sheets = record_pages.record(address, work)
        write(folder, "interview", calls)
        write(folder, "analysis", sheets)


if __name__ == "__main__":
    main(*sys.argv[1:])

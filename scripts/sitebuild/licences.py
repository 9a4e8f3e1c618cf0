"""The licences of everything that the site ships, as one page."""

import json
import re
from collections.abc import Iterator
from html import escape

from sitebuild.dds import dds_source
from sitebuild.downloads import npm_package, source_distribution, wheel
from sitebuild.pins import ACCESS_PARSER, ENDPLAY, LIBRARIES, NUMPY, PYODIDE, SPDX
from sitebuild.workshop import BuildError, files_in

_OPENING = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="icon-192.png">
<title>Licences</title>
<style>
body { max-width: 50rem; margin: auto; padding: 1rem; font-family: system-ui, sans-serif; }
h2 { margin-top: 2rem; font-size: 1rem; }
h2, pre { white-space: pre-wrap; overflow-wrap: anywhere; }
</style>
<h1>Licences</h1>
<p>This site includes the following software, each under its own licence.</p>"""
# What is compiled into Pyodide and DDS, whose packages have no file for it: the work, its holders, its SPDX name.
_COMPILED_IN = (
    (
        f"Pyodide {PYODIDE.version}, whose source is at https://github.com/pyodide/pyodide",
        "Pyodide contributors and Mozilla",
        "MPL-2.0",
    ),
    (
        "Python, with its library compiled to bytecode",
        "Python Software Foundation",
        "Python-2.0.1",
    ),
    ("Emscripten", "Emscripten authors", "MIT"),
    ("musl", "Rich Felker, et al.", "MIT"),
    (
        "LLVM's libc++ and compiler-rt, with the LLVM exception",
        "the LLVM Project's contributors",
        "Apache-2.0",
    ),
    ("libffi", "Anthony Green, Red Hat, Inc. and others", "MIT"),
    ("Expat", "Thai Open Source Software Center Ltd, Clark Cooper and the Expat maintainers", "MIT"),
    ("HACL*", "INRIA, CMU, Microsoft Corporation and HACL* contributors", "MIT"),
    ("hiwire", "Pyodide contributors", "MPL-2.0"),
    ("libmpdec", "Stefan Krah", "BSD-2-Clause"),
    ("zlib", "Jean-loup Gailly and Mark Adler", "Zlib"),
    ("bzip2", "Julian R Seward", "bzip2-1.0.6"),
    ("XZ Utils", "the XZ Utils authors and contributors", "0BSD"),
    ("Zstandard", "Meta Platforms, Inc. and affiliates", "BSD-3-Clause"),
    ("SQLite", "nobody: it is in the public domain", "blessing"),
)


def licences() -> bytes:
    sections = (f"<h2>{escape(title)}</h2>\n<pre>{escape(text.strip())}</pre>" for title, text in _sections())
    return "\n".join([_OPENING, *sections]).encode()


def _sections() -> Iterator[tuple[str, str]]:
    dds = f"DDS, from endplay {ENDPLAY.version}. Copyright Bo Haglund and Soren Hein"
    yield dds, (dds_source() / "LICENSE").read_text(encoding="utf-8")
    for name in dict.fromkeys(name for _, _, name in _COMPILED_IN):
        works = [f"{work}. Copyright {holders}" for work, holders, its in _COMPILED_IN if its == name]
        licence = json.loads((npm_package(SPDX) / "licenses" / f"{name}.json").read_bytes())
        yield "\n".join(works), licence["licenseText"]
    parser = (source_distribution(ACCESS_PARSER) / "LICENSE").read_text(encoding="utf-8")
    yield f"{ACCESS_PARSER.name} {ACCESS_PARSER.version}", parser
    for pin in (NUMPY, *LIBRARIES):
        files = files_in(wheel(pin))
        found = [path for path in files if re.search(r"\.dist-info/.*(LICEN[CS]E|COPYING)", path)]
        if not found:
            raise BuildError(f"the wheel of {pin.name} has no licence")
        for path in found:
            yield f"{pin.name} {pin.version}: {path.partition('/')[2]}", files[path].decode(errors="replace")

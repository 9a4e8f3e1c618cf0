"""Installs conda-forge's actionlint, with no need of conda. usage: actionlint.py FOLDER"""

import asyncio
import sys

from rattler import VirtualPackage, install, solve


async def main(folder: str) -> None:
    packages = await solve(["conda-forge"], ["actionlint ==1.7.12"], virtual_packages=VirtualPackage.detect())
    await install(packages, folder, show_progress=False)


asyncio.run(main(sys.argv[1]))

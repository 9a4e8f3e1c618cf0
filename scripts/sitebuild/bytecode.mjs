// Compiles each .py under in/ to a .pyc under out/, with the Python that will run it.
// usage: node bytecode.mjs OPTIMISATION
import { loadPyodide } from "pyodide";

// With a fixed seed the same source gives the same bytes, so an update does not fetch them again.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/build", process.cwd());
pyodide.runPython(`
import py_compile, warnings
from pathlib import Path

warnings.simplefilter("ignore", SyntaxWarning)
for file in sorted(Path("/build/in").rglob("*.py")):
    name = file.relative_to("/build/in")
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(str(file), f"/build/out/{name}c", str(name), doraise=True, optimize=${process.argv[2]}, invalidation_mode=unchecked)
`);

"""Runs inside Pyodide, and packs its standard library as bytecode. See `python-stdlib.ts`."""

import importlib.util
import io
import marshal
import sys
import zipfile

# The header of a .pyc that is not checked against any source (PEP 552).
_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compiled() -> bytes:
    path = next(entry for entry in sys.path if entry.endswith(".zip"))
    packed = io.BytesIO()
    with zipfile.ZipFile(path) as sources, zipfile.ZipFile(packed, "w") as out:
        for entry in sources.infolist():
            name, content = entry.filename, sources.read(entry)
            if name.endswith(".py"):
                code = compile(content, f"{path}/{name}", "exec", dont_inherit=True)
                name, content = f"{name}c", _HEADER + marshal.dumps(code)
            out.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()

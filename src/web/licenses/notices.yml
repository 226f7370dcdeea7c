# The third-party components that the site redistributes, and their licence files.
# A file is a name in this directory, "PACKAGE: GLOB" in an installed package, or "runtime: NAME".
# This directory holds the texts that no package includes. Review them when upgrading Pyodide.
pages:
  - name: Material for MkDocs
    licence: MIT
    source: https://github.com/squidfunk/mkdocs-material
    files: ["mkdocs-material: mkdocs_material-*.dist-info/licenses/LICENSE"]
  - name: Material Design Icons
    licence: Apache-2.0
    source: https://pictogrammers.com/library/mdi/
    files: ["mkdocs-material: material/templates/.icons/material/LICENSE", apache-2.0.txt]
  - name: Font Awesome Free
    licence: CC-BY-4.0
    source: https://fontawesome.com
    files: ["mkdocs-material: material/templates/.icons/fontawesome/LICENSE.txt"]
  - name: Octicons
    licence: MIT
    source: https://github.com/primer/octicons
    files: ["mkdocs-material: material/templates/.icons/octicons/LICENSE"]
  - name: mkdocstrings-python
    licence: ISC
    source: https://github.com/mkdocstrings/python
    files: ["mkdocstrings-python: mkdocstrings_python-*.dist-info/licenses/LICENSE"]
  - name: STIX Two Math
    licence: OFL-1.1
    source: https://github.com/stipub/stixfonts
    files: [stix.txt]

python:
  - name: Pyodide, with hiwire
    licence: MPL-2.0
    source: https://github.com/pyodide/pyodide
    files: [mpl-2.0.txt]
  - name: CPython
    licence: PSF-2.0
    source: https://github.com/python/cpython
    files: [cpython.txt, cpython-parts.txt]
  - name: NumPy
    licence: BSD-3-Clause
    source: https://github.com/numpy/numpy
    files: ["runtime: numpy"]
  - name: chardet
    licence: 0BSD
    source: https://github.com/chardet/chardet
    files: ["runtime: chardet"]
  - name: CodeMirror, Lezer
    licence: MIT
    source: https://codemirror.net
    files: ["runtime: editor"]
  - name: Emscripten, MiniLZ4, HACL*, mimalloc, error-stack-parser, uvloop
    licence: MIT
    source: https://github.com/emscripten-core/emscripten
    files: [mit-parts.txt]
  - name: musl
    licence: MIT
    source: https://musl.libc.org
    files: [musl.txt]
  - name: libc++, libc++abi, libunwind, compiler-rt
    licence: Apache-2.0 WITH LLVM-exception
    source: https://llvm.org/LICENSE.txt
    files: [apache-2.0.txt]
  - name: libffi
    licence: MIT
    source: https://github.com/libffi/libffi
    files: [libffi.txt]
  - name: Zstandard (zstd)
    licence: BSD-3-Clause
    source: https://github.com/facebook/zstd
    files: [zstd.txt]
  - name: zlib
    licence: Zlib
    source: https://zlib.net
    files: [zlib.txt]
  - name: bzip2
    licence: bzip2-1.0.6
    source: https://sourceware.org/bzip2/
    files: [bzip2.txt]
  - name: XZ Utils (liblzma)
    licence: 0BSD
    source: https://tukaani.org/xz/
    files: [xz.txt]
  - name: Expat
    licence: MIT
    source: https://libexpat.github.io
    files: [expat.txt]
  - name: mpdecimal
    licence: BSD-2-Clause
    source: https://www.bytereef.org/mpdecimal/
    files: [mpdecimal.txt]
  - name: SQLite
    licence: public domain
    source: https://sqlite.org/copyright.html
    files: []
  - name: Unicode Character Database
    licence: Unicode
    source: https://www.unicode.org/license.txt
    files: [unicode.txt]

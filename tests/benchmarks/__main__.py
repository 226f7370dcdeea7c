"""Prints the speed tables: `uv run --group benchmark python tests/benchmarks [PART ...]`."""

import os
import sys
import warnings
from importlib import import_module

# Before NumPy loads, so that every contender gets one thread.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"):
    os.environ[variable] = "1"
os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false"
warnings.simplefilter("ignore")  # the peers warn that a fixed number of epochs has not converged

PARTS = ["fitting", "defaults", "plotting", "startup", "playground", "latency", "website"]

for part in sys.argv[1:] or PARTS:
    print(f"\n{part}\n", flush=True)
    import_module(part).main()

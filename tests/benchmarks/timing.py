import time


def measure_seconds(function):
    start = time.perf_counter()
    function()
    return time.perf_counter() - start


def measure_best_times(*functions, round_count=5):
    """Return each function's best time. They are interleaved, so that noise affects all alike."""
    rounds = [[measure_seconds(function) for function in functions] for _ in range(round_count)]
    return [min(times) for times in zip(*rounds, strict=True)]


def print_result(name, seconds, **peer_seconds):
    ratios = ", ".join(f"{value / seconds:.2f}x {peer}" for peer, value in peer_seconds.items())
    print(f"{name:<48} {seconds * 1000:9.3f} ms   {ratios}", flush=True)

from companion.services.clock import Clock


def readings(*steps):
    """Read a clock after each (seconds that pass, seconds by which the machine's is set on)."""
    times = {"machine": 100_000, "elapsed": 0}
    clock = Clock(lambda: times["machine"], lambda: times["elapsed"])
    for seconds, change in ((0, 0), *steps):
        times["machine"] += seconds + change
        times["elapsed"] += seconds
        yield clock() / 1000 - 100_000


def test_it_goes_on_when_the_machines_clock_is_put_back_and_then_meets_it_again():
    assert [*readings((10, -60), (10, 0), (1000, 0))] == [0, 9, 18, 960]


def test_it_follows_a_clock_that_is_put_on_or_had_the_wrong_date():
    assert [*readings((0, 86_400), (1, -86_400))] == [0, 86_400, 1]


def test_after_a_restart_it_goes_on_from_a_stored_time_unless_that_had_the_wrong_date():
    elapsed = [0]
    clock = Clock(lambda: 100_000 + elapsed[0], lambda: elapsed[0])
    clock.resume_from(900_000_000)
    clock.resume_from(100_060_000)
    clock.resume_from(100_030_000)
    elapsed[0] += 10
    assert clock() == 100_069_000

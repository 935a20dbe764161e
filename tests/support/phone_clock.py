"""A phone whose clock is wrong, or is changed, while real time passes as usual."""

_SHIFTED = """{
  const now = Date.now;
  Date.now = () => now() + Number(sessionStorage.shift ?? %d);
}"""


def with_a_settable_clock(screen, shift_ms=0):
    screen.page.add_init_script(_SHIFTED % shift_ms)
    return screen


def shift_clock(screen, shift_ms):
    """Set how far the clock is ahead of the true time. That outlasts a reload."""
    screen.page.evaluate("shift => { sessionStorage.shift = shift }", shift_ms)

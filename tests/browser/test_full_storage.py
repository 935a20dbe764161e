"""Pages work while the browser's storage is full, broken or blocked."""

import pytest

from tests.support.rule_forms import set_card
from tests.support.server import wait_for

FILL_WEB_STORAGE = """() => {
  for (const storage of [localStorage, sessionStorage]) {
    storage.clear();
    for (let size = 2 ** 22, filler = ""; size >= 1; size /= 2) {
      try {
        storage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  }
}"""
BLOCK_WEB_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
"""
CACHE_IS_FULL = """() => caches.open("probe")
  .then((cache) => cache.put("/probe", new Response("x".repeat(10_000))))
  .then(() => false, ({ name }) => name === "QuotaExceededError")"""


@pytest.fixture
def origin(wifi):
    """Only localhost has a service worker."""
    return f"http://localhost:{wifi.port}"


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def set_quota(phone, origin):
    """Set the origin's quota in bytes, or lift it."""
    session = phone.page.context.new_cdp_session(phone.page)
    return lambda **size: session.send("Storage.overrideQuotaForOrigin", {"origin": origin, **size})


def wait_for_worker(phone):
    wait_for(lambda: phone.page.evaluate("navigator.serviceWorker.controller !== null"))


def test_with_a_full_cache_pages_come_from_the_network(host, origin, phone, set_quota):
    set_quota(quotaSize=3_000_000)
    phone.join(f"{origin}/p/{host.code}", "Ana").is_kept_offline()
    set_quota(quotaSize=1)
    wait_for(lambda: phone.page.evaluate(CACHE_IS_FULL))
    host.send("set_rules", name="Kitchen rules")
    assert "Kitchen rules" in phone.page.goto(f"{origin}/p/{host.code}/rules").text()
    host.start_party()
    phone.join(f"{origin}/p/{host.code}", "Ben")
    phone.tab("Rules")
    phone.sees("Can I play this?")
    phone.does_not_see("Reconnecting…")


def test_the_worker_installs_with_no_room_and_fills_its_cache_once_there_is_some(
    host, wifi, origin, phone, set_quota
):
    set_quota(quotaSize=1)
    phone.join(f"{origin}/p/{host.code}", "Ana")
    wait_for_worker(phone)
    assert phone.page.evaluate(CACHE_IS_FULL)
    phone.page.reload()
    phone.sees("Ana")

    set_quota()
    phone.page.reload()
    phone.is_kept_offline()
    wait_for(lambda: phone.page.evaluate("caches.match('/').then(Boolean)"))
    wifi.down = True
    phone.page.goto(origin)
    phone.sees("Start a party")


@pytest.mark.parametrize(
    "method", ["CacheStorage.prototype.open", "CacheStorage.prototype.match", "Cache.prototype.put"]
)
def test_a_cache_that_fails_costs_no_page(host, origin, phone, method):
    phone.join(f"{origin}/p/{host.code}", "Ana").is_kept_offline()
    (worker,) = phone.page.context.service_workers
    worker.evaluate(f"() => {{ {method} = () => Promise.reject(new DOMException('Broken')); }}")
    host.start_party()
    phone.join(f"{origin}/p/{host.code}", "Ben")
    phone.tab("Rules")
    phone.sees("Can I play this?")


@pytest.mark.parametrize("storage", ["full", "blocked"])
def test_with_no_web_storage_a_draft_lasts_and_keeping_rules_says_that_it_failed(
    host, seated, storage
):
    phone = seated("Ana", "Ben", "Cy")
    if storage == "full":
        phone.page.evaluate(FILL_WEB_STORAGE)
    else:
        phone.page.add_init_script(BLOCK_WEB_STORAGE)
        phone.page.reload()
    phone.tab("Rules")
    phone.tap("Change")
    set_card(phone, "4s", "Skip")
    phone.tap("Close")
    phone.tap("See them")
    phone.tap("Save the rules")
    phone.does_not_see("Save the rules")
    assert host.view()["settings"]["card_powers"] == [{"cards": ["4"], "does": ["skips"]}]

    phone.tap("Keep these rules")
    phone.type("Name these rules", "Ours")
    phone.tap("Keep")
    phone.sees("storage is full or blocked")
    phone.look(f"keep-rules-storage-{storage}")

"""Making a browser an owner of a party that was started through the API."""


def open_host_link(screen, site, owner):
    link = owner.http.post(f"{owner.url}/ui/parties/{owner.code}/host-link").json()["host_url"]
    screen.page.goto(site + link[link.index("/p/") :])
    screen.sees("You are a host")
    screen.tap("Done")

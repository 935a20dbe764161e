"""Finds this machine's addresses, with those first that a phone is most likely to reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

from companion.web.addresses import Address, AddressFinder, is_local_only

# Matched against the adapter's name, which on Windows is its description.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vmenet|vboxnet|vnic|lx[cd]|incus|podman|cni|flannel|cali|kube"
    r"|u?tun|tap|wg|zt|feth|ppp|ipsec|gpd|cscotun|nordlynx|proton|ham|awdl|llw|anpi|bridge|dummy)"
    r"|docker|virtual|vmware|hyper-v|vethernet|wsl|vpn|wireguard|tailscale|zerotier|wintun|tunnel"
    r"|anyconnect|globalprotect|pangp|fortinet|hamachi|warp|bluetooth|loopback",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_WIRED = re.compile(r"^(en|eth|em\d)|ethernet|gbe", re.IGNORECASE)
# Where Docker, VirtualBox and Tailscale put their adapters, whatever those are called.
_SUSPECT_RANGES = tuple(map(ip_network, ("172.17.0.0/16", "192.168.56.0/24", "100.64.0.0/10")))


def finder_for(host: str) -> AddressFinder:
    """Return a function that finds the addresses of a server that listens on `host`."""
    return machine_addresses if host in ("0.0.0.0", "::") else lambda: [Address(host, "--host")]


def machine_addresses() -> list[Address]:
    """Return this machine's addresses, best first, without sending any packet."""
    return best_first(
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)  # IPv6 addresses come as tuples.
    )


def best_first(addresses: Iterable[Address]) -> list[Address]:
    """Sort addresses, best first, leaving out any that phones can never reach."""
    outward = (each for each in addresses if not is_local_only(each.ip))
    return sorted((each for each in outward if not ip_address(each.ip).is_link_local), key=_doubts)


def _doubts(address: Address) -> tuple[bool, ...]:
    """Return the reasons to doubt that phones can reach an address, the gravest first."""
    ip, name = IPv4Address(address.ip), address.adapter
    wireless = bool(_WIRELESS.search(name))
    return (
        bool(_VIRTUAL.search(name)),
        not wireless and any(ip in suspect for suspect in _SUSPECT_RANGES),
        not wireless,
        not _WIRED.search(name),
        not ip.is_private,
    )

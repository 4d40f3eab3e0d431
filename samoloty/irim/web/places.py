"""Where to listen: one address of this computer, found without asking any other."""

import os
import socket
from contextlib import suppress
from ipaddress import IPv4Address
from typing import NamedTuple

lazy from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

from samoloty.words.language import tr
from samoloty.words.text import isolated

THIS_COMPUTER, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"
USUAL_PORT = 8642
_VIRTUAL = ("virtual", "vethernet", "vmnet", "vmware", "vbox", "docker", "br-", "virbr", "veth", "vpn", "tun", "tap")


class CannotListen(OSError):
    """Its text is for the players."""


class Place(NamedTuple):
    address: str
    port: int | None = None  # None for the usual one if it is free, and 0 for any. Both prefer the game's last.

    def __str__(self) -> str:
        return f"{self.address}:{self.port}"


class Network(NamedTuple):
    address: str
    name: str
    virtual: bool


def parsed(text: str) -> Place:
    """Raises `CannotListen`. It takes no host name, since looking one up would be an outgoing connection."""
    address, colon, port = text.strip().partition(":")
    with suppress(ValueError):
        if not colon or (port.isdecimal() and int(port) <= 65535):
            return Place(str(IPv4Address(address)), int(port) if colon else None)
    problem = tr("“{text}” is not an IPv4 address with a port, such as 192.168.1.20:8642.")
    raise CannotListen(problem.format(text=isolated(text[:60])))


def networks() -> list[Network]:
    """This computer's, with the one that phones are likeliest to share first."""
    flags, kinds = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    found = []
    for card in sorted(QNetworkInterface.allInterfaces(), key=lambda card: card.type() != kinds.Wifi):
        if card.flags() & flags.IsRunning and not card.flags() & flags.IsLoopBack:
            name = card.humanReadableName()
            virtual = card.type() not in (kinds.Wifi, kinds.Ethernet) or any(word in name.lower() for word in _VIRTUAL)
            found += [
                Network(entry.ip().toString(), name, virtual)
                for entry in card.addressEntries()
                if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
            ]
    return sorted(found, key=lambda network: network.virtual)


def safest(offered: list[Network], last: str) -> str:
    """The game's last address, or a home or school network's. One that the internet can reach must be chosen."""
    if last in [network.address for network in offered]:
        return last
    addresses = [IPv4Address(network.address) for network in offered]
    return next((str(each) for each in addresses if each.is_private and not each.is_link_local), THIS_COMPUTER)


def usual_place(last: str) -> Place:
    """Raises `CannotListen`."""
    return parsed(text) if (text := os.environ.get("SAMOLOTY_LISTEN")) else Place(safest(networks(), last))


def listening_at(place: Place, last_port: int) -> socket.socket:
    """Raises `CannotListen`."""
    *liked, only = [place.port] if place.port else [last_port, USUAL_PORT if place.port is None else 0, 0]
    for port in filter(None, liked):
        with suppress(OSError):
            return socket.create_server((place.address, port))
    try:
        return socket.create_server((place.address, only))
    except OSError as error:
        problem = tr("Cannot listen for phones at {place}: {cause}.")
        cause = (error.strerror or "").partition(" (while")[0]
        raise CannotListen(problem.format(place=Place(place.address, only), cause=cause)) from error

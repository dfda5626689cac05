"""A committed acceptance, and what follows from it: the token, and the entry command."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from sayso.identity.records import Person
from sayso.station.station import Station

DEFAULT_AUDIENCE = "sayso"


@dataclass(frozen=True, slots=True)
class Request:
    """What the program that asked for a verification wants of it."""

    audience: str = DEFAULT_AUDIENCE
    nonce: str | None = None
    handle: str | None = None  # only the person with this ID will do


@dataclass(frozen=True, slots=True)
class Admission:
    id: str
    at: datetime
    person: Person
    factors: tuple[str, str]
    request: Request
    key: Ed25519PrivateKey = field(repr=False)
    issuer: str
    life: timedelta

    def token(self) -> str:
        import jwt  # imported here, since a door with no command never needs it

        claims = {
            "iss": self.issuer,
            "sub": self.person.id,
            "aud": self.request.audience,
            "iat": self.at,
            "exp": self.at + self.life,
            "jti": self.id,
            "nonce": self.request.nonce,
            "id": self.person.handle,
            "name": self.person.name,
            "factors": self.factors,
        }
        given = {name: value for name, value in claims.items() if value is not None}
        return jwt.encode(given, jwt.Key.load(self.key, "EdDSA"), "EdDSA")


def admit(
    station: Station,
    person: Person,
    factors: tuple[str, str],
    request: Request,
    committed: Callable[[Admission], None],
) -> None:
    """Inside the transaction that accepts them. Nothing leaves it until that has committed."""
    if station.store.scratch:
        return
    decided_at = (time.time(), time.monotonic())
    event = station.log("entry", person.id, factors=factors, audience=request.audience)
    issuer = f"urn:uuid:{station.store.station_id}"
    life = timedelta(seconds=station.policy.token_seconds)
    admission = Admission(event.id, event.at, person, factors, request, _key(station), issuer, life)
    message = station.message(event) | {"factors": factors, "audience": request.audience}

    def follow(_: list[None]) -> None:
        committed(admission)
        if station.policy.commands.entry:
            station.commander.entry(message | {"token": admission.token()}, decided_at)

    station.store.after_commit(follow, None)


def public_key(station: Station) -> str:
    form = (serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)
    return _key(station).public_key().public_bytes(*form).decode()


def _key(station: Station) -> Ed25519PrivateKey:
    return Ed25519PrivateKey.from_private_bytes(station.store.keys.root.derive("sign tokens"))

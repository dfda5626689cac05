"""A FIDO2 security key in software. It speaks CTAP2 to the real client."""

import hashlib
import os

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from fido2 import cbor
from fido2.cose import ES256
from fido2.ctap import CtapDevice, CtapError
from fido2.hid import CAPABILITY
from fido2.webauthn import AttestedCredentialData, AuthenticatorData

_MAKE, _ASSERT, _INFO = 1, 2, 4
_PRESENT, _ATTESTED = AuthenticatorData.FLAG.UP, AuthenticatorData.FLAG.AT


class SoftwareKey(CtapDevice):
    capabilities = CAPABILITY.CBOR

    def __init__(self):
        self.port = [self]  # what is plugged in
        self.discoverable = self.touched = True
        self.counter = 0
        self.credentials = {}  # by id: the relying party, the user and the private key
        self.recording = self.last_answer = None

    @classmethod
    def list_devices(cls):
        return iter(())

    def call(self, cmd, data=b"", event=None, on_keepalive=None):
        request = cbor.decode(data[1:]) if data[1:] else {}
        try:
            answer = {_MAKE: self._make, _ASSERT: self._assert, _INFO: self._info}[data[0]](request)
        except CtapError as error:
            return bytes([error.code])
        return b"\0" + cbor.encode(answer)

    def _info(self, request):
        return {1: ["FIDO_2_0"], 3: bytes(16), 4: {"rk": self.discoverable}}

    def _make(self, request):
        if any(one["id"] in self.credentials for one in request.get(5, [])):
            raise CtapError(CtapError.ERR.CREDENTIAL_EXCLUDED)
        party, name, key = request[2]["id"], os.urandom(32), ec.generate_private_key(ec.SECP256R1())
        self.credentials[name] = (party, request[3], key)
        public = ES256.from_cryptography_key(key.public_key())
        attested = AttestedCredentialData.create(bytes(16), name, public)
        return {1: "none", 2: self._data(party, _PRESENT | _ATTESTED, attested), 3: {}}

    def _assert(self, request):
        allowed = [one["id"] for one in request.get(3, [])] or list(
            self.credentials
        ) * self.discoverable
        name = next((n for n in allowed if self.credentials.get(n, [None])[0] == request[1]), None)
        if name is None:
            raise CtapError(CtapError.ERR.NO_CREDENTIALS)
        party, user, key = self.credentials[name]
        data = self._data(party, _PRESENT if self.touched else 0)
        signature = key.sign(data + request[2], ec.ECDSA(hashes.SHA256()))
        self.last_answer = {1: {"id": name, "type": "public-key"}, 2: data, 3: signature, 4: user}
        return self.recording or self.last_answer

    def _data(self, party, flags, attested=b""):
        self.counter += 1
        digest = hashlib.sha256(party.encode()).digest()
        return bytes(AuthenticatorData.create(digest, flags, self.counter, attested))

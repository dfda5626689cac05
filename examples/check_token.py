"""Verify whoever is at the terminal, and check the token as another service would."""

import secrets
import sys

from sayso import api

nonce = secrets.token_urlsafe()
result = api.verify(audience="payroll", nonce=nonce)
if not result:
    sys.exit(result.exit_code)

# The service needs only the public key, the token, and the nonce that it chose.
claims = api.check_token(result.token, api.public_key(), audience="payroll", nonce=nonce)
print(f"{claims['name']} gave their {' and '.join(claims['factors'])}.")

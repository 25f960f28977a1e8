"""Values that nobody can guess, and the digests that are stored in place of the secret ones."""

import secrets
from hashlib import sha256


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def new_id() -> str:
    return secrets.token_hex(8)


def new_seed() -> str:
    return str(secrets.randbits(64))


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()

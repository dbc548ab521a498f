"""The certificate authorities that the doctor's checks trust."""

import ssl

import certifi


def trusted_certificates() -> ssl.SSLContext:
    """Adds certifi's to the system's, which Python's installer for macOS leaves empty."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context

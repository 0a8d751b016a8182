"""The claims ledger, provenance and HTML pages."""

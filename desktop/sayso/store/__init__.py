"""A station's records: SQLite, encryption, migrations and the audit chain."""

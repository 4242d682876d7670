"""The first format. A new record is made straight from the schema, so only later formats have steps."""

revision = "1"
down_revision = None

from tests.reports.conftest import mill  # noqa: F401

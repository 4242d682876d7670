from tests.reports.conftest import mill

__all__ = ["mill"]

"""Networks and losses. Torch only: no files, no cameras."""

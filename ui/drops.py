"""What is dragged onto the window."""

from PyQt5.QtGui import QDropEvent


def local_files(event: QDropEvent) -> list[str]:
    data = event.mimeData()
    return [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []

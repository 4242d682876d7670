"""The program's entry. It lives in `ui` because `app` may not know of the window."""

import sys


def main() -> int:
    if sys.argv[1:]:
        from app.cli.main import run

        return run(sys.argv[1:])
    if sys.platform == "win32":
        from app.engine.devices import choose_device

        choose_device()  # imports torch where it will be needed: after PyQt5, its DLLs can fail to load
    from ui.application import open_window

    return open_window()


if __name__ == "__main__":
    sys.exit(main())

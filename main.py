"""Opens the window, or runs a command."""

import sys

from ui.launch import main

if __name__ == "__main__":
    sys.exit(main())

"""Every feature through its command and through the window, at its usual size and at ten times it."""

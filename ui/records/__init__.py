"""The parts of the Review and History pages."""

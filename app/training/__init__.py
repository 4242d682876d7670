"""Data sets, augmentation, the trainer, metrics and export."""

"""Training batches and their augmentation."""

"""Pictures in, detections out: tiling, back ends and suppression."""

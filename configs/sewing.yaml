# Seams of garments, a piece at a time. The keys are described in docs/config.md.
weights: ../weights/fpca-lite-sewing
classes: [hole, stitch, seam]
confidence: 0.12
iou: 0.45
scale: auto
pieces:
  views: 1

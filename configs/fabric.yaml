# Woven, knitted and printed cloth. The keys are described in docs/config.md.
weights: ../weights/prc-light-fabric
classes: [hole, stain, warp, weft, foreign, abrasion]
confidence: 0.28
iou: 0.45
scale: auto

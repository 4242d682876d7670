weights: model
classes: [破洞, stain, warp, weft, foreign, abrasion]
confidence: {hole: 0.25, stain: 0.4}
iou: 0.5
scale: 0.75
lock_thresholds: true
smallest_defect_mm: 1.5
grading:
  unit: yard
  limit: 28 per 100 yd2
  lot_limit: 24 per 100 m2
  cloth_width_mm: 1600
  least_width_mm: 1550
  edge_margin_mm: 10
  every_hole_four: true
  holes: [hole, abrasion]
  unscored: [foreign]
pieces:
  views: 2
  reject: [hole]
  reject_from: 5
  id_from: name
signals:
- {when: defect, do: [stop, mark], classes: [hole], size_mm: 10.0}

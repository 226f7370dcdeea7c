# Headings, examples and exercises that have moved. The old address leads to the new one, and a
# reader's stored edits follow. Never use an old name for something else.
gradient-descent.md#classes: classification.md#classes
gradient-descent.md#mini-batch: classification.md#mini-batch
gradient-descent.md#example-classify: classification.md#example-logistic
gradient-descent.md#example-classifier: classification.md#example-classifier
gradient-descent.md#exercise-mini-batches: classification.md#exercise-mini-batches
real-data.md#digits: handwriting.md#digits
real-data.md#mistakes: handwriting.md#mistakes
real-data.md#bottleneck: handwriting.md#bottleneck
real-data.md#beyond: handwriting.md#beyond
real-data.md#sklearn: handwriting.md#sklearn
real-data.md#torch: handwriting.md#torch
real-data.md#example-image: handwriting.md#example-image
real-data.md#example-digits: handwriting.md#example-narrow

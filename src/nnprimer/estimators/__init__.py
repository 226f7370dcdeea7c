"""`Classifier` and `Regressor`: the training loop behind `fit` and `predict`."""

layers = 4
hidden_layers = 2
weights = 4 * 5 + 5 * 3 + 3 * 2

from nnprimer import Classifier, datasets

X, t = datasets.xor()


def train(seed):
    model = Classifier(
        hidden=(2,),
        activation="tanh",
        epochs=200,
        learning_rate=0.1,
        seed=seed,
    )
    return model.fit(X, t)


def best_of(seeds):
    models, losses = [], []
    for seed in seeds:
        model = train(seed)
        models.append(model)
        losses.append(model.history_[-1])
    place = losses.index(max(losses))
    return models[place]


print(best_of([1, 2, 3, 4]).predict(X))

import numpy as np
import pytest
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from spacy_litner.training.default.excerpts import as_judge


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_numpy_inference_equals_scikit_learn():
    inputs = np.random.default_rng(0).normal(3, 5, size=(90, 4))
    scaler = StandardScaler().fit(inputs)
    network = MLPClassifier((8,), max_iter=20, random_state=0)
    network.fit(scaler.transform(inputs), np.arange(90) % 3)
    expected = network.predict_proba(scaler.transform(inputs))
    assert as_judge(network, scaler)(inputs) == pytest.approx(expected)

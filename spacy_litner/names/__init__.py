"""From tokens to labelled names: the segmenter, the features and the classifiers."""

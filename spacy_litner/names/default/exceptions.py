def mention_classes(names, classes, contexts):
    return classes[names.index]

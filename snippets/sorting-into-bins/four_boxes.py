"""The confusion matrix, from scratch."""


def four_boxes(truths, guesses):
    """Count the rows: truth picks the line, guess the place in it.

    >>> four_boxes([1, 1, 1, 0], [1, 0, 0, 0])
    [[1, 0], [2, 1]]
    """
    boxes = [[0, 0], [0, 0]]
    for truth, guess in zip(truths, guesses):
        boxes[truth][guess] += 1
    return boxes


def box_scores(boxes):
    """Recall, precision and F1 from a four-box table.

    >>> box_scores([[4, 2], [1, 3]])
    {'recall': 0.75, 'precision': 0.6, 'F1': 0.67}
    """
    [clears, alarms], [missed, catches] = boxes
    recall = catches / (catches + missed)
    precision = catches / (catches + alarms)
    f1 = 2 * precision * recall / (precision + recall)
    scores = {"recall": recall, "precision": precision, "F1": f1}
    return {name: round(scores[name], 2) for name in scores}

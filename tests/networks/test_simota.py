"""Label assignment on cases worked out by hand. Boxes are 1 px high, so each is a stretch from left to right."""

import torch

from models.losses.simota import Labels, assign, padded


def matches(found, labelled, *, scores=None, classes=None, eligible=None):
    """For each matched prediction, its label."""
    boxes, truth = (torch.tensor([[a, 0.0, b, 1] for a, b in spans]).view(-1, 4) for spans in (found, labelled))
    labels = Labels(truth, torch.tensor(classes or [0] * len(labelled), dtype=torch.long))
    made = assign(
        boxes[None],
        torch.tensor([scores or [[0.5]] * len(found)]),
        padded([labels], boxes.device),
        torch.tensor([eligible or [[1] * len(found)]]).bool(),
    )
    known = list(zip(truth.tolist(), labels.classes.tolist(), strict=True))
    given = zip(made.boxes.tolist(), made.classes.tolist(), strict=True)
    return dict(zip(made.predictions.tolist(), map(known.index, given), strict=True))


def test_pictures_with_few_labels_or_none_are_not_matched_to_fillers():
    box = torch.tensor([[0.0, 0, 9, 9], [20, 0, 29, 9]])
    labels = [Labels(box[:count], torch.arange(count)) for count in (1, 0, 2)]
    made = assign(box.expand(3, 2, 4), torch.full((3, 2, 2), 0.5), padded(labels, box.device), torch.ones(2).bool())
    assert [made.pictures.tolist(), made.predictions.tolist(), made.classes.tolist()] == [
        [0, 2, 2],
        [0, 0, 1],
        [0, 0, 1],
    ]


def test_a_label_takes_as_many_as_its_overlaps_add_up_to():
    assert matches([(0, 5), (0, 9), (0, 7), (0, 8)], [(0, 10)]) == {1: 0, 3: 0}


def test_only_the_ten_best_overlaps_count():
    assert len(matches([(0, 5.5)] * 30, [(0, 10)])) == 5


def test_a_label_that_nothing_overlaps_still_takes_one():
    assert matches([(20, 30), (40, 50)], [(0, 10)], scores=[[0.1], [0.9]]) == {1: 0}


def test_the_right_class_outweighs_a_little_overlap():
    # The costs are 2.41 + 3 ln(1/0.9) = 2.72 and 0.71 + 3 ln(1/0.6) = 2.25.
    assert matches([(0, 9), (0, 6)], [(0, 10)], scores=[[0.49, 0.09], [0.09, 0.49]], classes=[1]) == {1: 0}
    assert matches([(0, 9), (0, 4)], [(0, 10)], scores=[[0.49, 0.09], [0.09, 0.49]], classes=[1]) == {0: 0}


def test_a_contested_prediction_goes_to_the_cheaper_label():
    assert matches([(0, 10)], [(0, 6), (0, 9)]) == {0: 1}


def test_only_eligible_predictions_are_taken():
    assert matches([(0, 10), (0, 3)], [(0, 10), (0, 3)], eligible=[[0, 1], [0, 0]]) == {1: 0}


def test_good_cloth_has_no_matches():
    assert matches([(0, 10)], []) == {}

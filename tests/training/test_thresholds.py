"""The confidence that training chooses for each class."""

from app.training.thresholds import choose_confidence, quiet_confidence
from tests.training.surveys import box, survey


def pictures(count, index, true_score, false_score):
    return [([(box(0), index, true_score), (box(3), index, false_score)], [(box(0), index)])] * count


def test_a_threshold_parts_true_boxes_from_false_ones():
    assert 0.31 < choose_confidence(survey(("hole",), *pictures(20, 0, 0.51, 0.31)))["hole"] < 0.51


def test_a_miss_costs_more_than_a_false_box():
    assert choose_confidence(survey(("hole",), *pictures(20, 0, 0.31, 0.51)))["hole"] < 0.31


def test_an_alarm_on_good_cloth_costs_more_than_a_miss():
    faint, alarmed = ([(box(0), 0, 0.31)], [(box(0), 0)]), ([(box(0), 0, 0.51)], [])
    assert choose_confidence(survey(("hole",), *[faint, alarmed] * 20))["hole"] > 0.51


def test_only_a_class_with_many_labels_gets_a_threshold_of_its_own():
    seen = *pictures(400, 0, 0.31, 0.21), *pictures(300, 1, 0.69, 0.55), *pictures(3, 2, 0.69, 0.55)
    chosen = choose_confidence(survey(("commonest", "common", "rare", "absent"), *seen))
    assert 0.21 < chosen["commonest"] < 0.31
    assert chosen["common"] > 0.45
    assert abs(chosen["rare"] - chosen["commonest"]) < 0.03
    assert chosen["absent"] == chosen["commonest"]


def test_good_cloth_raises_the_thresholds_until_ten_megapixels_give_one_alarm():
    good = survey(("hole",), *(([(box(0), 0, score)], []) for score in (0.21, 0.31, 0.41)))
    assert [quiet_confidence(good, pixels) for pixels in (9e6, 10e6, 20e6, 30e6)] == [0.42, 0.32, 0.22, 0.1]
    assert choose_confidence(survey(("hole",), *pictures(20, 0, 0.31, 0.21)), least=0.42) == {"hole": 0.42}

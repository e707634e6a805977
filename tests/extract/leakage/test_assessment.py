import pytest
from hypothesis import given
from hypothesis import strategies as st

from methodscore.checklist.facts import FACTS
from methodscore.checklist.loading import bundled_text, load_checklist, parse_checklist
from methodscore.extract.analyse import analyse
from methodscore.extract.leakage import mentions
from methodscore.extract.leakage.lexicon import lexicon
from methodscore.manuscript.reading import read_text

LEAKY = (
    "We collected 900 scans from 300 patients. Scans were resampled to 1 mm voxels. SMOTE was applied to "
    "balance the classes. The scans were then randomly divided 70:30 into training and test sets. "
    "LASSO selected features in the training set."
)
FILLER = " ".join(["The protocol was approved by the ethics board."] * 45)


def paper(
    methods, results="The test AUC was 0.82.", introduction="Cancer is common.", title="A radiomics model"
):
    return (
        f"# {title}\n\n## Introduction\n\n{introduction}\n\n## Methods\n\n{FILLER}\n\n{methods}\n\n"
        f"## Results\n\n{results}"
    )


def finding(assessment, rule):
    return next(one for one in assessment.findings if one.rule == rule)


def test_findings_come_most_serious_first_and_quote_the_sentence(judge):
    assessment = judge(LEAKY)
    first, second = assessment.findings[:2]
    assert (first.rule, second.rule) == ("scan-level-split", "pre-split-preprocessing")
    assert "900 from 300 patients" in first.message
    assert first.evidence[0].quote.startswith("The scans were then")
    assert second.evidence[0].quote.startswith("SMOTE")
    assert all(one.why and one.remedy and one.question for one in assessment.findings)
    assert "cannot yet be trusted" in assessment.summary


def test_the_pipeline_is_in_order_with_its_suspects(judge):
    assert [(stage.label, stage.rules) for stage in judge(LEAKY).pipeline] == [
        ("300 patients, 900 scans", ()),
        ("image resampling", ()),
        ("class resampling", ("pre-split-preprocessing",)),
        ("split 70:30, of scans", ("scan-level-split",)),
        ("feature selection (training only)", ()),
        ("test", ()),
    ]


def test_arithmetic_is_shown(judge):
    split = "The data were split into training (n = 600), validation (n = 150) and test (n = 150) sets."
    below = finding(judge(f"We enrolled 300 patients. {split}"), "scan-level-split")
    assert "600 + 150 + 150 = 900" in below.message
    assert "300 patients" in below.message
    copied = finding(judge(f"{split} Augmentation raised the 100 images to 900."), "pre-split-preprocessing")
    assert "600 + 150 + 150 = 900" in copied.message


def test_a_dismissed_rule_is_listed_but_counts_against_nothing(judge):
    assert not judge(LEAKY).facts["patient-level-split"].holds
    assessment = judge(LEAKY, {"scan-level-split"})
    assert finding(assessment, "scan-level-split")
    assert assessment.facts["patient-level-split"].holds
    assert assessment.facts["patient-level-split"].rests_on == ("scan-level-split",)
    assert not assessment.facts["learned-on-training-only"].holds
    assert "patient level" not in assessment.summary


def test_a_sound_study_gets_credit(judge):
    assessment = judge("Patients were split 70:30. LASSO selected features in the training set.")
    assert [credit.evidence[0].quote[:8] for credit in assessment.credits] == ["Patients", "LASSO se"]
    assert assessment.summary.startswith("No sign of leakage")


def test_an_introduction_is_not_the_method(judge):
    introduction = "Slices are randomly split into training and test sets, after SMOTE."
    assessment = judge(paper("Patients were split 70:30.", introduction=introduction))
    assert (assessment.split_unit, assessment.preprocessing) == ("patient", "none")


def test_a_table_of_patients_settles_the_unit(judge):
    methods = "A CNN read 4,000 slices from 200 patients. The data were split 70:30."
    table = "| Characteristic | Training (n = 140) | Test (n = 60) |\n|---|---|---|\n| Age | 61 | 60 |"
    assert judge(paper(methods, table)).split_unit == "patient"
    assert (
        judge(paper(methods, table.replace("140", "2800").replace("= 60", "= 1200"))).split_unit
        == "sub-patient"
    )


def test_a_whole_paper_with_one_row_a_person_is_split_by_patient(judge):
    methods = (
        "We enrolled 500 patients. Patients gave consent. Most patients were men. The data were split 80:20."
    )
    assert judge(paper(methods)).split_unit == "patient"


def test_a_review_gets_no_findings(judge):
    text = paper("We searched PubMed. The images were split 80:20.", title="Radiomics: a systematic review")
    assessment = judge(text)
    assert (assessment.is_study, assessment.findings, assessment.pipeline) == (False, (), ())
    assert "not a study" in assessment.summary


@pytest.mark.parametrize(
    ("text", "imaging"),
    [
        ("Radiomic features were extracted.", True),
        ("A CNN read the CT images.", True),
        ("A CNN read the ECG.", False),
    ],
)
def test_imaging(judge, text, imaging):
    assert judge(text).imaging is imaging


def test_every_fact_is_given(judge):
    assert judge("Hello there.").facts.keys() == FACTS.keys()


def test_every_cue_is_well_formed():
    rules = lexicon()
    groups = [*rules.cues.values(), *(kind.any + kind.unless for kind in rules.steps.values())]
    assert all(rules.parsed(cues) for cues in groups)


def test_the_leakage_checklist_follows_the_findings():
    checklist = parse_checklist(bundled_text("leakage.yaml"), "leakage.yaml")
    assert checklist == load_checklist("leakage")
    answers = analyse(read_text(LEAKY), [checklist]).suggestions["leakage"]
    assert [answers[item].answer for item in ("L3", "L4", "L5")] == ["no", "no", "yes"]


def test_the_matcher_keeps_no_manuscript_words(judge):
    judge("The xylophagous patients were split.")
    assert "xylophagous" not in mentions._matcher()[0].strings


PIECES = (
    "patients|scans|samples|were|split|divided|into|training|test|validation|set|(n =|)|,|.|and|from|of|300"
    "|600|0|70:30|80%|two hundred|SMOTE|LASSO|selected|features|before|after|then|not|AUC|0.99|external"
    "|five-fold cross-validation|augmentation|to|They|which|predict|mortality|at admission|2019"
    "|using length of stay"
)


@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=60), st.booleans())
def test_any_jumble_gets_a_verdict_that_agrees_with_its_findings(judge, pieces, is_whole):
    text = "Here " + " ".join(pieces)
    assessment = judge(paper(text) if is_whole else text)
    rules = [one.rule for one in assessment.findings]
    assert len(rules) == len(set(rules))
    assert ("scan-level-split" in rules) == (assessment.split_unit == "sub-patient")
    assert ("pre-split-preprocessing" in rules) == (assessment.preprocessing == "before-split")


def test_a_split_finding_leads_with_the_split_where_copies_swell_the_sum(judge):
    assessment = judge(f"{LEAKY} The training set held 982 samples and the test set 422.")
    assert finding(assessment, "scan-level-split").evidence[0].quote.startswith("The scans were then")


def test_later_patients_of_one_hospital_are_no_external_test(judge):
    methods = (
        "Patients treated from 2014 to 2017 formed the training cohort. Follow-up lasted two years. "
        "Patients treated from 2018 to 2019 formed the external validation cohort."
    )
    assessment = judge(paper(methods))
    assert "same institution" in finding(assessment, "no-external-test").message
    assert assessment.facts["temporal-test"].holds
    assert not assessment.facts["external-test"].holds


def test_a_test_set_from_another_named_hospital_is_external(judge):
    methods = (
        "Patients from Northern General Hospital were randomly divided into training and validation sets. "
        "Ninety patients from Riverside Medical Center served as the test set."
    )
    assert judge(paper(methods)).facts["external-test"].holds

# The leakage verdict in a sentence or two, and the credit that a sound study earns.
summaries:
  not-a-study: This reads as a review or an editorial, not a study, so it was not checked for leakage.
  nothing-to-judge: No data split and no model's performance were found, so there is little to judge leakage on.
  clear: No sign of leakage was found in the text. That is no proof that there is none.
  unclear: "The text leaves open questions for the authors: {signs}."
  serious: "The text shows a serious sign of leakage, which the authors should explain: {signs}."
  several: "Several signs of leakage stand together, so the reported performance cannot yet be trusted: {signs}. They are questions for the authors, not proof."
credits:
  patient: The split keeps each patient in one partition.
  training: "Tied to the training data: {steps}."
  nested: Cross-validation is nested, which keeps tuning apart from testing.
  untouched: The test data are said to have been kept out of model building.
  external: The model is tested on data from another source.

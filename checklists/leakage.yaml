id: leakage
name: Leakage
version: "1"
description: >-
  Questions for any clinical model: were the test patients new to everything that was learned, and will the
  model have at the bedside what it had in the study? A yes is always the sound answer.
sources:
  - Kapoor S, Narayanan A. Patterns 2023. doi:10.1016/j.patter.2023.100804
  - Roberts M, et al. Nat Mach Intell 2021. doi:10.1038/s42256-021-00307-0
score_name: questions met
conditions:
  - id: images
    title: The model reads images
    guidance: Yes for radiomics and for deep learning on scans, photographs or slides.
    suggest:
      elements:
        images: {fact: imaging}
items:
  - id: moment
    category: Predictors
    title: Moment of prediction stated
    guidance: The paper says for which patients, and at what point in their care, the prediction is made. For a diagnostic model, the examination itself is that point.
    why: Without it, nobody can tell whether a predictor comes from the future.
    poor: We predicted death in intensive care from the health record.
    good: We predicted death in intensive care from data recorded in the first 24 hours after admission.
    request: Please state the moment at which the model would be used, and who is in the cohort at that moment.
    suggest:
      elements:
        moment of prediction: {fact: moment-stated}
      look_at: Check that the cohort is defined by what is known at that moment
  - id: L1
    category: Predictors
    title: Predictors exist at the moment of prediction
    guidance: Each predictor would be available, in the form used, when the prediction is made. Discharge codes, length of stay and summaries of a whole stay are not available at admission.
    why: A model that reads the future cannot be used in the present.
    poor: Mortality at admission was predicted from age, lactate and length of stay.
    good: Only values charted before the prediction time were used.
    effort: new-work
    request: Please give the time at which each predictor is recorded, and refit the model without any that comes after the moment of prediction.
    suggest:
      elements:
        no late predictor: {fact: predictors-in-time}
      look_at: Read the list of predictors, since only well-known late ones are recognised
  - id: L2
    category: Predictors
    title: No predictor stands in for the outcome
    guidance: Nothing given to the model exists only because the outcome happened or was suspected, such as a treatment for it, an order for its test, or the source that supplied the cases.
    why: Such a model repeats the clinician's suspicion and gives no earlier warning.
    poor: Predictors of sepsis included orders for antibiotics.
    good: Orders and treatments that follow a suspicion of sepsis were left out.
    effort: new-work
    request: Please report the performance without predictors that may reflect a suspicion of the outcome, and show that cases and controls share their sources.
    suggest:
      elements:
        no stand-in for the outcome: {fact: no-outcome-proxy}
      look_at: Ask of each strong predictor why it was recorded
  - id: L3
    category: Partitions
    title: Each patient sits in one partition
    guidance: All of a patient's rows, scans and slices are in one partition or fold. Too little said is a no.
    why: Otherwise the model can score by recognising the person.
    poor: The slices were split 80:20.
    good: Patients were split 80:20, and their slices followed them.
    effort: new-work
    request: Please confirm that no patient contributes to more than one partition, or repeat the analysis with a split by patient.
    suggest:
      elements:
        split by patient: {fact: patient-level-split}
        no returning patients: {fact: no-returning-patients}
      look_at: Compare the partition sizes with the number of patients
  - id: L4
    category: Partitions
    title: Learned steps see training data only
    guidance: Feature selection, resampling, augmentation, scaling, imputation and harmonisation are fitted on the training data, or inside each fold. Steps that treat each image alone do not count.
    why: Selection or resampling on all the data can make noise look predictive.
    poor: After feature selection, the cohort was split.
    good: The cohort was split first, and features were selected in the training set.
    effort: new-work
    request: Please state which data each learned step was fitted on, and repeat any that saw the test data.
    suggest:
      elements:
        training data only: {fact: learned-on-training-only}
      look_at: Follow the order of the steps in the methods and in any flow chart
  - id: L5
    category: Evaluation
    title: The test set was used once
    guidance: Held-out data exist, and no feature, setting, epoch or threshold was chosen on them.
    why: A score that guided a choice is too high.
    poor: Training stopped when the test loss was lowest.
    good: The model was frozen before it was applied to the test set.
    effort: new-work
    request: Please state which data guided each modelling choice, and report performance on data that guided none.
    suggest:
      elements:
        held-out data: {fact: split-described}
        no choice made on them: {fact: test-set-untouched}
      look_at: Check where the threshold and the final model were chosen
  - id: L6
    category: Evaluation
    title: The performance is believable
    guidance: The score fits what clinicians and earlier models achieve on this task, and it holds up on external data if there are any.
    why: A score that is too good is often the only visible trace of leakage.
    poor: Accuracy was 99.9% on a random tenth of the images.
    good: The AUC was 0.86 internally and 0.83 at another hospital; radiologists reached 0.81.
    effort: new-work
    request: Please compare the performance with a simple baseline or with clinicians, and confirm it on external data.
    suggest:
      elements:
        no near-perfect score or external fall: {fact: performance-believable}
      look_at: Judge the score against what is known of the task
  - id: L7
    category: Images
    needs: [images]
    title: Nothing but the disease gives the label away
    guidance: Burned-in text, borders, rulers, devices such as a chest drain, and the patient's position do not differ between the classes. Look at the figures.
    why: A network takes the easiest route to the label.
    poor: Pneumothorax was detected on radiographs taken before or after drainage.
    good: Text was masked, and radiographs that show a drain were analysed separately.
    effort: new-work
    request: Please show that text, borders, devices and positioning do not reveal the label.
  - id: L8
    category: Images
    needs: [images]
    title: Saliency stays within the anatomy
    guidance: Saliency maps are shown for typical cases, and point at the relevant anatomy. Look at the figures.
    why: Attention on corners or markers betrays a shortcut.
    poor: One heat map of a correct case is shown.
    good: Heat maps are shown for randomly chosen correct and wrong cases.
    effort: new-work
    request: Please show saliency maps for randomly chosen test cases, errors included.
  - id: L9
    category: Images
    needs: [images]
    title: Near-duplicates were looked for
    guidance: The authors searched the partitions for copies and near-copies of an image. This matters most in pooled or public collections.
    why: A resized or re-saved copy has a new name but is not new to the model.
    poor: Three public collections were pooled and split.
    good: Perceptual hashes found 41 near-duplicates, which were removed before the split.
    effort: new-work
    request: Please search for duplicate and near-duplicate images across the partitions, and report the result.
requests:
  - Please count the patients who appear in more than one partition, and report the number.
  - Please search the partitions for duplicate rows or images, and report what is found.
  - Please report whether the label can be predicted from nothing but metadata, such as the centre, the device or the image dimensions.
  - Please hide the lesion or organ in the test images, and report whether the score survives.
  - Please run the analysis again, split by patient and with every learned step inside the folds.

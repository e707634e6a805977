# What each sign of leakage means, and the words of its findings. Examples are in rules/examples/.
signs:
  scan-level-split:
    title: Split below the patient level
    meaning: Scans, slices, lesions or records were dealt into the partitions, so one patient can stand in both the training and the test data.
    why: Samples from one person look alike. A model that has seen some of them recognises the person, not the disease, and scores better than it will on new patients.
    remedy: Split by patient and run the analysis again, or state that each patient's samples stayed in one partition.
    question: Could data from one patient appear in both the training and the test data? If so, please repeat the analysis with a split by patient; if not, please say so in the methods.
    poor: The 900 scans from 300 patients were randomly divided into training and test sets.
    good: The 300 patients were randomly divided into training and test sets, and all scans of a patient stayed in the same set.
    source: METRICS item 18 (Kocak et al., Insights Imaging 2024)
    messages:
      allocated: The split deals out {units}, not patients, and nothing says that a patient's {units} stay together.
      repeated: The split deals out {units}, of which there are {samples} from {patients} patients, and nothing says that a patient's {units} stay together.
      counted: The partitions are counted in {units}, not patients, and nothing says that a patient's {units} stay together.
      sampled: The data are counted in {units} ({samples}), and nothing says that they were split by patient or that each patient gives one.
      sum: The partitions hold {sum}, but the study has only {patients} patients, so something smaller than the patient was split.
      admitted: The text places the split below the level of the patient, so one patient can stand on both sides of it.
  pre-split-preprocessing:
    title: Learned step before the split
    meaning: A step that learns from the data, such as feature selection, oversampling or scaling, ran on all of it before the test data were set aside.
    why: The test patients helped to shape the model. Selection or resampling before the split can make pure noise look predictive; scaling and imputation inflate scores only a little.
    remedy: Split first, fit the step on the training data (or inside each fold), and apply it unchanged to the test data.
    question: Was this step fitted before the test data were set aside? If so, please repeat the analysis with the step fitted on the training data only; if not, please make the order clear.
    poor: SMOTE was applied to balance the classes, and the patients were then split into training and test sets.
    good: The patients were split into training and test sets, and SMOTE was then applied to the training set only.
    source: METRICS item 18
    messages:
      before: "{steps} came before the split, so the test data took part. {effect}"
      all: "{steps} used all the data, the test data included. {effect}"
      sum: "The partitions hold {sum}, which is the total after {steps}, so the split came afterwards. {effect}"
      told: "The text describes {steps} ahead of the split, with no restriction to the training data. {effect}"
      large: A step of this kind can inflate the score a great deal.
      small: A step that is blind to the outcome usually inflates the score only a little.
  no-held-out-data:
    title: No held-out data
    meaning: A model's performance is reported, but no test set, cross-validation or bootstrap is described.
    why: A model always fits the patients that it was built on better than new ones, so its apparent performance says little about its use.
    remedy: Report performance on held-out patients, or correct it for optimism by bootstrapping or cross-validation.
    question: On which patients was the performance measured? If they are those used to build the model, please add a held-out or resampled estimate.
    poor: A logistic regression model was fitted to all 120 patients and reached an AUC of 0.91.
    good: A logistic regression model was fitted to the 120 patients; its optimism-corrected AUC over 1000 bootstrap resamples was 0.84.
    source: METRICS items 26 and 27; TRIPOD+AI item 12c (Collins et al., BMJ 2024)
    messages:
      absent: A model's performance is reported, but no split, test set, cross-validation or bootstrap was found.
  test-set-reuse:
    title: Test data used to make choices
    meaning: The data behind the final score also decided something, such as the features, a setting, an epoch, a threshold or the winning model.
    why: The best of many tries is partly luck. A score that guided the choice is too high, and the more was tried, the higher.
    remedy: Make every choice on the training data, a separate validation set or the inner loop of a nested cross-validation, and use the test data once.
    question: Which data guided this choice? If they also gave the reported score, please confirm the result on data that played no part in it.
    poor: Patients were split into training and test sets. We kept the epoch with the highest accuracy on the test set.
    good: Patients were split into training, validation and test sets. We kept the epoch with the highest accuracy on the validation set.
    source: Varma and Simon, BMC Bioinformatics 2006
    messages:
      test: The test data appear to have guided the choice of {choice}, and they also give the final score.
      validation: The validation data guided the choice of {choice}, and no other held-out data were found for the final score.
      folds: Cross-validation guided the choice of {choice} and also gives the final score; no nested loop or separate test set was found.
      best: Several models were compared, and the best was named by the same held-out score that is reported for it.
  source-label-confounding:
    title: Cases and controls from different sources
    meaning: The classes come from different hospitals, collections, scanners or years.
    why: The model can tell the classes apart by the marks of their source and learn nothing of the disease. No split of the same data will show this.
    remedy: Draw both classes from the same sources, or test on a site that supplies both, and report how well the source alone predicts the label.
    question: Did cases and controls come from the same sites, devices and period? If not, please show that the model does not separate them by source.
    poor: Pneumonia images were collected from Hospital A, whereas normal images were taken from a public dataset.
    good: Pneumonia and normal images were collected from the same hospital over the same period.
    source: Roberts et al., Nat Mach Intell 2021
    messages:
      sources: Cases and controls appear to come from different sources, so the source alone could give the label away.
  future-information:
    title: Predictor from after the moment of prediction
    meaning: A predictor is recorded after the prediction would be made, or exists only because the outcome was suspected.
    why: The model reads the outcome from its consequences. At the bedside, that information will not be there yet.
    remedy: Name the moment of prediction, keep only predictors that are known by then, and fit the model again.
    question: At what moment would the model be used, and is every predictor known by then? Please remove any that is not, and report the performance without it.
    poor: The model predicts in-hospital mortality at admission. Predictors included age, lactate and the discharge diagnosis.
    good: The model predicts in-hospital mortality at admission. Predictors included age and the lactate measured on arrival.
    source: Kapoor and Narayanan, Patterns 2023; TRIPOD+AI item 9b
    messages:
      late: The predictors include “{predictor}”, which would not be known at the moment of prediction.
      suspected: The predictors include “{predictor}”, which may be there only because the outcome was already suspected.
      moment: The model predicts a later event, but no statement of when the prediction is made, or when the predictors were measured, was found.
  missing-patient-statement:
    title: Unit of the split not stated
    meaning: There is a split or a cross-validation, but the text never says whether it kept each patient on one side.
    why: If a patient gives several samples and they were dealt out singly, the test data are not new to the model. A reader cannot tell.
    remedy: State what was allocated, and give each partition's size in patients.
    question: Was the split made by patient, so that nobody contributed to more than one partition? Please state this, with the number of patients in each.
    poor: The data were randomly split 80:20 into training and test sets.
    good: The patients were randomly split 80:20 into training and test sets.
    source: METRICS item 18
    messages:
      absent: The data were split, but no statement of the unit was found, nor partition sizes in patients, nor that each patient gives one sample.
  unscoped-preprocessing:
    title: Learned step not tied to the training data
    meaning: A step that learns from the data is used, and the text does not say that it saw the training data only.
    why: If the step saw the test data, the score is too high, by a lot for selection and resampling and by a little for scaling.
    remedy: State which data each step was fitted on, and whether it ran inside each fold.
    question: Was this step fitted on the training data only (or inside each fold)? Please say so in the methods.
    poor: Patients were split into training and test sets. Features were selected with LASSO.
    good: Patients were split into training and test sets. Features were selected with LASSO in the training set.
    source: METRICS item 18
    messages:
      absent: The study uses {steps}, but no restriction to the training data or to the inside of each fold was found.
  merged-datasets:
    title: Public collections pooled without a check for duplicates
    meaning: The study merges public collections without saying that it looked for images or people who are in more than one.
    why: Public collections often copy one another, so the same image can land in both the training and the test data.
    remedy: Look for duplicates, near-duplicates and shared patients across the collections before splitting, and report what was removed.
    question: Were the pooled collections checked for duplicate records or shared patients? Please describe the check and its result.
    poor: We merged three public datasets of chest radiographs.
    good: We merged three public datasets of chest radiographs and removed duplicates by perceptual hashing.
    source: Roberts et al., Nat Mach Intell 2021
    messages:
      pooled: Several collections were pooled, and no check for duplicates or shared patients was found.
  returning-patients:
    title: The same patients can return in the test period
    meaning: Repeated records were split by time, or the model is to be used on the people who supplied its training data.
    why: A model remembers a person's earlier state. That flatters it when nothing has changed, and blinds it when the person has since fallen ill. Differential privacy is a remedy only if it protects whole patients rather than single records.
    remedy: Remove returning patients from the test period, or report performance for new and returning patients separately.
    question: How many patients in the later period also appear in the training data? Please report performance with and without them.
    poor: Admissions from 2015 to 2018 were used for training, and admissions from 2019 for testing.
    good: Admissions from 2015 to 2018 were used for training, and admissions from 2019 for testing. No patient appeared in both sets.
    source: Kapoor and Narayanan, Patterns 2023
    messages:
      period: The {units} were split by time, and nothing says that people seen in the earlier period were kept out of the later one.
      population: The model is used on people whose earlier records were in its training data.
  implausible-performance:
    title: Near-perfect performance with no external test
    meaning: A held-out AUC or accuracy is close to perfect, and no data from elsewhere confirm it.
    why: Few clinical questions can be answered almost without error. Such a score more often comes from leakage or a shortcut.
    remedy: Test on another institution's data, and show what the model relies on.
    question: The performance is unusually high for a clinical task. Could you confirm it on external data, and describe how leakage was ruled out?
    poor: Patients were split into training and test sets. The model reached a test AUC of 0.998.
    good: The model reached an AUC of 0.99 on held-out patients and 0.97 in an external test set from another hospital.
    source: Kapoor and Narayanan, Patterns 2023
    messages:
      high: The reported {metric} of {value} is close to perfect, and no external test confirms it.
  external-drop:
    title: Performance falls on external data
    meaning: The external score is far below the internal one.
    why: The internal score may owe something to leakage or to the habits of one site. The external one is the better guide to use.
    remedy: Lead with the external result, and look into the cause of the gap.
    question: What explains the gap between internal and external performance? Please discuss it, and base the conclusions on the external result.
    poor: The AUC was 0.94 in the internal test set and 0.68 in the external test set.
    good: The AUC was 0.86 in the internal test set and 0.84 in the external test set.
    source: Zech et al., PLoS Med 2018
    messages:
      drop: The {metric} falls from {internal} on internal data to {external} on external data.
  baseline-matches-model:
    title: A simple baseline does about as well
    meaning: The proposed model hardly beats one that knows only some routine clinical facts, or only where and on what the scan was made.
    why: The complex model may have learned only what the simple variables already say, or a shortcut.
    remedy: Test the added value over the baseline, and temper the claim if there is none.
    question: What does the proposed model add to the simple baseline? Please report the difference with its confidence interval.
    poor: The radiomics model reached an AUC of 0.81, and the clinical model reached an AUC of 0.80.
    good: The radiomics model reached an AUC of 0.86, and the clinical model reached an AUC of 0.71.
    source: METRICS items 24 and 25
    messages:
      scores: A simple baseline reaches an {metric} of {baseline}, against {model} for the proposed model.
      words: The text says that a simple baseline performs about as well as the proposed model.
  numbers-disagree:
    title: The partition sizes do not add up
    meaning: The sizes given for the partitions contradict the cohort's size or the ratio of the split.
    why: It may be a slip or an unreported exclusion. Until it is explained, a reader cannot tell who was tested.
    remedy: Give a flow of patients from the cohort to each partition, with every exclusion.
    question: Could you reconcile the partition sizes with the cohort and the stated ratio, and report any exclusions?
    poor: The 300 patients were divided into a training set (n = 200) and a test set (n = 60).
    good: The 300 patients were divided into a training set (n = 240) and a test set (n = 60).
    source: TRIPOD+AI item 20a
    messages:
      total: The partitions hold {sum}, but the cohort is given as {total}.
      ratio: The partitions hold {sum}, which is {actual} and not the stated {ratio}.
  no-external-test:
    title: No external test
    meaning: The model was not tested on data from another institution.
    why: Performance usually falls with other scanners, habits and patients, and only an outside test shows by how much.
    remedy: Test on another institution's data, or name the lack as a limitation.
    question: Could the model be tested on data from another institution? If not, please name this as a limitation.
    poor: Patients from our hospital were randomly split into training and test sets.
    good: Patients from our hospital formed the training set, and patients from a second hospital the external test set.
    source: METRICS item 27
    messages:
      absent: No test on data from another institution was found.
      same: The set that is called external appears to come from the same institution as the training data.
  no-simple-baseline:
    title: No simple baseline
    meaning: A complex model is not compared with a simple one or with clinicians.
    why: Without a baseline, nobody can tell whether the complexity buys anything, or whether the task was easy.
    remedy: Add a regression on a few clinical variables, an accepted score, or clinicians' readings.
    question: How does the model compare with a simple clinical model, or with clinicians, on the same test data?
    poor: Patients were split into training and test sets. A convolutional neural network reached an AUC of 0.88.
    good: Patients were split into training and test sets. A convolutional neural network reached an AUC of 0.88, and a clinical model of age and stage 0.72.
    source: METRICS items 24 and 25
    messages:
      absent: No comparison with a simple model, a clinical score or clinicians was found.
  irreproducible-split:
    title: Random split lacks a seed or stratification
    meaning: A random split is given with no seed, or no stratification.
    why: In a small study, another draw can give quite another score, and nobody can repeat this one.
    remedy: Give the seed or the list of patients in each partition, and stratify by outcome.
    question: Please give the random seed, and say whether the split was stratified by outcome.
    poor: Patients were randomly split into training and test sets.
    good: Patients were randomly split into training and test sets, stratified by outcome (seed 42).
    source: TRIPOD+AI item 12a
    messages:
      absent: The split is random, and no mention of {missing} was found.

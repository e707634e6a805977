# For each further sign, passages by the severity that it must have; `quiet` ones are near misses.
no-held-out-data:
  major:
    - We built a radiomics signature in 85 patients. The model achieved an AUC of 0.93.
    - A random forest was trained on the cohort and reached an accuracy of 94%.
    - The nomogram had a C-index of 0.81.
    - The model was trained and evaluated on the same 90 patients, with an AUC of 0.95.
    - We fitted a classifier to all patients. Its sensitivity was 92% and its specificity 88%.
    - No separate test set was used. The model reached an AUC of 0.90.
  quiet:
    - The model achieved an AUC of 0.83 in five-fold cross-validation.
    - The model was internally validated with 1,000 bootstrap resamples, and its C-index was 0.78.
    - The model achieved an AUC of 0.83 on the test set.
    - Kim et al. reported a model with an AUC of 0.93.
    - Tumour volume was larger in non-responders.
test-set-reuse:
  major:
    - Patients were split into training and test sets. Grid search was performed using the test set.
    - Patients were split into training and test sets. The test set also served as the validation set for early stopping.
    - Patients were split into training and test sets. We report the best test accuracy across 100 epochs.
    - We evaluated the SVM with patient-wise 10-fold cross-validation. C and gamma were optimised using the same 10-fold cross-validation. The cross-validated AUC was 0.90.
    - Patients were split into training and test sets. We monitored performance on the test set during training and saved the best weights.
    - The threshold was chosen to maximise the Youden index on the test set.
    - Hyperparameters were tuned on the test set.
    - We kept the epoch with the highest test accuracy.
    - Training was stopped early when the test loss no longer fell.
    - The test set was used for early stopping.
    - We selected the features that gave the best AUC in the test cohort.
    - The optimal cut-off was determined in the test set.
    - The checkpoint that performed best on the test data was retained.
    - Hyperparameters were tuned by grid search with five-fold cross-validation, and the best cross-validated AUC is reported.
    - Patients were split into training and validation sets. The epoch with the best validation AUC was selected, and this AUC is reported.
    - The number of features was chosen according to performance on the held-out set.
    - We tuned the learning rate to maximise accuracy on the test set.
    - The model was trained on the training set, and its hyperparameters were optimised on the test set.
    - The decision threshold was set to maximise sensitivity and specificity on the test set.
    - We chose the hyperparameters that gave the best test performance.
    - Model selection and hyperparameter tuning were based on test set accuracy.
    - Features were added until the test AUC stopped improving.
    - The model from the epoch with the lowest test loss was used.
    - We used the test set to choose the number of features.
    - The regularisation strength was tuned by 10-fold cross-validation, which also provided the reported AUC.
  minor:
    - Patients were split into training and test sets. We trained five models and report the one that performed best on the test set.
    - Of the five classifiers, the one with the highest test AUC was selected as the final model.
    - We compared logistic regression, random forest and XGBoost on the test set, and XGBoost performed best.
    - The best model was chosen by its performance on the test set.
  quiet:
    - The penalty of the SVM was tuned by 10-fold cross-validation.
    - Lambda was tuned by 10-fold cross-validation.
    - Hyperparameters were tuned on the validation set, and the final model was evaluated on the test set.
    - The threshold was chosen in the training set and applied to the test set.
    - Hyperparameters were tuned by nested cross-validation.
    - Hyperparameters were tuned by five-fold cross-validation in the training set. The test set was used once.
    - The test set was not used for model selection or tuning.
    - The model with the best validation loss was selected and evaluated on the test set.
    - The selected features were then evaluated in the test set.
    - The threshold should never be chosen on the test set.
    - The selected model achieved an AUC of 0.85 on the test set.
    - Patients were split into training, validation and test sets. Early stopping monitored the validation loss.
    - The optimised model was applied to the test set.
    - No hyperparameters were tuned on the test set.
    - We used five-fold cross-validation with default hyperparameters.
    - The cut-off derived from the training cohort was used in the test cohort.
    - We selected 12 features and evaluated the model in the test set.
    - The threshold was fixed before the test set was opened.
    - Patients in the test set were selected at random.
    - The best model on the validation set was applied once to the test set.
    - Hyperparameters were tuned in an inner cross-validation loop.
    - The performance of the selected features in the test set is shown in Table 2.
    - The threshold was determined by the Youden index, and sensitivity was calculated in the test set.
source-label-confounding:
  major:
    - Controls were imaged in 2015, before the pandemic, and COVID-19 patients in 2020. Patients were split into training and test sets.
    - Malignant images were acquired with a Philips scanner, whereas benign images were acquired with a Canon scanner. Patients were split into training and test sets.
    - Patients with Alzheimer's disease were taken from ADNI. Healthy controls were taken from the IXI dataset. Patients were split into training and test sets.
    - Pneumonia radiographs were obtained from the RSNA dataset and healthy radiographs from our institution. Patients were split into training and test sets.
    - Tumour samples came from TCGA. Normal samples came from GTEx. Patients were split into training and test sets.
    - Patients were scanned on a Siemens scanner and healthy controls on a GE scanner. Patients were split into training and test sets.
    - Cases were recruited at a tertiary cancer centre and controls at a community screening clinic. Patients were split into training and test sets.
    - Cases were recruited at Hospital A, whereas controls were recruited at Hospital B.
    - COVID-19 images came from our hospital, and normal images were taken from a public dataset.
    - Healthy controls were obtained from a different database.
    - Patients were scanned on a Siemens scanner, while controls were scanned on a GE scanner.
    - Cases and controls were collected at different centres.
    - Positive cases were collected in 2020, whereas controls were collected in 2017.
    - Tumour samples came from TCGA and normal samples from GTEx.
    - All cancer cases came from the university hospital and all controls from a screening centre.
    - Cases came from Hospital A and controls from Hospital B.
    - All positive images were acquired at one hospital and all negative images at another.
    - Patients with glioma were imaged at our institution, and healthy volunteers were taken from the IXI dataset.
    - Cases were enrolled between 2018 and 2020, and controls between 2010 and 2012.
  quiet:
    - Cases and controls were recruited at the same hospital.
    - Cases and controls were drawn from three hospitals.
    - Patients were recruited at Hospital A, and controls were recruited at the same hospital.
    - Training data came from Hospital A, whereas test data came from Hospital B.
    - Controls were matched for age and sex.
    - Cases were drawn from the ADNI database, and controls were drawn from the ADNI database.
    - Each centre contributed both cases and controls.
    - Patients were recruited from the memory clinic of our hospital, and controls were recruited from their spouses.
    - Cases and controls were scanned on the same scanner.
    - We recruited 50 patients and 50 healthy controls from our hospital.
    - Cases and controls were enrolled between 2018 and 2020.
merged-datasets:
  minor:
    - Images from the Montgomery, Shenzhen and Belarus public datasets were combined. Patients were split into training and test sets.
    - The CheXpert, MIMIC-CXR and NIH datasets were pooled for training. Patients were split into training and test sets.
    - Images from Kaggle, GitHub and the RSNA repository were merged. Patients were split into training and test sets.
    - We combined three public datasets of chest radiographs.
    - Images from four publicly available databases were pooled.
    - The dataset is a combination of two Kaggle collections.
    - We merged CheXpert, PadChest and ChestX-ray14 into one dataset.
    - Images were collected from several public repositories.
  quiet:
    - We combined three public datasets and removed duplicate images.
    - Two public datasets were merged; they share no patients.
    - We trained on one public dataset and tested on another.
    - Clinical and imaging features were combined.
    - We used a public dataset of 5,000 images.
    - Three public datasets were pooled. No duplicates were found.
future-information:
  major:
    - Mortality was predicted on admission. The predictors were age, comorbidities and number of days in the ICU. Patients were split into training and test sets.
    - We predicted acute kidney injury at admission from age, creatinine and dialysis during the hospital stay. Patients were split into training and test sets.
    - The model predicts ICU admission at emergency department triage. Features included age, heart rate and the final discharge diagnosis. Patients were split into training and test sets.
    - We aimed to predict lymph node metastasis preoperatively. Predictors included tumour size and postoperative pathological stage. Patients were split into training and test sets.
    - The model predicts in-hospital mortality at admission. Predictors included age, lactate and length of stay.
    - We predicted ICU transfer on arrival, using vital signs and discharge diagnoses.
    - We built an early warning model for sepsis. Features included heart rate and antibiotic orders.
    - To predict sepsis onset, the inputs were vital signs and blood culture orders.
    - Discharge diagnosis codes were used as predictors of mortality at the time of admission.
    - We predicted complications before surgery. Variables included age and duration of surgery.
    - We predicted mortality at admission using age, vital signs and ICD codes assigned at discharge.
    - The model predicts sepsis, and its predictors included the administration of antibiotics.
  note:
    - We developed a model to predict mortality from the health record.
  quiet:
    - We predicted readmission at discharge. Predictors included length of stay and the discharge diagnosis.
    - The model predicts mortality at admission. Length of stay was excluded from the predictors.
    - We predicted length of stay at admission from age and vital signs.
    - Sepsis was defined by antibiotic orders and blood cultures. We predicted sepsis 6 hours ahead from vital signs.
    - We predicted mortality from data recorded in the first 24 hours after admission.
    - Recurrence was predicted from preoperative MRI.
    - We classified nodules as benign or malignant.
returning-patients:
  minor:
    - Admissions from 2015 to 2018 were used for training, and admissions from 2019 for testing.
    - Visits were split chronologically into training and test sets.
    - The model was trained on screening mammograms from 2010 to 2016 and tested on mammograms from 2017.
    - The model will be deployed in the same population on which it was trained.
    - We used a temporal split of the 80,000 encounters.
    - We trained on ECGs recorded before 2018 and tested on ECGs recorded later.
    - Emergency visits from 2016-2018 formed the training set and visits from 2019 the test set.
  quiet:
    - Admissions were split by time into training and test sets. No patient appeared in both sets.
    - Patients operated on from 2015 to 2018 formed the training set, and those from 2019 the test set.
    - Only the first admission of each patient was used. Admissions were split chronologically into training and test sets.
    - Admissions were randomly split into training and test sets.
    - Visits from 2018 were used for training and visits from 2019 for testing. Patients seen in the training period were excluded from the test set.
no-external-test:
  note:
    - The external test set comprised later patients from our own institution. Patients were split into training and test sets.
    - Patients from our hospital were randomly split into training and test sets.
    - The model was assessed by cross-validation. No external validation was performed.
    - Patients were split into training and test sets. External validation is needed.
    - Patients were split into training and test sets. Later patients from the same hospital formed the external validation set.
    - Patients were randomly divided into a training set and an independent test set.
    - In this two-centre study, all patients were pooled and randomly split into training and test sets.
    - Patients were split 70:30. The external validation cohort was recruited at the same institution.
    - Patients were split 70:30. Future work will include external validation.
  quiet:
    - Patients were split into training and test sets. The model was then applied to 300 patients from a hospital in Germany.
    - Patients were split into training and test sets. To further validate the model, we used an independent cohort of 80 patients from TCIA.
    - Patients were split into training and test sets. Generalisability was assessed on 200 scans from two other institutions.
    - Patients were split into training and test sets. We further tested the model on an independent cohort from the Mayo Clinic.
    - Patients from a second hospital formed the external test set.
    - The model was externally validated in 200 patients from two other centres.
    - Patients from institution 1 formed the training cohort, and those from institution 2 the test cohort.
    - We trained the model on MIMIC-IV and tested it on eICU.
    - We used leave-one-site-out cross-validation.
    - The model was trained at Hospital A and validated at Hospital B.
    - An independent cohort from another institution was used for validation.
    - The model was tested on data from a different hospital.
    - External validation used 150 patients from the TCIA.
implausible-performance:
  minor:
    - The model reached an AUC of 0.998 on the test set.
    - Test accuracy was 99.6%.
    - Cross-validated accuracy reached 100%.
    - The classifier achieved 99.2% accuracy on the held-out images.
    - The model achieved an AUC of 1.00 in the validation set.
  quiet:
    - The AUC was 0.99 in the training set and 0.82 in the test set.
    - The test AUC was 0.93 (95% CI 0.87-0.99).
    - The AUC was 0.99 in the internal test set and 0.98 in the external test set.
    - Test accuracy was 85%, with a specificity of 99%.
    - Park et al. reported an accuracy of 99.8%.
external-drop:
  minor:
    - The AUC was 0.94 in the internal test set and 0.68 in the external test set.
    - The AUC fell from 0.92 internally to 0.71 externally.
    - Accuracy on the internal test set was 95%. On the external test set, accuracy was 70%.
    - AUCs were 0.95, 0.91 and 0.66 in the training, internal validation and external validation cohorts, respectively.
    - The model had an AUC of 0.95 on the internal test set but only 0.62 at the external hospital.
  quiet:
    - The AUC was 0.86 in the internal test set and 0.84 in the external test set.
    - The AUC was 0.98 in the training set and 0.83 in the external test set.
no-simple-baseline:
  note:
    - A convolutional neural network reached a test AUC of 0.88.
    - We trained XGBoost on 80% of the patients and tested it on the rest.
  quiet:
    - The network reached a test AUC of 0.88, compared with 0.80 for logistic regression.
    - The CNN reached an AUC of 0.88 and was compared with three radiologists.
    - A logistic regression model reached a test AUC of 0.80.
baseline-matches-model:
  minor:
    - Patients were split into training and test sets. A logistic regression on age and sex achieved an AUC of 0.81, compared with 0.82 for the CNN.
    - Patients were split into training and test sets. The CNN achieved an AUC of 0.90. A model using only the scanner type achieved an AUC of 0.89.
    - The radiomics model reached an AUC of 0.81, and the clinical model reached an AUC of 0.80.
    - A model on scanner alone performed as well as the network.
    - The deep learning model did not outperform the clinical model.
    - The CNN had an AUC of 0.84, and a model using only age and sex had an AUC of 0.83.
  quiet:
    - The radiomics model reached an AUC of 0.88, and the clinical model reached an AUC of 0.70.
    - The combined model outperformed the clinical model.
numbers-disagree:
  minor:
    - We included 300 patients. They were split into a training set (n = 200) and a test set (n = 60).
    - The 200 patients were divided 70:30 into a training set (n = 170) and a test set (n = 30).
    - Of 500 patients, 350 were used for training and 100 for testing.
    - The 240 patients were divided into a training set (n = 180) and a test set (n = 72).
    - We enrolled 250 patients. The training set had 150 patients and the test set had 50 patients.
  quiet:
    - The 100 patients were divided into a training set (40 men and 30 women) and a test set (18 men and 12 women).
    - Of 350 patients screened, 50 were excluded. The remaining 300 were divided into training (n = 210) and test (n = 90) sets.
    - The 300 patients were divided 7:3 into a training set (n = 210) and a test set (n = 90).
    - The 101 patients were split 80:20 into a training set (n = 81) and a test set (n = 20).
    - Of 320 patients, 20 were excluded. The rest were split into a training set (n = 210) and a test set (n = 90).
    - The 300 patients were divided into training (n = 200), test (n = 50) and external test (n = 50) sets.
    - The 300 patients were split into a training set (630 scans) and a test set (270 scans).
irreproducible-split:
  note:
    - Patients were randomly split into training and test sets.
    - Patients were randomly split into training and test sets, stratified by outcome.
  quiet:
    - Patients were randomly split into training and test sets, stratified by outcome, with a fixed seed.
    - Patients were split by date into training and test sets.

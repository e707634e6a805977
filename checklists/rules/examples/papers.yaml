# Parts of radiomics papers, which the tests set among filler so that they are judged as whole papers.
# None may get a major finding other than the one that its unit calls for.
- unit: patient
  preprocessing: train-only
  methods: We enrolled 150 patients, who were randomly divided into training and validation sets. LASSO was used to select the most useful features from the training data set. A Rad-score was calculated for all patients.
  results: In the entire cohort, the selected features differed significantly between the groups. The AUC was 0.85 in the validation set.
- unit: patient
  preprocessing: train-only
  methods: We enrolled 210 patients. Those treated before June 2018 were assigned to the primary cohort, and the rest to the validation cohort. The LASSO method was used to select the most useful predictive features from the primary data set.
  results: The AUC was 0.85 in the validation cohort.
- unit: sub-patient
  methods: We included 188 patients. There were 120 benign and 95 malignant lesions. The lesions were randomly divided into a training set and a test set at 7:3. LASSO was applied in the training set.
- unit: sub-patient
  methods: We included 90 patients with 131 hematomas. The hematomas were randomly split into training and test sets. LASSO was applied in the training set.
- unit: sub-patient
  methods: We included 90 patients with 131 fractures. The fractures were randomly allocated to training (n = 92) and test (n = 39) sets. LASSO was applied in the training set.
- unit: sub-patient
  methods: We included 160 patients with 181 HCCs. The HCCs were randomly allocated to training and test sets. LASSO was applied in the training set.
- unit: patient
  methods: We included 188 patients, who were randomly divided into a training set and a test set. A U-Net trained on 2,400 slices and tested on 600 slices was used for segmentation. LASSO was applied in the training set.
- unit: patient
  methods: The training cohort included 120 patients and the validation cohort 50 patients. Thirty images were randomly selected from the training cohort to test the agreement. LASSO was applied in the training cohort.
  results: In the training cohort, 45 tumors were high grade, and in the validation cohort, 19 tumors were high grade. The AUC was 0.85.
- unit: patient
  methods: We included 188 patients, who were randomly divided into a training set and a test set. LASSO was applied in the training set.
  results: Figure 4. Distribution of the selected features in the training set (A) and the test set (B). Five features were selected, and they differed significantly between the groups in the test set.
- unit: patient
  preprocessing: train-only
  methods: In all, 312 eligible patients were identified, of whom 218 (70%) were randomly chosen as the discovery set. In the discovery set, features were filtered by univariate Cox regression. The remaining features were entered into a LASSO-Cox model. The signature was then tested in the validation set and in the whole cohort.
  results: In the whole cohort, multivariate Cox regression with backward selection showed that the signature was an independent factor.
- unit: patient
  preprocessing: train-only
  methods: A total of 230 patients were randomly divided into a training cohort and a test cohort. The features of all patients were extracted, and LASSO was used in the training cohort to select them.
- unit: patient
  preprocessing: train-only
  methods: A total of 230 patients were randomly divided into a training cohort and a test cohort. LASSO was run in the training cohort. The same feature selection and normalization were applied to both the training and the test cohorts.
- unit: patient
  preprocessing: train-only
  methods: A total of 230 patients were randomly divided into a training cohort and a test cohort. In the training cohort, SMOTE was used to balance the classes. The balanced data were then used for LASSO selection with 10-fold cross-validation.
  results: After SMOTE, the training cohort had 240 samples and the test cohort 69.
- unit: patient
  preprocessing: before-split
  methods: We included 76 patients. Univariate logistic regression was performed for each feature, and the five features with the highest AUC were used to build the model. The model was internally validated with 1,000 bootstrap samples.
- unit: patient
  preprocessing: before-split
  methods: We included 76 patients. Only features showing a statistically significant difference between the two groups were considered for modelling. A random forest was evaluated with 5-fold cross-validation.
- unit: patient
  preprocessing: before-split
  methods: We included 76 patients. Highly correlated features (r > 0.9) were discarded. The data were then split into training (70%) and test (30%) sets, and LASSO was run on the training set.
- unit: patient
  preprocessing: before-split
  methods: We included 76 patients. The Fisher coefficient, mutual information and POE + ACC were used to pick the 30 best texture parameters. Classification error was estimated by leave-one-out cross-validation.
- unit: patient
  preprocessing: train-only
  methods: We included 76 patients. A pipeline consisting of scaling, feature selection and classification was evaluated in a nested cross-validation.
- unit: patient
  preprocessing: train-only
  methods: We included 76 patients. Leave-one-out cross-validation was used. At each step, feature selection was performed on the N-1 remaining patients.
- unit: patient
  methods: We included 110 patients with 147 lesions. Lesions were randomly divided into training and test sets, and lesions of one patient were never separated.
- unit: patient
  methods: We reviewed 2,310 mammograms and finally enrolled 300 women. The lesions were randomly split into training (70%) and test (30%) sets.
- unit: patient
  methods: We drew 12,000 images from Hospital A and split them 9:1 into training and tuning sets. The external test set held 2,000 images from Hospital B.
- unit: patient
  methods: We included 420 patients. Lesions were outlined by hand. The 420 lesions were randomly split into training and test sets.
- unit: no-split
  methods: We included 85 patients with 88 masses. Features were selected by LASSO with ten-fold cross-validation. A logistic model was built. Groups were compared with the independent samples t test.

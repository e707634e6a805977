"""The extractor's facts that a checklist's elements can point at, with what each means."""

FACTS = {
    "patient-level-split": "The data were split by patient",
    "learned-on-training-only": "Every learned step is tied to the training data, or there is none",
    "test-set-untouched": "No features, tuning, epoch or threshold were chosen on the test data",
    "split-described": "A split or resampling is described",
    "internal-test": "Data from the training source were held out, or cross-validation was nested",
    "cross-validation": "Cross-validation or bootstrapping was used",
    "external-test": "Test data came from another institution",
    "temporal-test": "Test data came from another period",
    "partition-sizes": "The partitions' sizes are given",
    "resampling": "Classes were over- or undersampled",
    "feature-selection": "Features were selected",
    "imaging": "The model reads images: radiomics, or deep learning on scans, photographs or slides",
    "moment-stated": "The moment of prediction is stated, or the model predicts no later event",
    "predictors-in-time": "No predictor is known to come from after the moment of prediction",
    "no-outcome-proxy": "No predictor or data source is known to stand in for the outcome",
    "no-returning-patients": "No split by time lets the same people stand on both sides",
    "performance-believable": "No score is near perfect without an external test, or falls far in one",
}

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
}

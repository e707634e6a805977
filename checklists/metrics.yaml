# Ids, weights and bands are those of METRICS 1.0. The wording and the rules are this project's own.
# docs/checklists.md explains the format.
id: metrics
name: METRICS
version: "1.0"
description: The METhodological RadiomICs Score, which rates how a radiomics or imaging deep-learning study was done.
score_name: METRICS score
sources:
  - Kocak B, Akinci D'Antonoli T, Mercaldo N, et al. METRICS. Insights Imaging 2024;15:8. doi:10.1186/s13244-023-01572-w (CC BY)
  - Kocak B, Ammirabile A, Ambrosini I, et al. METRICS-E3. Insights Imaging 2025. doi:10.1186/s13244-025-02061-y
  - Official calculator, https://metricsscore.github.io/metrics/METRICS.html
bands:
  - {name: very low, start: 0}
  - {name: low, start: 20}
  - {name: moderate, start: 40}
  - {name: good, start: 60}
  - {name: excellent, start: 80}

conditions:
  - id: C1
    title: Segmentation?
    guidance: Yes if the analysis works on a marked part of the image, whether outlined, boxed or cropped, by hand or by software. No if whole images go in, or if the text leaves you guessing.
    why: Items 8 to 10 rate the segmentation, so they count only when there is one.

  - id: C2
    title: Fully automated segmentation?
    needs: [C1]
    guidance: Yes only if software made the masks from start to finish. A click to seed it, a slice picked by hand or a corrected outline each make this a no.
    why: Item 9 asks for proof that an unsupervised tool draws the right region.

  - id: C3
    title: Hand-crafted features?
    guidance: Yes if features come from fixed formulas, such as shape, histogram or texture measures. No if a network learns all of them.
    why: Item 12 rates the software that computes such features.

  - id: C4
    title: Tabular data?
    guidance: Yes if a model is fitted to a table of features, be they hand-crafted or read out of a network's layers. No if the only model takes images directly.
    why: Items 14 to 16 rate how that table is cut down.

  - id: C5
    title: End-to-end deep learning?
    guidance: Yes if any network in the study takes images in and gives the prediction out. No if networks only segment, or only hand features on to another model.
    why: Item 17 rates how stable such a network is.

items:
  - id: "1"
    title: Checklist or guideline followed
    category: Study design
    weight: 0.0368
    guidance: The authors state that they worked to a radiomics or machine-learning guideline, such as CLEAR, METRICS, CLAIM or TRIPOD+AI. A citation alone is not adherence, and general or ethics guidelines (STROBE, Helsinki) do not count.
    why: A guideline catches the omissions that authors no longer notice in their own work.
    poor: The study respected the Declaration of Helsinki.
    good: We designed and reported the study according to CLEAR; the completed checklist is in the supplement.
    request: Please say which radiomics or machine-learning guideline you followed, and supply the completed checklist.

  - id: "2"
    title: Eligibility criteria
    category: Study design
    weight: 0.0735
    guidance: Both who was included and who was excluded are spelled out, and the resulting sample resembles the patients on whom the model would be used. Loose criteria or selected showcase cases are a no.
    why: A model built on easy or unusual cases scores well in the paper and badly in the clinic.
    poor: We chose 120 typical cases from our archive.
    good: We included consecutive adults with a solid renal mass resected in 2016-2021, and excluded those with earlier treatment or no nephrographic phase.
    request: Please list the inclusion and exclusion criteria, with the number of patients lost to each.

  - id: "3"
    title: Reference standard
    category: Study design
    weight: 0.0919
    guidance: The labels come from a stated, trustworthy source, for instance histopathology, an accepted marker, follow-up by a guideline or an expert panel. One reader's opinion, labels read off the images being analysed, or a superseded test are a no.
    why: A model cannot be better than its labels, and labels taken from the same images reward it for copying the reader.
    poor: Lesions were classed as benign or malignant.
    good: The reference standard was the surgical specimen, graded by two pathologists who had not seen the images.
    request: Please define the reference standard, and say who established it and how.

  - id: "4"
    title: Multi-centre
    category: Imaging data
    weight: 0.0438
    effort: new-work
    guidance: Images come from at least two independent institutions, for training or for testing. Several scanners, or several branches of one hospital system, are still one centre.
    why: One hospital's scanners, protocols and referrals leave marks that a model learns along with the disease.
    poor: Scans came from three scanners in our department.
    good: Scans came from a university hospital (n = 310) and an unrelated regional hospital (n = 124).
    request: Please name the institutions that supplied images, and add data from a second one if you can.

  - id: "5"
    title: Clinical translatability of the imaging
    category: Imaging data
    weight: 0.0292
    guidance: The acquisition is tied to a named or cited standard, such as PI-RADS or a society's protocol. Calling a protocol "routine" or "standard" is not enough.
    why: A model that needs one site's private protocol cannot be used elsewhere.
    poor: All patients had our routine prostate MRI.
    good: Prostate MRI was acquired according to the technical requirements of PI-RADS v2.1.
    request: Please say which published acquisition standard the imaging met, and where it departed from it.

  - id: "6"
    title: Acquisition protocol
    category: Imaging data
    weight: 0.0438
    guidance: The scanners and their main settings are given. For CT these are voltage, current, slice thickness, kernel and contrast; for MRI, field strength, sequences, TR, TE and slice thickness. A scanner's name alone is a no.
    why: Feature values shift with acquisition settings, so the work cannot be repeated without them.
    poor: CT was done on a 64-row scanner.
    good: CT was acquired on one 64-row scanner (vendor and model given) at 120 kVp and 180 mAs, 70 s after contrast, and reconstructed at 1 mm with a soft kernel.
    request: Please give the scanner models and the acquisition and reconstruction settings for each.

  - id: "7"
    title: Interval from imaging to reference standard
    category: Imaging data
    weight: 0.0292
    guidance: The time between the scan and the reference standard or outcome is stated, and is reasonable for the disease. "Preoperative" alone gives no interval.
    why: If the disease changes between the scan and the label, the two describe different things.
    poor: All patients had MRI before surgery.
    good: The median interval between MRI and surgery was 9 days (range 1-28).
    request: Please report the time between imaging and the reference standard.

  - id: "8"
    title: Segmentation method
    category: Segmentation
    weight: 0.0337
    needs: [C1]
    guidance: A reader could redo the segmentation. The paper gives the tool, whether it was manual or automatic, the images used, how many readers took part, and what was kept in or left out. One key gap makes it a no.
    why: Every feature is computed inside the mask, so a different outline is a different measurement.
    poor: Tumours were segmented and features extracted.
    good: Two radiologists outlined the whole tumour by hand in 3D Slicer 5.2, on each portal-phase slice, leaving out vessels.
    request: Please describe the segmentation, including the software, the readers, the images used and the rules for borders.

  - id: "9"
    title: Automated segmentation evaluated
    category: Segmentation
    weight: 0.0225
    effort: new-work
    needs: [C1, C2]
    guidance: The automatic masks were measured against experts' masks in this study, with Dice, Jaccard or a similar figure. Trusting a tool unchecked is a no.
    why: When nobody looks at the masks, the tool's failures pass straight into the model.
    poor: Masks came from a published network.
    good: On 40 scans outlined by a radiologist, the automatic masks reached a mean Dice of 0.88.
    request: Please compare the automatic masks with expert masks on a sample, and report the overlap.

  - id: "10"
    title: Test masks from one reader or tool
    category: Segmentation
    weight: 0.0112
    effort: new-work
    needs: [C1]
    guidance: The test set's masks were made as they would be in practice, by one reader or by software alone. Masks agreed in consensus, or checked or corrected by a second reader, are a no.
    why: Masks polished by several experts are better than any that the model will get in daily use.
    poor: All outlines were agreed by two radiologists in consensus.
    good: One radiologist segmented the test set, and the masks were used unchanged.
    request: Please say who made the test set's masks, and report performance on masks from a single reader or tool.

  - id: "11"
    title: Image preprocessing
    category: Image processing and feature extraction
    weight: 0.0622
    guidance: For hand-crafted features, both the resampled voxel size and the grey-level discretisation are given. For deep learning, resampling, intensity normalisation and the input size are. Any of them missing is a no.
    why: The same scan gives very different features under another voxel size or bin width.
    poor: Images were preprocessed in the usual way.
    good: Images were resampled to 1 x 1 x 1 mm, z-score normalised and discretised with a bin width of 25.
    request: Please report each preprocessing step with its settings (voxel size, normalisation, discretisation or input size).

  - id: "12"
    title: Standardised extraction software
    category: Image processing and feature extraction
    weight: 0.0311
    needs: [C3]
    guidance: Features were computed by software that follows the IBSI definitions, and both its name and its version are given. In-house code, or a name with no version, is a no.
    why: Programs, and versions of one program, compute different values under the same feature name.
    poor: Features were computed with our own scripts.
    good: Features were computed with PyRadiomics 3.1.0, which follows the IBSI definitions.
    request: Please give the name and version of the feature extraction software, and say whether it complies with IBSI.

  - id: "13"
    title: Extraction parameters
    category: Image processing and feature extraction
    weight: 0.0415
    guidance: Every extraction setting can be recovered, from a configuration file or from a list of changes plus a statement that the rest were defaults. For deep learning, the whole architecture is described. Naming the feature classes is not enough.
    why: Settings that go unmentioned cannot be reproduced.
    poor: We extracted shape, first-order and texture features.
    good: Apart from the bin width and voxel size above, all extraction settings were left at their defaults; the parameter file is in the supplement.
    request: Please supply the extraction configuration, or state that unlisted settings were defaults. For a network, describe the full architecture.

  - id: "14"
    title: Non-robust features removed
    category: Feature processing
    weight: 0.0200
    effort: new-work
    needs: [C4]
    guidance: Features were tested for stability across repeat scans, readers or perturbations, the unstable ones were dropped, and the outcome is reported. Measuring stability and keeping everything is a no.
    why: A feature that changes with the reader or the day cannot carry a dependable signal.
    poor: Agreement between readers was good.
    good: We dropped the 212 features whose inter-reader ICC was below 0.80, which left 639.
    request: Please test the features' stability, remove the unstable ones and report how many remain.

  - id: "15"
    title: Redundant features removed
    category: Feature processing
    weight: 0.0200
    effort: new-work
    needs: [C4]
    guidance: Features that repeat one another were removed, for example by a correlation or variance filter, LASSO or mRMR, and the outcome is reported. PCA or clustering with no removal is a no.
    why: Near-duplicate features make a model unstable and its weights meaningless.
    poor: All 851 features went into the classifier.
    good: Of each pair with a correlation above 0.9 we removed one, which left 74 features; LASSO kept 8.
    request: Please remove redundant features, and report the method and the number left at each step.

  - id: "16"
    title: Dimensionality suits the data size
    category: Feature processing
    weight: 0.0300
    needs: [C4]
    guidance: The number of features in the model is defended against the number of patients and events, by a calculation (Riley), a published rule, or matching training and test results with intervals. The study must meet the rule that it cites. A power calculation for the AUC answers another question.
    why: With too many features for its events, a model memorises its training set.
    poor: The final model used 30 features from 62 patients.
    good: With 84 events we allowed at most 8 features, keeping 10 events per predictor.
    request: Please justify the number of features in the final model against the number of patients and events.

  - id: "17"
    title: Robustness of the end-to-end pipeline
    category: Feature processing
    weight: 0.0200
    effort: new-work
    needs: [C5]
    guidance: The network's predictions were tested on repeat scans, another reader's masks or perturbed images, and figures are reported. Augmentation during training is not such a test.
    why: Networks can change their answer after changes that no radiologist would notice.
    poor: Random flips and rotations made the network robust.
    good: On 30 repeat scans the predictions agreed with an ICC of 0.93, and added noise lowered the AUC by 0.01.
    request: Please test how stable the network's predictions are under repeat scans, other masks or perturbations.

  - id: "18"
    title: Data partitioning
    category: Preparation for modeling
    weight: 0.0599
    effort: new-work
    guidance: The data were split first and by patient, and whatever learns from data (scaling, imputation, feature selection, oversampling, tuning) saw the training part only. If the paper says too little to tell, the answer is no.
    why: Anything that the model learns from test patients inflates every result that follows.
    poor: After normalisation and feature selection, the slices were divided 80:20.
    good: Patients were split 70:30 before any analysis; scaling and feature selection were fitted on the training set alone.
    request: Please confirm that the data were split by patient before any step that learns from them. If not, repeat the analysis that way.

  - id: "19"
    title: Confounders
    category: Preparation for modeling
    weight: 0.0300
    effort: new-work
    guidance: The authors checked whether something else, such as age, sex, lesion size, scanner or site, explains the result, and dealt with it if so. A multivariable search for independent predictors does not by itself count.
    why: A model may only be measuring tumour volume, or recognising the scanner.
    poor: Age and stage were independent predictors.
    good: We treated tumour volume and scanner as possible confounders; the signature kept its effect after adjustment for both.
    request: Please examine likely confounders, such as age, sex, lesion size, scanner and site, and correct for any that matter.

  - id: "20"
    title: Performance metrics
    category: Metrics and comparison
    weight: 0.0352
    guidance: The metrics fit the task. Classification takes AUC, sensitivity, specificity and a confusion matrix; regression takes errors such as MSE and MAE. A trained network also needs its loss curves.
    why: A single figure hides the kind of mistakes that a model makes.
    poor: The model was 91% accurate.
    good: The AUC was 0.86, with 81% sensitivity and 78% specificity; Figure 3 shows the confusion matrix.
    request: Please report AUC, sensitivity, specificity and the confusion matrix (or error measures for regression), and loss curves for any network.

  - id: "21"
    title: Uncertainty
    category: Metrics and comparison
    weight: 0.0234
    guidance: Performance figures come with a confidence interval, standard deviation or standard error, and the paper says how that was obtained. Spread in patients' ages does not count.
    why: On a small test set, an AUC of 0.85 may be anything from 0.70 to 0.95.
    poor: The test AUC was 0.85.
    good: The test AUC was 0.85 (95% CI 0.77-0.92, from 2000 bootstrap samples).
    request: Please give confidence intervals for the performance figures, and say how they were computed.

  - id: "22"
    title: Calibration
    category: Metrics and comparison
    weight: 0.0176
    effort: new-work
    guidance: Predicted probabilities were compared with observed rates, in a calibration plot or a measure such as the Brier score or the Hosmer-Lemeshow test. Merely calling the model well calibrated is a no.
    why: A model can rank patients correctly and still give each of them the wrong risk.
    poor: The model was well calibrated.
    good: Figure 4 shows the calibration curve in the test set; the Brier score was 0.14.
    request: Please assess calibration on the test data, with a plot and a measure.

  - id: "23"
    title: Uni-parametric imaging, or shown inferior
    category: Metrics and comparison
    weight: 0.0117
    effort: new-work
    guidance: The model uses one sequence, phase or modality. If it uses several, a statistical test shows that the combination beats each one alone.
    why: Each extra sequence costs time and adds ways to fail, so it should earn its place.
    poor: Features from T1, T2 and diffusion images were pooled.
    good: The combined model outperformed each single-sequence model (DeLong test, all p < 0.05).
    request: Please compare the multi-parametric model with each single-sequence model by a statistical test.

  - id: "24"
    title: Compared with a non-radiomic approach
    category: Metrics and comparison
    weight: 0.0293
    effort: new-work
    guidance: The model is set against what clinicians already have (a clinical model, a score or readers) by a formal method, such as the DeLong test, decision curves or reclassification. Figures side by side, or a comparison among radiomic models only, are a no.
    why: A model is worth adopting only if it adds to present practice.
    poor: Our AUC is higher than those usually reported for radiologists.
    good: The radiomics model outperformed the clinical model (AUC 0.86 against 0.74; DeLong test, p = 0.01).
    request: Please compare the model formally with a clinical model, an established score or readers.

  - id: "25"
    title: Compared with a simple model
    category: Metrics and comparison
    weight: 0.0176
    effort: new-work
    guidance: A statistical test sets the model against a plain baseline, such as one variable, a simple regression or the no-information rate.
    why: Complexity is justified only when something simpler does worse.
    poor: We tried five ensemble methods and report the best.
    good: The model outperformed a baseline using tumour volume alone (DeLong test, p = 0.003).
    request: Please test the model against a simple baseline, such as lesion size alone or the no-information rate.

  - id: "26"
    title: Internal testing
    category: Testing
    weight: 0.0375
    effort: new-work
    guidance: Some data from the training source were held out for testing, whatever the paper calls them, or cross-validation was nested. Plain cross-validation, or an external test alone, is a no.
    why: Data that guided the model's choices cannot also measure it.
    poor: We report the best result of five-fold cross-validation.
    good: Thirty percent of the patients were held out as an internal test set and used once.
    request: Please test the model on held-out patients from the training source, or use nested cross-validation.

  - id: "27"
    title: External testing
    category: Testing
    weight: 0.0749
    effort: new-work
    guidance: The model was tested on data from an institution that gave none of the training data. A later period or a random hold-out from the same site is not external, whatever its name.
    why: Performance usually drops at a new hospital, and only a test there shows by how much.
    poor: A random 30% of our patients formed the external validation set.
    good: The frozen model was tested on 124 patients from another hospital.
    request: Please test the model on data from another institution, or state its absence as a limitation.

  - id: "28"
    title: Data shared
    category: Open science
    weight: 0.0075
    guidance: Anyone can obtain the images, the masks or the labelled feature table, from a repository, a supplement or a public collection. "On request" is a no.
    why: Others can check and extend a result only with its data.
    poor: Data are available from the authors on reasonable request.
    good: The feature table and the labels are deposited on Zenodo, with a DOI.
    request: Please deposit the images, masks or labelled feature table in a public repository.

  - id: "29"
    title: Code shared
    category: Open science
    weight: 0.0075
    guidance: The scripts written for this study are public. "On request" is a no, and so is a link to a library that the authors merely used.
    why: Code settles the many details that a methods section leaves out.
    poor: We used scikit-learn, which is freely available.
    good: Our code for preprocessing, training and evaluation is available on GitHub.
    request: Please publish the study's own code in a public repository.

  - id: "30"
    title: Model shared
    category: Open science
    weight: 0.0075
    guidance: A reader could apply the final model to a new patient, through its weights, a working tool, or its complete formula or nomogram. Training code without weights is a no.
    why: Nobody can validate a model that they cannot run.
    poor: A signature was built from eight features.
    good: The trained weights are available in the repository, and the full formula is given in Table 3.
    request: Please share the final model, as weights, a tool or the full formula with its intercept.

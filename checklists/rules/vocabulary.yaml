# The words that the leakage rules know. Each list can be used in a cue as @name.

# Marked in the text as mentions, so these are plain phrases: alternatives only, no gaps or stars.
# Where two overlap, the longer wins.
mentions:
  patient:
    - patient|subject|participant|individual|person|people|woman|women|men|child|children|infant|neonate|newborn
    - adult|adolescent|volunteer|donor|respondent|inpatient|outpatient|mother|survivor|veteran|recipient|pts|controls
  case: [case]
  # Smaller than a patient.
  part:
    - scan|image|slice|patch|tile|frame|slide|wsi|radiograph|photograph|photo|picture|mammogram|x ray|cxr|video|clip
    - lesion|nodule|tumors|tumours|masses|polyp|plaque|aneurysm|metastases|lymph node|lns|ggn|pggn|ssn|spn|foci|stones|glands|vessels|arteries|cyst|roi|rois|voi|biopsies|cores|specimen
    - hematomas|fractures|hccs|rccs|nodes|carcinomas|adenocarcinomas|adenomas|meningiomas|sarcomas|neoplasms|thrombi|calculi|ovaries|discs|lobes|calcifications
    - eye|knees|hips|teeth|vertebrae|kidneys|breasts|ears|volumes|crops|imaging studies|(ct|mri|mr|pet) studies|acquisitions|examination|exam|mris|cts|echocardiogram
    - beat|heartbeat|segment|windows|recording|ecg|eegs|electrocardiograms|spectrogram|spectra|signals|cycles|utterance
    - admission|visit|encounter|stays|episode|hospitalization|sessions|surgeries|pregnancies|deliveries|notes|eeg (epoch|epochs)|(icu|hospital) stay|(s|second|sec) (epoch|epochs)
  # Smaller than a patient where they are dealt out, though they often mean other things.
  piece: [cells|trials|studies|epochs|sequences|pixels|voxels]
  # One row of a table, which may or may not be one patient.
  row: [sample|record|instance|observation|row|entry|example|data point|datapoint]
  data: [data|dataset|data set|database|corpus]
  cohort: [cohort|population|study sample]
  training: ["training|train|trained (the model|the network|it)? on|development|derivation|discovery|(primary|modeling|learning|fitting|model building) (cohort|set|group|data|dataset)"]
  validation: [validation|val|valid (set|data)|tuning (set|cohort|dataset|data|subset)|verification (set|cohort|group)]
  test: ["test|testing|tested (it|them)? on|hold out|holdout|held out|(hold out|holdout|held out) (test|testing|validation)|evaluation (set|cohort|dataset)"]
  external: [external|externally|external (test|testing|validation)|(external independent|independent external) (test|testing|validation)]
  dividing:
    - split|splitted|splitting|divide|divided|dividing|division|partition|partitioned|partitioning|subdivided
    - allocate|allocated|allocating|assign|assigned|assigning|separated|separating|randomized|segregated|dealt|apportioned
  # Verbs that make a split only beside a share or a count of a partition.
  placing:
    - used|selected|chosen|reserved|set aside|kept|withheld|served|formed|constituted|comprised|made up|went|left out
    - use|utilized|employed|sampled|drawn|taken|placed|designated|retained|picked|put|grouped|distributed|categorized|classified|stratified
  folds:
    - cross (validation|validated|validate|validating)|crossvalidation|crossvalidated|fold (cv|validation)|nested cv|loocv
    - k fold|kfold|(fivefold|tenfold|threefold) cv|jackknife|stratifiedkfold|groupkfold|stratifiedgroupkfold|leave one out|leave one (subject|patient|participant|site|center) out
  before: [before|prior to|ahead of|preceded|preceding]
  after: [after|following|having|once|upon]
  then: [then|subsequently|afterwards|afterward|thereafter|next|finally|followed by|after (which|that|this)|lastly]
  auc: ["auc|auroc|roc auc|auc roc|area under (the)? (roc|receiver operating characteristic|receiver operating)? curve"]
  accuracy: [accuracy]
  concordance: [c index|c statistic|concordance index]
  internal: [internally]
  simple-model:
    - (clinical|demographic|metadata|site|scanner|age|clinicopathological) (only)? (model|baseline|classifier)
    - (regression|model) (on|using|with) age and sex
    - (using|on|with) only (the)? (age|sex|clinical|site|scanner|metadata)|(site|scanner|metadata|age|sex|stage) alone|clinical (variable|feature|data) (alone|only)
  full-model: [(radiomic|deep learning|proposed|combined|full|our|imaging|dl|fusion|integrated) (model|signature|network|nomogram)|cnn]
  # Phrases that only look like a mention.
  other:
    - (t|u|z|f|rank|square|squared|exact|wilcoxon|whitney|wallis|delong|s|statistical|lemeshow|wilk|smirnov|wald) test
    - (blood|laboratory|lab|diagnostic|function|tolerance|screening|cognitive|stress|hypothesis|permutation|ratio) (test|testing)
    - test (retest|statistic)|(model|tumor|disease|software) development|development of|false discovery|drug discovery
    - (one|two|paired|independent) sample|sample size|for (example|instance)|in (this|that|which|any) case|use case|case control
    - image (size|quality|processing|preprocessing|feature|analysis|acquisition|classification|segmentation|resolution)
    - (patch|batch) size|slice thickness|(physical|clinical|pathological|state) examination|(at|on) admission|to segment
    - individual (feature|model|variable|classifier|level)|subject to|the following|next generation|divided by (the|its|their)

# For cues alone.
lists:
  be: [was|were|is|are|been|being|be]
  person: ["@patient|case"]
  set-noun: [set|cohort|data|dataset|subset|group|fold|partition|split|portion|part|population|sample|series|"@patient"|case|image|scan|slice|record|example|instance]
  any-set: [set|cohort|dataset|subset|fold|partition|split|group|side|training|train|test|testing|validation]
  training-set: [(training|train|development|derivation|discovery|modeling) @set-noun, primary (cohort|set|dataset|data set|group), (training|train) (@part|center|loader|batch|minibatch|mini batch),
    ~(machine|deep|transfer|ensemble) (learning|fitting) (set|cohort|fold|sample)]
  test-set: [(test|testing|hold out|holdout|held out) @set-noun]
  validation-set: [(validation|tuning) @set-noun]
  splitting: ["@dividing|@folds|fold|allocation|assignment|randomization|cv|separation"]
  feature: [feature|variable|risk factor|indicator|predictor|covariate|attribute|texture parameter|radiomic parameter|gene|probe|biomarker|marker|metabolite|protein|cpg|snp|descriptor|mirna|lncrna|transcript|voxel wise feature]
  site: [center|hospital|institution|site|clinic|institute|facility|country|health system|university]
  another: [another|other|different|second|third|separate|outside|independent|external|distinct]
  year: [199*|200*|201*|202*]
  model: [model|classifier|network|algorithm|nomogram|signature|cnn|method|architecture]
  score: [auc|auroc|accuracy|performance|loss|error|f 1|dice|c index|score|sensitivity|result|roc]
  deep-model:
    - convolutional|cnn|resnet|densenet|efficientnet|vgg|u net|unet|transformer|deep learning|neural network|inception|vit|lstm
    - multiple instance learning|self supervised|encoder
  control: ["controls|control (@set-noun|@part)|(healthy|normal|negative|non covid) _? _? (control|@patient|case|@part|sample)"]
  origin:
    - "@site|dataset|database|collection|repository|scanner|source|biobank|registry|kaggle|github|archive|study|cohort|device"
    - tcga|gtex|adni|geo
  collection: [mimic|eicu|chexpert|padchest|chestx ray|adni|aibl|oasis|tcga|cptac|lidc|nlst|ptb|mit bih|seer|nhanes|biobank]
  open-collection: ["@collection|kaggle|github|rsna|nih|isic|ham|figshare|mendeley|tcia|gtex|ddsm|inbreast|messidor|aptos|eyepacs|idrid|brats|luna"]
  drawn: [(came|come|taken|obtained|collected|drawn|sourced|recruited|acquired|downloaded|selected|scanned|imaged|retrieved|gathered|enrolled|were) (from|at|on)]
  choice: [hyperparameter|parameter|threshold|cutoff|cut off|operating point|epoch*|checkpoint|feature|model|classifier|architecture|learning rate|configuration|weights|lambda]
  chose: [selected|select|chosen|chose|choose|tuned|tune|optimized|optimize|determined|picked|adjusted]
  scaled: [normalized|standardized|scaled|rescaled|z scored|z transformed|z normalized|centered]
  picture: [image|imaging|intensity|pixel|voxel|scan|slice|volume|signal|hu|mri|ct|patch|stain|color|ecg|eeg|recording|segment|sequence|roi]
  statistic:
    - (t|u|f|sum|square|squared|whitney|wilcoxon) test|anova|analysis of variance|univaria*|mutual information|information gain|chi square*
    - correlat*|lasso|importance|p (<|value|≤)|significan*|discriminat*|variance|most (predictive|informative|relevant|important)
    - "associat* with (the)? (outcome|label|response)|top #|highest auc"
    - (between group|betweengroup) difference|prognostic performance|best performing

# Words for the reading of numbers and of a verb's subject.
words:
  # A small number after one of these names something and counts nothing.
  naming: [covid, cov, table, tab, fig, figure, center, centre, site, hospital, institution, cohort, dataset, set, group,
    type, grade, stage, class, model, phase, level, rads, version, section, step, day, week, year, t, her, v, fold, adni,
    mimic, icd, vgg, experiment, task]
  # So does any number after one of these.
  naming-any: [gse, gpl, nct, x, ×, top, seed, state, resnet, densenet, aged, age, ki, "[", ±, <, ">", ≥, ≤]
  # A number before one of these is a measure.
  measures: ["%", percent, d, t, x, ×, mm, cm, s, ms, sec, second, seconds, min, minute, minutes, h, hour, hours, day, days,
    week, weeks, month, months, year, years, lead, leads, channel, channels, fold, folds, times, hz, bit, pixel, pixels,
    dimensional, class, classes, features, variables, epochs, iterations, layers, models, centers, centres, hospitals,
    sites, groups, sets, subsets, parts, datasets, cohorts, types, categories, st, nd, rd, th, ±, "]", repetitions, runs]
  # A noun after one of these is not the subject.
  prepositions: [of, from, with, in, for, per, on, at, by, among, across, within, without, between, to, into, underwent,
    undergoing, had, received, having, containing, showing]
  # "A total of", "70% of": the noun after these is the subject all the same.
  shares: [total, "%", percent, set, number, half, all, rest, remainder, each, third, thirds, quarter, quarters, fifth, fifths,
    cohort, dataset, data, database, collection, pool, subset, sample, consisting, consisted, consists, composed, population, ")"]
  # What may stand between a partition and its size, and between a size and its partition.
  before-size: [set, sets, cohort, cohorts, group, groups, data, dataset, datasets, subset, partition, split, sample, "(", "[", n, =, ":", ",", ;, "|",
    of, with, "%", consisted, consisting, consists, comprised, comprising, comprises, included, including, includes, contained, containing,
    contains, had, has, held, was, is, composed, made, up, a, total, the, remaining, other, on, used, fold]
  after-size: [for, in, to, as, into, the, a, an, were, was, are, is, used, assigned, allocated, randomly, selected, reserved, formed,
    constituted, comprised, served, made, up, included, set, aside, kept, chosen, model, internal, independent, final, being, went, of,
    them, these, which, placed, designated, utilized, employed, ")", "%", we, retained, left, separate]
  # One of these stands just before the number of samples that a step leaves.
  before-total: [to, total, giving, gave, yielding, yielded, resulting, resulted, producing, produced, generating, generated,
    obtained, obtain, leaving, contained, contains, comprised, had, were, created, creating]
  other-measures: [sensitivity, specificity, sensitivities, specificities, precision, recall, ppv, npv, p, dice, kappa, icc, f, threshold,
    cutoff, auprc, brier, r, predictive, loss]
  list-openers: [included, include, including, comprised, the, from, using, used, with, of]
  # These end a noun phrase.
  joints: [",", ;, ":", ., "(", ")", and, or, was, were, is, are, we, who, which, that, as, while, whereas, then, respectively]

# Cues for the kind of paper, its sources, its choices and its predictors. Each name is asked for by extract/leakage/.

review-title:
  - (systematic|scoping|narrative|literature|comprehensive|critical|brief|mini|umbrella) review|a review|review of|meta analysis|a survey|survey (of|on)
  - editorial|commentary|viewpoint|a primer|an overview|overview of|tutorial|position (paper|statement)|letter to the editor|a (practical)? guide|state of the art and
review:
  - (this|present|our) (narrative|systematic|scoping|brief|short|comprehensive|literature)? (review|editorial|commentary|viewpoint|primer|tutorial|meta analysis|opinion) & !(chart|record|board)
  - this (perspective|overview|survey) (article|paper|piece)
  - (we|this (article|paper)) _? (review|survey|argue) ~(of)
  - (we|article|paper) (provide|give|present) (a|an) _? (overview|review|survey)
literature-search: [(searched|search) ... (pubmed|medline|embase|scopus|web of science)|prisma]
own-work:
  - we _? (trained|train|developed|built|constructed|fitted|fit|validated|enrolled|recruited|collected|extracted|evaluated|tested|propose|proposed|split|divided)
  - (@model|@patient|@feature|@data|@part) @be _? (trained|developed|built|constructed|fitted|validated|enrolled|recruited|extracted|split|divided|included)
  - (our|proposed) _? @model
modelling:
  - "@model .. (trained|developed|built|constructed|fitted|fit|established|achieved|reached|yielded|predicted|had|showed)"
  - (trained|developed|built|constructed|fitted|fit|established|train|develop|build|construct) .. _? (@model|regression|forest|svm)
  - logistic regression|random forest|support vector|svm|xgboost|neural network|nomogram|classifier
radiomics: [radiomic*|pyradiomics|radiogenomic*|texture (feature|analysis)|pathomic*]
deep: ["@deep-model"]
pictures:
  - image|ct|mri|mr|pet|radiograph|x ray|mammogra*|ultrasound|slide|wsi|fundus|oct|dermoscop*|histopatholog*|slice|photograph|neuroimaging
  - imaging|patch|pixel|voxel|scan
signals: [ecg|eeg|electrocardiogra*|electroencephalogra*|ppg|emg|voice|speech|waveform|heartbeat|accelerometer]
complex: ["@deep-model|radiomic*|xgboost|gradient boost*|lightgbm|random forest|support vector|svm"]
baseline:
  - (clinical|clinicopathological|conventional|traditional|simple|baseline|demographic|radiological|reference|null) _? (model|score|nomogram|baseline|classifier)
  - (logistic|linear|cox) regression & (compar*|baseline|outperform*|than|versus|vs|benchmark*|forest|svm|xgboost)
  - (radiologist|clinician|physician|pathologist|cardiologist|dermatologist|ophthalmologist|reader|expert|resident) & (compar*|outperform*|than|versus|vs|auc|accuracy)
  - (compar*|outperform*|than) ... (apache|sofa|saps|news|mews|framingham|tnm|rads|staging|stage|risk score)
  - alone & (auc|accuracy|c index)
  - decision tree|naive bayes|naïve bayes|discriminant analysis|generalized linear|nearest neighbor
  - logistic regression & (@deep-model|xgboost|forest|svm|support vector)
not-the-model: ['icc|agreement|segmentation|dice|compared (to|with) .. "["|et al']
baseline-level:
  - (clinical|simple|metadata|baseline) _? model .. (performed|scored|did|was) _? (as well|similarly|comparably|equally|on par)
  - (site|scanner|metadata|age|sex|variable) alone .. (as well|similar*|comparabl*|equally|same)
  - (did not|failed to) _? (outperform|improve (on|upon|over)) .. (clinical|logistic|simple|baseline)
  - no better than .. (clinical|logistic|simple|baseline)

external:
  - (external|externally) _? (validat*|test|testing|tested|cohort|dataset|data|set|evaluat*|@site)
  - (validated|tested|evaluated) externally
  - (independent|separate) _? _? (cohort|dataset|set|sample) .. from .. (@site|@another) & (test*|validat*|evaluat*)
  - cross (dataset|site|center|institution*|database) (validation|evaluation|test*|generali*)
  - (validated|validate|tested|evaluated|replicated) .. (on|in|with|using|against|by) .. (independent|independently|another) _? _? _? (cohort|dataset|population|data set|database) & !(random*|@dividing|hold out|held out|independent (test|testing) (set|dataset|data))
  - (two|three|four|five|six|seven|additional) _? independent _? _? (cohort|dataset|data set) & (validat*|test*|evaluat*|assess*) & !(random*|@dividing)
  - (gse|geo) & (independent)? validation (set|cohort|dataset) & !(random*|@dividing)
  - (out of distribution|ood) _? (test|testing|dataset|set) & @site
  - (tcia|tcga|cancer imaging archive|public (dataset|cohort|database)) ... (as|for) (the|an|a)? (independent)? (validation|test|testing) & !(@dividing|training|%)
  - (validation|test|testing) (cohort|set|dataset) .. from (a|an|the|two|three)? @another _? _? @site
  - (assessed|examined|verified|applied) (on|in|to|using) .. _? from (a|an|#)? @another _? @site
  - independent ,? (previously)? (published|public*) .. (dataset|cohort) & !(@dividing|merged|pooled|combined)
  - independent _? (cohort|dataset|set) .. from (the)? (@open-collection|geo) & (test*|validat*|evaluat*)
# Wishes and regrets, which do not report a test.
external-wanted:
  - (external|externally|independent|multicenter) & (need|needed|necessary|required|require|warranted|future|further ~(tested|validated|evaluated|assessed|verified|confirmed|test|validate|evaluate|assess|verify)|lack*|limitation|should|would|will|must|essential|planned|absence|remains|yet)
  - external (loop|fold|cross|cv|beam|validity)
  - "@dividing & (remaining|other|rest) # % .. _? _? external"
external-lacking:
  - (no|without|lack*|absence of) .. external _? (validation|test|testing|cohort|dataset|data)
  - not (been|yet)? _? (externally validated|validated externally|(validated|tested) (on|in) (an)? external)
one-site:
  - (same|single|one) (@site|department) & !(@another|#) _? @site
  - single center|monocentric|our (own)? (hospital|institution|center)
many-sites:
  - (two|three|four|five|six|seven|eight|nine|ten|multiple|several|both|@another) _? _? (@site|database|dataset|registry)|multicenter|multi (center|institution*|site)
  - "@site (2|b|ii)|public*|tcia|tcga|geo|mimic|eicu|seer"
pooled:
  - (merg*|combin*|pool*|aggregat*|concatenat*|amalgamat*|integrated) .. (two|three|four|five|six|seven|several|multiple|various|different|these|both|public*) _? _? _? (dataset|database|collection|repository|source|data set)
  - (two|three|four|five|six|seven|several|multiple|various|these|both) _? _? _? (dataset|database|collection|repository|data set) .. @be _? (merged|combined|pooled|aggregated|concatenated)
  - and .. public* (dataset|database|collection) @be _? (merged|pooled|combined)
  - (dataset|database|collection) @be _? (merged|pooled|combined) (into|to (form|create|build|obtain))
  - (combination|merger|amalgamation|mixture|fusion) of .. (dataset|database|collection|repository)
  - (compiled|collected|assembled|gathered|drawn|obtained|sourced|curated) from (two|three|four|five|six|seven|several|multiple|various|different) _? (public*|open|online) _? _? (dataset|database|collection|repository|source)
  - (merged|pooled|combined) ... (chexpert|kaggle|chestx ray|padchest|isic|lidc|figshare|github) ... (and|with)
  - (collected|taken|obtained|sourced|gathered|compiled|built|assembled) from .. (two|three|four|five|#|several|multiple|various|different) _? _? _? _? (public*|open) _? _? (dataset|database|source|repository)
  - (data|dataset|@part) .. (collected|sourced|gathered|compiled) from .. (two|three|four|several|multiple|various) (source|study|repository)
  - "@part .. (taken|obtained|collected|downloaded|included) ... from another _? _? (dataset|database|repository|source)"
  - (two|three|four|five|these|both|all) _? _? (series|source|cohort) .. @be _? (merged|pooled|put together|concatenated)
  - (dataset|database|collection|source) @be put together
  - gse ... gse ... (merged|pooled|combined|integrated) & !(result|deg|gene)
  - (merged|pooled|combined) the _? , _? _? (,|and) .. (dataset|database|collection|repository)
  - (and|,) .. (dataset|database|collection|repository) and (merged|pooled|combined) .. (case|@part|them|@patient)
  - "@open-collection ... @open-collection ... @be _? (merged|pooled|combined|concatenated|aggregated)"
  - (merged|pooled|combined) .. @open-collection ... @open-collection & !(model|feature|result)
public: ["@open-collection", public*|open (access|source)|kaggle|github|figshare|uci|physionet|geo|tcga|tcia|adni|ppmi|oasis|chexpert|isic|lidc|mendeley|repository|online]
deduplicated:
  - duplicat*|deduplicat*|de duplicat*|perceptual hash*
  - (overlap*|share|shared) .. (@patient|image|dataset|collection)|@patient overlap*
confounded:
  - "@control .. _? _? @drawn .. (@another|public*) _? _? @origin"
  - "@drawn ... (whereas|while|but|;|and) .. @control .. _? @drawn & @origin & !(same|both|also|respectively|matched|spouse|relative|community|advertis*)"
  - "@control .. _? @drawn ... (whereas|while|but|;) .. _? _? @drawn & @origin & !(same|both|also)"
  - (case|@patient|positive) ... from ... (whereas|while|and|,) (the|all|#)? @control _? _? from & @origin & !(same|both|also|spouse|relative|community|advertis*)
  - (case|@patient) and _? @control .. different _? @origin
  - "@year ... (whereas|while|and|;) .. @control .. _? (@year|pandemic) & (case|positive|covid|@patient) & (whereas|while|before|pre pandemic|historical)"
  - (normal|healthy|control|negative) ... from (another|a different|a separate) _? _? @origin & !(same|also|test*|validat*)
  - (normal|healthy|control|non covid) .. from ... (kaggle|rsna|nih|chestx ray|kermany|chexpert) & covid ... (github|cohen|collection|sirm)
  - (tumor|cancer|disease) (sample|image|tissue) .. from .. (whereas|while|and) (the)? (normal|healthy) _? (were|came)? _? from & @origin & !same
  - (positive|case) ... (at|from|on|with) one @origin ... (negative|@control) .. (at|from|on|with) another
  - ^ (the)? (case|@patient) .. _? (between|in|from) @year ... (and|whereas|while) (the)? @control _? _? (between|in|from|before) @year & !(same|also)
  - "@control .. @be _? (supplemented|added|borrowed) from & @origin|gse|series & !same"
  - ^ _? _? _? _? @drawn .. _? _? (@origin) ,? (and|whereas|while) (the)? _? @control (@be _)? (at|from|on) .. _? (@origin) & !(same|both|also|respectively|matched|spouse|relative|advertis*|training|validation)
  - (malignant|positive|abnormal|diseased) .. (acquired|scanned|imaged|obtained|collected) (with|on|from|at) .. @origin ,? (whereas|while|and) (the)? (benign|negative|normal|healthy) .. (with|on|from|at) .. @origin & !(same|both|also)
  - ^ _? @control .. @year ... (and|whereas|while) .. (case|@patient) .. @year & (before the pandemic|pre pandemic|historical)

chosen-on-test:
  - "@choice .. _? _? _? @be _? @chose ... (on|using|in|with|against) (the)? _? @test-set & !@chose ... (@training-set|validation|@folds) & !@chose ... (, and|;|and (then|they|their|the|showed|had)) ... @test-set"
  - "@chose (the|a|an|its|our|all) .. @choice ... (on|using|in|against) (the)? _? @test-set & !@chose ... (@training-set|validation|@folds) & !@chose ... (, and|;|and (then|they|their|showed|had)) ... @test-set"
  - (highest|best|lowest|maximum|maximal|minimum|maximi*|minimi*|peak) .. (test|testing) (set)? @score & (@chose|saved|kept|retained|stopped) & !validation
  - (highest|best|lowest|maximum|maximal|minimum|maximi*|minimi*|peak) .. (on|in) the @test-set & @be _? (@chose|saved|kept|retained) & @choice & !(validation|@folds|@training-set)
  - "@test-set .. (used|served) _? (to|for) (tune|tuning|select|selecting|selection|choose|choosing|optimize|optimizing|early stopping|(model|feature|hyperparameter) (selection|tuning)|determine the (optimal|best))"
  - (early stop*|stopped) ... ((test|testing) (set)? (loss|accuracy|error|auc)|(on|using) the @test-set) & !validation
  - (tuning|selection|tuned|@chose|added) .. _? (based on|according to|guided by|until|by) (the|its|their)? (test|testing) (set)? @score & !validation
  - (epoch*|checkpoint|threshold|hyperparameter) (with|that|giving|yielding) .. (highest|best|lowest) (test|testing) (set)? @score
  - (used|use|using) the @test-set (to|for) (tune|tuning|select|selecting|choose|choosing|optimize|optimizing|early stopping|pick)
  - (tuned|optimized) (directly)? (on|using|against) the @test-set
  - (threshold|cutoff|cut off) .. (maximi*|optimal|best) .. _? (on|in) the @test-set & !@training-set
  - (kept|saved|retained|@chose) the _? @choice .. (highest|best|lowest) .. (on|in) the @test-set & !(validation|@training-set)
  - (training|optimization) @be _? (halted|stopped|terminated) ... (test|testing|held out) (set|fold|loss|accuracy) & !validation
  - (threshold|cutoff|cut off|operating point) ... (test|testing) (set)? roc & (@chose|adopted|youden|swept) & !(@training-set|validation)
  - "(scored|performed|ranked) (the)? (highest|best) on the #? @test-set & (@chose|averaged|ensembl*|final|kept)"
  - (monitor*|track*) .. (on|in) the @test-set & (best|stop*) & (saved|kept|retained|stop*|@chose) & !validation
  - (report*|took|recorded) the (best|highest|maximum|peak) (test|testing) (set)? @score .. (epoch*|checkpoint|threshold|hyperparameter|configuration)
  - "@test-set .. (served|used|doubled) as .. validation .. (early stop*|tuning|selection)"
  - (grid search|tuning|hyperparameter (search|optimization|selection)) @be _? (performed|done|conducted|run|carried out) (on|using|with|against) the @test-set
# It denies the choice, or only goes on to apply it to the test data.
not-chosen-on-test:
  - (evaluated|tested|assessed|applied|validated|verified|measured|calculated|computed|reported|evaluate|validate|evaluation|fixed|locked|frozen|achieved|reached|yielded|used) .. _? (on|to|in|using|with) .. @test-set & !(that|which) (achieved|reached|yielded)
  - (not|never) _? (used|@chose)|no _? _? @choice|without|neither
chosen-on-validation:
  - (early stop*|checkpoint|epoch*|hyperparameter|hyper parameter|threshold|cutoff|cut off) & (@chose|saved|kept|monitor*|stopped|stopping) & validation (@set-noun|@score) & !(cross validat*|@training-set)
  - (best|highest|lowest) .. validation (set)? @score & (@chose|saved|kept|retained)
  - (best|highest|lowest) .. (on|in) the @validation-set & (@chose|saved|kept|retained) & @choice
  - validation (set|cohort)? @score (peaked|was (highest|maximal)) & (@chose|adopted|final|kept)
  - (highest|best|lowest) validation (set)? @score & (retains|keeps|saves|modelcheckpoint)
chosen-by-folds:
  - (@folds|cv) & (hyperparameter|hyper parameter|tuned|grid search|gridsearchcv|random search|bayesian optimization|(optimal|best) _? (parameter|value|number|subset|combination|threshold)) & (@chose|tuning|search|find|optimization|gridsearchcv)
  - (grid|hyperparameter|configuration|combination) & (maximi*|peak|highest|best) .. (fold|@folds|cv) _? @score|(maximi*|peak|highest|best) .. @score .. (fold|@folds)
  - (optimized|tuned|chosen|selected) (using|by|with|in|on) the same _? _? @folds
  - (grid search|tuned|optimized) ... maximi* the (mean)? cross validated @score
chosen-apart:
  - (model|classifier|algorithm) .. _? _? _? @chose ... (@validation-set|validation @score|@training-set|inner) & (best|highest|final|optimal) & !(feature|lambda)
  - (best|highest|lowest) .. (validation|cross validat*|cv) _? @score & (@chose|saved|kept) & !lambda
best-named:
  - (best|top|highest) (performing)? _? (@model|performer) & (among|of the|of all|selected|chosen|was|is)
  - "~(to) (achiev*|obtain*|yield*|show*|had|has|gave|gives|provid*|demonstrat*|attain*|produc*|exhibit*|with) the (best|highest) _? _? @score"
  - (performed|performs) (the)? best|outperform* (all)? (the)? other _? _? @model
  - (demonstrated|showed|exhibited|achieved) superior performance & (among|all|other)
  - (produced|gave|yielded) the (strongest|best) .. result
  - was the best (@model)
  - (selected|chose) the best performing
best-on-test:
  - (@model|forest|svm|xgboost) ... (best|highest) .. _? ((on|in) the @test-set|(test|testing) (set)? @score) & (@chose|among|of the) & !validation
  - ^ (in|on|within) the @test-set ... (best|highest|strongest) & (@model|forest|svm|xgboost) & (among|of (the|all)|@chose)
  - (top|best|highest) test (set)? @score & (@chose|final)
  - (report*|@chose|kept) the (one|@model) (that|which) (performed|scored|did) (best|highest) (on|in) the @test-set
learners:
  - logistic regression
  - random forest
  - support vector|svm
  - xgboost|gradient boost*|lightgbm|catboost
  - adaboost
  - decision tree
  - nearest neighbor|knn|k nn
  - naive bayes|naïve bayes
  - multilayer perceptron|multi layer perceptron|mlp|artificial neural network
  - discriminant analysis
choice-features: ["@feature"]
choice-epoch: [epoch*|checkpoint|early stop*|stopped|weights]
choice-threshold: [threshold|cutoff|cut off|operating point|cut point]
choice-hyperparameters: [hyperparameter|grid|parameter|learning rate|grid search|tuned|tuning|lambda|configuration|setting]

prognostic:
  - (predict*|prognos*|forecast*) .. (mortality|death|survival|readmission|recurrence|sepsis|deterioration|progression|relapse|complication|onset|acute kidney|length of stay|transfer)
  - (mortality|survival|readmission|recurrence|sepsis) (risk)? prediction
moment:
  - (at|on|upon|after|of|before|from) (the time of)? (hospital|icu|ed|initial)? (admission|arrival|presentation|triage|diagnosis|baseline|discharge|enrollment|enrolment|surgery|treatment|therapy)
  - preoperative*|pre operative*|pretreatment|pre treatment|pretherapy|baseline (ct|mri|pet|data|variable|feature|visit|clinical)|index date|landmark
  - "(first|initial|within|preceding) # (h|hour|day)|# (h|hour|day) (before|ahead|prior|in advance)|(time|moment|point) of prediction|prediction (time|point|window)"
early-moment:
  - "(at|on|upon) (the time of)? (hospital|icu|ed|emergency department)? (admission|arrival|presentation|triage)|(first|initial) # (h|hour)|early (predict*|warning)|preoperative* (predict*|model|risk)|predict* ... (before surgery|preoperatively)"
  - predict* .. before surgery
in-hospital: [predict* .. (in hospital|inpatient|icu|hospital) (mortality|death)]
sepsis: ["(predict*|detect*|warning|onset) .. (sepsis|septic)|sepsis (onset)? (predict*|detect*)"]
predictor-list:
  - (@feature|input) .. (included|include|including|were|comprised|consisted|such as|:|was)
  - (as|among the) (a|an|the|candidate|model)? (@feature|input)
  - (predict*|@model|trained) ... (from|using|used|based on|with)
not-a-predictor: [exclu*|removed|omitted|left out|dropped|outcome (was|were|included)|endpoint|secondary outcome|defined|definition|identified (by|using|from)|label*|criteria|leak*]
late-predictor:
  - discharge (diagnosis|diagnoses|code|summary|note|disposition|medication|destination|status|icd)
  - (code|diagnoses|diagnosis) .. at discharge
  - length of (hospital|icu)? stay & !predict* _? _? length of
  - (total|cumulative) _? (cost|charge|ventilator day)|duration of (mechanical)? ventilation|postoperative (complication|patholog*|histolog*)|(entire|whole) (hospital|icu)? (stay|admission)
  - duration of (surgery|operation)|intraoperative blood loss
  - (days|time) (spent)? in (the)? (icu|hospital|intensive care)|(icu|hospital) days
  - (dialysis|ventilation|transfusion|vasopressor|complication|intubation) during (the)? (hospital|icu)? (stay|hospitalization|admission)
suspected-predictor: [antibiotic|antimicrobial|blood culture]
same-population:
  - (deployed|applied|used|implemented) ... same (@patient|population) ... (trained|training|developed)
  - (deployed|applied|used) .. @patient whose .. (trained|training|train)
# The early COVID-19 image collections held cases alone, so their controls came from elsewhere.
covid-collection:
  - covid & (cohen|github|sirm|image data collection|covidx|radiopaedia)
older-collection:
  - (kaggle|rsna|kermany|chestx ray|chexpert|nih|guangzhou|mooney) & (normal|healthy|pneumonia)
performance-claim:
  - "(sensitivity|specificity|f 1|dice|precision|recall) .. # & !(icc|reader)"
# Test data with a history of their own, which are external if nothing was split at random.
own-cohort:
  - (independent|separate) _? (validation|test|testing|replication)? (cohort|dataset|data set|population)
  - (validation|replication) (data set|dataset|cohort) & (gse|geo|tcga|tcia)
# The folds give the score that is reported, and do not only tune.
folds-scored:
  - (@folds|cv) & (report*|evaluat*|performance|auc|accuracy|c index|sensitivity|score)
  - no (separate|independent|other|further|additional|held out)? (test|testing|validation|hold out)
  - (@score|estimated|reported) .. (from|on|in) the same _? fold
  - (best|highest) .. @score .. report*|report* the (best|highest)
# With `controls-from`, for sources that are told a sentence apiece.
cases-from:
  - ^ _? _? _? (case|@patient|positive|tumor|cancer|covid|disease*) .. @drawn .. _? (@origin|@open-collection) & !@control
controls-from:
  - ^ _? _? @control _? @drawn .. _? (@origin|@open-collection) & !(same|also|both|matched)
# It says where data came from.
recruited:
  - (from|at) .. _? _? @site & (@patient|case|@part|@data|@cohort) & !(approv*|ethic*|board|committee|radiologist|pathologist|software)
dated:
  - (between|from|in|during|after|before|since) _? _? @year & (@patient|case|@part|@row|@cohort|enrolled|collected) & !(@another _? @site|et al|random*)

# Cues for what was split, and for the data that a step saw. Each name is asked for by extract/leakage/.

# A patient's samples stay together.
grouped:
  - "@splitting .. _? _? (at|on) (the|a)? (per)? @person (level|basis) & !(auc|accuracy|metric|performance|prediction|label|aggregat*|averag*|evaluated|reported|computed|calculated)"
  - "@dividing (@be _? _|_|the _ _?)? (at|on) (the|a)? (per)? @person (level|basis)"
  - "@dividing ... (training|test|testing|validation|fold) _? _? (at|on) (the|a)? (per)? @person (level|basis)"
  - "@person (level|wise|based|grouped|stratified|disjoint|independent|exclusive|specific) ,? (random*|stratified|data|dataset|train test|#|# fold|k fold|nested)? (random*|stratified|# fold)? (@splitting|grouping|stratification)"
  - per @person (random|data)? (split*|partition*|division)
  - "@splitting .. _? _? (patient|subject|participant) wise"
  - "@splitting .. _? _? _? (by|per|according to|based on|across|on) (unique|the|individual)? (patient|subject|participant|person) (id|identifier|identity|,|.|;|\"(\"|\")\"|into|to|so|such|and|in|with|using|rather|not|at|level|before|prior|#|$)"
  - (grouped|grouping|blocked|clustered) .. (by|on|at|per) (the)? @person & (@splitting|training)
  - groupkfold|stratifiedgroupkfold|groupshufflesplit|leaveonegroupout|group k fold|group kfold|(group|grouped) (# fold)? cross validat*
  - leave (one|#) (@person|site|center|hospital|institution|group) out|loso|lopo|losocv
  - inter patient (paradigm|scheme|split|division|evaluation|protocol|setting)
  - no (single|individual)? @person .. _? (both|more than one|multiple|two|across|between|shared|overlap*|different) & @any-set
  - (no|without|without any|avoid*|prevent*) .. (@person (level)? (overlap*|leakage)|overlap* (of|in|between) _? @person)
  - (no|without) (data)? overlap* & @patient & (training|test|testing|fold|partition)
  - (@patient|id) .. (not|never) .. (both|overlap|shared|more than one|across|span*|different|multiple) & (training|test|testing|fold|partition|set|split|subset)
  - (no|none|never|not|avoid*|prevent*) ... (same|single|one|given) @person ... (both|different|across|multiple|more than one) & (training|test|testing|fold|partition|set|split)
  - (same|single|one|given|each|a|any|every|individual) @person ... (same|single|only one|one and only one|exactly one|either (the)?|exclusively _? _?) _? @any-set
  - (same|single|one|given|each|a|any|every) @person ... (together|one (@any-set) only) & @any-set
  - all .. (of|from|for) (the)? (same|one|each|a|any) _? @person .. (in|to) one @any-set
  - (disjoint|non overlapping|mutually exclusive|distinct|different|separate|unseen) (set of|group of)? @patient & (training|fold|partition) & (test|testing|fold|validation|partition)
  - "@patient .. (disjoint|mutually exclusive) & (training|test|fold|partition|set)"
  - "@patient ... (training|development) ... (excluded|removed) from the (test|testing|validation)"
  - "@part (followed|inherited) (their|its|the) @patient"
# The text says that they do not.
ungrouped:
  - "@splitting .. _? _? (at|on) (the|a)? (per)? (@part|@row) (level|basis) & !(auc|accuracy|metric|performance|prediction|label|aggregat*|averag*)"
  - "@dividing (@be _? _|_|the _ _?)? (at|on) (the|a)? (per)? (@part|@row) (level|basis)"
  - (@part|@row) (level|wise|based) (random*|stratified|data|# fold)? (split*|partition*|division|@folds)
  - "@dividing (randomly)? (by|per) (@part|record) (into|,|.|rather|and|not)"
  - intra patient (paradigm|scheme|split|division|evaluation|protocol)
  - leave one (@part) out
# As ungrouped, and it outweighs any wording that looks like grouping.
mixed:
  - "@splitting & (regardless|irrespective|independently) of _? _? @patient"
  - "@splitting & without (regard (to|for)|considering|accounting for|grouping by|reference to) _? @patient"
  - (not|never) (be)? (split|divided|partitioned|grouped|separated|performed|made|done|stratify) _? _? (by|at the|per|on a) @patient & @splitting
  - (same|one|a|some) @patient .. _? (could|may|might|can) (therefore|thus|have)? (appear*|be|been|occur|contribute|end up|fall) .. (both|different|more than one) & @any-set & !(no|not|never|avoid*|prevent*|ensur*|otherwise|if|would)
  - (some|several|#) @patient (appeared|were|contributed|had) .. both (the)? (training|sets|partitions) & !(no|not|never|excluded|removed)
  - (rather than|instead of|not) (by|at the|per) @patient & @dividing
one-each:
  - (one|1|single) _? _? _? (@part|@row|tumor|study|ecg|mri|ct) .. (per|for each|from each|of each|for every|from every) @person & !(at least|more than|or more|least one)
  - (each|every) @person .. (one|1|single) _? _? (@part|@row|tumor|study|ecg|mri|ct) & !(at least|more than|or more)
  - (only)? the (first|largest|index|earliest|latest|last|most recent|dominant|baseline) _? _? (@part|@row|tumor|one|stay|ecg) .. (per|each|every) @person
  - (multiple|several|more than one|repeat*) ... the (first|largest|index|earliest|latest|last|most recent|dominant) .. (@be|only) _? (used|selected|included|kept|retained|analyzed|chosen|considered)
  - only (the|their|each @patient s) (first|largest|index|earliest|dominant) _? _? (@part|tumor|stay|ecg)
  - each (row|record|sample|instance|entry) (represents|corresponds|is|was|describes|represented|corresponded) _? (one|a|an) _? @person
several-each:
  - (multiple|several|repeated|serial|more than one|longitudinal) _? _? (@part|@row) .. (per|each|same|every) @person
  - (each|every|some|a) @person .. (multiple|several|more than one|repeated) _? _? (@part|@row)
  - "~(one|1|single|a|the|first) _? (@part|@row) per @person & !(one|single)"
  - both eyes

by-site:
  - "@another _? @site .. _? _? _? (as|for|formed|constituted|comprised|served|to) .. (test|testing|validation|validate)"
  - (tested|validated|evaluated|test|testing|validation) ... (from|at|in|on) (a|an|the|#)? @another _? @site
  - "@site (#|a|b|i|ii) ... (training|development|trained|developed) ... @site (#|b|c|ii|iii) & (test*|validat*)"
  - "@site (#|b|c|ii|iii) ... (test|testing|validation) ... @site (#|a|i) .. _? _? (training|development)"
  - (training|trained|developed) .. _? _? @site (#|a|i) ... (test*|validat*) .. _? _? @site (#|b|c|ii|iii)
  - "@dividing .. (by|according to) @site"
  - leave one (site|center|hospital|institution) out|geographic* (validation|split|test)|internal external cross
by-period:
  - (temporal|temporally|chronological|chronologically|time based|time wise) _? (split*|divided|partition*|validat*|test|testing|separated|hold out|division)
  - "@dividing ... (chronologically|temporally|(by|according to|based on) _? _? _? (date|time|year|period))  & (training|test|testing|validation)"
  - "@year ... (training|train|development|derivation|trained|developed) ... @year ... (test|testing|validation|validate) & !(random*|@another _? @site|external)"
  - (training|development|derivation|trained|developed) ... @year ... (test|testing|tested|validation|validated) ... @year & !(random*|@another _? @site|external)
  - (later|subsequent|most recent) (period|year|@patient|@part) ... (test|testing|validation) & (earlier|training|set|cohort)
nested:
  - nested _? _? _? (cross validat*|crossvalidation|cv|loocv|leave one|k fold|loop)
  - (inner|outer) (loop|fold|cv|cross validat*)
  - double cross validat*
bootstrap:
  - bootstrap* & (optimism|internal* validat*|validated|overfitting|632|out of bag)
  - out of bag (error|estimate|sample|auc)
held-out:
  - "@test-set|@validation-set|(external|internal|independent|temporal|prospective) (validation|test|testing)|(externally|internally) validated"
  - (unseen|independent|replication) (data|dataset|cohort|set|sample)|(test|validation) (auc|accuracy)|(hold out|holdout|held out)
test-data: ["@test-set|(for|to|and) (test|testing)|test (auc|accuracy)|prospective (validation|cohort)"]
separate-test: ["(independent|separate|unseen|external|hold out|holdout|held out) _? (test|testing|validation|set|cohort|data|dataset) & !fold"]
internal-test: [internal (test|testing|validation|hold out) (set|cohort|data|dataset|group)]
cross-validation: ["@folds"]
untouched:
  - "@test-set ... (untouched|locked|sealed|only once|exactly once)"
  - "@test-set .. (not|never) (used|seen|touched|involved|accessed) .. (training|any|until|selection|tuning|development)"
into-partition: ["@dividing .. _? _? _? (into|to|as|between|for) .. (@training|@test|@validation)"]
into-folds:
  - "@dividing .. _? _? into .. fold"
  - "@dividing .. _? _? into # .. (subset|part|group|partition) & (fold|training|test|testing|validation)"
each-fold: ["(each|every) (fold|time|iteration|round)|in turn|remaining (#|k) _? (fold|subset|part)"]
bare-split:
  - (random|stratified|data|dataset) (split|splitting|partitioning)
  - (@data|@patient|@part|@row) @be _? (split|partitioned) (randomly|at random|#|.|$)
  - split* the (@data|@patient|@part|@row) (randomly|at random|#|.|,|$)
placed:
  - "@placing .. (for|as|to|in|into) _? _? _? (@training|@test|@validation) & (%|percent|remaining|rest|remainder|half|third|fifth|random*|other)"
  - (formed|constituted|comprised|made up) the _? (@training|@test|@validation)
inner-split: ["@training-set @be _? _? @dividing", "@dividing the @training-set", "% of the @training-set"]
folds-in-training: ["(on|in|within|of|using|to) (the)? _? @training-set"]
not-a-split:
  - "@dividing .. (high|low) .. (risk|score)"
  - (node|tree|leaf|leaves) .. split*|split* .. (node|tree|leaf)|min samples split|mini batch*
  - "@dividing .. (placebo|intervention|treatment (arm|group))"
# Cross-validation that only chooses a setting.
tuning-folds:
  - "@folds & (lasso|lambda|λ|penalty|hyperparameter|hyper parameter|grid search|gridsearchcv|tune|tuned|tuning|rfecv|optimal (parameter|number|value))"
random: [random* & @dividing, random* (selected|sampled|chosen|drawn) & (training|test|testing|validation)]
seeded: [seed|random state|seeded]
stratified: [stratif*]

training-data: ["@training-set"]
none-used: [^ (no|neither) ... @be (used|applied|performed|employed|done|needed|required|carried out) & !(but|;|and the|and we|only)]
yields: ["result*|yield*|increas*|expand*|enlarg*|giving|gave|produc*|generat*|total|bring*|brought|rais*|grew|obtain*|creat*|after|to #|augmented|balanced|leaving"]
per-class: ["(each|per) (class|group)|# _? each"]
# A step is tied to the training data by these, beside a plain "in the training set".
in-training:
  - (within|inside|in|for|during|at) (each|every) _? _? _? (fold|iteration|loop|split|repetition|resample|round) & !(before|prior to) .. (split*|cross validat*)
  - (within|inside|embedded in|nested in|nested within|as part of) (the|a|each)? _? _? (@folds|cv|fold|loop|pipeline|inner)
  - in the inner|per fold|fold wise
  - on the fly|online (data)? augment*|augment* .. (online|real time)|real time (data)? augment*
  - (during|throughout) (the)? (model|network)? training|at training time|training (phase|stage|time)|(each|every|per) (training)? (epoch|batch|mini batch)
  - (only|solely|exclusively) (for|in|to|on) training
# One statement that ties every step to the training data.
all-in-training:
  - (all|every|each|entire|whole) .. (preprocessing|pre processing|step|pipeline|transformation|procedure) ... (@training-set|(within|inside) (each|every|the) _? _? (fold|loop|cross validat*)) & !@dividing .. into
  - (preprocessing|pre processing) .. (fit|fitted|learned|estimated|derived|computed|performed|based) .. @training-set
  - "@test-set .. (not|never) (used|seen|touched|involved|accessed) .. (any|until|preprocessing|development)"
  - "@test-set .. (untouched|locked|sealed) & (until|final)"
# It speaks of the step in the sentence before.
refers-back:
  - ^ _? _? (this|these|both|it|the (same|above|procedure|process|step|method|technique|transformation|parameter))
  - (mean|median|parameter|statistics|minimum|scaler|value) ... (computed|calculated|estimated|derived|learned|fitted|fit|taken|obtained|came) _? (from|on|in|using)
all-data:
  - (on|to|using|from|across|over|in|with|for|of) (the)? (entire|whole|full|complete|overall|pooled|combined|total) (study|available|original)? (dataset|data|cohort|sample|population|set|database)
  - (on|to|using|from|across|over|in|with) all (of)? (the)? (available|#)? (data|@patient|case|sample|record)
  - ^ the (entire|whole|full|complete) (dataset|data|cohort) @be
  - (training|train) (set)? and (the)? (test|testing|validation) (set|data|cohort)? (combined|together|pooled|jointly)
  - (combined|pooled|merged) (training|train) and (test|testing|validation)
both-partitions:
  - (to|on|in|for|using) both (the)? (training|train) _? and (the)? (test|testing|validation)
# What was split is already the product of a step.
split-product:
  - (balanced|resampled|oversampled|augmented|expanded|enlarged|normalized|standardized|scaled|imputed|harmonized|reduced|resulting) _? (@data|@part|@row|set|cohort|matrix|feature) .. @be _? _? @dividing
  - "@dividing (the|this) (balanced|resampled|oversampled|augmented|expanded|enlarged|normalized|standardized|scaled|imputed|harmonized|reduced|resulting)"

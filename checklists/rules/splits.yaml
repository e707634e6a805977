# Cues for what was split, and for the data that a step saw. Each name is asked for by extract/leakage/.

# A patient's samples stay together.
grouped:
  - "@splitting .. _? _? (at|on) (the|a)? (per)? @person (level|basis) & !(auc|accuracy|metric|performance|prediction|label|aggregat*|averag*|evaluated|reported|computed|calculated)"
  - "@dividing (@be _? _|_|the _ _?)? (at|on) (the|a)? (per)? @person (level|basis) & !(label|annotation|diagnosis|ground truth|score) @be _? assigned"
  - "@dividing ... (training|test|testing|validation|fold) _? _? (at|on) (the|a)? (per)? @person (level|basis)"
  - "@person (level|wise|based|grouped|stratified|disjoint|independent|exclusive|specific) ,? (random*|stratified|data|dataset|train test|#|# fold|k fold|nested)? (random*|stratified|# fold)? (@splitting|grouping|stratification)"
  - per @person (random|data)? (split*|partition*|division)
  - "@splitting .. _? _? (patient|subject|participant) wise"
  - "@splitting .. _? _? _? (by|per|according to|based on|across|on) (unique|the|individual)? (patient|subject|participant|person) (id|identifier|identity|,|.|;|\"(\"|\")\"|into|to|so|such|and|in|with|using|rather|at|level|before|prior|#|$)"
  - (grouped|grouping|blocked|clustered) .. (by|on|at|per) (the)? @person & (@splitting|training)
  - groupkfold|stratifiedgroupkfold|groupshufflesplit|leaveonegroupout|group k fold|group kfold|(group|grouped) (# fold)? cross validat*
  - leave (one|#) (@person|site|center|hospital|institution|group) out|loso|lopo|losocv
  - inter (patient|subject) (paradigm|scheme|split|division|evaluation|protocol|setting)
  - no (single|individual)? @person .. _? (both|more than one|multiple|two|across|between|shared|overlap*|different) & (training|test|testing|validation|fold|partition|set|subset|split)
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
  - "@part (followed|inherited) (their|its|the) @patient & !(label|diagnosis|class|outcome|grade)"
  - (same|one|each|a) (specimen|donor) ... (same|single|only one) @any-set
  - no @person .. (both|more than one) (.|$)
  - unit of (randomization|splitting|allocation|partitioning|analysis) @be the @person
  - "@splitting .. _? _? (at|on) the level of (the|individual)? @person"
  - "@patient , (and)? not @part , @be .. @dividing"
  - (@part|@row|data) (of|from|for|belonging to) (a|an|one|each|any|the same|a single|a given) @person ... (either|only) .. @any-set
  - "@splitting ... (by|on the basis of|based on|according to|using) (the|their|unique)? @patient (id|identifier|identity|number)"
  - "@patient (id|identifier) .. (to|for) @splitting"
  - (not|never) (share|have|contain) .. @patient & (training|fold|partition) & (test|testing|fold|partition|validation)
  - (none of the|no) @patient .. (test|testing|training|validation) .. _? (in|of|for) (the)? (test|testing|training|validation)
  - (split|fold|partition) @be @patient (disjoint|wise|level|independent)
  - (separated|separating|separation of) (the)? @patient (between|across|into) & (training|test|testing|fold|set|dataset|partition|leak*)
  - no .. (from|of) the same @person & (training|fold) & (test|testing|validation|fold)
  - (independent|separate|different|unique|new) @patient .. (for|in) (the)? (test|testing) & (training|fold)
  - "@dividing by (patient|subject|participant) not"
  - no .. from (the)? (test|testing|validation|held out) @patient .. training
  - "@patient (who)? (@be)? not (represented|present|included|seen|used) (in|during|for) (the)? training"
  - "@splitting .. according to (their|the) @patient of origin"
  - (a|each|one|every) @patient s .. all in .. or all in
  - "@dividing ... (at|on) (the|a)? (per)? @person (level|basis) & (training|test|testing|fold) & !(auc|accuracy|metric|performance|prediction|label*|aggregat*|averag*|evaluat*|report*|computed|calculated|score|result|diagnos*|classif*)"
  - (stratified|stratifying|sampled|sampling|randomization|assignment|train* ... test*) .. (at|on) (the|a)? (per)? @person (level|basis) & (@folds|training|fold) & !(auc|accuracy|metric|prediction|label*|aggregat*|averag*|report*|computed|calculated|score)
  - (@splitting|training) ... at the level of (the|individual)? @person & (rather than|instead of|not|leak*)
  - no @person (id|identifier) .. (more than one|both|two|twice)
  - "@dividing ... based on (the)? @patient (.|,|$)"
  - (@part|@row) ... inherit* the (fold|partition|split|set)
  - (one|a single|each) @person .. _? _? (left out|held out|withheld|set aside|omitted) & (train*|remaining|other|rest|test*)
  - (leaving|leave|left|holding) (out)? (one|a single|each) @patient & (train*|remaining|other|rest|@folds)
  - (belonging to|all .. (of|from)) (one|a single) @person .. (left out|held out|withheld|set aside)
  - (@part|@row) (of|from) (one|a|each|the same) _ ... (always|all) .. same (side|set|fold|partition)
  - (@splitting|draw) .. (on|by) (the)? (hospital|medical record) number
  - (@patient (id|identifier)|record number) as the (group|grouping) & @splitting
  - "@patient with (multiple|more than one|several|two or more|bilateral) ... (all|both|their) .. (to|in|into) the same @any-set"
  - (all|both) (@part) .. (allocated|assigned|kept|placed) (to|in|into) the same @any-set & @patient
  - (@part|@row) (of|from) (one|a|each|the same|a single|any) @person .. (never|not) (separated|split|divided)
  - (training|test|testing) ... (not|never) .. (from|to|of) the same @patient & (training|train) & (test|testing|validation) & !(could|may|might|ensure|guarantee|whether)
  - (of|from|to) the same @person .. (never|not) _? (in|across|between) (both|different|more than one)
# The text says that they do not.
ungrouped:
  - "@splitting .. _? _? (at|on) (the|a)? (per)? (@part|@row) (level|basis) & !(auc|accuracy|metric|performance|prediction|label|aggregat*|averag*) & !(not|never|than|instead of) .. (@part|@row) (level|basis)"
  - "@dividing (@be _? _|_|the _ _?)? (at|on) (the|a)? (per)? (@part|@row) (level|basis) & !(not|never) _? @dividing"
  - (@part|@row) (level|wise|based) (random*|stratified|data|# fold)? (split*|partition*|division|@folds)
  - "@dividing (randomly)? (by|per) (@part|record) (into|,|.|rather|and|not) & !(not|never) _? @dividing"
  - intra patient (paradigm|scheme|split|division|evaluation|protocol)
  - leave one (@part) out
  - (@part|@piece) (, which|of all @patient|from all @patient)? @be pooled .. _? _? @folds
# As ungrouped, and it outweighs any wording that looks like grouping.
mixed:
  - "@splitting & (regardless|irrespective|independently) of _? _? @patient"
  - "@splitting & without (regard (to|for)|considering|accounting for|grouping by|reference to) _? @patient"
  - (not|never) (be)? (split|divided|partitioned|grouped|separated|performed|made|done|stratify) _? _? (by|at the|per|on a) @patient & @splitting
  - (same|one|a|some) @patient .. _? (could|may|might|can) (therefore|thus|have)? (appear*|be|been|occur|contribute|end up|fall) .. (both|different|more than one) & @any-set & !(no|not|never|avoid*|prevent*|ensur*|otherwise|if|would)
  - (some|several|#) @patient (appeared|were|contributed|had) .. both (the)? (training|sets|partitions) & !(no|not|never|excluded|removed)
  - (rather than|instead of|not) (by|at the|per) @patient & @dividing
  - (did|could) not (ensure|guarantee|enforce|check|verify) .. _? same @patient & @splitting
one-each:
  - (one|1|single) _? _? _? (@part|@row|tumor|study|ecg|mri|ct) .. (per|for each|from each|of each|for every|from every) @person & !(at least|more than|or more|least one)
  - (each|every) @person .. (one|1|single) _? _? (@part|@row|tumor|study|ecg|mri|ct) & !(at least|more than|or more)
  - (only)? the (first|largest|index|earliest|latest|last|most recent|dominant|baseline) _? _? (@part|@row|tumor|one|stay|ecg) .. (per|each|every) @person
  - (multiple|several|more than one|repeat*) ... the (first|largest|index|earliest|latest|last|most recent|dominant) .. (@be|only) _? (used|selected|included|kept|retained|analyzed|chosen|considered)
  - only (the|their|each @patient s) (first|largest|index|earliest|dominant) _? _? (@part|tumor|stay|ecg)
  - each (row|record|sample|instance|entry) (represents|corresponds|is|was|describes|represented|corresponded) _? (one|a|an) _? @person
  - (one|1) (per|for each|from each) @person
  - (retained|kept|selected|used|chose|included) (only)? the (single)? _? (@part|ecg|study) (closest|nearest)
  - for each @person ,? .. (one|single) _? (@part|ecg|study) & !(at least|more than|or more)
  - "@patient ,? (with)? (one|a single) _? (@part|@row|tumor) (each|apiece)"
  - (each|every|all) .. @person .. (solitary|single) _? (@part|tumor) & !(at least|more than|or more|multiple)
  - (multiple|several|more than one) ... only the _? (@part|tumor|one) with .. _? _? (largest|highest|greatest)
  - (solitary|single|unifocal) _? _? (@part|tumor) & inclusion criteria & !(multiple|or more)
  - (multiple|more than one|multifocal) _? _? (@part|tumor) & (exclusion criteria|@be excluded) & !(largest|only)
several-each:
  - (multiple|several|repeated|serial|more than one|longitudinal) _? _? (@part|@row) .. (per|each|same|every) @person
  - (each|every|some|a) @person .. (multiple|several|more than one|repeated) _? _? (@part|@row)
  - "~(one|1|single|a|the|first) _? (@part|@row) per @person & !(one|single)"
  - both eyes
  - longitudinal (mri|scan|dataset|imaging)|(scanned|imaged) .. (at least|more than) (once|twice)
  - "# @patient had (multiple|more than one|two or more|bilateral) _? _? (@part|tumor)"
  - each (@part|tumor) .. (treated|considered|regarded|analyzed) (as)? (a|an)? (independent*|separate*|individual*)

by-site:
  - "@another _? @site .. _? _? _? (as|for|formed|constituted|comprised|served|to) .. (test|testing|validation|validate)"
  - (tested|validated|evaluated|test|testing|validation) ... (from|at|in|on) (a|an|the|#)? @another _? @site
  - (applied|tested|validated|evaluated) (to|on|in) .. @patient from (a|an) _? @site in & @model
  - "@site (#|a|b|i|ii) ... (training|development|trained|developed) ... @site (#|b|c|ii|iii) & (test*|validat*)"
  - "@site (#|b|c|ii|iii) ... (test|testing|validation) ... @site (#|a|i) .. _? _? (training|development)"
  - (training|trained|developed) .. _? _? @site (#|a|i) ... (test*|validat*) .. _? _? @site (#|b|c|ii|iii)
  - "@dividing .. (by|according to) @site"
  - leave one (site|center|hospital|institution) out|geographic* (validation|split|test)|internal external cross
  - "@site (b|c|2|3) ... (as|formed|constituted) (the|our|an|a)? _? (@test-set|@validation-set) & !(random*|@dividing)"
  - (trained|developed) .. (on|in|at|using) .. @collection ... (tested|validated|evaluated) .. @collection & !(@dividing|@folds)
  - "@site ... @training-set ... @site ... (@test-set|@validation-set) & !(random*|same|our @site ... our @site|%|ratio|respectively)"
  - "@training-set .. _? _? from ... @site ... (@test-set|@validation-set) .. _? _? from ... @site & !(random*|same|%|ratio)"
by-period:
  - (temporal|temporally|chronological|chronologically|time based|time wise) _? (split*|divided|partition*|validat*|test|testing|separated|hold out|division)
  - "@dividing ... (chronologically|temporally|(by|according to|based on) _? _? _? (date|time|year|period))  & (training|test|testing|validation)"
  - "@year ... (training|train|development|derivation|trained|developed) ... @year ... (test|testing|validation|validate) & !(random*|@another _? @site|external)"
  - (training|development|derivation|trained|developed) ... @year ... (test|testing|tested|validation|validated) ... @year & !(random*|@another _? @site|external)
  - (later|subsequent|most recent) (period|year|@patient|@part) ... (test|testing|validation) & (earlier|training|set|cohort)
  - (before|until|up to|prior to) _? @year ... (later|afterwards|thereafter|after|since) & (training|trained|development) & (test*|validat*) & !random*
  - "@year ... (test|testing|validation) (set|cohort|group) ... @year ... (training|development|derivation) (set|cohort|group) & !(random*|@another _? @site)"
  - "@year ... to (develop|train|build) ... @year ... to (validate|test) & !(random*|@another _? @site)"
nested:
  - nested _? _? _? (cross validat*|crossvalidation|cv|loocv|leave one|k fold|loop)
  - (inner|outer) (loop|fold|cv|cross validat*)
  - double cross validat*
bootstrap:
  - bootstrap* & (optimism|internal* validat*|validated|overfitting|632|out of bag)
  - out of bag (error|estimate|sample|auc)
held-out:
  - "@test-set|@validation-set|(external|internal|independent|temporal|prospective) (validation|test|testing)|(externally|internally) validated"
  - (unseen|independent|replication) (data|dataset|cohort|set|sample ~(t|test|student|mann|u|nonparametric))|(test|validation) (auc|accuracy)|(hold out|holdout|held out)
  - (train|training) (and|/)? (test|testing)|(test|testing) and (train|training)
  - (training|derivation) (set|cohort|fold|dataset)
  - "@folds|(#|k) fold & (accuracy|auc|performance|train*|test*|classif*)"
  - (for|to) (testing|validation|validate) & (train*|learning|remaining|rest|other|%)
  - (withheld|unseen|left out|never (seen|encountered)) & (@model|train*)
  - (tested|validated) (on|in) .. (@patient|@data|@cohort|@part)
  - ^ _? _? _? (train|training) _? _? _? (val|validation|test|testing)
  - "remaining (#|k) _? (fold|subset|part)|(across|over|of) the #? folds"
  - (reserved|used|served) (for|as) (the|a)? replication
  - "(into|over|across|among) # _? folds"
  - external (auc|auroc|accuracy|c index)
test-data: ["@test-set|(for|to|and) (internal)? (test|testing)|test (auc|accuracy)|prospective (validation|cohort)"]
separate-test:
  - (independent|separate|unseen|external|hold out|holdout|held out) _? (test|testing|validation|set|cohort|data|dataset) & !fold
  - "@test-set & @training-set & !fold"
  - (in|on|within) the @training-set
  - (internal|inner) .. @folds
internal-test: [internal (test|testing|validation|hold out) (set|cohort|data|dataset|group)]
cross-validation: ["@folds"]
untouched:
  - "@test-set ... (untouched|locked|sealed|only once|exactly once)"
  - "@test-set .. (not|never) (used|seen|touched|involved|accessed) .. (training|any|until|selection|tuning|development)"
into-partition: ["@dividing .. _? _? _? (into|to|as|between|for) .. (@training|@test|@validation)"]
into-folds:
  - "@dividing .. _? _? (into|to) .. fold"
  - "@dividing .. _? _? into # .. (subset|part|group|partition) & (fold|training|test|testing|validation)"
each-fold: ["(each|every) (fold|time|iteration|round)|in turn|remaining (#|k) _? (fold|subset|part)", "@folds & into # _? _? (subset|part|group) & (one|1) .. (test|testing|validation)"]
bare-split:
  - (random|stratified|data|dataset) (split|splitting|partitioning)
  - (@data|@patient|@part|@row) @be _? (split|partitioned) (randomly|at random|#|.|$)
  - split* the (@data|@patient|@part|@row) (randomly|at random|#|.|,|$)
  - train _ test _ split
  - (before|after|prior to) (splitting|partitioning|dividing) the (@data|@patient|@part|@row)
placed:
  - "@placing .. (for|as|to|in|into) _? _? _? (@training|@test|@validation) & (%|percent|remaining|rest|remainder|half|third|fifth|random*|other)"
  - (formed|constituted|comprised|made up) the _? (@training|@test|@validation)
  - (held out|hold out) .. % of
  - (@test-set|@training-set) (comprised|was|consisted of|contained) .. % of
  - (stratified|grouped|categorized|classified|distributed) into (a|the)? @training .. (@test|@validation)
  - "@be (held out|withheld|set aside|reserved) (as|for) & (%|percent|half|third|fifth|quarter)"
inner-split: ["@training-set @be _? _? @dividing", "@dividing the @training-set", "% of the @training-set"]
folds-in-training: ["(on|in|within|of|using|to) (the)? _? @training-set"]
not-a-split:
  - "@dividing .. (high|low) .. (risk|score)"
  - (node|tree|leaf|leaves) .. split*|split* .. (node|tree|leaf)|min samples split|mini batch*
  - "(selected|used|included|eligible|available) for _? (development|training) and (validation|testing) & !(%|ratio|random*|respectively)"
  - "@dividing .. (placebo|intervention|treatment (arm|group))"
  - "@dividing .. _? (group|subgroup|category|tertile|quartile) ... (according to|based on|by|using) .. (median|cutoff|cut off|threshold|score) & !random*"
  - "@dividing .. _? _? (group|subgroup|category|tertile|quartile) .. in (both|each)? (the)? (training|test|testing|validation) & !random*"
  - "@feature @be _? @dividing"
# Cross-validation that only chooses a setting.
tuning-folds:
  - "@folds & (regularization|lasso|lambda|λ|penalty|hyperparameter|hyper parameter|grid search|gridsearchcv|tune|tuned|tuning|rfecv|optimal (parameter|number|value))"
random: [random* & @dividing, random* (selected|sampled|chosen|drawn) & (training|test|testing|validation)]
seeded: [seed ~(point|region|voxel|pixel|based|implant*)|random state|seeded]
stratified: [stratif*]

training-data:
  - (on|in|to|from|using|within|of|with|for|only|over|across|used|use|by|inside) (the|each|its|our|only the|all|all the|that)? (entire|whole|full|respective|corresponding|internal|model|outer|inner|original|current)? _? @training-set
  - '@training-set ("(" _ _ _ ")")? (only|alone|underwent|@be|s)'
  - (augment*|oversampl*|undersampl*|balanc*|increas*|enlarg*|expand*|additional|normaliz*|standardiz*|resampl*) _? _? @training-set
  - "@training-set (mean|median|statistics|parameter|value|distribution|minimum)"
  - (training|train) (mean|median|statistics)
  - (on|in|using) the former
  - (training|train) (@patient|@part)
  - (in|on|using|from) the (derivation|development|discovery|training) (@site|practice)
  - (from|on|in|using) the (derivation|development|discovery) @patient
  - set of (the)? training (data|@patient|@part)
none-used:
  - ^ (no|neither) ... @be (used|applied|performed|employed|done|needed|required|carried out) & !(but|;|and the|and we|only)
  - considered ,? but (not|was not|rejected)
yields: ["result*|yield*|increas*|expand*|enlarg*|giving|gave|produc*|generat*|total|bring*|brought|rais*|grew|obtain*|creat*|after|to #|augmented|balanced|leaving"]
per-class: ["(each|per) (class|group)|# _? each"]
# A step is tied to the training data by these, beside a plain "in the training set".
in-training:
  - (within|inside|in|for|during|at) (each|every) _? _? _? (fold|iteration|loop|split|repetition|resample|round) & !(before|prior to) .. (split*|cross validat*)
  - (within|inside|embedded in|nested in|nested within|as part of) (the|a|each)? _? _? (@folds|cv|fold|loop|pipeline|inner)
  - in the inner|per fold|fold wise
  - (only|solely|exclusively) (for|in|to|on|during) training|during training only
  - "@test-set .. (not|never) (used|involved|included) (for|in|during)"
  - (within|in) (each|every) bootstrap
  - without (any)? (access to|using|reference to|seeing) the @test-set
  - "@test-set (played|had|took) no (part|role)"
  - (same|these|resulting|fitted|learned|identical) _? (parameter|transformation|scaler|statistics|value|mean|constant|factor) ... (applied|used|transferred) .. (@test-set|@validation-set|external)
  - (@test-set|@validation-set|external set) .. (retained|kept|keep|remained|left) .. (natural|original|unchanged|untouched)
  - (wrapped|embedded|combined|chained|encapsulated) (in|into|within) .. pipeline
  - (for|in|from|on|using) @site (1|a|i) & !@site (2|b|ii) & !@dividing
  - training (loader|generator)
  - (fitted|fit|estimated|learned) (to|on) .. and (only|merely|then|subsequently) applied to
  - "@test-set .. (hidden from|kept out of|excluded from|blind* to) (the)? _? (selection|step|preprocessing)"
  - (both|these|all these|all of these|the above) _? (step|procedure) .. (restricted|confined|limited) to .. training
  - "@test-set @be _? (set aside|held out|withheld|separated|locked|removed) (before|prior to|ahead of)"
  - pipeline & nested _? (cross validat*|cv)
  - (on|in|using) the .. remaining (@patient|fold|sample|case) & (at|in) (each|every)
  - (separately|independently) (in|for|on|within) (the|each)? training _? and
  - (separately|independently) (in|for|on|within) each (set|cohort|dataset|partition)
# These tie only the steps that make copies.
while-training:
  - on the fly|online|real time|imagedatagenerator|randomly (applied|flipped|rotated|cropped)|with (a)? probability
  - (during|throughout|in|while|when) (the|only)? (model|network)? training|at training time|training (phase|stage|time)|(each|every|per) (training)? (epoch*|batch|mini batch|iteration|step)
  - (used|applied|employed) for training|trained (with|using)
  - (to|on) the cross validation (set|fold)|(train|training) the (network|model|cnn)|during the _? training
# One statement that ties every step to the training data.
all-in-training:
  - (all|every|each|entire|whole) .. (preprocessing|pre processing|step|pipeline|transformation|procedure) ... (@training-set|(within|inside) (each|every|the) _? _? (fold|loop|cross validat*)) & !@dividing .. into
  - (preprocessing|pre processing) .. (fit|fitted|learned|estimated|derived|computed|performed|based) .. @training-set
  - "@test-set .. (not|never) (used|seen|touched|involved|accessed) .. (any|until|preprocessing|development)"
  - "@test-set .. (untouched|locked|sealed) & (until|final)"
  - (both|these|all these|all of these|the above) _? (step|procedure) @be ... @training-set
# It speaks of the step in the sentence before.
refers-back:
  - ^ _? _? (this|these|both|it|the (same|above|procedure|process|step|method|technique|transformation|parameter))
  - (mean|median|parameter|statistics|minimum|scaler|value) ... (computed|calculated|estimated|derived|learned|fitted|fit|taken|obtained|came) _? (from|on|in|using)
all-data:
  - (on|to|using|from|across|over|in|with|for|(mean|median|deviation|statistics) of) (the)? (entire|whole|full|complete|overall|pooled) (study|available|original)? (dataset|data|cohort|sample|population|set|database|subset|subgroup)
  - (on|to|using|across|over|in|(mean|median|deviation) (of|from)) all (of)? (the)? (available|#)? (data|@patient|case|sample|record)
  - ^ the (entire|whole|full|complete) (dataset|data|cohort) @be
  - (training|train) (set)? and (the)? (test|testing|validation) (set|data|cohort)? (combined|together|pooled|jointly)
  - (combined|pooled|merged) (training|train) and (test|testing|validation)
  - including (both)? (the)? training and (the)? (test|testing|validation)
  - outside (of)? (the|any)? _? (@folds|fold|loop)
  - (on|to|using|across|over|in) (the)? (entire|whole|full|complete) (series|study group|matrix|feature matrix|collection)
  - (,|and|step|first) the (entire|whole|full|complete) (dataset|data|cohort) @be & !@dividing
  - "@feature (of|from) all (the)? #? @patient @be _? (harmonized|@scaled|pooled|entered|subjected|screened)"
# All the data are named for another purpose than to fit the step.
not-fitted:
  - final model|retrain*|refit*|re trained|deploy*
  - (~(z) score|signature|radscore|extracted|calculated|computed|evaluated|tested|validated|observed|shown|present|available) .. (in|for|on|across|to) (all|the entire|the whole|the overall) & !(mean|median|deviation|statistics|component)
  - all .. (in|of|from) the @training-set
  - (entire|whole|full|complete) (set|sample) of (the)? training
  - (same|identical|resulting) .. (selection|normalization|standardization|scaling|transformation|parameter) .. (applied|used)
  - (selected|retained|remaining) @feature .. (used|applied|compared|differed)
both-partitions:
  - (to|on|in|for|using|data from) both (the)? (training|train) _? and (the)? (test|testing|validation)
# What was split is already the product of a step.
split-product:
  - (balanced|resampled|oversampled|augmented|expanded|enlarged|normalized|standardized|scaled|imputed|harmonized|reduced|resulting) _? (@data|@part|@row|set|cohort|matrix|feature) .. @be _? _? @dividing
  - "@dividing (the|this) (balanced|resampled|oversampled|augmented|expanded|enlarged|normalized|standardized|scaled|imputed|harmonized|reduced|resulting)"
  - (balanced|oversampled|augmented|expanded|enlarged) (@data|@part|set) @be _? (separated|split) as
# A textbook remark, which does not say that the study did anything.
generic:
  - (is|are) (a|an|one of the|the most) _? _? _? (technique|method|strategy|approach|process|algorithm|way|procedure|tool|step|problem)  & !(we|our|was|were)
  - (is|are) (defined as|very|often|commonly|widely|usually|typically|generally|frequently|known|important|essential|crucial) & !(we|our|was|were)
  - (refers to|can be (used|applied|done)|aims to|requires|works by) & !(we|our|was|were)
  - (can|could|may|might|will) (also|directly|be)? (be)? _? (used|applied|serve|help|improve|consider) & !(was|were)
  - ^ (keyword|key word|index term)
  - ^ (where|conversely|in contrast|on the other hand) & !(we|our|was|were|is (applied|used|performed))
  - in general|in the literature|has been shown|have been shown
  - ", _ _? _? _? _? ; _ , _ _? _? _? _? ; _ ,"
  - would (have)? _? (leak*|inflate*|bias*|cause*|lead|led|introduce*)
  - will .. (leak*|bias*|overestimat*|inflat*)
  - (can|could|may|might) _? (lead|cause|result|introduce|inflate|bias|produce|leak) & !(we|our|was|were)
  - (leads to|causes|results in|introduces|inflates) .. (leak*|bias*|optimis*|overestimat*|overfit*) & !(we|our|was|were)
# It lists the study's stages.
overview:
  - (workflow|flowchart|flow chart|overview|framework|pipeline|study design|schematic) & (fig|figure|shown|illustrat*|depict*|presented)
  - (segmentation|acquisition) ... extraction ... (selection|reduction) ... (model|signature|classification)
# The split is said to follow the preprocessing as a whole.
prepared:
  - (after|following|once) (the|all|data|these|this)? (preprocessing|pre processing|preparation|steps) & @dividing
  - (preprocessed|pre processed|processed|prepared|cleaned) (@data) .. @dividing
  - "@data .. (preprocessed|pre processed) , (and|then) .. @dividing"
# It ends a training scope that an earlier sentence set.
other-data:
  - "@test-set|external|validation (cohort|set|group|data) & !(cross validat*|internal validation)"
# A partition is spoken of as a group of people.
of-patients:
  - "@patient (in|of|from) (the|each|both)? _? (@training-set|@test-set|@validation-set)"
  - number of @patient & @training-set|@test-set
  - (%|percent|third|half) of (the|all|all the|our)? _? @patient & (training|train) & (test|testing|validation)
  - "(remaining|other|rest of the) #? @patient & (training|train|trained) & (test|testing|validation|@folds)"
  - "@dividing (our|the|all) #? @patient into # (group|subset|part|fold) & (train*|test*)"
  - "@dividing ... (set|subset|fold) of #? @patient"
  - "@folds .. (on|over|across|in) (the|all)? # @patient"
  - "# (of (these|the))? @patient .. for training"
  - "^ the @patient ... (into|over|across|among) # _? folds"
# A denial of a step that only exempts the held-out data.
spared:
  - (to|on|for|in|from) (the)? _? (@test-set|@validation-set|(validation|test|testing) (or|and))
  - (@test-set|@validation-set) @be (not|never)
  - "@test-set (played|had|took) no (part|role)"
  - not _ (on|to|in) the (whole|entire|full|complete) _ ,? but .. @training-set
unsplit:
  - (not|never) (be|been)? (split|divided|partitioned) into
  - (did not|could not|unable to|no|without) _? _? _? _? _? (validation|test|testing) (set|group|cohort) & !(external|independent|overlap*|leak*|@training-set|training)
exclusions:
  - excluded|exclusion|removed|lost|dropped
enlarges:
  - (increas*|expand*|enlarg*|balanc*|result*|total|generat*) & (@part|@data|@row|class) & (#|balanc*|imbalanc*)
# It says that something was done, where other sentences only name a step.
performed:
  - (we|was|were|is|are) _? _? (used|use|applied|apply|performed|perform|employed|employ|implemented|conducted|utilized|adopted|carried|done|run|ran|selected|removed|retained|screened|imputed|replaced|filled|@scaled|augmented|oversampled|undersampled|balanced|harmonized|reduced|addressed|generated|expanded|increased|identified|corrected|ranked|drawn|handled|chosen|discarded|eliminated|kept|entered|considered)
  - (included|includes|involved|involves|underwent|comprised)
named-method:
  - smote*|adasyn|random (over|under) sampl*|random (oversampl*|undersampl*)|randomoversampler|randomundersampler|lasso|mrmr|rfe|boruta|selectkbest|relieff|combat|z score|min max|standardscaler|minmaxscaler|pca|chained|median|rotat*|flip*|anova|univaria*
# In a discussion, these mark the study itself even without a "we".
of-this-study:
  - this (study|work|analysis)|limitation|(was|is) a (retrospective)? ,? single|(training|discovery) (data)? (set|cohort) only
named-partitions:
  - (training|development|derivation|discovery) (cohort|group)
  - "@training-set & (@test-set|@validation-set) & #"
# Images or signals are cut into pieces, so one examination gives many samples.
cut-up:
  - slice|patch|tile|frame|beat|heartbeat|(into|second|s|eeg|ecg|signal) _? (segment|window|epoch*)
demographics:
  - ^ (mean|median)? (age|sex|gender)
# The building of a signature is tied to the training data, and its selection of features most likely with it.
built-in-training:
  - (signature|rad score|radscore|radiomic score|radiomics score|model) & (built|constructed|developed|established|identify|identified|build|construct|develop|construction|building|derived) & (in|on|using|from|with) the @training-set|@training-set @be used
training-details:
  - epoch*|optimizer|learning rate|batch size|adam|sgd|overfit*|over fit*|random|randomly
# The study splits both ways on purpose, to compare them.
both-ways:
  - (compar*|both|contrast*|versus|vs|effect of) & @person (level|wise)|by @person & @splitting
# Cross-validation that sets the penalty of a selection and scores no model.
penalty-folds:
  - "@folds & (lasso|least absolute|elastic net|lambda|λ|penalty) & !(auc|accuracy|performance|evaluat*|assess*|internal*|c index|classifier)"
# What is counted here is neither the cohort nor its samples.
not-samples:
  - (dissected|harvested|retrieved) & (lymph node|lns)
  - (icc|reproducib*|interobserver|intraobserver|agreement|again|repeated|re segment*) & random* & !(training|test set|enrolled|included)
# A split that names no partition.
shared-out:
  - (trained|developed|built|fitted) (on|in|with|using) .. % ... (tested|validated|evaluated) (on|in|with|using) .. (remaining|other|rest|%)
  - "(% of|# @patient|# @be|n = #) ... to (train|develop|build) ... to (test|validate)"
# A network that only prepares the images for the model that is judged.
side-model:
  - (used|trained|applied) (for|to) _? (segmentation|segment|pretraining|pre training|detect)|(segmentation|detection) (model|network)
# A filter of features that never looks at the outcome.
outcome-blind:
  - (correlated|collinear*|redundan*|low variance|variance threshold) & !(outcome|label|target|response|group|class|lasso|mrmr|relevance|rfe|boruta|anova|t test|u test|univaria*|significan*|p (<|value)|recursive|importance|most)
# It counts what was looked through to find the cohort.
screening:
  - "(reviewed|screened|searched) .. # _? _? @part"
training-settings:
  - epoch*|optimizer|learning rate|batch size|adam|sgd

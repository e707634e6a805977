# Steps of a pipeline. A cue's first clause marks the step's place in its sentence.
# effect: large (it uses the outcome or adds copies), small (it is blind to the outcome) or none (nothing is learned).
resampling:
  label: class resampling
  effect: large
  any:
    - smote*|adasyn|smoteenn|synthetic minority|adaptive synthetic|tomek|nearmiss|randomoversampler|randomundersampler
    - (oversampl*|over sampl*|undersampl*|under sampl*) & !(k space|phase|hz|khz|acceleration|reconstruction|aliasing)
    - (upsampl*|up sampl*|downsampl*|down sampl*|resampl*|re sampl*|duplicated|replicated) & (minority|majority|imbalance*|unbalanc*|balanc* .. (class|data|dataset|group)|class balanc*) & !(voxel|hz|pixel|bootstrap*)
    - (class|data|dataset|set) @be _? (balanced|rebalanced) (by|using|with|before|prior|after|and|through|via) & !(weight*|loss)
    - (after|before|following) (class|data)? (balancing|rebalancing)
    - synthetic (sample|case|minority|instance|record) .. (generated|added|created)
    - (balance|balanced|rebalance|rebalanced) the (data|dataset|class|group) & (random*|sampl*|synthetic|technique) & !(weight*|loss|match*|stratif*)
    - (balanced|equalized|evened) .. by (replicating|duplicating|repeating) & (class|minority|frequent|rare)
augmentation:
  label: augmentation
  effect: large
  any:
    - (augmentation|augmented|augmenting|augment) & (data|dataset|image|sample|set|rotat*|flip*|training|slice|patch|scan|signal|segment|split*|@part)
    - (rotated|flipped|mirrored) .. (copy|version) & (added|created|generated|expand*|enlarg*|increas*)
    - (expand*|enlarg*|increas*) .. (dataset|data|number of @part) ... (rotat*|flip*|mirror*)
    - (expanded|enlarged|increased) .. (by|using|through|with) _? _? (rotat*|flip*|mirror*)
    - (virtual|synthetic|artificial) (@patient|@part) ... from .. (available|original|real|existing) & (generated|created|synthesized)
    - (additional|more|new) training (sample|image|example) & (rotat*|flip*|affine)
    - (rotation|flipping) ... (used|applied) (for|during) training
    - "@part @be _? (rotated|flipped|mirrored) ... (give|giving|yield*|produc*|generat*|obtain*|creat*|result*) .. #"
    - (random|randomly|online) .. (flip*|rotat*|mirror*) & (crop*|shift*|jitter*|scal*|translat*|noise|zoom*|contrast|brightness|elastic|training)
    - (flip*|mirror*) & rotat* & (@part|@data|train*) & !(flip angle|gantry|registration)
    - (doubled|tripled|quadrupled) & (flip*|mirror*|rotat*)
    - (extra|additional|new|synthetic) (version|copy|@part) ... (produced|generated|created|synthesized) & (flip*|mirror*|rotat*|gan|generative)
    - randaugment|autoaugment|mixup|cutmix
  unless:
    - test time augmentation|tta|augmented reality|augmentation index|(breast|bone|bladder|labor) augmentation
    - tree augmented|augment* (the|our)? (understanding|performance|accuracy|efficacy)
    - augment* @be (available|possible)|literature
    - (removed|ignored|excluded|discarded) & !(rotat*|flip*|augmentation|augmented)
    - (augmenting|augment|augments) (the|a|its) & !(data|dataset|image|sample|set|rotat*|flip*|training)
selection:
  label: feature selection
  effect: large
  any:
    - "@feature (subset)? (selection|screening|elimination|filtering|ranking|reduction|selector)"
    - "@feature _ and selection"
    - (selection|screening) of .. @feature
    - mrmr|(minimum|maximum|min|max) (redundancy|relevance)|rfe|rfecv|boruta|selectkbest|relieff|selectfrommodel
    - (lasso|least absolute shrinkage|elastic net) & (select|selected|selecting|selection ~(operator)|screen*|retain*|reduc*|nonzero|non zero|identif*|chose*|choose|kept|filter*|remain*)
    - (stepwise|backward|forward) _? (selection|elimination)|stepwise .. regression
    - "~(the|these|those|of|all|most|frequently|commonly) (select|selected|selecting|chose|choose|retained|retain|kept|keep|screened|screen|ranked|filtered|picked|identify|identified) .. _? @feature & @statistic"
    - "@feature ... @be _? _? (selected|chosen|retained|kept|screened|ranked|filtered|removed|eliminated|excluded|discarded|dropped|picked|entered) & @statistic"
    - most (discriminative|predictive|informative|relevant) @feature @be _? (identified|determined|found) (by|with|using)
    - "@feature (had|have)? @be _? _? (selected|screened)"
    - "(we|to|and|then|having|after) _? (select|selected|selecting) (the)? (top|best)? #? (most _|optimal|relevant|informative)? _? @feature"
    - differentially (expressed|methylated) .. (selected|identified|screened) & (model|classifier|signature|split|training|cross validat*)
    - (univariate|univariable|one way) ... (entered|included|subjected|incorporated|selected) .. (multivaria*|model|logistic|lasso)
    - (remove|removed|eliminate|eliminated|discard|discarded|exclude|excluded|drop|dropped) .. (redundant|correlated|collinear|irrelevant|low variance) _? @feature
    - (degs|deg|dmps|hub gene|wgcna) & (identif*|screen*|selected|intersect*) & (limma|deseq*|edger|fold change|lasso|forest|svm|logfc|log)
    - "@feature .. (nonzero|non zero) coefficient"
    - "@feature .. (significant|p (<|value)) .. _? _? (univariate|univariable) ... (entered|included|incorporated)"
    - (genetic algorithm|particle swarm|wrapper|sequential forward) & (select|selected|selecting) & @feature
    - (top|most) _? @feature @be _? (identified|determined|found) & (all|entire|whole|full|training)
    - "@feature discovery"
    - (decide|determine) which @feature .. (included|used|kept|retained)
    - (non informative|uninformative|irrelevant|redundant) @feature ... @be _? (removed|discarded|excluded|filtered)
    - (removing|eliminating|discarding|dropping) .. (redundant|correlated|collinear|irrelevant) _? @feature
    - (applying|applied) (the)? lasso & (split*|divided|partitioned)
    - (lasso|least absolute shrinkage) ... @be _? (run|performed|applied|used|conducted|employed|adopted|utilized|fitted) & (@feature|signature|score|@training-set)
    - (submitted|subjected|entered|fed|passed) (to|into) .. (lasso|backward|forward|stepwise|mrmr|boruta)
    - (univariate|univariable) .. (narrow*|screen*|filter*)
    - "@feature ... differ* significantly ... (carried|entered|included|used|kept|retained) (into|in|to|for|as) .. (score|model|signature|classifier|input)"
    - (test|anova|analysis|filter) ,? (followed by|and then) (the)? (lasso|least absolute|mrmr)
    - "@feature with the (highest|best|largest|smallest|lowest) (auc|p|score|importance|weight) .. (used|selected|retained|kept|entered|included)"
    - "@feature .. significant* ... @be _? (considered|used|included|retained|kept) (for|in|to|as) .. (modeling|model|classifi*|signature|input)"
    - "to (pick|choose|select|identify|find) the #? (best|top|optimal|most _) _? (@feature|parameter) & !(hyperparameter|grid|lambda|λ|tuning|penalty|model parameter|optimal parameter|best parameter)"
  unless:
    - (icc|intraclass|intra class|interobserver|inter observer|inter reader|interreader|test retest|reproducib*) & !(lasso|mrmr|t test|u test|whitney|anova|univaria*|rfe|boruta|outcome|spearman|pearson)
    - (a priori|literature|clinical (knowledge|relevance|experience|expertise|judgment)|expert|prespecified|pre specified|predefined|availability) & !@statistic
    - missing & !@statistic
    - (convolution*|pooling|attention|feature map) & !(lasso|mrmr|rfe)
    - zero variance|quality control|call rate|minor allele
    - without (any|prior)? (@feature)? selection
    - commonly|previously (reported|identified)|known to
    - (was|were) (first|originally)? (proposed|introduced) by|detection p
    - (enrichment|pathway|ontology|kegg|gsea) & !(lasso|mrmr|rfe|model|classifier|signature)
    - "shap|shapley & !(select*|top #|retain*)"
tuning:
  label: tuning of a setting
  effect: small
  any:
    - (optimal|best|optimum) (bin (width|size|count|number)|number of bins|window (width|level)|discretization) & (determined|chosen|selected|found|identified)
    - (bin (width|size|count|number)|number of bins) .. (tuned|optimized)
    - (tuned|optimized|tuning|optimizing) (the)? (bin (width|size|count|number)|number of bins)
    - (bin (width|size)|number of bins) ... (maximi*|highest|best) _? (auc|accuracy|performance)
harmonisation:
  label: harmonisation
  effect: small
  any:
    - (combat|neurocombat) & (harmoni*|batch|scanner|site|center|@feature|split*|training)  & !to combat
    - batch (effect)? correction|batch effect .. (removed|corrected|adjusted)|quantile normali*
    - "@feature .. (harmonized|harmonization) & !(setting|protocol|software|definition)"
    - (rma|robust multi array|robust multiarray) & normali*
    - (sva|removebatcheffect|combat) .. batch
reduction:
  label: dimension reduction
  effect: small
  any:
    - (principal component|kernel pca) analysis
    - pca & (component|dimension*|reduc*|variance|fit*|applied|performed|split*) & !(prostate|cspca|gleason|psa|patient with pca|pca patient|analgesia)
    - dimensionality @be _? reduced|dimension* reduction @be
    - (reduced|reduce) .. dimension* .. (by|with|using|via) (ica|lda|svd|an autoencoder|umap)
  unless:
    - visuali*|plot|ancestry|population (structure|stratification)
    - (lasso|mrmr|selection) & !(pca|principal)
    - ^ (fig|figure)|inspect*|cluster*|explor*|separability|outlier|batch
    - (show|display|illustrate|examine|assess|check|observe|view|reveal*|showed|shown) .. (distribution|separation|difference|structure|grouping|overlap)
imputation:
  label: imputation
  effect: small
  any:
    - imputation|imputed|impute|imputing|imputer|missforest|knnimputer|simpleimputer
    - (missing|null) ... (replaced|filled|substituted) .. (mean|median|mode|average|nearest|knn)
    - (replac*|fill*) .. (missing|null) ... (mean|median|mode|average)
    - (mean|median|mode) .. (replace|fill|substitute) .. (missing|null)
    - mice & (missing|chained)
    - (missing|blank|unrecorded|gap) ... (replaced|filled|assigned|substituted|supplemented) .. (mean|median|mode|average)
  unless:
    - (carried forward|forward fill*|with (zero|0)) & !(mean|median|mode|multiple|chained|knn)
    - genotyp*|genom*|haplotype|snp|reference panel|sensitivity analysis
scaling:
  label: feature scaling
  effect: small
  any:
    - "@feature (value)? (scaling|normalization|standardization|rescaling)"
    - standardscaler|minmaxscaler|robustscaler|scaler
    - "@feature .. _? _? @be _? _? @scaled"
    - "@feature ... @be ... and (then)? @scaled & !@picture"
    - (@scaled|normalize|standardize|scale|rescale|normalizing|standardizing|scaling) (the|all|each|every|these|all the) _? _? @feature
    - (we|to|after|having|before|for|by|and) _? (@scaled|normalize|standardize|normalizing|standardizing) _? _? @feature
    - (normalization|standardization|scaling) (of|@be _? _? (to|on|for)) .. @feature
    - (z score|zscore|min max|minmax|max min) (normali*|standardi*|scal*|transform*) & !@picture
    - standard scaling|data (normalization|standardization|scaling) & !(@picture|quantile)
    - (z score|zscore|min max|minmax) (normali*|standardi*|scal*|transform*|method) ... @feature & !(image|intensity|pixel|voxel)
    - (data|dataset|value) @be _? _? @scaled & !(@picture|quantile)
    - (normalize|standardize|normalized|standardized|scaled|normalizing|standardizing) the (data|dataset) & !@picture
    - (normalization|standardization|scaling|@scaled|normalizing|standardizing) & (entire|whole|full|complete) (dataset|data|cohort)|across all @patient|(before|prior to) .. (split*|partition*|cross validat*) & !@picture
    - (normali*|standardi*) .. _? _? _? (mean|statistics) .. _? _? (of|from|on|across|over) (the)? (entire|whole|full|complete|all|training) (dataset|data|cohort|set|@patient)
    - (normalization|standardization|scaling) (parameter|statistics|constant|factor)
    - (converted|transformed) (to|into) z score & !@picture
    - (@scaled|transformed) to (have)? (a)? (zero mean|mean of (zero|0)) & !@picture
    - "@feature ... @be _? z (transformed|scored)"
    - (applied|performed) (normalization|standardization|scaling) (to|on) .. @feature
    - (@test-set|@validation-set) @be @scaled (using|with|by) .. (mean|parameter|statistics)
  unless:
    - (each|per|every) (image|scan|volume|slice|recording|segment|signal) & !(feature|cohort|dataset)
    - weight scaling|(reference|housekeeping) gene|quantile normali*
    - its own|their own|(batch|layer|instance) normalization|feature map|standardized (mean difference|uptake)|biomarker standardization
    - (image|intensity) .. @be _? @scaled & !(entire|whole|training|@feature .. @be)
    - (before|prior to) .. (extract*|calculation)
    - (normalized|standardized) (to|by|against) .. (gapdh|actin|housekeeping|reference gene|creatinine|body|library size|total)
    - effect size|(comparab*|comparison|compare|interpret*) .. (coefficient|odds ratio|hazard ratio)|heat map|heatmap|for (display|visuali*|plotting)
    - (mapping|mapped|loinc|snomed|vocabulary|terminology|common data model|unit of measure*) & !(mean|deviation|z score|min max)
voxels:
  label: image resampling
  effect: none
  any:
    - (resampled|resampling|resized|interpolated) & (voxel|isotropic|pixel|mm|resolution)
extraction:
  label: feature extraction
  effect: none
  any:
    - (radiomic|radiomics|texture) feature .. extracted|extracted .. (radiomic|radiomics|texture) feature|pyradiomics

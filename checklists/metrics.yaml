# Ids, weights and bands are those of METRICS 1.0. The wording and the rules are this project's own.
# docs/checklists.md explains the format.
id: metrics
name: METRICS
version: "1.0"
description: The METhodological RadiomICs Score, a measure of method quality in radiomics and in deep learning on images.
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

vocabulary:
  reader:
    - radiologist|neuroradiologist|reader|observer|rater|annotator|oncologist|physician|expert|clinician|sonographer
    - resident|surgeon|operator|investigator|specialist|doctor|pathologist|dermatologist|ophthalmologist|cardiologist
    - urologist|radiotherapist|physicist|technologist|researcher|reviewer|radiographer|neurologist|endoscopist|student|one author|by _? author
  several: [two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|2|3|4|5|6|7|8|9|10|11|12|multiple|several]
  outlined:
    - segmented|segmentation|segmenting|segment|manual* annotat*|painted|delineat*|contoured|contouring|contour|outlined|outlining
    - drawn|drew|draw|drawing|traced|sketch*|demarcat*|encircl*|freehand
  region: [roi|voi|mask|gtv|ctv|contour|(gross tumor|clinical target) volume|bounding box*|(region|volume|area) of interest]
  lesion:
    - tumor|lesion|nodule|mass|node|plaque|hematoma|metastasis|cancer|cyst|aneurysm|thrombus|infarct|edema|parenchyma|tissue
    - gland|organ|lung|liver|prostate|pancreas|kidney|spleen|breast|brain|hippocamp*|heart|myocardi*|ventricle|atrium|vertebra*|muscle|bone
  outlining_tool:
    - itk (snap)?|itksnap|slicer|dslicer|mitk|lifex|osirix|horos|imagej|image j|fiji|mazda|mim|eclipse|pinnacle|raystation
    - mevislab|mricron|mricrogl|mimics|amira|syngo|intellispace|labelme|qupath|freesurfer|fsl|spm|totalsegmentator
    - nnu net|nnunet|u net|unet|v net|vnet|radcloud|deepwise|darwin|uai|texrad|pmod|olea|aview|mipav|matlab|cvi
    - ohif|radiant|onekey|shukun|infervision|huiying|medip|velocity|monaco|varian|ibex|labelimg|photoshop
    - itk snap|seg 3 d|medseg|materialise|intrasense|myrian|mint lesion|aw (server|workstation)|advantage workstation|pet vcar|metavol|imalytics
    - dr wise|infer scholar|inferscholar|asap|imagescope|captk|firevoxel|nordicice|mipav|monai|hd glio|deepmedic
  network:
    - cnn|dcnn|convnet|convolutional (neural)? (network|net|layer)|resnet*|densenet*|vgg*|efficientnet*|inception*|alexnet
    - googlenet|mobilenet*|xception|convnext|resnext|vit|swin|(vision)? transformer|u net|unet|nnunet|deep (learning|neural)|dl model
    - yolo*|r cnn|rcnn|retinanet|deeplab*|deepmedic|segresnet|v net|squeezenet|shufflenet|nasnet*|lenet|senet|capsule network|capsnet
    - deep (belief|convolutional|network|transfer learning)|multiple instance learn*|foundation model
  texture:
    - glcm|glrlm|glszm|gldm|ngtdm|ngldm|glzlm|haralick|gabor|lbp|local binary pattern|(co occurrence|cooccurrence|run length|size zone) matri*
  extractor:
    - pyradiomic|py radiomic|lifex|cerr|ibex|mirp|sera|captk|radiomix|racat|moddicom|slicerradiomic|slicer radiomic|mitk
    - fae|feature explorer|z rad|s ibex|radiomicsj|quantimage|sophia|pyfeats
  feature: [feature|variable|predictor|parameter|rf|descriptor|covariate]
  removed: [remov*|exclud*|eliminat*|discard*|drop*|filter*|delet*|omitted|reject*|pruned]
  kept: [retain*|kept|keep*|select*|remain*|preserv*|reserved|left|included|chosen|reduced|screened|entered]
  site: [center|institution|hospital|site|institute|clinic]
  metric:
    - auc|auroc|aucroc|auprc|area under|c index|c statistic|concordance ind*|accuracy|sensitivity|specificity|f 1|dice|dsc|mae|rmse|precision|recall
  formal_test:
    - delong*|de long|mcnemar*|mc nemar|likelihood ratio test|net reclassification|nri|idi|integrated discrimination
    - wilcoxon|t test|permutation test|z test|hanley
  p_value: ['(p|p value) (=|<|>|≤|≥|of|was) .? #']
  compared:
    - compar*|outperform*|superior|inferior|versus|vs|than|surpass*|exceed*|improv*|differen*|against
  time_unit: [day|week|month|hour|h|d|year]
  scan: [imaging|mri|mr|ct|pet|scan|ultrasound|us|examination|mammogra*|radiograph*|mpmri|cect|cta|ccta|ceus|image|ultrasonography|exam]
  procedure:
    - surgery|surgical|operation|biopsy|resection|patholog*|histolog*|histopatholog*|prostatectomy|hepatectomy|nephrectomy|gastrectomy
    - thyroidectomy|mastectomy|hysterectomy|lobectomy|cystectomy|transplant*|treatment|therapy|radiotherapy|chemotherapy|chemoradi*
    - reference standard|diagnosis|angiography|pcr|fna|aspiration|ablation|endoscopy|arthroscopy|immunotherapy|tace
  repository:
    - github|gitlab|bitbucket|zenodo|figshare|dryad|osf|mendeley data|hugging face|huggingface|code ocean|codeocean|dataverse|kaggle|physionet|synapse|xnat
  on_request:
    - (on|upon|by|under|with|after|at) _? _? (request|application)|be requested|(from|contact*|through|to) the (corresponding|first|senior)? author|not (be)? (made)? (publicly|openly)
    - will be (made|released|shared|available|published)|upon (acceptance|publication)
  acquisition_standard:
    - (pi|vi|li|o|bi|lung|my|ni) rads|pirads|adni|eanm|earl|esur|qiba|acr|esgar|eusobi|snmmi|scct|scmr|nccn|aium|wfumb|efsumb
    - american college of radiology|(european|american|international) (society|association)|society (of|for|guideline)
    - brain tumor imaging protocol|btip|magnims|mercury|quantitative imaging biomarker alliance|esr|esti|eau|asnr|rsna|ismrm|eacvi|ase|isuog|snm
  adhering: [accord*|follow*|complian*|compli*|conform*|adher*|in (line|keeping|agreement) with|per|consistent with|met|meet*|fulfil*|satisf*|recommended by]
  supplement: [supplement*|appendix|additional file|supporting information]
  multisite_collection:
    - adni|lidc|luna|brats|tcga|nlst|abide|ppmi|aibl|isic|ham 10000|hecktor|camelyon|pi cai|picai|cptac|i spy|ispy|ixi|adhd 200|rsna _? _? _? (challenge|dataset)|ddsm|covidx
    - lung image database consortium|disease neuroimaging initiative|cancer genome atlas|national lung screening trial
    - fets|ispy|acrin|nacc|oai|osteoarthritis initiative|panda (challenge|dataset)|tupac|midrc|stoic|bimcv|ricord|mosmed*|autopet|crossmoda|isles|odir|cq 500|deeplesion
    - covid 19 (radiography|image data collection)|covid chestxray|covid ct|sars cov 2 ct|human connectome project|dsb|data science bowl|enigma|worc
  collection:
    - '@multisite_collection'
    - tcia|cancer imaging archive|oasis|chexpert|mimic cxr|chest (x ray|xray) (14|8)|chestx ray|padchest|vindr|prostatex|kits (#|dataset|challenge)|lits|medmnist|inbreast|busi
    - breakhis|nsclc radiomics|nsclc radiogenomics|lndb|verse|acdc|jsrt|mias|cbis|drive dataset|kaggle|physionet|openneuro|eyepacs|messidor|aptos|fitzpatrick 17|pad ufes|medical segmentation decathlon
    - montgomery (county|set|dataset|and)|shenzhen (set|dataset|hospital)|nih (chest|dataset|clinical center)|mura|lc 25000|nct crc|bach|pcam|patchcamelyon|kvasir|herlev|sipakmed|idrid|ph 2
    - kermany|br 35 h|figshare|upenn gbm|ucsf pdgm|rembrandt|duke breast|ddti|tn 3 k|camus|echonet|fastmri|mrnet|miriad|cmmd|stare|refuge|grand challenge
  guideline:
    - clear (and _)? (checklist|guideline|statement|reporting)|checklist for evaluation of radiomic|"(clear)"
    - metrics (checklist|tool|guideline|quality score|scoring)|methodological radiomic score|"(metrics)"
    - claim (and _)? (checklist|guideline|statement|criteria|2024)|checklist for artificial intelligence|"(claim)"
    - (according to|accordance with|adhered to|compliance with) (the)? (clear|claim|metrics) (;|.|,|and|"("|"[")
    - tripod (+)? ai|stard ai|mi claim|minimar|future ai
    - arise guideline|maic|consort ai|spirit ai|decide ai
    - (with|to|followed|following|using) the (clear|claim) (and|recommendation|criteria|standard|framework)
  sequence:
    - t (1|2) (w|wi|weighted|ce|c|fs|gd|map*|post|fat)|(ce|cet|ce t|fs t) (1|2)|dwi|adc|flair|dce|swi|diffusion weighted|apparent diffusion
  phase:
    - arterial|venous|portal|delayed|corticomedullary|nephrographic|excretory|hepatobiliary|unenhanced|noncontrast|non contrast|precontrast|plain
  modality:
    - ct|computed tomography|mri|mr|magnetic resonance|pet|spect|ultrasound|ultrasonograph*|sonograph*|mammogra*|radiograph*|x ray|cxr|cect|cta|cmr|cbct|ccta|mpmri
    - oct|fundus|dermoscop*|endoscop*|whole slide|wsi|microscop*|photograph
    - h "&" e|hematoxylin|(histopatholog*|histolog*|patholog*|cytolog*|retinal|skin|lesion) (image|slide)|optical coherence|echocardiogra*|tomosynthesis|ceus|angiogra*
  person: [patient|participant|subject|women|men|case|individual|children|adult]
  tissue_test: [patholog*|histolog*|histopatholog*|biopsy|cytolog*|immunohistochem*|ihc|pcr|sequencing|culture|autopsy|microscopy|dxa|absorptiometry]
  classifier: [svm|support vector|random forest|lasso|xgboost|lightgbm|logistic regression|cox|knn|nearest neighbor|naive bayes|decision tree|gradient boost*]
  sites:
    - centers|centres|institutions|hospitals|sites|institutes|clinics|facilities|universities|countries
  tissue_sampling:
    - surgery|surgical|operation|biopsy|resection|excision|patholog*|histolog*|histopatholog*|fna|fnab|reference standard|pcr|dxa|arthroscopy|transplant*
    - prostatectomy|hepatectomy|nephrectomy|gastrectomy|thyroidectomy|mastectomy|hysterectomy|lobectomy|cystectomy|esophagectomy|colectomy|pancreatectomy
    - mediastinoscopy|colonoscopy|laparoscopy|dissection|operated|resected|swab|invasive (coronary)? angiography
  named_network:
    - resnet*|densenet*|vgg*|efficientnet*|inception*|vit|swin|mobilenet*|convnext|xception|alexnet|googlenet|resnext|squeezenet|shufflenet|yolo*|vision transformer
  outlining_method:
    - otsu|brain extraction|skull strip*|freesurfer|totalsegmentator|nnu net|nnunet|hough|canny|watershed|region proposal|object detection
    - (tissue|foreground) .. (separated|detected|extracted) ... threshold*
  clinical_score:
    - tnm|ajcc|figo|bclc|staging|(pi|bi|li|ti|o|vi|lung) rads|pirads|birads|tirads|bosniak|psa|psad|brock|mayo|aspects|fib 4|apri|child pugh|gleason
    - kattan|capra|mskcc|ipi|meld|(clinical|tumor|t|n) stage|clinical (factor|variable|parameter|characteristic|risk)
  confounder:
    - age|sex|gender|scanner|vendor|manufacturer|field strength|thickness|kernel|bmi|ethnicity|race|smoking|(tumor|lesion|nodule|intracranial) (size|volume|diameter)
  disturbed:
    - perturb*|adversarial|noise|noisy|corrupt*|blur*|shift*|jitter*|relocat*|recrop*|dilat*|erod*|erosion|degrad*
  vendor:
    - siemens|philips|ge (healthcare|medical)|general electric|toshiba|canon|hitachi|united imaging|hologic|mindray|esaote|samsung|supersonic|neusoft
    - 'somatom|magnetom|signa|lightspeed|achieva|ingenia|aquilion|biograph|skyra|prisma|verio|avanto|aera|brilliance|discovery (mr|ct|st|#)|revolution ct|optima (ct|mr|#)|umr|uct'
    - logiq|aplio|voluson|acuson|epiq|iu 22|resona|aixplorer|mylab|selenia|senographe
    - zeiss|heidelberg|spectralis|topcon|cirrus|aperio|hamamatsu|nanozoomer|olympus|leica|nikon
  shape_measure:
    - sphericity|compactness|eccentricity|solidity|elongation|circularity|skewness|kurtosis|uniformity|coarseness|busyness|homogeneity
  simple_measure:
    - volume|size|diameter|suvmax|suv max|suvmean|mtv|tlg|adcmean|adc mean|mean adc|age|attenuation
  performance:
    - performance|prediction|output|@metric
  outdid:
    - outperform*|superior|inferior|surpass*|exceed*|than|compared (with|to)|versus|vs|against|relative to|improv*

conditions:
  - id: C1
    title: Segmentation?
    guidance: Yes if the analysis works on a marked part of the image, whether outlined, boxed or cropped, by hand or by software. No if whole images go in, or if the text leaves you guessing.
    why: Items 8 to 10 rate the segmentation, so they count only when there is one.
    suggest:
      elements:
        segmentation:
          any:
            - (manual*|automatic*|automated|semiautomatic*|semiautomated) .. @outlined & (@region|@lesion)
            - '@region ... (was|were) _? _? _? (@outlined|placed|defined|generated|created|marked|annotated|selected|obtained|extracted)'
            - (@lesion|image|volume|region|area) .. (was|were|is|are) _? _? (segmented|delineated|contoured|outlined|traced)
            - (segmented|delineated|contoured|outlined|drew|traced|drawn|delineate|contour|demarcate) .. (@lesion|@region)
            - (segmentation|delineation|contouring) ... (performed|done|conducted|carried out|obtained|provided|applied|employed)
            - '@lesion .. (was|were|is|are) _? (marked|annotated|cropped)|(annotated|marked) .. (@lesion|boundar*)'
            - (extracted|computed|calculated|derived) .. (from|within|in) .. (@region|segmented|segmentation)
            - (crop|cropped|cropping|patch) .. (around|centered|containing|surrounding) .. (@lesion|@region)
            - (region|area) ... (was|were|is|are) cropped
            - (segmentation|foreground|tissue|binary|lung|brain|tumor) mask|manual (segmentation|delineation)|skull strip*|brain extraction
            - roi|voi|(region|volume) of interest|bounding (box|cub*)
            - (sphere|spherical|circular|circle|box|rectangle|rectangular|elliptical) & (placed|drawn|positioned) & (@lesion|lobe|@reader)
            - '@lesion (volume|boundar*|border|margin) & (defined|determined|identified|marked) & (@reader|threshold*|@outlining_tool)'
            - '@outlining_method'
            - (gross tumor|clinical target) volume|gtv|@lesion .. @outlined
            - (segmented|delineated|contoured|outlined) & (@reader|manual*|automatic*|semiautomatic*)
            - manual* _? (cropped|labeled|marked) & (@lesion|region|image)
            - '@lesion .. (labeled|marked) (voxel|pixel|slice) (by|wise)'
            - '@lesion (was|were|is|are) _? (isolated|extracted|localized|cut out) & (@network|threshold*|@region)'
            - (detected|localized|located) ... (box|region|@lesion) ... cropped
            - (@region|region) & @outlining_tool & @reader
          unless: [grad cam|saliency|heatmap|heat map|attention map|et al, (unlike|depend on|rely on|relies on) .. segmentation]
          sections: [methods, abstract, results, supplement]
        outlined by readers:
          any:
            - '@outlined & @reader & (@region|@lesion)'
            - '@outlined & @outlining_tool & (@region|@lesion)'
            - manual* & @outlined & (@region|@lesion)
          sections: [methods]
          hidden: true
        any word of it:
          any: ['@outlined|@region|@outlining_method|crop*|patch|tile|radiomic|annotat*|localiz*|texture|u net|unet|@reader']
          sections: [methods, abstract, results, introduction, supplement]
          hidden: true
        radiomic features:
          any: ['@extractor', radiomic feature, '@texture']
          at_least: 2
          sections: [methods, abstract, results]
          hidden: true
          weight: 0
        said to have been done:
          any:
            - (was|were) _? _? (segmented|delineated|contoured|outlined)|we _? (segmented|delineated|contoured|outlined)
            - '@region .. (was|were) _? _? (drawn|placed|defined|extracted|cropped|generated|obtained)'
            - (brain extraction|skull strip*|segmentation) .. (was|were) _? (performed|done|applied)
          sections: [methods]
          hidden: true
          weight: 0
      verdicts:
        - {answer: "yes", all: [segmentation], any: [outlined by readers, radiomic features, said to have been done], confident: true}
        - {answer: "yes", any: [segmentation, outlined by readers]}
        - {answer: "yes", all: [radiomic features], reason: Radiomic features are computed within a region}
        - {answer: "no", none: [any word of it], confident: true}
      headings: [segmentation|delineation|roi|region of interest]
      near: ['@outlined', '@region', crop*]
      look_at: Check whether any region was outlined, boxed or cropped
      examples:
        "yes":
          - A radiologist manually delineated the tumour on each slice.
          - Patches of 64 mm were cropped around each nodule.
          - Lesions were encircled freehand on the slice showing their largest diameter.
          - A 15-mm spherical volume was placed in the right hepatic lobe, avoiding vessels.
          - The gross tumor volume used for treatment planning was exported for analysis.
        "no":
          - Whole radiographs were fed to the network without any segmentation.
          - Grad-CAM showed the region of interest that drove each prediction.
          - Whole fundus photographs were fed to the network; no lesion annotation or segmentation was required.
          - Unlike methods that depend on tumor segmentation, our network reads the entire radiograph.

  - id: C2
    title: Fully automated segmentation?
    needs: [C1]
    guidance: Yes only if software made the masks from start to finish. A click to seed it, a slice picked by hand or a corrected outline each make this a no.
    why: Item 9 asks for proof that an unsupervised tool draws the right region.
    suggest:
      elements:
        automatic segmentation:
          any:
            - ~semi (automatic*|automated) _? _? _? (segment*|delineat*|contour*)
            - (segmented|delineated|contoured|segmentation|mask|@region|extracted) .. ~semi (automatically|automat* (method|algorithm|tool)|fully automat*) & !feature
            - (@outlined|mask) .. (by|using|with|via) .. (@network|totalsegmentator|freesurfer|nnu net)
            - (@network|totalsegmentator|freesurfer|nnu net) .. (to|for) _? (segment|segmentation|segmenting|delineate)
            - segmentation (network|model|algorithm)
            - '@outlining_method|yolo*'
            - (boundar*|@region|subregion) ... (extracted|obtained|generated|detected|produced) .. (automatically|automated|automatic|@network) & !(feature|semi)
            - '@lesion .. (was|were|is|are) _? (segmented|delineated) .. (threshold*|k mean|morphological|clustering|software|algorithm|network)'
            - (spm|fsl|cat 12) & (segment*|parcellat*)
            - '@outlined & (without|no) _? (user|manual|human) (input|intervention|interaction)'
            - (u net|unet|v net|vnet|deeplab*|segresnet) .. (generated|produced|predicted|segmented|delineated) .. (@region|@lesion)
            - (@region|box) & @network & (came from|generated|produced|predicted|obtained|detected|localiz*) & !(grad cam|attention|saliency|manual*|masked|token)
            - cropped automatically|automatically cropped
          unless: [et al]
          sections: [methods, abstract, results]
        correction by hand:
          any:
            - (manual*|@reader) .. (fixed|correct*|adjust*|refin*|edit*|modif*|revis*|amend*) & (@outlined|@region|boundar*|necessary|needed)
            - (corrected|adjusted|refined|edited|modified|revised|amended|fixed) .. (manually|by hand|by .. @reader) & (@outlined|@region|boundar*|necessary|needed)
            - (semi automat*|semiautomat*|interactive*) & (@outlined|@region)
            - (seed point|a seed|click*|region growing) & (@outlined|@region)
            - manual* .. (@region|slice) .. select*|manual* (selected|placed|positioned|cropped)
          sections: [methods, abstract, results]
          hidden: true
        outlining by hand:
          any:
            - (manual*|by hand) .. (@outlined|marked|annotated)
            - (@outlined|marked|annotated) .. (manually|by hand)
            - (segmented|delineated|contoured|outlined|drawn|marked|annotated|segmentation) ... by .. _? _? @reader
            - '@reader ... (segmented|delineated|contoured|outlined|drew|annotated|segment|delineate|contour)'
            - '@reader & (placed|marked|defined|encircled|sketched|traced) & (@region|@lesion (volume|boundar*|border))'
            - (itk snap|itksnap) & (@outlined|@region)
          unless:
            - dice|dsc|to train|trained on|compar*|time consuming
            - intersection over union|iou|ground truth|gold standard|as (the|a)? reference
          sections: [methods, abstract, results]
          hidden: true
        said to be fully automatic:
          any:
            - fully automat* .. (segment*|delineat*)
          sections: [methods, abstract, front]
          hidden: true
        word of segmentation:
          any: ['@outlined|@region|@outlining_method|crop*|patch|tile|automatic*|localiz*']
          sections: [methods, abstract, results, introduction]
          hidden: true
        word of a tool:
          any: ['@outlined|@region|@outlining_method']
          sections: [methods]
          hidden: true
      verdicts:
        - {answer: "no", given: {C1: "yes"}, all: [correction by hand], confident: true, reason: A person guided or corrected the masks}
        - {answer: "no", all: [correction by hand], reason: A person guided or corrected the masks}
        - {answer: "yes", all: [said to be fully automatic], none: [outlining by hand], confident: true}
        - {answer: "yes", all: [said to be fully automatic]}
        - {answer: "no", all: [outlining by hand], none: [automatic segmentation], confident: true, reason: The masks were drawn by hand}
        - {answer: "no", all: [outlining by hand], reason: Some masks were drawn by hand}
        - {answer: "yes", all: [automatic segmentation]}
        - {answer: "no", none: [word of segmentation], confident: true}
        - {answer: "no", given: {C1: "no"}, none: [word of a tool], confident: true}
      headings: [segmentation|delineation|roi|region of interest]
      near: ['@outlined', '@region']
      look_at: Check whether a person seeded, chose or corrected any mask
      examples:
        "yes":
          - The liver was segmented automatically with a pretrained nnU-Net, without manual correction.
          - Tumor subregions were obtained with HD-GLIO, a pretrained nnU-Net.
          - Lesions were detected and contoured by a commercial AI system without user input.
          - A two-stage cascade of V-Nets generated the pancreas masks. The network was trained on 200 manually annotated scans.
        "no":
          - Tumours were segmented automatically, and a radiologist corrected the contours where needed.
          - Lesions were segmented semi-automatically by region growing.
          - Automatic contours were reviewed and, if necessary, amended by a physician.
          - After automatic segmentation, all masks were visually checked and errors fixed by hand.

  - id: C3
    title: Hand-crafted features?
    guidance: Yes if features come from fixed formulas, such as shape, histogram or texture measures. No if a network learns all of them.
    why: Item 12 rates the software that computes such features.
    suggest:
      elements:
        hand-crafted features:
          any:
            - '# _? _? _? (radiomic|texture|textural|hand crafted|handcrafted|quantitative|shape|first order) _? _? (feature|parameter|descriptor|indices)'
            - (radiomic|texture|textural|hand crafted|handcrafted|histogram|first order|traditional) _? (feature|parameter|descriptor) & (extract*|comput*|calculat*|deriv*|obtain*)
            - '@extractor & (feature|parameter|extract*|comput*)'
            - '@texture'
            - (shape|morpholog*|geometric*|intensity|statistical|volumetric) (based)? feature & (extract*|comput*|calculat*|consist*|includ*)
            - (cortical thickness|surface area|(gray matter|regional|hippocampal|subcortical) volume) & (feature|classifier|@classifier)
            - (hog|sift|surf|oriented gradient|wavelet|fractal|moment|color histogram) (based)? (feature|descriptor)
            - (texture|histogram|radiomic) analysis .. (performed|done|conducted)
            - radiomic feature & (first order|shape|texture|wavelet)
            - skewness & kurtosis & (histogram|entropy|feature|texture) & !normal*
            - (texrad|mazda) & (feature|texture|histogram)
            - (radiomic|texture) feature & (select*|@classifier|signature)
            - '@shape_measure (,|and) .. @shape_measure & (feature|measured|calculated|computed|extracted) & !normal*'
            - feature & first order & (shape|second order|texture|wavelet)
          unless:
            - (deep|learned|learning) radiomic feature & !(hand|handcrafted|@texture|@extractor|conventional|traditional)
            - (unlike|instead of|rather than|need for|rely on|relies on|require*|avoid*) .. (hand crafted|handcrafted)
            - (convolution*|cnn|encoder|layer|attention|module) & !(radiomic|@texture|@extractor|handcrafted|hand crafted)
            - (traditional|conventional|classical|earlier|existing) _? _? (method|approach|technique|system) & !(we|our|was|were)
          sections: [methods, abstract, results]
        named classes or software:
          any: ['@texture', '@extractor', first order & feature, radiomic feature]
          at_least: 2
          sections: [methods, results, abstract]
          hidden: true
          weight: 0
        word of such features:
          any: ['@texture', '@extractor', radiomic|descriptor|hand crafted|handcrafted|svm|support vector|random forest]
          sections: [methods, abstract]
          hidden: true
        network:
          any: ['@network']
          sections: [methods, abstract, front]
          hidden: true
          weight: 0
      verdicts:
        - {answer: "yes", all: [hand-crafted features, named classes or software], confident: true}
        - {answer: "yes", all: [hand-crafted features]}
        - {answer: "no", all: [network], none: [word of such features], confident: true}
      headings: [feature extraction|radiomic feature]
      near: [feature .. extract*, extract* .. feature]
      look_at: Check whether the features come from fixed formulas or from a network
      examples:
        "yes":
          - We extracted 107 shape, first-order and GLCM features with PyRadiomics.
          - Histogram metrics (mean, skewness, kurtosis and entropy) were obtained with TexRAD.
          - Sphericity, compactness, entropy and uniformity were measured for each lesion.
          - 851 features were obtained, comprising shape, first-order, second-order and wavelet classes.
        "no":
          - A ResNet-50 learned features from the images, instead of hand-crafted features.
          - The first convolutional layers extract shape features and edges.
          - Deep radiomic features were taken from the penultimate layer of VGG19 and fed to a random forest.
          - Our network learns its own representation, avoiding hand-crafted features.

  - id: C4
    title: Tabular data?
    guidance: Yes if a model is fitted to a table of features, be they hand-crafted or read out of a network's layers. No if the only model takes images directly.
    why: Items 14 to 16 rate how that table is cut down.
    suggest:
      elements:
        table of features:
          any:
            - '(# _? _? _? feature|feature "(n =" #) & (@extractor|@texture|radiomic|first order|handcrafted|hand crafted)'
            - '# _? _? _? (radiomic|texture|deep|deep learning|dl|handcrafted|hand crafted) _? (feature|descriptor)'
            - '(total of|extracted|obtained) # _? _? feature & !(map|channel)'
            - (deep|dl|deep learning|cnn|learned|transfer learning) (based)? feature & (@classifier|selection|selected|pca)
            - feature .. (extracted|obtained|taken) .. from .. (layer|@network) & (@classifier|selection|pca)
            - (feature|embedding) ... (fed|input|passed|used) .. _? _? @classifier
            - '@classifier ... (on|using|with) .. (extracted|selected|these|deep) feature'
            - (lasso|mrmr|recursive feature elimination|boruta) & feature
            - (radiomic|texture) (feature|signature|score) & (select*|model|classifier)
            - feature ... (classified|categorized) .. @classifier
            - '@texture'
            - feature (vector|matrix|table) & (@classifier|select*)
            - (activation|output|embedding|vector) .. (of|from) .. layer & (@classifier|pca)
            - (texture|handcrafted|hand crafted|deep) feature & @classifier
            - feature & @named_network & (concatenat*|fused|extracted from|layer of) & @classifier
          sections: [methods, abstract, results]
        radiomic features:
          any: ['@texture', '@extractor', radiomic feature]
          at_least: 2
          sections: [methods, results, abstract]
          hidden: true
          weight: 0
        classical model:
          any: ['@classifier']
          sections: [methods, abstract]
          hidden: true
        features beside a classical model:
          any: [(svm|support vector|random forest|xgboost|knn|nearest neighbor) & (classif*|train*) & (we|our|proposed|final|was|were)]
          beside: ['feature & (@named_network|deep feature|fully connected|best #|selected)']
          unless: [compar*|baseline|than|literature]
          sections: [methods, abstract]
          hidden: true
      verdicts:
        - {answer: "yes", given: {C3: "yes"}, all: [radiomic features], confident: true, reason: Hand-crafted features make a table}
        - {answer: "yes", given: {C3: "yes"}, reason: Hand-crafted features make a table}
        - {answer: "yes", any: [table of features, features beside a classical model]}
        - {answer: "no", none: [classical model], confident: true}
      headings: [feature (extraction|selection)]
      near: [feature .. extract*, extract* .. feature]
      look_at: Check whether features are taken out and given to a separate model
      examples:
        "yes":
          - Deep features from the last pooling layer were classified with a support vector machine.
          - In all, 851 radiomic features were extracted from each lesion.
          - The 512 activations of the last pooling layer were stored for each patient and entered into a LASSO-Cox model.
          - Texture features were merged with age and CEA level for logistic regression.
          - A 1024-dimensional embedding was obtained for each lesion from a foundation model and used to fit a logistic regression.
        "no":
          - A DenseNet was trained end to end to predict the grade from the images.
          - The DenseNet extracts features from the image and classifies them with a softmax layer.
          - The CNN's feature maps were pooled and passed on to the output neuron.

  - id: C5
    title: End-to-end deep learning?
    guidance: Yes if any network in the study takes images in and gives the prediction out. No if networks only segment, or only hand features on to another model.
    why: Item 17 rates how stable such a network is.
    suggest:
      elements:
        network:
          any:
            - end to end & (@network|train*|network|model|tun*)
            - (softmax|sigmoid|output layer|classification (head|layer)|fully connected layer) & (classif*|predict*|probabilit*|class)
            - (image|scan|patch|slice|volume) .. (fed|input|given|passed) .. (@network|network)|(@network|network|model|architecture) .. (takes|receives) .. (image|input)
            - we (propose|present|develop*|design*|introduce) .. (@network|network|architecture)
            - '@network & (train*|fine tun*|finetun*) & (classif*|predict*|diagnos*|detect*)'
            - (we|was|were) .. (trained|fine tuned|finetuned|developed|proposed|propose|built|constructed|used|use|employed|adopted) .. @network
            - '@network .. (was|were|is|are) _? (trained|fine tuned|finetuned|developed|built|constructed|used)'
            - (linear|classification|prediction|mlp) (head|classifier|layer) & (class|classif*|predict*|probabilit*|train*)
            - (@network|network) .. (output*|predict*|classif*) .. (probabilit*|score|class|label|risk)
          unless:
            - segment* & !(classif*|predict*|diagnos*)
            - (softmax|sigmoid) & (@classifier|kernel|perceptron|mlp|radiomic)
            - (has|have) _? (been|shown|proven|proved|become|emerged)|existing|promis*|de facto & !(we|our|proposed)
          sections: [methods, abstract, results]
        training details:
          any: [epoch, learning rate, (adam|adamw|sgd|stochastic gradient), batch size, (cross entropy|loss function), (softmax|dropout)]
          at_least: 2
          sections: [methods, results]
          any_context: true
          hidden: true
          weight: 0
        end to end:
          any:
            - end to end
            - '@network & (softmax|output layer|classification head|grad cam)'
          sections: [methods, abstract, results]
          weight: 0
          hidden: true
        only supplies features:
          any:
            - (deep|dl|deep learning|dtl|transfer learning) (based)? (radiomic)? feature & (svm|support vector|random forest|lasso|logistic regression|cox|selection|selected|extracted)
            - '@network & (as .. feature extractor|to extract .. feature|feature .. extracted)'
            - feature .. (of|from) .. layer .. @named_network
          sections: [methods, abstract, results]
          hidden: true
        any network:
          any: ['@network', (neural|proposed|our) network & !radiomic]
          sections: [methods, abstract, results, front]
          hidden: true
          weight: 0
        network that classifies:
          any:
            - '@network & (classif*|predict*|diagnos*|distinguish*|differentiat*|probabilit*|softmax|signature) & !(segment*|u net|unet|nnunet|mask)'
            - (deep learning|dl|cnn) (model|signature) & (auc|accuracy|c index)
          sections: [methods, abstract, results]
          hidden: true
          weight: 0
      verdicts:
        - {answer: "no", none: [any network], given: {C3: "yes"}, confident: true}
        - {answer: "yes", all: [network, training details], given: {C4: "no"}, confident: true}
        - {answer: "yes", all: [network, network that classifies], none: [only supplies features], given: {C4: "no"}, confident: true}
        - {answer: "no", all: [only supplies features], none: [end to end], given: {C4: "yes"}, reason: The network seems only to supply features}
        - {answer: "no", none: [network that classifies, end to end], given: {C3: "yes"}, reason: No network seems to give the prediction}
        - {answer: "yes", all: [network]}
        - {answer: "yes", all: [any network], given: {C4: "no"}, reason: A network is named and no table of features was found}
        - {answer: "no", none: [any network], confident: true}
      headings: [architecture|network|deep learning]
      near: ['@network', '(image|scan|slice) & (input|fed) & (model|network|module)']
      look_at: Check whether a network gives the prediction itself
      examples:
        "yes":
          - A 3D ResNet was trained to predict recurrence directly from the CT volumes.
          - We trained YOLOv8 to detect and grade fractures on wrist radiographs.
          - The proposed network maps the raw ultrasound clip to a malignancy probability and is optimised jointly.
          - A Swin Transformer was fine-tuned to predict EGFR status directly from CT volumes.
        "no":
          - A pretrained VGG16 was used to extract deep features, which were selected by LASSO.
          - Radiomic features were extracted and entered into a logistic regression.
          - The pre-trained VGG-16 was frozen, and the vectors from its fc7 layer were given to XGBoost.
          - Features from a pretrained ResNet were selected by LASSO and classified using an SVM.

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
    suggest:
      elements:
        guideline followed:
          any:
            - '@guideline & (follow*|adher*|accord*|complian*|compli*|conform*|in line with|guided|consistent with|based on|per)'
            - '@guideline & (used|completed|filled|applied|assessed|evaluated|self|reported|prepared|provided|supplement*|appendix|scored|achieved)'
            - quality .. (evaluated|assessed|scored) (using|with|by) metrics
            - '@guideline & (in keeping with|informed|designed|conducted|written|checked|attached|submitted)'
            - 'metrics score & (#|our|this study|present study)'
          unless:
            - (previous|prior|other|published|many|most) _? (study|work)|systematic review|have been (developed|proposed|introduced|published)
            - future|should|aware of
          sections: [methods, results, declarations, supplement, abstract, discussion, introduction]
        borderline guideline followed:
          any:
            - (tripod|transparent reporting of a multivariable) & (follow*|adher*|accord*|complian*|compli*|conform*|in line with|in keeping with|checklist|prepared|reported|guided)
            - (rqs|radiomic quality score) & (our|we|this study|present study|study design|self) & (#|assess*|evaluat*|follow*|accord*|calculat*|account|consider*)
            - (study|reporting|reported|workflow|methodology) .. (follow*|adher*|accord*|complian*|compli*) .. (ibsi|image biomarker) & !feature
            - (follow*|adher*|accord*) .. (radiomic|machine learning|artificial intelligence|ai) _? _? (guideline|checklist)
            - '(rqs|radiomic quality score) .. (was|were) .. (#|calculated|used|assessed|applied)'
            - (study|pipeline|workflow|analysis) .. (follow*|adher*|accord*|complian*|compli*) ... (recommendation|statement|guideline) (on|for) radiomic
          sections: [methods, results, declarations, supplement, abstract, discussion, introduction, front]
          hidden: true
        guideline named:
          any: ['@guideline', checklist|tripod|rqs|radiomic quality score|reporting (guideline|standard)]
          sections: [methods, results, declarations, supplement, abstract, discussion, introduction]
          any_context: true
          hidden: true
      verdicts:
        - {answer: "yes", all: [guideline followed], confident: true}
        - {answer: "yes", all: [borderline guideline followed], reason: A related guideline or score was used}
        - {answer: "no", all: [guideline named], reason: A guideline is named but the paper does not say that it was followed}
        - {answer: "no", confident: true}
      near: ['@guideline', checklist|guideline]
      look_at: Check that the guideline is one for radiomics or machine learning, and that it was followed
      examples:
        "yes":
          - This study was reported in accordance with the CLEAR checklist.
          - The manuscript was prepared in keeping with TRIPOD.
          - Methodological quality was self-rated with the radiomics quality score (RQS 17/36).
          - This work complies with the CLAIM and STARD recommendations.
        "no":
          - According to the pathologist, clear cell carcinoma was the commonest type; all metrics are reported.
          - The study followed the STROBE guideline and the Declaration of Helsinki.
          - Tools such as the radiomics quality score have been proposed.
          - We are aware of the CLAIM checklist [12], which future work should follow.
          - The study followed the STROBE statement and the Declaration of Helsinki.

  - id: "2"
    title: Eligibility criteria
    category: Study design
    weight: 0.0735
    guidance: Both who was included and who was excluded are spelled out, and the resulting sample resembles the patients on whom the model would be used. Loose criteria or selected showcase cases are a no.
    why: A model built on easy or unusual cases scores well in the paper and badly in the clinic.
    poor: We chose 120 typical cases from our archive.
    good: We included consecutive adults with a solid renal mass resected in 2016-2021, and excluded those with earlier treatment or no nephrographic phase.
    request: Please list the inclusion and exclusion criteria, with the number of patients lost to each.
    suggest:
      elements:
        inclusion criteria:
          any:
            - (inclusion|eligibility|enrollment|entry|@person selection) (and exclusion)? criterion|criterion for (inclusion|enrollment|eligibility)
            - '@person .. (included|enrolled|eligible|selected|recruited) ... following criterion|(met|meeting|fulfill*) .. following criterion'
            - '@person .. (were|was) (eligible|included|enrolled|recruited) .. (if|who|when)'
            - (included|enrolled|recruited|identified|reviewed) .. @person .. (who|with|affected|diagnosed|treated)
            - (consecutive|all) _? _? (patient|women|men) (who|with|aged|undergoing|diagnosed)
            - (patient|women|men) (who|with) ... (were|was) _? (included|enrolled|eligible|recruited)
            - eligible @person (were|had|included)
            - (all|consecutive) _? _? (@person|adult) ... (were|was) _? (considered|screened|eligible|identified|reviewed)
            - (criterion|condition|requirement) .. (for|of) .. (selection|enrolment|enrollment|entry)|to be (included|eligible)
            - eligibility (required|was)|(enrolled|included|selected|recruited) .. (according to|based on|using|with) _? _? criterion
            - inclusion required|@person .. (included|enrolled|selected) .. (following|as follows)
        exclusion criteria:
          any:
            - exclusion (and inclusion)? criterion|criterion for exclusion
            - (@person|those) ... (were|was) _? (excluded|ruled out)
            - (excluded|excluding|exclusion of) .. (@person|those)
            - excluded (if|for|because|due to|owing)
            - reason for exclusion|exclusion (were|included|:)|we (excluded|ruled out)
            - (@person|those) ... (were|was) (not eligible|ineligible|not included|omitted|removed from the (study|analysis|cohort))
            - (led to|grounds for|resulted in) exclusion
            - (did|were) not include @person|except (those|@person)
          unless: [feature & !@person]
          any_context: true
          weight: 0.7
        both by name:
          any: [(inclusion|eligibility) (and exclusion)? criterion, exclusion criterion]
          at_least: 2
          hidden: true
          weight: 0
        a defined series:
          any:
            - (inclusion|eligibility|exclusion|@person selection) criterion .. (were|was|are|included|:|follow*)
            - following criterion & @person
            - '(consecutive|all) _? _? (patient|women|men) (who|with|aged|undergoing|diagnosed) & (between|from) _? _? _? # & (included|enrolled|eligible|reviewed|identified|retrospective*)'
            - inclusion (and|/) exclusion & (@supplement|fig|figure|flowchart|flow chart)
          hidden: true
        hand-picked cases:
          any:
            - (only|selected|chose) ... (well defined|clearly (defined|visible)|typical|representative (case|example)|unambiguous) & (@person|@lesion)
            - (ambiguous|atypical|difficult|challenging|borderline) _? _? (@person|@lesion|finding) & excluded
            - (investigator|author|researcher|physician) _? (discretion|judgment|judgement)|convenience sample|hand picked|handpicked
          sections: [methods]
          hidden: true
        a narrow sample:
          any:
            - only _? (@person|@lesion) with ... (included|selected|enrolled) & !(complete|available|confirmed|proven)
            - (mild|small|subtle|early|comorbid*|elderly|complex) & (@person|@lesion) & (excluded|removed) & !(artifact|artefact|segment*|delineat*)
          sections: [methods]
          hidden: true
          weight: 0
        word of selection:
          any: [inclusion|exclusion|eligib*, '@person & (excluded|enrolled|recruited|consecutive*)']
          any_context: true
          hidden: true
      verdicts:
        - {answer: "yes", all: [both by name], none: [hand-picked cases], confident: true}
        - {answer: "yes", all: [both by name]}
        - {answer: "no", all: [hand-picked cases], reason: The cases seem to be hand-picked}
        - {answer: "yes", all: [a defined series, inclusion criteria, exclusion criteria], none: [a narrow sample], confident: true}
        - {answer: "yes", all: [a defined series]}
        - {answer: "yes", all: [inclusion criteria, exclusion criteria], none: [a narrow sample]}
        - {answer: "no", none: [inclusion criteria, exclusion criteria, word of selection], confident: true}
      headings: [patient|participant|population|cohort|subject|eligibility]
      near: [inclusion|exclusion|eligib*, '@person & (included|enrolled|recruited|collected)']
      look_at: Judge whether the criteria give a representative sample
      examples:
        "yes":
          - The inclusion criteria were a resected renal mass and a preoperative CT. The exclusion criteria were earlier treatment and artefacts.
          - The inclusion and exclusion criteria are given in Figure 1 and Appendix 1.
        "no":
          - We included only patients with large, well-defined tumours. Cases with ambiguous findings were excluded.
          - We selected 100 typical images from the archive.
          - Features with missing values were excluded.
          - Patients were chosen at the investigators' discretion. Inclusion criteria were suitable images and adequate data.
          - We selected 50 typical glioblastomas and 50 typical metastases with excellent image quality.

  - id: "3"
    title: Reference standard
    category: Study design
    weight: 0.0919
    guidance: The labels come from a stated, trustworthy source, for instance histopathology, an accepted marker, follow-up by a guideline or an expert panel. One reader's opinion, labels read off the images being analysed, or a superseded test are a no.
    why: A model cannot be better than its labels, and labels taken from the same images reward it for copying the reader.
    poor: Lesions were classed as benign or malignant.
    good: The reference standard was the surgical specimen, graded by two pathologists who had not seen the images.
    request: Please define the reference standard, and say who established it and how.
    suggest:
      elements:
        robust reference standard:
          any:
            - (reference standard|gold standard|ground truth|standard of reference|final diagnosis) & (@tissue_test|surgical|surgery|follow up|angiograph*|arthroscop*)
            - (@tissue_test|surgically) _? _? (confirm*|proven|proved|verified|diagnosed)
            - (confirmed|proven|proved|verified|diagnosed|determined|established|assessed|evaluated|detected) .. (by|with|on|through|via|using) .. (@tissue_test|surgery|fish)
            - (survival|os|pfs|dfs|rfs|recurrence|progression|endpoint|end point|outcome|response|pcr|metastasis) .. (was|were|is) (defined|calculated|measured) & (time|date|death|month|year|recist|absence|criteria|interval)
            - pathologist & (review*|assess*|evaluat*|grad*|diagnos*|examin*|confirm*|determin*|scored|label*)
            - (patholog*|histolog*|histopatholog*) (result|diagnosis|report|examination|finding|assessment|evaluation|grade|complete response)|surgical specimen
            - (immunohistochem*|sequencing|pcr|idh|egfr|kras|mgmt) & (status|mutation|expression)
            - (diagnos*|response|defined|graded|classified|staged) .. (according to|based on|following|using|per) .. _? _? (criterion|guideline|recist|rano|mrecist)
            - (ground truth|reference standard|diagnosis|label|labeled|graded|annotat*) & (consensus|panel|adjudicat*|majority) & @reader
            - (overall|progression free|disease free|recurrence free) survival & (follow up|followed|endpoint|outcome|determined)
            - survival (data|time|outcome)
            - (died|dying|death) & follow up
            - (staged|graded|scored|defined|diagnosed|diagnosis|classified) ... (on|by|from|using|with) .. _? _? @tissue_test
            - defined as & follow up
            - (positive|negative) _? _? _? (culture|smear|pcr)
            - (stab* ... follow up|follow up ... stab*) & (benign|# (month|year))
            - (resected|dissected|surgical|tissue|biopsy) (specimen|sample) & (determin*|status|examin*|stain*|grad*)
            - gleason|isup|fuhrman|edmondson|metavir|tumor regression grade|modified rankin|fractional flow reserve|ffr
            - (label|ground truth) & (patholog*|histolog*|histopatholog*|biopsy) (report|result|diagnosis|finding)
            - (based on|according to|obtained from) .. (postoperative|surgical|final) (patholog*|histolog*|histopatholog*)
            - (who|world health organization) _? _? (classification|grad*) & (tumor|glioma|meningioma|grade|diagnos*)
            - (her 2|ki 67|pd l 1|msi|mmr|hpv|p 16|braf|alk|1 p / 19 q|tert) & (stain*|ihc|immunohistochem*|assay|fish|positive .. defined|tested|testing)
            - (diagnos*|defined|adjudicated|confirmed) .. (by|on|with|according to|per) ... (angiography|arthroscopy|endoscopy|colonoscopy|biomarker|universal definition|polysomnography|spirometry)
            - (event|outcome|endpoint|diagnosis) .. adjudicated|multidisciplinary (team|board|tumor board|consensus) & diagnos*
            - (examined|evaluated|assessed|analyzed) (microscopically|histologically|pathologically|histopathologically)
            - (os|pfs|dfs|rfs|survival) .. (from|time|interval) .. (date|day|surgery|diagnosis|treatment) & (death|recurrence|progression)
            - (by|on|with|from|against) _? (@tissue_test|operative|surgical finding|mitos*) & (distinguish*|tested|assigned|verified|identified|labeled|classified|categorized|divided|based)
            - (grade|grading|subtype|status) & (ki 67|mitos*|mitotic|who (system|classification|criterion)) & (assigned|determined|according|based)
            - (verified|confirmed) (against|by|with|on) .. (ct|mri|operative|follow up|surgery) & (presence|diagnosis|label|case)
          unless:
            - (without|no|lack*) .. @tissue_test & !(exclu*|inclu*)
            - '@tissue_test .. (not (available|obtained|performed|considered|used|required)|unavailable)'
            - (is|remains|are|remain) _? _? _? gold standard & !(we|our|this study|label|ground truth)
            - (is|are|can be) _? (confirmed|diagnosed|detected) (by|with|through|using) & !(we|our|all|dataset|label|each)
          sections: [methods, abstract, results, supplement]
        proven by tissue:
          any:
            - (patholog*|histolog*|histopatholog*|biopsy) _? (confirmed|proven|proved|verified) & @person
            - (confirmed|proven|verified) by _? _? (patholog*|histolog*|histopatholog*|biopsy) & (@person|@lesion)
            - (reference standard|standard of reference) & (patholog*|histolog*|histopatholog*|biopsy)
          unless: ['(without|no|lack*) .. @tissue_test']
          sections: [methods]
          hidden: true
          weight: 0
        tissue read for the label:
          any: [pathologist, (surgical|resected|resection) specimen, immunohistochem*, reference standard|standard of reference, (postoperative|surgical) patholog*]
          sections: [methods]
          hidden: true
          weight: 0
      verdicts:
        - {answer: "yes", all: [robust reference standard, proven by tissue, tissue read for the label], confident: true}
        - {answer: "yes", all: [robust reference standard]}
      headings: [reference|ground truth|patholog*|histopatholog*|histolog*|outcome|endpoint|follow up]
      near: [reference standard|gold standard|ground truth, label*|diagnos*|outcome|annotat*|confirmed|graded]
      look_at: Judge whether the reference standard is robust, and independent of the images analysed
      examples:
        "yes":
          - All lesions were confirmed by histopathology after resection.
          - Overall survival was defined as the time from surgery to death.
          - Three neuroradiologists labelled each scan independently and the majority vote was the ground truth.
          - Significant stenosis was defined by invasive coronary angiography.
          - Alzheimer's disease was diagnosed on the NIA-AA criteria with CSF biomarkers.
        "no":
          - One radiologist labelled each scan as normal or abnormal.
          - Labels were taken from the radiology reports, without histological confirmation.
          - The ground truth was the PI-RADS score given by one reader on the same MRI; biopsy results were not considered.
          - Labels were mined from radiology reports using natural language processing.

  - id: "4"
    title: Multi-centre
    category: Imaging data
    weight: 0.0438
    effort: new-work
    guidance: Images come from at least two independent institutions, for training or for testing. Several scanners, or several branches of one hospital system, are still one centre.
    why: One hospital's scanners, protocols and referrals leave marks that a model learns along with the disease.
    poor: Scans came from three scanners in our department.
    good: Scans came from two unrelated hospitals, a university centre (n = 310) and a regional one (n = 124).
    request: Please name the institutions that supplied images, and add data from a second one if you can.
    suggest:
      elements:
        several institutions:
          any:
            - '(from|at|in|of|by|across|among|involv*|includ*|"(") (the)? (#|multiple|several|different|various) (~(of|at|in))? (~(of|at|in))? (~(of|at|in))? @sites'
            - multicenter|multicentric|multi (center|centric|institution*|site)|multiinstitution*|multisite|(two|three|dual|bi) (center|centric|institution*)|bicentric
            - (another|other|second|independent|outside|external|a different) _? (center|institution|hospital) & (patient|cohort|data|dataset|set) & (test*|validat*|collected|recruited|enrolled)
            - (our|local|institutional|in house) (@site|cohort|dataset) & and & (@collection|public (dataset|database))
            - (from|of|combin*|merg*|collect*|pool*) _? (@several|various) _? _? _? _? (public*|open) _? _? _? (dataset|database|source|repository)
            - (both|other|two) (centers|centres|institutions|hospitals)|(each|per) (participating)? (institution|hospital)
            - (hospital|medical center|cancer (center|institute)|clinic) ... (and|or) ... (hospital|medical center|cancer (center|institute)|clinic) & (@person|cohort|collect*|scan|image) & (from|at|by) & !(committee|board|approv*|(same|our) hospital|hospital (stay|record|information|admission|discharge))
            - (our|local|institutional|in house) _? (@site|cohort|dataset|data) & @collection & (pool*|combin*|merg*|addition*|validat*|test*)
            - '(sourced|collected|gathered|compiled|assembled|taken|obtained) from (various|multiple|several|different|#) _? _? (study|source|dataset|database|repository)'
            - (merg*|combin*|pool*) & @collection ... and .. @collection
            - (another|a second) (public*|open) _? (dataset|database)
            - (center|institution|hospital|site) (2|b|ii) & (patient|cohort|data|set|n)
            - (participating|contributing) _? (centers|centres|institutions|hospitals|sites)
            - '@person .. from ... and ... (hospitals|centers|centres) & "(n ="'
            - (additionally|also|further|external*) .. (evaluat*|test*|validat*) ... (acquired|collected|obtained) (at|from) .. (university|hospital|institute)
            - ^ @several _? _? @sites & (provided|contributed|supplied|participated|took part|enrolled|recruited)
            - university ... and (from|at) .. university & (@person|@scan|data) & !(committee|board|approv*|grant|fund*)
            - (unaffiliated|unrelated|separate) _? (hospital|institution|center) & (data|@person|cohort)
          unless:
            - future|further _? (study|validation|research|work|investigation)|need*|necessary|warrant*|requir*|lack*|limitation|should|exclu*|referred
            - site & (sampled|biopsy|biopsied|injection|measured|metastas*|located)
            - (tumor|lesion|metastatic|anatomic*|body|primary|biopsy|binding|cpg|cluster|class|disease|skin) (site|center)
            - (single|same|one) (center|institution|hospital) & !(other|another|second|each|external|remaining)
            - (transferred|outside|elsewhere|other hospital) & (treat*|biopsy|surgery) & !(test*|validat*)
          sections: [methods, abstract, front, results]
        collection from many sites:
          any: ['@multisite_collection & (we|our|this study|used|obtained|collected|downloaded|tested|conducted|provided|dataset)']
          unless: [et al & !we, reported|literature|pretrain*|pre train*]
          sections: [methods, abstract, results]
          hidden: true
        one institution:
          any:
            - (single|mono) (center|centric|institution*|site|hospital)|monocentric|monocenter|unicentric|(from|at|in) (only)? (one|the same) (center|institution|hospital)|(scanner|period|year) (in|at) our (department|@site)
          unless: [each|other|another|remaining|leave|previous|prior|most|et al|compared|than|unlike]
          sections: [methods, abstract, discussion, front]
          any_context: true
          hidden: true
        one hospital system:
          any:
            - (@several|different) (affiliated @site|campus|campuses|(hospital)? branch of .. @site)
            - '@site .. (within|of|in) .. (same|one|single|a) _? (health*|hospital) _? (network|system|trust|organization)'
          sections: [methods, abstract]
          hidden: true
        called multi-centre:
          any: [(multicenter|multi (center|institution*)|(two|dual) center) _? _? (study|cohort)]
          unless: [future|further|needed|necessary|warranted|required|should]
          sections: [abstract, front]
          hidden: true
        external test:
          fact: external-test
          sections: [methods, results, abstract]
          hidden: true
        counted institutions:
          any:
            - (@person|data|image|scan) ... (from|at) (the)? (@several) (~(of|at|in))? (~(of|at|in))? (centers|centres|institutions|hospitals)
            - (center|institution|hospital) (2|b|ii) & (patient|cohort)
          unless: [affiliated (hospitals|centers|centres)|future|needed|required]
          sections: [methods, abstract]
          hidden: true
          weight: 0
        external in name only:
          any:
            - 'external* & (random*|ratio|remaining # %|temporal*|chronolog*|later|same @site) & !(internal _? (set|cohort) ... external|(another|other|second) _? @site)'
          sections: [methods, abstract]
          hidden: true
          weight: 0
      verdicts:
        - {answer: "no", all: [one hospital system], none: [external test], reason: The sites belong to one hospital system}
        - {answer: "yes", all: [several institutions], any: [counted institutions, called multi-centre], none: [one institution, one hospital system], confident: true}
        - {answer: "no", all: [one institution], none: [several institutions, collection from many sites, external test], confident: true, reason: The paper speaks of one institution}
        - {answer: "no", all: [one institution], none: [several institutions, collection from many sites], reason: The paper speaks of one institution}
        - {answer: "no", all: [one institution], none: [external test, collection from many sites, counted institutions], reason: The paper speaks of one institution}
        - {answer: "yes", any: [several institutions, collection from many sites]}
        - {answer: "yes", all: [external test], none: [external in name only]}
      headings: [patient|population|cohort|dataset|data set]
      near:
        - '@site & (patient|data|dataset|cohort)'
        - (dataset|database|data set|@collection) & (collected|obtained|sourced|taken|downloaded|from|consist*|compris*|contain*|used|use)
      look_at: Check that the sites are independent institutions
      examples:
        "yes":
          - Patients were recruited at three hospitals in two countries.
          - We used the LIDC-IDRI dataset.
          - We pooled our institutional cohort with the NSCLC-Radiogenomics collection from TCIA.
          - Scans were contributed by 14 sites participating in the trial.
          - Data were drawn from a phase III trial run in 23 European centres.
        "no":
          - In this single-centre study, scans came from three different scanners.
          - Patients came from two campuses of our hospital.
          - Patients were scanned on three scanners from two vendors at our institution.
          - "Tumors were located at three different sites: tongue, larynx and pharynx."

  - id: "5"
    title: Clinical translatability of the imaging
    category: Imaging data
    weight: 0.0292
    guidance: The acquisition is tied to a named or cited standard, such as PI-RADS or a society's protocol. Calling a protocol "routine" or "standard" is not enough.
    why: A model that needs one site's private protocol cannot be used elsewhere.
    poor: All patients had our routine prostate MRI.
    good: Prostate MRI was acquired according to the technical requirements of PI-RADS v2.1.
    request: Please say which published acquisition standard the imaging met, and where it departed from it.
    suggest:
      elements:
        acquisition standard:
          any:
            - (protocol|acquisition|acquired|scanned|examination|parameter|technique) ... @adhering .. _? _? @acquisition_standard & (@scan|@modality|protocol)
            - (@scan|@modality) .. (performed|obtained|conducted|carried out|done) .. @adhering .. _? _? @acquisition_standard
            - (imaging|acquisition|@modality|scan*) (protocol|parameter) .. (@adhering|based on) .. _? _? (guideline|recommendation|consensus)
            - (acquired|scanned|@modality (was|were) performed) .. @adhering .. _? _? (guideline|recommendation)
            - '@acquisition_standard .. (compliant|accredit*|technical (recommendation|requirement|standard))'
            - (@modality|imaging|acquisition|protocol) _? (followed|complied with|met|adhered to|conformed to) .. _? _? @acquisition_standard
            - (protocol|acquisition|sequence|parameter) ... (recommended|specified|defined|endorsed|proposed|required) (by|in) .. @acquisition_standard
            - '@modality & @acquisition_standard & guideline .. recommend* & !(scor*|categor*|classif*|biopsy)'
          unless:
            - (scored|assigned|interpreted|categor*|classified|reviewed|read|graded|evaluated|assessed|staged|diagnosed|described|reported|recorded|analyzed|measured) .. @adhering
            - (manufacturer*|institution*|local|department*|ethic*) _? (guideline|recommendation)|helsinki|relevant guideline
          sections: [methods, supplement, results, abstract, introduction]
        word of a standard:
          any: ['(protocol|acquisition|acquired|scanned|@modality .. performed) & (@acquisition_standard|guideline|recommend*|consensus|standardiz*) & !(helsinki|ethic*|committee|board)']
          any_context: true
          hidden: true
      verdicts:
        - {answer: "yes", all: [acquisition standard]}
        - {answer: "no", none: [word of a standard], confident: true}
      headings: [acquisition|protocol]
      near: [(acquisition|imaging|scanning|standard*|routine|mri|ct) protocol]
      look_at: Check that the standard governs the acquisition, and not only the reading
      examples:
        "yes":
          - MRI was acquired in accordance with PI-RADS v2.1.
          - The acquisition complied with the standardized Brain Tumor Imaging Protocol.
          - Coronary CTA followed the guidelines of the Society of Cardiovascular Computed Tomography.
          - FDG PET/CT was carried out following the EANM guidelines for tumour imaging.
        "no":
          - MRI was performed and the lesions were classified according to BI-RADS.
          - All scans followed our routine protocol.
          - Two radiologists assigned a score according to PI-RADS v2.1.
          - Lesions were scored according to PI-RADS v2.1 on MRI acquired with our routine protocol.
          - CT was acquired according to the standard protocol of our department.

  - id: "6"
    title: Acquisition protocol
    category: Imaging data
    weight: 0.0438
    guidance: The scanners and their main settings are given. For CT these are voltage, current, slice thickness, kernel and contrast; for MRI, field strength, sequences, TR, TE and slice thickness. A scanner's name alone is a no.
    why: Feature values shift with acquisition settings, so the work cannot be repeated without them.
    poor: CT was done on a 64-row scanner.
    good: CT was acquired on one 64-row scanner (vendor and model given) at 120 kVp and 180 mAs, 70 s after contrast, and reconstructed at 1 mm with a soft kernel.
    request: Please give the scanner models and the acquisition and reconstruction settings for each.
    suggest:
      elements:
        scanner:
          any:
            - '@vendor'
            - '# (t|tesla) _? _? _? (scanner|system|mri|mr|unit|magnet)'
            - '# (slice|row|detector|channel) _? _? (ct|scanner|mdct)'
            - (multidetector|multi detector|multislice|dual source|spiral|helical) (ct)? scanner
          sections: [methods, supplement, results, abstract, introduction]
          weight: 0.6
        settings:
          any:
            - (# (kv|kvp)|tube voltage|kvp)
            - (repetition time|tr (/|=|:|of|#|"("))
            - (echo time|te (/|=|:|of|#|"("))
            - (# (ma|mas)|tube current)
            - '(slice|section|layer|reconstruction) (thickness|interval)|# mm (thick|slice|section)|thickness .. # mm'
            - '(field of view|fov) .. #|matrix .. # (x|×|"*") #'
            - flip angle|b value
            - '(pitch|collimation|rotation time) .. #|(reconstruction|soft|sharp|standard) kernel'
            - '# (mbq|mci)'
            - osem|ordered subset|iteration .. subset
            - bed position|uptake (time|period)
            - '# mhz'
            - (linear|convex|curvilinear|phased) (array)? (probe|transducer)
            - '# (x|×) (objective|magnification)|(x|×) # (objective|magnification)|# b scan'
            - '(in plane|spatial) resolution .. #|pixel (size|spacing) .. #'
            - (spin|gradient) (recalled)? echo|echo planar|fat (saturat*|suppress*)
            - '# ml / (s|kg|sec)'
            - 'reconstructed .. # mm'
            - '# mm isotropic & (tr|te|acquired|obtained)'
          at_least: 3
          sections: [methods, supplement, results, abstract, introduction]
          any_context: true
        settings in a table:
          any:
            - (acquisition|scan|scanning|imaging|sequence|ct|mri|mr|scanner|reconstruction|examination) (parameter|protocol|setting|detail) & (table|@supplement)
            - (detail*|parameter|protocol|information) .. (acquisition|scanner|scanning|sequence) & (table|@supplement)
            - (acquisition|scanner) .. (detailed|described|listed|summarized|provided|shown) in .. (table|@supplement)
            - ^ table .. (acquisition|scan*|imaging|sequence|mri|mr|ct) (parameter|protocol|setting)
            - (scanner|sequence|kvp|slice thickness|protocol) & (detail*|listed|appear|reported|given|found|summarized|provided) & @supplement & (@modality|@sequence|scanner)
          unless: [data acquisition & !@modality]
          hidden: true
        settings of other modalities:
          any:
            - '# mhz'
            - '(objective|magnification) & # (x|×)|(x|×) #'
            - mammogra* & (pixel (size|spacing)|view|kvp)
            - '# (b scan|nm) & (laser|wavelength|scanner|resolution)'
          hidden: true
        any setting:
          any: [kv|kvp|repetition time|echo time|(slice|section) thickness|flip angle|mbq|mhz|objective lens|magnification]
          hidden: true
        vague settings:
          any: [(generally|typically|usually|mostly|in most cases|sometimes|approximately|around|varied) & (slice thickness|tube (voltage|current)|kvp|repetition time)]
          hidden: true
          weight: 0
        word of acquisition:
          any: ['(acquired|acquisition|captured|scanned|digitiz*) & (resolution|camera|scanner|device|system|microscope|protocol)']
          hidden: true
        named vendor:
          any: ['@vendor']
          any_context: true
          hidden: true
          weight: 0
      verdicts:
        - {answer: "no", all: [vague settings, settings], none: [named vendor, settings in a table], reason: The settings are given only loosely}
        - {answer: "yes", all: [scanner, settings], confident: true}
        - {answer: "yes", all: [settings, settings in a table], confident: true}
        - {answer: "yes", all: [settings]}
        - {answer: "yes", all: [settings in a table], reason: The settings are said to be in a table or supplement}
        - {answer: "yes", all: [scanner, settings of other modalities]}
        - {answer: "no", none: [scanner, any setting, word of acquisition], confident: true}
      headings: [acquisition|protocol|(ct|mri|mr|ultrasound|pet) (examination|imaging|scan*|technique)]
      near: [scanner|acquisition|acquired]
      look_at: Check that the main settings are given for every scanner
      examples:
        "yes":
          - CT was done on a Siemens scanner at 120 kVp and 200 mAs, with a slice thickness of 1 mm.
          - Ultrasound was done using an Aplio 500 with a 5–14 MHz linear probe, gain 60% and depth 4 cm.
          - T1-weighted images were obtained at 3 T (Prisma; TR = 2300 ms, TE = 2.98 ms, 1 mm isotropic voxels).
          - Scanner models, kVp, exposure, kernels and slice thicknesses for each site appear in Supplementary Table 1.
        "no":
          - All images were acquired on a Siemens Somatom scanner.
          - All examinations were performed on a 3-T Siemens Prisma and included T1, T2 and FLAIR.
          - The parameters of the classifier are listed in Table S2.

  - id: "7"
    title: Interval from imaging to reference standard
    category: Imaging data
    weight: 0.0292
    guidance: The time between the scan and the reference standard or outcome is stated, and is reasonable for the disease. "Preoperative" alone gives no interval.
    why: If the disease changes between the scan and the label, the two describe different things.
    poor: All patients had MRI before surgery.
    good: The median interval between MRI and surgery was 9 days (range 1-28).
    request: Please report the time between imaging and the reference standard.
    suggest:
      elements:
        interval:
          any:
            - '(interval|time|delay|duration|period|gap) .. (between|from) .. @scan .. (and|to) .. @procedure & # _? _? @time_unit'
            - '(interval|time|delay|duration|period|gap) .. (between|from) .. @procedure .. (and|to) .. @scan & # _? _? @time_unit'
            - (within|less than|more than|up to|<|≤|>|median of|mean of|average of|maximum of) (#|a) _? @time_unit (before|prior to|preceding|of|after|from|following) .. (@procedure|@scan) & @scan
            - '@scan ... # @time_unit (before|prior to|preceding) .. @procedure'
            - (interval|delay) between & (#|a) _? _? @time_unit & (@scan|@modality) & (@procedure|examination)
            - preoperative* & @scan ... within (#|half a|a) @time_unit
            - '@scan ... within (#|a) (to #|#)? @time_unit & (@procedure|onset|admission)'
            - '@procedure ... within (#|a) (to #|#)? @time_unit & @scan'
            - '@scan & @procedure & (same day|day before)'
            - '(median|mean|average) (of)? # @time_unit ... (before|after|prior to) .. (@scan|@procedure) & @scan & @procedure'
            - (@scan ... immediately (before|prior to) .. @procedure|@procedure ... immediately (after|following) .. @scan)
            - '@scan & @tissue_sampling & (interval|elapsed|apart|delay|time (between|from|to)|ahead of|older than|preced*|no (more|later|longer) than) & (#|a) _? _? (day|week|month)'
            - '(@modality|elastography) & @tissue_sampling & (same (day|session|visit)|simultaneously|# (day|week) _? (before|prior|after|earlier|later))'
            - '(event|outcome|recurrence|progression|had) .. within # @time_unit (after|of|following) (the)? _? @scan'
          unless:
            - 'follow up|followed up|survival|every #|recurrence'
            - '@outlined|@region|intraobserver|intra observer|washout|fasted|fasting'
            - '(to|up to|over) # year & (range*|varied)'
            - '# year (before|prior to|preceding) & !(day|week|month|within)'
          any_context: true
        follow-up time:
          any:
            - '(median|mean|average|minimum) _? follow up & # _? _? (month|year)'
            - '(followed|follow up|checked|imaged|monitored) ... (every|interval of) # _? _? month'
            - 'follow up (period|time|duration) of .. # (month|year)|followed (up)? for .. # (month|year)'
          hidden: true
        short interval before tissue sampling:
          any:
            - '@scan ... (within|less than) (#|a) (day|week|month) (before|prior to|preceding|of) _? _? @tissue_sampling'
            - 'interval between .. @scan .. and .. @tissue_sampling & # (day|week)'
          unless: [follow up|recurrence]
          hidden: true
          weight: 0
        word of timing:
          any: ['(@scan|@modality) & # _? (day|week|month|hour) & (@procedure|baseline|visit|onset)', interval between|time interval|follow up|followed up]
          any_context: true
          hidden: true
      verdicts:
        - {answer: "yes", all: [interval, short interval before tissue sampling], confident: true}
        - {answer: "yes", all: [interval]}
        - {answer: "yes", all: [follow-up time], reason: The length of follow-up is given instead}
        - {answer: "no", none: [word of timing], confident: true}
      near:
        - '@scan & (preoperative*|pretreatment|before .. @procedure|prior to .. @procedure)'
        - interval between|follow up
        - '@scan & # _? (day|week|month) (before|after|prior|of|from|following)'
      look_at: Judge whether the interval suits the disease
      examples:
        "yes":
          - All patients had CT within two weeks before surgery.
          - The median interval between MRI and biopsy was 12 days.
          - Patients were excluded if more than 6 weeks had elapsed between MRI and biopsy.
          - Elastography and liver biopsy were performed on the same day.
          - The MRI-to-surgery interval ranged from 1 to 27 days.
        "no":
          - All patients had MRI before surgery.
          - The interval between slices was 2 mm, and surgery lasted 3 hours.
          - The time between the scan and biopsy ranged from 1 day to 5 years.
          - CT scans obtained up to 2 years before surgery were included for the prediction of nodal metastasis.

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
    suggest:
      elements:
        tool:
          any:
            - '@outlining_tool & (@outlined|@region)'
            - (@outlined|@region) & (software|workstation|platform|toolbox|planning system|plugin|viewer|version|tool|http*)
            - itk snap|3 d slicer
            - (imported|loaded|uploaded|transferred) .. (into|to) .. (@outlining_tool|software|platform|workstation)
            - '@outlining_tool & @reader'
            - '@outlined ... using ~(a|an|the) # ~(mm|cm|%|x|×|d)'
        manual or automatic:
          any:
            - (manual*|automatic*|automated|semiautomat*|by hand|threshold*|region growing|slice by slice|layer by layer) & (@outlined|@region)
        readers:
          any:
            - '@reader & (@outlined|@region|annotated|@outlining_tool)'
          given: {C2: "no"}
        automatic method:
          any:
            - (@network|segmentation model|algorithm|automat* method|threshold*|spm|fsl) & (segment*|@region|boundar*)
            - '@outlining_method'
          sections: [methods, supplement]
          given: {C2: "yes"}
        details elsewhere:
          any:
            - (segmentation|delineation|annotation) & (detail*|in full|described) & @supplement
          hidden: true
      verdicts:
        - {answer: "yes", all: [tool, manual or automatic, readers], given: {C2: "no"}, confident: true}
        - {answer: "yes", all: [tool, readers]}
        - {answer: "yes", all: [automatic method], given: {C2: "yes"}}
        - {answer: "yes", all: [readers, details elsewhere], reason: The details are said to be in a supplement}
        - {answer: "no"}
      headings: [segmentation|delineation|roi|region of interest]
      near: ['@outlined', '@region|@outlining_method']
      look_at: Check that the images used and the rules for borders are given too
      examples:
        "yes":
          - Two radiologists manually outlined each tumour on T2-weighted images in ITK-SNAP.
          - Masks were generated automatically on FLAIR using the DeepMedic network trained on BraTS.
          - A nnU-Net trained on 100 cases delineated the kidneys on nephrographic-phase CT.
          - Two radiologists traced the whole tumor on portal-phase images in 3D Slicer, excluding vessels.
        "no":
          - The tumours were segmented manually.
          - A radiologist outlined the tumours.
          - The tumors were segmented and features were extracted.
          - ROIs were drawn manually.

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
    suggest:
      elements:
        overlap with expert masks:
          any:
            - (dice|dsc|jaccard|iou|intersection over union|hausdorff|surface distance) & (manual*|hand drawn|ground truth|reference|expert|automat*|segmentation)
            - (dice|dsc|jaccard|hausdorff) & (#|evaluat*|assess*|compar*|measur*|calculat*)
          kinds: [text, caption]
          unless:
            - previous*|reported to|(earlier|prior|original) (study|work|publication)
            - (dice|iou) loss & !(score|coefficient|dsc)
            - (inter|intra) (observer|reader|rater)|interobserver|between .. @several _? @reader & !automat*
      verdicts:
        - {answer: "yes", all: [overlap with expert masks]}
        - {answer: "no", confident: true}
      near: [automat* .. segment*]
      look_at: Check that the overlap is between the automatic masks and experts' masks, in this study
      examples:
        "yes":
          - Against manual masks, the automatic segmentation reached a Dice coefficient of 0.89.
          - Overlap between the automatic and the expert contours was high (DSC 0.87 ± 0.05).
          - The U-Net segmentation reached an IoU of 0.81 and a Hausdorff distance of 4.2 mm on 40 annotated scans.
          - The model's masks agreed with the radiologist's with a median Dice similarity coefficient of 0.84.
        "no":
          - The organs were segmented with a public tool.
          - The network was trained with a Dice loss.
          - Dice between the two human readers was 0.88. The U-Net was then run on all cases.
          - The segmentation model was taken from an earlier study, in which its Dice was 0.9.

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
    suggest:
      elements:
        one reader:
          any:
            - (a|an|one|single|same|first|only) _? _? _? @reader & (@outlined|@region|@outlining_tool)
            - (reader|radiologist|observer) (1|a) & (@outlined|@region)
            - (segmentation|delineation|segmented|delineated) ... by (one|a single|the first) (author|of)
          unless: [pathologist & !@outlined, (a second|another) _? _? @reader & random*]
          given: {C2: "no"}
        automatic tool:
          any:
            - (automatic*|automated|@network|segmentation model|algorithm) & (segment*|@region|boundar*)
            - '@outlining_method'
          sections: [methods, abstract]
          given: {C2: "yes"}
        second opinion:
          any:
            - (consensus|disagree*|discrepanc*|dispute*|jointly|together) & (@outlined|@region|boundar*)
            - (reviewed|checked|verified|confirmed|corrected|validated|approved|revised|supervis*|examined|adjusted|modified|inspected|guidance) .. (by|of|with) .. _? _? (@reader|senior|another) & (@outlined|@region)
            - (senior|another|second|third) _? _? @reader ... (reviewed|checked|verified|confirmed|corrected|validated|approved|revised|supervised) & (@outlined|@region|result)
            - (intersection|union|overlap*|average*|staple|majority) .. (of|between|among) .. (@several|both) _? _? (@reader|@region|segmentation) & !(dice|icc)
          sections: [methods, supplement]
          hidden: true
        second opinion nearby:
          any:
            - consensus|disagree*|discrepanc*|dispute*|controvers*|different opinion|(through|by|after) (discussion|consultation|negotiation)
            - (reviewed|checked|verified|confirmed|validated|approved|revised) .. by .. (senior|another|second|third)
            - (senior|third) _? _? @reader .. (reviewed|checked|verified|confirmed|consulted|decided|decision)
          beside: ['@outlined & (@reader|manual*)']
          unless: [pathologist|rads|semantic|consensus clustering]
          sections: [methods, supplement]
          hidden: true
        sample repeated for agreement:
          any:
            - (random*|subset|portion) & (@outlined|@region|resegment*) & (@reader|icc|reproducib*|agreement|interobserver)
          hidden: true
          weight: 0.5
        one reader for the test set:
          any:
            - (test*|external|validation) (set|cohort|data|dataset) ... (one|single) _? _? @reader & (@outlined|@region)
            - (one|single) _? _? @reader ... (test*|external) (set|cohort|data|dataset) & (@outlined|@region)
          unless: [(test*|external|validation) (set|cohort|data|dataset) ... (consensus|reviewed|checked|verified|confirmed|corrected|second|another)]
          hidden: true
          weight: 2
      verdicts:
        - {answer: "yes", given: {C2: "yes"}, reason: The masks come from software alone}
        - {answer: "yes", all: [one reader for the test set]}
        - {answer: "no", any: [second opinion, second opinion nearby], reason: More than one reader shaped the masks}
        - {answer: "yes", any: [one reader, sample repeated for agreement]}
        - {answer: "no"}
      headings: [segmentation|delineation|roi|region of interest]
      near: ['@outlined & (@reader|manual*|automat*)', '@outlining_method|(@region|boundar*) & automat*']
      look_at: Check who made the masks of the test set
      examples:
        "yes":
          - The training set was segmented in consensus, and the test set by a single radiologist.
          - One radiologist segmented all tumours.
          - The tumours were segmented automatically by a U-Net.
          - Test set tumors were segmented by the network without any human intervention.
          - In the test cohort, only the junior radiologist's segmentations were used.
          - All lesions were contoured by one radiologist. A second reader contoured 30 cases to estimate reproducibility.
        "no":
          - A radiologist segmented the tumours, and the masks were checked by a senior radiologist.
          - Two radiologists outlined the lesions in consensus.
          - Contours were drawn by a resident and approved by an attending radiologist.
          - Two readers segmented the tumors jointly.

  - id: "11"
    title: Image preprocessing
    category: Image processing and feature extraction
    weight: 0.0622
    guidance: For hand-crafted features, both the resampled voxel size and the grey-level discretisation are given. For deep learning, resampling, intensity normalisation and the input size are. Any of them missing is a no.
    why: The same scan gives very different features under another voxel size or bin width.
    poor: Images were preprocessed in the usual way.
    good: Images were resampled to 1 x 1 x 1 mm, z-score normalised and discretised with a bin width of 25.
    request: Please report each preprocessing step with its settings (voxel size, normalisation, discretisation or input size).
    suggest:
      elements:
        resampling:
          any:
            - '(resampl*|re sampl*|interpolat*|reslic*|isotropic*) & (# (mm*|x|×|"*"|∗)|(voxel|pixel) (size|spacing) .. #|# , #)'
            - resampledpixelspacing|resampled pixel spacing
            - '((voxel|pixel) size|spacing) .. # & (standardiz*|normaliz*|harmoniz*|unified|adjusted|converted|set to|uniform|common)'
            - '(resampl*|interpolat*) & isotropic* & (voxel|resolution) & #'
          any_context: true
        discretisation:
          any:
            - '(bin (width|size|count|number)|binwidth|bincount|number of (bin|gray level)) & #'
            - '(discretiz*|quantiz*|binned|binning|rebinn*) & #'
            - '# (bin|gray level|discrete (value|level)) & (intensit*|fixed|resampl*|hu|suv|rescal*|normaliz*)'
            - '(fixed|absolute) bin (width|size|number|count) .. #'
            - '(# gray level|(gray|intensity) (value|level) .. (to|into) # level) & (texture|matri*|used|mapped|reduced|extraction) & !(co occurrence|run length|size zone|dependence)'
          given: {C3: "yes"}
        normalisation:
          any:
            - (normaliz*|standardiz*|rescal*|scaled|z score*) & (intensit*|pixel value|voxel value|gray|hu|signal|zero mean|bias|range|mean and standard)
            - (normaliz*|z score*) & (image|pixel|voxel|volume|scan|slice|patch|resiz*|@modality)
            - (clip*|window*|truncat*) & (hu|hounsfield|intensit*|percentile|ct value)
            - histogram (matching|equalization)
            - (min max|minmax) (scal*|normaliz*) & !feature
            - (pixel|intensit*|image) ... (divided by 255|(scaled|mapped|rescaled|normalized) .. (to|between|into) .. 0 (,|and|to)? 1)
            - (normaliz*|standardiz*) & (imagenet|resiz*|crop|mean and (sd|std))
          unless: [(batch|layer|instance|group) norm*|confusion|normaliz* .. feature]
          given: {C3: "no"}
        input size:
          any:
            - '(resiz*|downsiz*|rescal*|crop*|pad*|downsampl*|upsampl*|down sampl*|resampl*|scaled|reshap*|converted) & # (pixel)? (x|×|"*"|∗|by) #'
            - 'input (image)? (size|shape|dimension|resolution) .. #'
            - resiz* & normaliz*
            - '(patch|cube|input) .. # (x|×) #|# (x|×) # .. (patch|cube|input) & !(kernel|convolution*|layer|token|filter)'
          given: {C3: "no"}
        word of preprocessing:
          any: [resampl*|resiz*|rescal*|interpolat*|preprocess*|pre process*]
          hidden: true
          weight: 0
        word of bins:
          any: ['# level|bin|binwidth|bincount|discretiz*|quantiz*|(gray level|intensity level) .. (reduced|set)|default|yaml']
          any_context: true
          hidden: true
          weight: 0
      verdicts:
        - {answer: "yes", all: [resampling, discretisation], confident: true}
        - {answer: "no", none: [discretisation, word of bins], given: {C3: "yes", C5: "no"}, confident: true}
        - {answer: "yes", all: [normalisation], any: [input size, resampling], given: {C3: "no"}}
        - {answer: "yes", all: [normalisation], any: [input size, resampling], given: {C5: "yes"}}
        - {answer: "no", none: [resampling, discretisation, normalisation, input size, word of preprocessing], confident: true}
        - {answer: "no"}
      headings: [preprocess*|pre process*|image processing]
      near: [preprocess*|pre process*|resampl* .. (image|voxel|volume)]
      look_at: Hand-crafted features need resampling and discretisation; networks need resampling, normalisation and the input size
      examples:
        "yes":
          - Images were resampled to 1 x 1 x 1 mm and discretised with a bin width of 25.
          - Slices were resized to 224 x 224 and their intensities normalised to zero mean.
          - Radiographs were downsized to 512 × 512 and min-max scaled before entering the CNN.
          - We windowed the CT to [−1000, 400] HU, mapped it to [0, 1] and extracted 64×64×64 cubes for the network.
          - Spacing was harmonised to 0.7 × 0.7 × 3 mm, intensities were z-scored and 32 grey levels were used for texture matrices.
        "no":
          - Images were resampled to 1 mm voxels, and radiomic features were extracted.
          - Images were resized to 224 x 224, and each layer was followed by batch normalisation.
          - Radiomic features were z-score normalized before selection.
          - N4 correction was applied before radiomic feature extraction.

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
    suggest:
      elements:
        standardised software:
          any:
            - '@extractor & (feature|extract*|radiomic|parameter)'
            - '@extractor'
            - (ibsi|biomarker standardization initiative) & (software|package|platform|tool*|library)
        version:
          any:
            - '@extractor .. (version|v|ver|release) _? # & !@extractor .. (python|matlab) _? (version|v)'
            - '@extractor ... (version|v|ver) _? # & !(python|slicer|matlab) _? _? _? (version|v)'
            - (pyradiomic|py radiomic) ... (1.3*|2.0*|2.1*|2.2*|3.0*|3.1|3.1.0)
            - 'lifex (software)? #'
            - '(version|v) # (of)? (the)? @extractor'
            - '(ibsi|biomarker standardization initiative) & (software|package|platform) .. (version|v) _? # & !(in house|matlab|python)'
            - 'slicer .. (version|v)? # & (slicerradiomic|slicer radiomic|radiomic (extension|module|plugin))'
            - '(version|v) _? # ... based on @extractor'
      verdicts:
        - {answer: "yes", all: [standardised software, version], confident: true}
        - {answer: "no", none: [standardised software], confident: true}
      near: [feature & (extract*|comput*|calculat*) & (software|package|in house|matlab|toolbox|platform)]
      look_at: Check that the version is that of the extraction software
      examples:
        "yes":
          - We used PyRadiomics (3.0.1) to extract the features.
          - Features were extracted with PyRadiomics (version 3.0.1).
          - Features were calculated with MIRP v1.3, which conforms to the IBSI.
          - We used the SlicerRadiomics extension (PyRadiomics 2.2.0).
          - Extraction was run in CaPTk (version 1.8.1).
        "no":
          - Features were extracted with the PyRadiomics library in Python (version 3.7).
          - Features were extracted with PyRadiomics.
          - Features were computed by in-house code in MATLAB version 9.4.
          - Features were extracted with PyRadiomics in Python 3.7.
          - Features were extracted by in-house code written in MATLAB R2019b.

  - id: "13"
    title: Extraction parameters
    category: Image processing and feature extraction
    weight: 0.0415
    guidance: Every extraction setting can be recovered, from a configuration file or from a list of changes plus a statement that the rest were defaults. For deep learning, the whole architecture is described. Naming the feature classes is not enough.
    why: Settings that go unmentioned cannot be reproduced.
    poor: We extracted shape, first-order and texture features.
    good: Apart from the bin width and voxel size above, all extraction settings were left at their defaults; the parameter file is in the supplement.
    request: Please supply the extraction configuration, or state that unlisted settings were defaults. For a network, describe the full architecture.
    suggest:
      elements:
        all extraction settings:
          any:
            - default & (setting|parameter|configuration|value) & (@extractor|extraction|radiomic|bin|resampl*)
            - (remaining|other|rest of the) _? _? (setting|parameter) & default
            - (yaml|yml|(configuration|parameter|setting|config|param) file) & (@extractor|extraction|radiomic|@supplement|available|provided|@repository)
            - (extraction|calculation|@extractor) (setting|parameter|configuration) & (@supplement|table|available|provided)
            - (setting|configuration) (used)? (for|of) .. extraction & (@supplement|table|available|provided)
            - (parameter|setting) .. (for|of|used in) .. (feature extraction|@extractor) & (@supplement|table|available|provided)
            - '@extractor & (configuration|setting) & (repository|@repository|unchanged|unmodified|without .. change|example)'
          unless: [classifier|hyperparameter|scikit|sklearn|xgboost|svm|random forest]
          given: {C3: "yes"}
        architecture:
          any:
            - '(consist*|compris*|composed|contain*|has|had|includ*|with) .. # _? _? _? (layer|block)|# layer of convolution'
            - (resnet*|densenet*|vgg*|efficientnet*|inception*|vit|swin|mobilenet*|convnext|xception|alexnet|googlenet|u net) & (backbone|architecture|encoder|consist*|we .. (used|use|trained|employed|adopted))
            - (architecture|structure) & (fig|figure|table) & (network|model|@network|proposed)
            - '((kernel|filter) size|stride|# (x|×) #) & (convolution*|conv)'
            - (fully connected|dense|pooling|dropout|softmax) layer|global average pooling
            - '@named_network & !(modified|custom*|variant|such as|compared)'
            - '# _? _? (convolution*|conv|transformer|attention|residual|hidden) _? (layer|block)'
            - layer & (table|fig|figure) & (kernel|stride|output shape|filter)
          sections: [methods, supplement, results, introduction]
          given: {C3: "no"}
          unless:
            - '(several|multiple|various|a number of|a series of) _? _? _? layer & !#'
            - '(modified|custom*|in house) _? _? (architecture|network) & !(#|layer|block|fig|figure|table)'
        layers counted:
          any:
            - '# _? _? _? (layer|block) & (convolution*|pooling|fully connected|dense|encoder|transformer)'
            - (architecture|structure) & (fig|figure|table)
          at_least: 2
          sections: [methods, supplement]
          hidden: true
          weight: 0
        published network used:
          any:
            - we _? (used|use|trained|employed|adopted|fine tuned|chose) .. @named_network & !(modified|custom*|variant)
            - '@named_network .. (was|is) (used|employed|adopted|chosen|selected) as .. (backbone|encoder)'
          sections: [methods]
          hidden: true
          weight: 0
        the rest left at defaults:
          any: ['(remaining|other|rest of the) _? _? (setting|parameter) & default']
          beside: ['@extractor|bin width|extraction']
          unless: [classifier|hyperparameter|scikit|sklearn|xgboost|svm|random forest]
          hidden: true
          weight: 0
      verdicts:
        - {answer: "yes", all: [all extraction settings, the rest left at defaults], confident: true}
        - {answer: "yes", all: [all extraction settings]}
        - {answer: "yes", all: [architecture], any: [layers counted, published network used], given: {C4: "no", C5: "yes"}, confident: true}
        - {answer: "yes", all: [architecture], given: {C3: "no"}}
        - {answer: "yes", all: [architecture], given: {C5: "yes"}}
        - {answer: "no"}
      headings: [feature extraction|architecture|network]
      near: [feature .. extract*, architecture]
      look_at: Hand-crafted features need every setting or a word that the rest were defaults; networks need the whole architecture
      examples:
        "yes":
          - The bin width was 25, and all other extraction parameters were left at their defaults.
          - The network consists of four convolutional layers with a kernel size of 3, and one fully connected layer.
          - Extraction used the example CT settings of PyRadiomics without any change.
          - The YAML file with all settings is on our GitHub page.
          - Table 2 details each layer of the network, with kernel sizes, strides and output shapes.
        "no":
          - Shape, first-order and texture features were extracted.
          - Radiomic features went into a random forest with default parameters.
          - We built a custom CNN with several convolutional and pooling layers.
          - A modified ResNet architecture was used for classification.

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
    suggest:
      elements:
        stability measured:
          any:
            - (icc|intraclass|intra class|interclass|inter class|ccc|concordance correlation) & (feature|reproducib*|agreement|stabil*|reliab*)
            - (test retest|retest|perturb*|interobserver|inter (observer|reader|rater)) & feature
            - feature (reproducib*|stability|robustness|repeatab*)|(reproducibility|stability|robustness|repeatability) of .. feature
            - (eroded|dilated|erosion|dilation|resegment*|re segment*|repeat* .. segment*) & (feature|reproducib*|stab*)
            - icc|(intraclass|intra class|inter class|interclass) correlation
            - feature & between (scanner|reader|observer|segmentation) & (differ*|var*)
            - coefficient of variation & feature & (repeat*|phantom|scan)
        unstable features removed:
          any:
            - (icc|intraclass|intra class|interclass|ccc|concordance correlation) & @feature & (@removed|@kept|further|subsequent) & !(randomly (selected|chosen)|(selected|chosen) (randomly|at random))
            - (unstable|non robust|nonrobust|irreproducible|non reproducible|unreliable|(poor|low) (reproducib*|stability|agreement|reliability)) & @feature & @removed
            - (stable|robust|reproducible|repeatable) _? feature & (@kept|further|subsequent)
            - feature .. (deemed|considered|were) (stable|robust|reproducible) & (@kept|further|subsequent|taken|used)
            - feature .. (affected|influenced|sensitive) .. (segmentation|reader|scanner|perturb*) & @removed
            - feature (with|having|showing) .. (icc|intraclass) & (used|analys*|analyzed|only)
            - '# .. feature .. (good|excellent|high|satisfactory) _? _? _? (reproducibility|agreement|stability|consistency|reliability)'
            - '# (stable|robust|reproducible) _? feature'
            - '(reproducibility|stability|icc|agreement) (analys*|test*|assessment|evaluation) & # _? feature & @kept'
            - feature .. not (reproducible|stable|robust) & @removed
            - feature (with|having|showing) .. (good|excellent|high) _? _? (agreement|reproducibility|stability|reliability) & @kept
            - '@feature .. (with|having|showing|whose) ... (icc|intraclass|ccc) & (>|≥|<|≤|above|below|greater|less|higher|lower|exceed*) & !(indicat*|considered|regarded|defined|deemed)'
            - coefficient of variation & feature & (@removed|retain*|kept)
            - '# (of #|out of #|/ #) _? feature & (icc|ccc|stable|robust|reproducible)'
          kinds: [text]
          unless:
            - all _? _? feature .. (retained|kept|included|used) & !(with|above|greater|>|≥)
            - regardless|irrespective
        stable features passed on:
          any:
            - (only|these|those|such|stable|robust|reproducible|remaining) _? _? feature & (@kept|further|subsequent|next)
            - '# _? _? feature & (@kept|@removed) & !(extracted|lasso)'
          beside: [icc|intraclass|intra class|interclass|ccc]
          unless: [all _? _? feature|regardless|irrespective]
          kinds: [text]
          hidden: true
          weight: 0.5
        filter stated with a threshold:
          any: ['(icc|intraclass|intra class|ccc) & feature & (>|≥|<|≤|above|below|greater|less|higher|lower) & (@removed|retain*|kept|selected|included)']
          kinds: [text]
          hidden: true
          weight: 0
        word of stability:
          any: [(reproducib*|stable|stability|robust*|repeatab*|agreement) & feature, icc]
          any_context: true
          hidden: true
          weight: 0
      verdicts:
        - {answer: "yes", all: [stability measured, unstable features removed, filter stated with a threshold], confident: true}
        - {answer: "yes", all: [stability measured], any: [unstable features removed, stable features passed on]}
        - {answer: "no", none: [stability measured, unstable features removed, word of stability], confident: true}
      near: [reproducib*|stabil*|robust* & feature]
      look_at: Check that unstable features were dropped, and that the number left is given
      examples:
        "yes":
          - Features with an inter-reader ICC below 0.8 were removed, leaving 612.
          - Masks were eroded and dilated by one voxel, and unstable features were eliminated.
          - Using the RIDER test-retest scans, we kept the 219 most repeatable features.
          - Features that differed significantly between scanners were removed as non-robust.
        "no":
          - Inter-reader agreement was good, with a mean ICC of 0.87.
          - Interobserver agreement for the semantic features was good (kappa 0.78).
          - The mean ICC of the features was 0.88, indicating good reproducibility.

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
    suggest:
      elements:
        redundancy filter:
          any:
            - (redundan*|collinear*|multicollinear*|highly correlated|intercorrelat*) & (@removed|reduc*|avoid*|@kept|minimiz*)
            - (pearson*|spearman*|correlation|correlated) & @feature & (@removed|retain*|kept) & !(icc|intraclass|intra class|interclass|concordance)
            - (lasso|least absolute shrinkage|mrmr|minimum redundancy|elastic net|recursive feature elimination|rfe|boruta|variance inflation|vif) & (@feature|select*)
            - (low|zero|near zero) variance|variance threshold*|correlation based feature
            - l 1 (regulariz*|penalty) & feature
            - (lasso|least absolute shrinkage|mrmr) & (coefficient|reduc*|screen*|retain*|kept|signature)
        result:
          any:
            - '# _? _? _? _? @feature & (@kept|@removed|identified|obtained|yield*|result*|non zero|nonzero|lasso|mrmr|final*|top|best|optimal)'
            - '@feature ... (reduced|decreased|determined|limited) .. (to|as) #'
            - '(top|best) # & feature'
            - selected _? feature & (table|fig|figure)
            - '(leaving|left|remained|retained) _? # & @feature'
            - '# (was|were)? (left|remain*|retained|kept|survived) & @feature'
            - '(to|with) # _? _? @feature & (lasso|select*|signature)'
          weight: 0.5
        word of selection:
          any: [feature .. (select*|reduc*|rank*), (select*|reduc*|rank*) .. feature]
          hidden: true
          weight: 0
      verdicts:
        - {answer: "yes", all: [redundancy filter, result], confident: true}
        - {answer: "no", all: [redundancy filter]}
        - {answer: "no", none: [word of selection], confident: true}
      headings: [feature (selection|reduction)]
      near: [feature (selection|reduction)|dimensionality reduction]
      look_at: Check that the paper says how many features were left
      examples:
        "yes":
          - Highly correlated features were removed, and LASSO retained 9 features.
          - Collinear features (VIF > 10) were removed, leaving 23.
          - After eliminating near-constant and strongly correlated features, 144 were left.
          - Boruta identified 8 relevant features among the 400.
        "no":
          - Principal component analysis was applied to all features.
          - All 107 features were input to the random forest.
          - The correlation between the Rad-score and Ki-67 was assessed with Spearman's test.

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
    suggest:
      elements:
        justification:
          any:
            - event per _? (variable|predictor|feature|parameter)|epv|epp
            - '# _? (event|patient|sample|case|observation|subject|instance|outcome) _? _? (per|for each|for every) _? (variable|predictor|feature|parameter)'
            - riley|pmsampsize
            - (rule of (thumb|ten|10)|one (in|to) ten rule|one tenth|1 / 10) & (@feature|sample size)
            - '(feature|predictor|variable) (per|for every|for each) # _? (event|patient|sample|case)'
            - number of _? _? (feature|predictor|variable) & (limit*|restrict*|exceed*|maximum|appropriate|ratio|capped) & (sample size|number of _? (event|patient|sample|case))
            - number of _? _? (feature|predictor|variable) .. (limited|restricted|capped) & (overfit*|over fit*|#)
            - '(limit*|restrict*|capp*) .. number of _? _? (feature|predictor|variable) .. to #'
            - number of _? _? (feature|predictor|variable) .. (less|fewer|below|under|exceed*|no more) ... (sample size|number of _? (event|patient|sample|case))
            - (similar|comparable|consistent) & train* & (test*|validation) & (no|not|without|minimal|absence) .. (overfit*|over fit*) & (ci|confidence interval)
            - (ratio|proportion) (of|between) .. (event|patient|sample|case) .. (to|and) .. (feature|predictor|variable)|(event|sample|patient) to (feature|variable|predictor) ratio
            - '# times .. number of _? _? (feature|predictor|variable)'
            - '# _? (predictor|feature|variable) & # _? (event|case|patient) & (ratio|rule|recommended) & !(split|divided|training and|extracted|odds|hazard)'
            - '(overfit*|over fit*) & (limit*|restrict*|capp*|maximum|at most|no more than) .. # _? (feature|predictor|variable)'
            - (ci|confidence interval) & train* & (test*|validation) & (no|without|minimal|absence) .. (overfit*|over fit*)
          sections: [methods, results, discussion, supplement]
          any_context: true
          unless:
            - (sample size|number of (event|patient)|epv) ... (lower|below|smaller|short) (than|of|the) & !number of _? _? (feature|predictor|variable)
            - (did|does|could) not (meet|satisfy|reach)|insufficient
            - but only|would (be needed|require|have)
        word of sizing:
          any: [sample size & (calculat*|estimat*|sufficient|adequate|feature|predictor), number of _? _? (feature|predictor) & (overfit*|over fit*|sample)]
          any_context: true
          hidden: true
      verdicts:
        - {answer: "yes", all: [justification]}
        - {answer: "no", none: [word of sizing], confident: true}
      near: [sample size, overfit* & feature]
      look_at: Check that the final model meets the rule that the paper cites
      examples:
        "yes":
          - We kept at least ten events per predictor, which allowed six features.
          - The final model contained 5 predictors for 62 events, satisfying the recommended 10:1 ratio.
          - To prevent overfitting, we restricted the signature to four features, in view of the 45 positive cases.
          - In line with Harrell's guideline, the number of predictors was kept under a tenth of the number of events.
        "no":
          - Our sample size was lower than the ten events per variable that are recommended.
          - A sample size of 80 gave 90% power to detect an AUC of 0.75.
          - According to the 10 events per variable rule 200 events would be needed, but only 40 were available.
          - No sample size calculation was performed.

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
    suggest:
      elements:
        robustness test:
          any:
            - (test retest|retest|scan rescan|repeat* (scan|acquisition|imaging)) & (model|network|prediction|score|icc|@network)
            - (robust*|stabil*|reproducib*|sensitiv*|consisten*) & (perturb*|adversarial|added noise|gaussian noise|noise level|corrupt*) & (evaluat*|assess*|test*|analy*|measur*|investigat*)
            - (robust*|stabil*|reproducib*|variab*|agreement) & (model|network|prediction|@network) & (inter (observer|reader|rater)|interobserver|different (reader|segmentation|annotation|mask|roi))
            - (prediction|output|score) ... (second|another|different) (reader|radiologist|observer|annotator) & (icc|agreement|consisten*|stab*|robust*)
            - (prediction|output|score|performance|auc|accuracy) & @disturbed & (test (image|set|data|scan)|at test time|icc) & (added|adding|applied|level|shifted|random*|changed|stable|agreement) & !(train*|domain shift|distribution shift)
            - (scanned|imaged) (twice|again) & (icc|repeatab*|reproducib*|agreement)
            - (second|another|different|two) _? @reader & (recrop*|cropp*|@outlined|@region|box) & (model|network) (performance|prediction|output)
            - (test|held out) (image|scan|input) & (rotat*|noise|contrast|blur*|compress*|occlu*) & (drop*|degrad*|remain*|decreas*|robust*|unchanged) & @metric
            - (mask|segmentation|annotation|roi|crop|box) .. (from|by|of) .. (second|another|different) @reader & (network|@network) & (@metric|prediction)
          unless: [augment*]
        word of robustness:
          any: [(robustness|repeatab*|reproducibility|stability) & (test*|evaluat*|assess*|experiment*|analys*), perturb*|adversarial (attack|example)]
          hidden: true
      verdicts:
        - {answer: "yes", all: [robustness test]}
        - {answer: "no", none: [word of robustness], confident: true}
      near: [robust*]
      look_at: Check that the network's own predictions were tested, with figures
      examples:
        "yes":
          - We assessed the robustness of the network to perturbations of the mask; the AUC fell by 0.01.
          - Predictions of the CNN changed little when Gaussian noise was added to the test images (AUC 0.90 vs 0.89).
          - We shifted the bounding boxes by up to 10 pixels and measured the agreement of the network's outputs (ICC 0.95).
          - The network was run on masks from a second annotator, and its AUC remained 0.88.
        "no":
          - To make the network robust, we used augmentation with Gaussian noise.
          - Random noise and rotation were applied during training to improve robustness of the CNN.
          - Dropout and early stopping made the model more robust.

  - id: "18"
    title: Data partitioning
    category: Preparation for modeling
    weight: 0.0599
    effort: new-work
    guidance: The data were split first and by patient, and whatever learns from data (scaling, imputation, feature selection, oversampling, tuning) saw the training part only. If the paper says too little to tell, the answer is no.
    why: Anything that the model learns from test patients inflates every result that follows.
    poor: After normalisation and feature selection, the slices were divided 80:20.
    good: Patients were first split 70:30 into training and test sets. Scaling and feature selection were fitted on the training set only.
    request: Please confirm that the data were split by patient before any step that learns from them. If not, repeat the analysis that way.
    suggest:
      elements:
        split by patient: {fact: patient-level-split}
        learned on training data only: {fact: learned-on-training-only}
        test set untouched: {fact: test-set-untouched}
      verdicts:
        - {answer: "yes", all: [split by patient, learned on training data only, test set untouched]}
      near: [(split|divided|partitioned|allocated|assigned) & (train*|test*)]
      look_at: Check what was split, and which steps came before the split
      examples:
        "yes":
          - Patients were randomly divided into training and test sets. Feature selection was done on the training set only.
        "no":
          - The 4000 slices were randomly divided into training and test sets.
          - SMOTE was applied to the whole dataset. The patients were then divided into training and test sets.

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
    suggest:
      elements:
        confounders examined:
          any:
            - confound* & (adjust*|control*|account*|assess*|evaluat*|examin*|analy*|test*|correct*|investigat*|match*|address*|regress*|remov*|check*|avoid*|minimiz*|reduc*|eliminat*|influence|effect|stratif*)
            - (adjust*|controll*|correct*|account*|matched) for (the)? (effect of)? _? (age|sex|gender|scanner|site|center|(tumor|lesion|intracranial) (volume|size))
            - (subgroup|stratified|stratification|sensitivity) analys* & (age|sex|gender|scanner|vendor|manufacturer|field strength|thickness|(tumor|lesion|nodule) size)
            - (performance|auc|signature|model) .. (affected|influenced) by .. (age|sex|gender|scanner|vendor|thickness|size)
            - (propensity score|regressed out|regress out)
            - (combat|harmoniz*) & (scanner|site|center|batch|vendor)
            - (correlat*|independen*) .. (with|of|from) .. (tumor|lesion) (volume|size) & (feature|signature|radiomic)
            - feature .. correlated with .. (volume|size) & @removed
            - (performance|auc|accuracy) .. (across|between|by|among) _? (scanner|vendor|manufacturer|sex|age group|field strength)
            - (performance|auc|accuracy|prediction|signature|score) .. (not differ|no _? differen*|similar|consistent|stable|comparable|independent of|regardless of|irrespective of) ... @confounder & !(cohort|training|baseline)
            - (subgroup|stratified by) & (auc|performance|c index) & @confounder
            - (age|sex|gender) (and _)? matched & (control|group)
            - separately (in|for|by) .. (men|male|female|women|@confounder) & (model|performance|analys*)
            - (site|scanner|center|batch|age) effect & (regress*|remov*|correct*|adjust*)
            - (control|case|group) .. matched ... (for|on|by) @confounder
            - stratif* (by|for|according to) .. @confounder & (still|remain*|consistent|preserved|maintained) & (signature|model|score)
            - '@performance & (driven|affected|influenced|biased|depend*) (by|on) .. @confounder & (whether|not|no|check*|test*)'
            - no _? difference in @performance .. (between|across|by) .. @confounder
            - (size|volume|age|sex) matched (subgroup|subset|sample|analys*)
          unless:
            - (may|might) .. confound*
            - '@person ... excluded & confound*'
          sections: [methods, results, supplement, abstract]
        confounding named:
          any: [confound*|covariate|bias .. (age|sex|site|scanner), '@metric & (sex|gender|scanner|vendor)', subgroup|stratified analys*|fairness|matched|adjusted]
          sections: [methods, results, discussion]
          hidden: true
      verdicts:
        - {answer: "yes", all: [confounders examined]}
        - {answer: "no", none: [confounding named], confident: true}
      near: [confound*, subgroup analys*]
      look_at: Judge whether the likely confounders were examined and dealt with
      examples:
        "yes":
          - We examined age and scanner as possible confounders and adjusted for both.
          - We fitted the model separately in men and women and for each scanner, with no difference in performance.
          - Site effects were regressed from the features.
          - We checked whether the predictions were driven by scanner type, and found no association.
        "no":
          - Multivariable regression identified age and stage as independent predictors.
          - Multivariate analysis identified age and Rad-score as independent predictors.
          - Unmeasured confounding cannot be excluded.

  - id: "20"
    title: Performance metrics
    category: Metrics and comparison
    weight: 0.0352
    guidance: The metrics fit the task. Classification takes AUC, sensitivity, specificity and a confusion matrix; regression takes errors such as MSE and MAE. A trained network also needs its loss curves.
    why: A single figure hides the kind of mistakes that a model makes.
    poor: The model was 91% accurate.
    good: The AUC was 0.86, with 81% sensitivity and 78% specificity; Figure 3 shows the confusion matrix.
    request: Please report AUC, sensitivity, specificity and the confusion matrix (or error measures for regression), and loss curves for any network.
    suggest:
      elements:
        AUC:
          any: [auc|auroc|aucroc|area under|roc (curve|analys*)|receiver operating]
          weight: 0.3
        sensitivity:
          any: [sensitivity|recall|true positive rate|sen|sens]
          weight: 0.3
        specificity:
          any: [specificity|true negative rate|spe|spec]
          weight: 0.3
        confusion matrix:
          any:
            - confusion (matri*|table|chart) & (fig|figure|table|show*|present*)
            - confusion (matri*|table|chart)|contingency table|2 (x|×) 2 table
            - tp & fp & fn & tn & !(=|where|true|denote*|represent*|/)
            - true positive & false positive & true negative & false negative & (table|number of) & !(tp|=|where|denote*|represent*|defined|ratio|calculated)
          unless: [(calculated|computed|derived|obtained) .. (from|using|based on) .. confusion & !(fig|figure|table)]
          weight: 2
        loss curves:
          any:
            - (loss|learning|training) (curve|plot|graph)|(curve|plot|graph) of .. loss
            - loss & (epoch|iteration|training and validation|training and testing) & (fig|figure|plot*|curve|graph)
            - (training|validation) (and (validation|test*))? (loss|error) & (fig|figure|plot*|curve|graph)
          given: {C5: "yes"}
        regression errors:
          any: [mae|mean absolute error, mse|rmse|mean square* error, '(r 2|r ²|r (=|ranged|of|was)) & (model|predict*)']
          at_least: 2
          hidden: true
        concordance for survival:
          any: [c index|concordance index|harrell*, cox|kaplan|survival]
          at_least: 2
          hidden: true
        overlap for segmentation:
          any: [dice|dsc, surface distance|hausdorff|jaccard]
          at_least: 2
          hidden: true
      verdicts:
        - {answer: "yes", all: [overlap for segmentation], none: [AUC], reason: Overlap measures for a segmentation are given}
        - {answer: "no", none: [loss curves], given: {C5: "yes"}}
        - {answer: "yes", all: [confusion matrix]}
        - {answer: "yes", all: [regression errors], reason: Errors for a regression are given}
        - {answer: "yes", all: [concordance for survival], none: [specificity], reason: Concordance for a survival model is given}
        - {answer: "no"}
      near: ['@metric']
      look_at: Look through the figures and tables for the confusion matrix, and for loss curves if a network was trained
      examples:
        "yes":
          - We report the AUC, sensitivity and specificity, and show the confusion matrix.
          - The Cox model was assessed with the concordance index.
          - For survival we report the C-index, time-dependent AUC and integrated Brier score.
          - We report accuracy, precision, recall, specificity, AUC and the 2 × 2 table of predictions against truth.
          - Bone age was predicted with a mean absolute error of 5.1 months and an RMSE of 6.8.
        "no":
          - We report the AUC, sensitivity and specificity.
          - A ResNet was trained to classify the scans. We report its AUC, sensitivity, specificity and confusion matrix.
          - The model reached an accuracy of 93%.
          - AUC, sensitivity, specificity, PPV and NPV were calculated.

  - id: "21"
    title: Uncertainty
    category: Metrics and comparison
    weight: 0.0234
    guidance: Performance figures come with a confidence interval, standard deviation or standard error, and the paper says how that was obtained. Spread in patients' ages does not count.
    why: On a small test set, an AUC of 0.85 may be anything from 0.70 to 0.95.
    poor: The test AUC was 0.85.
    good: The test AUC was 0.85 (95% CI 0.77-0.92, from 2000 bootstrap samples).
    request: Please give confidence intervals for the performance figures, and say how they were computed.
    suggest:
      elements:
        interval or spread:
          any:
            - '@metric ... # (%)? ("("|"["|,|;) 95 % (ci|confidence interval)'
            - '@metric & (confidence interval|# % (ci|c . i)|ci (:|=|,)? #)'
            - '(@metric|metric) ... # (%)? (±|+ /) #'
            - (@metric|performance|metric) & (standard (deviation|error)|sd|std)
            - (standard (deviation|error)|sd|std|confidence interval) & (fold|run|seed|bootstrap*|repetition|cross validation)
            - mean (±|and|"(")? (standard deviation|sd|std) & (result|model|method|probabilit*) & !(age|continuous|variable|normaliz*|characteristic)
            - bootstrap* & (@metric|test set) & !(significan*|p value)
            - '(auc|auroc|c index) ... # ("("|"[") # (,|to)? # (")"|"]")'
            - 95 % _? interval & (metric|performance|@metric)
            - error bar & (standard (deviation|error)|confidence|sd)
            - '# (%)? ± # ... # (%)? ± # & (model|method|experiment) & !(age|year|month|mm|cm|kg|size|group|score)'
          unless:
            - (odds|hazard) ratio & !@metric
            - z score|normaliz*
            - (continuous|quantitative|measurement|normally distributed) (variable|data)
          sections: [results, methods, abstract, supplement]
        how it was derived:
          any:
            - (bootstrap*|delong*|clopper|wilson|binomial|wald|jackknife) & (confidence interval|ci|standard (deviation|error))
            - (standard (deviation|error)|sd|std|±|confidence interval|ci) & (fold|run|seed|repetition|repeat*|iteration|cross validation)
            - bootstrap*|delong*
        any spread:
          any: [confidence interval|95 % _? interval|error bar|ci|±|standard (deviation|error)|sd|std|bootstrap*]
          hidden: true
        interval in figures:
          any: ['(auc|auroc|c index|area under) ... # ... 95 % (ci|confidence interval) .. #']
          sections: [results, abstract]
          hidden: true
        spread in a table of results:
          any: ['# (%)? ± # ... # (%)? ± #']
          beside: ['@metric']
          kinds: [table-row]
          hidden: true
      verdicts:
        - {answer: "yes", all: [interval or spread, how it was derived], confident: true}
        - {answer: "yes", all: [interval or spread, interval in figures], confident: true}
        - {answer: "yes", any: [interval or spread, spread in a table of results]}
        - {answer: "no", none: [any spread], confident: true}
        - {answer: "no"}
      near: [confidence interval|standard deviation, '@metric ... #', ± & !age]
      look_at: Check the tables for intervals around performance, and that the paper says how they were obtained
      examples:
        "yes":
          - The AUC was 0.84 (95% CI 0.78-0.90), from 1000 bootstrap samples.
          - We resampled the test set 1,000 times to obtain 95% intervals for each metric.
          - AUCs are given with DeLong 95% confidence intervals.
          - Over 100 repeated splits the accuracy was 0.81 (SD 0.04).
        "no":
          - The mean age was 61 ± 9 years. The AUC was 0.84.
          - Continuous variables are given as mean ± SD, and model performance as AUC.
          - Mean age was 61 ± 9 years. The AUC was 0.84.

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
    suggest:
      elements:
        calibration plot or measure:
          any:
            - calibration (curve|plot|slope|intercept|error|graph|diagram|belt|analys*|chart)
            - brier|hosmer|spiegelhalter*|reliability (diagram|curve|plot)
            - calibration & (assess*|evaluat*) & discrimination
            - (calibration|calibrated) & (fig|figure) & (good|model|nomogram) & !(phantom|scanner|camera)
            - calibrat* & (predicted|prediction) & (observed|actual) & (plot*|compar*)
            - (h l|hl) (goodness of fit)? (test|statistic)
            - predicted (and|versus|vs|against) (observed|actual) _? (risk|probabilit*|rate) & (plot*|decile|slope|curve)
          unless:
            - calibration _? (was|were) not
        word of calibration:
          any: [calibrat*|goodness of fit]
          sections: [methods, results, abstract]
          hidden: true
      verdicts:
        - {answer: "yes", all: [calibration plot or measure], confident: true}
        - {answer: "no", none: [word of calibration], confident: true}
      near: [calibrat*]
      look_at: Look for a calibration plot among the figures
      examples:
        "yes":
          - Calibration curves and the Hosmer-Lemeshow test showed good agreement.
          - Agreement between predicted and observed risk was plotted in deciles (Fig. 3), with a slope of 0.96.
          - Goodness of fit was confirmed by a non-significant HL statistic (p = 0.62).
          - The expected calibration error was 0.03.
        "no":
          - The model was well calibrated.
          - The scanner underwent daily calibration.
          - Model performance was evaluated by AUC and decision curves. Calibration curves were not generated.
          - The scanner was calibrated daily using a water phantom.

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
    suggest:
      elements:
        images used:
          any:
            - feature ... (extracted|computed|derived|calculated) ... (@modality|@sequence|@phase)|extract* ... feature ... (@modality|@sequence|@phase)
            - (input|dataset|consist*|collected|contain*|comprising|underwent) & @modality
            - (we|this (study|paper|work)|aim|purpose) & @modality
            - (@outlined|@region) & (@sequence|@phase|@modality)
            - '@modality'
          unless: [received|accepted|published online]
          kinds: [text, title, caption]
          sections: [abstract, methods, front]
        several sequences or modalities:
          any:
            - '@sequence .. (and|,|+|/) .. @sequence & (feature|input|channel|extract*|model|signature|@region|@outlined)'
            - '@phase .. (and|,|+) .. @phase & phase & (feature|input|extract*|model|signature|@region|@outlined)'
            - (multiparametric|multi parametric|mpmri|mp mri|bpmri|biparametric|multi sequence|multisequence|multiphas*|multi phas*|dual phase|triphasic) & (feature|model|input|radiomic)
            - (pet and ct|ct and pet|ct and mri|mri and ct|mri and pet|(b mode|grayscale|gray scale) and (elastograph*|doppler|ceus|contrast|color|shear)) & (feature|input|fed|extract*|model)
            - (each|all|both|two|three|four) (of the)? (#)? (mri|mr|ct)? (sequence|phase|imaging modality) & (feature|input|channel)
            - t 1 .. t 2 & (channel|input|sequence|modality|diffusion|flair) & (feature|input|channel)
            - '(feature|@region) ... (each|per|every) (sequence|phase) & (extract*|comput*|calculat*|#)'
            - '@sequence ... (and|,) ... @sequence & feature .. (extracted|computed|calculated)'
            - (t 1|t 2|@sequence) feature ... (t 2|@sequence) feature
          unless: [reference|referring|guid*|assist*]
          sections: [methods, abstract, front, results, supplement]
          hidden: true
          weight: 3
        models of single inputs:
          any:
            - (single|individual|uni|mono) (sequence|phase|modality|parametric|modal)|unimodal|uniparametric
            - (@sequence|@phase|pet) (phase)? (based|only|alone)? (radiomic)? (model|signature)
            - (@sequence|@phase) ... (combined|fusion) model
            - 'model .. (based on|from|using) (each|the)? (@sequence|@phase)|(@sequence|@phase) (phase)? alone'
            - (@sequence|@phase) ... (joint|fused|integrated|multiparametric|multi sequence) (radiomic)? model
            - model .. for @sequence ... (for both|combination)
            - model & feature .. from @sequence ... combination of
          hidden: true
        tested against each other:
          any:
            - (delong*|de long|mcnemar*|likelihood ratio test|net reclassification) & (model|auc|roc|signature)
            - '@compared & @p_value & (model|signature|combination) & (@sequence|@phase|single|pet)'
          hidden: true
        one kind of image:
          any: [ct|computed tomography|radiograph*|x ray|cxr|mammogra*|fundus|dermoscop*|whole slide|oct|(histopatholog*|cytolog*|microscop*|skin) image]
          sections: [abstract, front]
          hidden: true
          weight: 0
        word of a second input:
          any: ['mri|mr|magnetic resonance|pet|ultrasound|unenhanced|@sequence|@phase phase|multimodal|multi modal|dual energy|spectral|perfusion']
          sections: [abstract, front, methods]
          hidden: true
        one input chosen:
          any:
            - only (the)? _? (@sequence|@phase|pet) & (feature|radiomic|analys*|input) & (used|selected|chosen|extracted|analyzed|included) & !(and|model)
            - (single|one) (sequence|phase) .. (was|were) (used|selected|chosen|analyzed)
          sections: [methods, discussion]
          hidden: true
          weight: 3
      verdicts:
        - {answer: "yes", all: [several sequences or modalities, models of single inputs, tested against each other], reason: Several inputs were tested against single ones}
        - {answer: "yes", all: [one input chosen], reason: One sequence or phase was chosen}
        - {answer: "no", all: [several sequences or modalities], reason: Several sequences or modalities are used with no test against each alone}
        - {answer: "yes", all: [one kind of image], none: [word of a second input], confident: true}
        - {answer: "yes", reason: Nothing points to more than one sequence or modality}
      look_at: Check how many sequences, phases or modalities the model takes
      examples:
        "yes":
          - Features were extracted from portal venous phase CT.
          - CT features predicted T1 and T2 stage.
          - Features came from T2WI and ADC. The combined model beat each single sequence (DeLong test, p = 0.01).
          - Models were built for T2WI, for ADC, and for both; the combination was significantly better than either (p = 0.01 and 0.03).
          - Features were extracted from T2-weighted images alone.
          - The multi-sequence model beat each of the single-sequence models (T2WI, DWI, CE-T1WI; DeLong p < 0.05).
        "no":
          - Features were extracted from T1-weighted, T2-weighted and ADC images and pooled.
          - Grayscale and elastography images were both fed to the network.
          - The signature included four T1 features, three T2 features and two ADC features.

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
    suggest:
      elements:
        non-radiomic comparator:
          any:
            - (clinical|clinic|clinicopatholog*|clinicoradiolog*|radiological|semantic|conventional|traditional|morphological|clinical (factor|feature|variable)) (only)? (model|nomogram|signature) & (@compared|decision curve|dca|delong*)
            - '(@outdid|different from) .. (radiologist|reader|clinician|physician|dermatologist|human expert|pathologist|visual assessment) & (@performance|model|algorithm|accurate)'
            - (radiologist|reader|clinician|physician|dermatologist) & (model|@network|radiomic) & @compared & (@metric|performance)
            - '@outdid .. (@clinical_score|clinical (feature|data|score)) & (model|signature|radiomic|nomogram|network|algorithm)'
            - (rad score|radscore|radiomic|signature|model|nomogram) ... (than|added to|outperform*|compared (with|to)|superior to) _? _? (@clinical_score|clinical)
            - (clinical|clinicopatholog*|clinicoradiolog*) (only)? model & radiomic & (auc|c index)
            - clinical (,|and) radiomic .. model|radiomic (,|and) clinical .. model
            - (nri|idi|net reclassification|incremental value|added value) & (clinical|@clinical_score)
            - (adding|addition of|combining|incorporating) .. (signature|radiomic|rad score|radscore) .. (to|with|into) .. (@clinical_score|clinical|stage) & (improv*|increas*|rais*)
            - (radiomic|rad score|radscore|signature) ... (improved|outperformed|added to) .. (of|than)? .. model & (nri|idi|@p_value) & !(radiomic|single|other) model
          unless:
            - literature|previous*
            - (icc|kappa|agreement|disagree*|consensus|experience) & !(@metric|outperform*)
        formal comparison:
          any:
            - delong*|de long|mcnemar*|net reclassification|nri|idi|likelihood ratio test|decision curve|dca
            - '@p_value & (@compared|raised|increased) & (@metric|model|concordance|signature|radiologist|reader|clinician|physician|expert)'
            - significant* _? (better|higher|improve*|outperform*) & (auc|c index|performance|signature) & (clinical|radiologist|staging|reader) & !(no|not)
          unless: [(test|analysis|comparison) was not|no (statistical|formal)]
          any_context: true
          weight: 0.7
        clinical model tested:
          any:
            - clinical _? model & (radiomic|combined|nomogram) & (delong*|de long|net reclassification|nri|decision curve|dca|@compared ... @p_value)
          hidden: true
        word of a comparator:
          any: ['(clinical|@clinical_score|radiologist|reader|clinician|expert|human) & @compared & (@metric|performance)', clinical _? model|nri|decision curve]
          hidden: true
          weight: 0
      verdicts:
        - {answer: "yes", all: [non-radiomic comparator, clinical model tested], confident: true}
        - {answer: "yes", all: [non-radiomic comparator, formal comparison]}
        - {answer: "no", none: [non-radiomic comparator, word of a comparator], confident: true}
      near: ['@compared & (model|auc)', '(clinical|@reader) & (@metric|delong*|decision curve)']
      look_at: Check that the formal test sets the model against the non-radiomic approach
      examples:
        "yes":
          - The radiomics model outperformed the clinical model (DeLong test, p = 0.01).
          - Relative to the Bosniak classification, the net reclassification improvement was 0.31.
          - Adding the Rad-score to the clinical factors raised the C-index from 0.66 to 0.74 (p = 0.004).
          - The model's AUC exceeded that of both junior radiologists (0.91 vs 0.78 and 0.80; p < 0.01).
        "no":
          - The radiomics model had a higher AUC than the clinical model.
          - The two radiomics models were compared with the DeLong test.
          - The combined model was better than the radiomics model (DeLong p = 0.03).
          - Two radiologists segmented the tumors. The AUCs of SVM and RF were compared by the DeLong test.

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
    suggest:
      elements:
        simple baseline:
          any:
            - no information (rate|model|classifier)|zeror|zero r|(dummy|majority class|trivial) (model|classifier|baseline)|(always)? predict* the majority class
            - (naive|null|random|simple|simpler) (model|classifier|baseline) & @compared
            - (volume|size|diameter|suvmax) (based|only)? model & (radiomic|signature)
            - baseline (model|classifier) & (volume|size|age|only|single|logistic)
            - '@compared .. (chance|random (guess*|prediction|classifier)) & (model|signature|classifier|performance|accuracy|auc)'
            - above chance|chance level
            - '@compared .. (simple|plain|standard|conventional|univariate|univariable|baseline) (logistic|linear|cox) (regression|model)'
            - '@compared .. (volume|size|diameter|suvmax|suv max|mean adc|age) (alone|only|model)'
            - (volume|size|diameter) (alone|only|based model) & @compared
            - '@outdid .. (tumor|lesion) (volume|size) & (model|signature|radiomic) & (@metric|performance|outperform*)'
            - '@compared .. model .. (only|solely|just) .. (volume|size|diameter|suvmax|age|stage)'
            - (shuffl*|permut*) .. label|label .. (shuffl*|permut*)
            - (signature|model|radiomic) .. (outperform*|than) _? @simple_measure & @metric
            - model .. (using|with|of|on) _? @simple_measure (alone|only)
            - (as|was) (the|a|our)? baseline & (@simple_measure|logistic regression) & (model|regression|classifier) & !(characteristic|at baseline)
            - (deep learning|machine learning|@network|xgboost|random forest) .. @compared .. logistic regression & (@formal_test|@p_value)
          unless:
            - (due to|by) chance & !(than|above)
            - baseline & !(@simple_measure|logistic|linear|cox|single|naive|null|simple*|trivial|dummy|majority|random|chance|information)
        statistical test:
          any:
            - '@formal_test'
            - '@p_value & (@compared|above|significan*)'
          weight: 0.4
        tested against other models:
          any: ['(@formal_test|@p_value) & (logistic regression|baseline|volume|simple|single) & (model|classifier) & @compared']
          hidden: true
      verdicts:
        - {answer: "yes", all: [simple baseline, statistical test]}
        - {answer: "no", none: [simple baseline, tested against other models], confident: true}
      near: [baseline (model|method)]
      look_at: Check that the test sets the model against the simple baseline
      examples:
        "yes":
          - Accuracy was higher than the no-information rate (p = 0.002).
          - Accuracy was significantly above the no-information rate (p = 0.002).
          - XGBoost outperformed plain logistic regression (DeLong p = 0.01).
          - The model was compared with a classifier that always predicts the majority class (McNemar p < 0.001).
        "no":
          - We compared five ensemble classifiers with the DeLong test.
          - Baseline characteristics were compared using the chi-square test.
          - Our network was compared with ResNet and DenseNet.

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
    suggest:
      elements:
        internal test set: {fact: internal-test}
        hold-out in so many words:
          any:
            - (random*|ratio|stratif*|chronolog*) & (split|divided|partitioned|allocated|assigned|separated) & train* & (test*|validation)
            - internal (test*|validation) (set|cohort|dataset|data|group)
            - nested _? _? _? (cross validation|cv)
            - ((held|hold) out|holdout) & (test*|validation|set)
            - '(# %|the rest|remainder) .. (for|as|to) _? (test*|validation)'
            - (split|divided|partitioned) & train* & (test*|validation) & (#|set|subset) & !(center|institution|hospital|site|phase)
            - random* .. (selected|chosen|reserved) .. (test*|validation)|(selected|chosen) randomly .. (test*|validation)
            - (set aside|put aside|withheld|reserved|kept apart) & (test*|validation|evaluation) & !(@site)
            - '(allocated|assigned|divided|split|randomized) ... # : # & (test*|validation)'
            - (earlier|later|subsequent|temporal*) & (test*|validation) (set|cohort) & train* & !(@site)
            - 'train* .. # % ... (evaluated|tested|validated) on .. (unseen|remaining|other|rest)'
            - '# .. to (build|train|develop) ... # .. to (test|validate)'
          unless:
            - 'fold & !(nested|hold* out|held out|holdout|ratio|independent|set aside|the rest|remaining # %)'
            - (leave one|each (fold|iteration)) & !nested
            - external* & !(internal|hold* out|held out|ratio|nested|random*)
          hidden: true
        test set of another site:
          any:
            - (test*|validation) (set|cohort|dataset|data) & (center|institution|hospital|institute) & (other|another|second|b|2|external|different)
          hidden: true
        training and test cohorts:
          any: [(training|development|primary) (set|cohort) & (test*|validation) (set|cohort)]
          unless: [fold|leave one|bootstrap*]
          hidden: true
          weight: 0.5
        independent cohort:
          any: [(external*|independent*) _? (test*|validat*|cohort|dataset)]
          hidden: true
        external test: {fact: external-test, hidden: true, weight: 0}
        folds only:
          any: ['(each|every) .. fold & # % & train* & test* & !(~cross validation|tuning|nested)']
          hidden: true
        one set for tuning and testing:
          any: ['(same|validation|test) set .. used .. (for|to) _? (tun*|hyperparameter*|model selection) ... and .. (report*|final) .. (performance|evaluation|result)']
          hidden: true
      verdicts:
        - {answer: "no", all: [one set for tuning and testing], reason: The held-out set also guided the tuning}
        - {answer: "yes", all: [internal test set, hold-out in so many words], confident: true}
        - {answer: "yes", all: [hold-out in so many words], reason: Some data seem to have been held out}
        - {answer: "no", any: [external test, test set of another site], given: {"4": "yes"}, reason: The test data seem to come from another institution only}
        - {answer: "no", all: [independent cohort], given: {"4": "yes"}, reason: The test data seem to come from another institution only}
        - {answer: "no", all: [folds only], none: [training and test cohorts], reason: Each fold serves once as the test set}
        - {answer: "yes", all: [internal test set]}
        - {answer: "yes", all: [training and test cohorts], given: {"4": "no"}, reason: Training and test cohorts of one site are named}
      near: [cross validation, (test*|validation) (set|cohort|data|dataset|image), train* & test*]
      look_at: Check that held-out data came from the training source and played no part in tuning
      examples:
        "yes":
          - Patients were randomly divided into training and validation cohorts at a ratio of 7:3.
          - Performance was estimated by nested cross-validation.
          - A quarter of the patients was set aside and used only once for the final evaluation.
          - We trained on 80% of the cohort and evaluated on the unseen 20%.
          - Of the 300 patients, 210 were used to build the model and 90 to test it.
        "no":
          - Performance was estimated by five-fold cross-validation.
          - Patients from centre A formed the training set, and those from centre B the test set.
          - In each of five folds, 80% of the patients were used for training and 20% for testing.
          - The model was evaluated by leave-one-out cross-validation.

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
    suggest:
      elements:
        test data from another institution:
          fact: external-test
          sections: [methods, results, abstract]
        test set tied to a site:
          any:
            - (tested|validated|evaluated) .. (on|in|with|using) ... (another|other|second|different|independent|external) _? (center|institution|hospital)
            - external _? (test*|validation) (set|cohort|dataset|data) & (from|at|of) .. _? _? _? (center|institution|hospital|institute|@collection) & !our (center|institution|hospital)
            - independent _? (test*|validation) (set|cohort|dataset|data) .. (from|at) .. _? _? _? (center|institution|hospital|institute|@collection) & !our (center|institution|hospital)
            - train* & (our|institutional|in house|local) & (tested|validated) .. (on|in|with|using) .. @collection
            - (center|institution|hospital|site) (b|c|2|3|ii) & (test*|validation) (set|cohort|dataset|data)
            - (model|signature|network) ... (applied|transferred) to .. @person .. (at|from) .. (hospital|clinic|center|institution)
            - (generaliz*|external*) & (examined|evaluat*|tested|assessed) (on|in) ... (@collection|university|hospital) & !(our|same) (hospital|institution|center)
            - (@site|@sites) .. not (involved|used|included|seen) .. (train*|development) & (test*|validat*)
          unless: [same (center|institution|hospital)|future|further|needed|pooled|combined|mixed]
          sections: [methods, results, abstract]
          hidden: true
        independent cohort:
          any:
            - (external*|independent*|out of distribution) _? (test*|validat*|cohort|dataset)
          unless: [future|further|needed|required|warranted|lack*]
          sections: [methods, results, abstract]
          hidden: true
        pooled before the split:
          any:
            - (random*|ratio) & (split|divided|partitioned|allocated|assigned) & train*
          sections: [methods, results, abstract]
          hidden: true
        external in name only:
          any:
            - external (test*|validation) & (random* (#|split|divided|assigned|allocated)|(split|divided) (at random|randomly)|same (center|institution|hospital)) & !(internal|while|whereas|and (an|the) external)
          sections: [methods, results, abstract]
          hidden: true
        called external:
          any: [external* _? (test*|validat*|cohort|dataset|set)]
          sections: [methods, results, abstract]
          hidden: true
        word of other data:
          any:
            - (test*|validat*|evaluat*) & (@site|university|generaliz*|(another|second|other|different|unseen|new) (dataset|cohort|database)|cross dataset)
            - train* ... (dataset|cohort) ... (tested|validated|evaluated) on
          sections: [methods, results, abstract]
          hidden: true
          weight: 0
      verdicts:
        - {answer: "no", all: [external in name only], none: [test set tied to a site], reason: The set called external comes from the training source}
        - {answer: "no", all: [called external], none: [test set tied to a site], given: {"4": "no"}, reason: The set called external seems to come from the same institution}
        - {answer: "yes", all: [test data from another institution, test set tied to a site], confident: true}
        - {answer: "yes", all: [test data from another institution]}
        - {answer: "yes", all: [test set tied to a site], reason: A test set seems to come from another site}
        - {answer: "yes", all: [independent cohort], none: [pooled before the split], given: {"4": "yes"}, reason: There are several sites and an independent cohort}
        - {answer: "no", all: [called external], reason: A set is called external but nothing shows that it comes from another institution}
        - {answer: "no", given: {"4": "no"}, none: [word of other data], confident: true}
        - {answer: "no", none: [word of other data, independent cohort], confident: true}
      near: [external*|out of distribution, '(independent|validation|test) (cohort|dataset) & (@site|university)']
      look_at: Check where the test data came from
      examples:
        "yes":
          - The model was trained at our hospital and externally validated on 120 patients from another hospital.
          - Generalisability was examined in the TCGA-KIRC cohort, which played no part in training.
          - Two hospitals not involved in model development supplied the test set.
          - Institution I provided the training data and Institution II the test data.
        "no":
          - In this single-centre study, a random 30% of the patients formed the external validation set.
          - Patients from three hospitals were pooled and randomly divided into training and independent test sets.
          - Patients scanned later on another scanner in our department served as an external test set.
          - External validation was performed by randomly setting aside 20% of our dataset.

  - id: "28"
    title: Data shared
    category: Open science
    weight: 0.0075
    guidance: Anyone can obtain the images, the masks or the labelled feature table, from a repository, a supplement or a public collection. "On request" is a no.
    why: Others can check and extend a result only with its data.
    poor: Data are available from the authors on reasonable request.
    good: The feature table and the labels are deposited on Zenodo, with a DOI.
    request: Please deposit the images, masks or labelled feature table in a public repository.
    suggest:
      elements:
        public data:
          any:
            - (data|dataset|image|feature|mask|segmentation) ... (available|deposited|accessible|released|shared|found|downloaded|accessed|uploaded) ... (@repository|http*|www|tcia|cancer imaging archive|repository|doi)
            - (public|publicly|openly|freely|open source|open access) (available|accessible)? _? _? _? _? _? (dataset|database|data set|collection)
            - (data|dataset|database|image) ... (is|are|been|were) (made)? (publicly|openly|freely) (available|accessible)
            - (raw|feature|radiomic|minimal|source) (data|dataset|value|table) .. _? _? (provided|available|included) .. @supplement & !(will|contribution)
            - (from|on|used|using|use|in) .. @collection & (data|dataset|database|image|cohort|scan|collection)
            - '@collection & (we|our|experiment|this (study|work|paper)) & (use|used|using|evaluat*|train*|test*|conduct*|carried|obtain*|download*)'
            - (benchmark|challenge) (dataset|data set|database) & (we|our|used|experiment)
            - (dataset|database|image) .. (was|were|is|are) _? (downloaded|retrieved|taken|acquired|obtained|collected) from .. (website|repository|online|internet|http*)
            - (dataset|database) .. (made available|released|published|shared|provided) by & (et al|challenge|library|organizer|university|institute) & (public*|available|released)
            - (set|dataset) ... released by & @collection
          unless:
            - '@on_request'
            - imagenet|creative commons|public domain|literature|reported that
            - pretrain*|pre train* & !@collection
            - (supplementary|supplemental|supporting) (data|material|information) ... (available|found|accessed|downloaded)
            - (package|software|library|toolbox|tool|code|@extractor|readthedocs) & !(data|dataset|database) (and|,|is|are|was|were|used|generated|can|that|from|of)
            - (download|access) (code|key|password)|password protected|data (use|sharing|transfer) agreement & !@collection
          sections: [declarations, methods, abstract, front, results, supplement]
        deposited:
          any:
            - (data|dataset|image) ... (available|deposited|accessible|found) ... (@repository|tcia|cancer imaging archive)
            - (we|our|this study|was|were) .. (used|use|obtained|collected|downloaded|taken|tested|evaluated|sourced|utilized) ... (@collection|publicly available)
            - publicly available dataset were analyzed
          unless: ['@on_request', imagenet|pretrain*|pre train*|@extractor|package|software]
          sections: [declarations, methods, abstract]
          hidden: true
        on request only:
          any:
            - (data|dataset) & @on_request
          sections: [declarations, methods, front, discussion]
          any_context: true
          hidden: true
        any word of it:
          any: [public|publicly|open source|@collection|@repository|(within|in) the (paper|manuscript|article)]
          sections: [methods, declarations, abstract, results, supplement, introduction]
          hidden: true
      verdicts:
        - {answer: "yes", all: [public data, deposited], none: [on request only], confident: true}
        - {answer: "yes", all: [public data]}
        - {answer: "no", all: [on request only], confident: true, reason: Data on request do not count as shared}
        - {answer: "no", none: [any word of it], confident: true}
      headings: [availability|data sharing|dataset]
      near: [data (availability|sharing)|availability of data, (dataset|database) & (available|obtained|collected|downloaded|public*)]
      look_at: Check that the study's own data can be downloaded
      examples:
        "yes":
          - The images and masks are available on Zenodo.
          - We used the publicly available BraTS dataset.
          - The radiomic feature values and labels of all patients are provided in Supplementary Data 1.
          - The extracted feature table with outcome labels is deposited on Zenodo (doi:10.5281/zenodo.123456).
          - Anonymised images and masks can be downloaded from figshare.
        "no":
          - Features were extracted from the images with PyRadiomics, which is available at https://github.com/AIM-Harvard/pyradiomics.
          - The data are available from the corresponding author on reasonable request.
          - The network was pretrained on the public ImageNet dataset.
          - Supplementary data to this article can be found at https://doi.org/10.0000/example.
          - The raw data supporting the conclusions of this article will be made available by the authors, without undue reservation.
          - All data generated or analysed during this study are included in this published article.

  - id: "29"
    title: Code shared
    category: Open science
    weight: 0.0075
    guidance: The scripts written for this study are public. "On request" is a no, and so is a link to a library that the authors merely used.
    why: Code settles the many details that a methods section leaves out.
    poor: We used scikit-learn, which is freely available.
    good: Our code for preprocessing, training and evaluation is available on GitHub.
    request: Please publish the study's own code in a public repository.
    suggest:
      elements:
        public code:
          any:
            - (code|script|codebase|notebook|implementation) ... (available|deposited|accessible|released|shared|found|provided|accessed|uploaded|hosted|published|obtained|placed|downloaded|stored|posted|archived) ... (@repository|http*|www|repository|online)
            - (code|script|codebase|notebook) .. (is|are|been|made) _? (publicly|openly|freely) (available|accessible|released)
            - (our|the|source) (code|script) & @repository
            - (release|share|provide|publish|open source) .. (code|script) & we
            - ^ code (:|at) .. (@repository|http*)
            - (code|script) .. (supplement*|additional file|appendix) & (provided|available|included)
          unless:
            - '@on_request & !(but|while|whereas|;) .. code ... @repository'
            - (we|was|were) _? (used|adapted|adopted|modified) .. (implementation|code)|(official|original|their) (implementation|code)
            - (code|implementation) (of|for) (the)? (@extractor|combat|_ (package|library|toolbox))
            - 404|(broken|dead) link|(empty|private) repository
            - (library|package|toolbox|@extractor) ... whose (source)? code
          sections: [declarations, methods, abstract, front, results, supplement, introduction, discussion]
        on request only:
          any:
            - (code|script) & @on_request
          any_context: true
          hidden: true
        link of its own:
          any: [github . com|gitlab . com]
          unless:
            - (pytorch|tensorflow|keras|scikit|monai|package|library|toolbox|toolkit|software|framework|tool|dataset|data|implementation|pretrained|pre trained|weight|used|using|from)
            - '@extractor|@outlining_tool|combat|@on_request'
          sections: [declarations, methods, abstract, front, results, supplement, introduction, discussion]
          hidden: true
        some link:
          any: ['@repository', (code|script|software|implementation) .. (available|shared|released)]
          sections: [declarations, methods, abstract, front, results, supplement, introduction, discussion]
          hidden: true
      verdicts:
        - {answer: "yes", all: [public code], confident: true}
        - {answer: "yes", all: [link of its own], reason: A repository is linked}
        - {answer: "no", all: [on request only], confident: true, reason: Code on request does not count as shared}
        - {answer: "no", none: [some link], confident: true}
      near: ['@repository', code availability|source code|script]
      look_at: Check whether the link leads to the study's own code or to a library
      examples:
        "yes":
          - Our code is available at https://github.com/example/study.
          - All analysis code is archived at Zenodo.
          - The R script is provided as Supplementary File 2.
        "no":
          - The code is available from the authors on request.
          - Features were extracted with PyRadiomics (https://github.com/AIM-Harvard/pyradiomics).
          - Code will be released upon acceptance.
          - Pseudocode of the algorithm is given in Algorithm 1.

  - id: "30"
    title: Model shared
    category: Open science
    weight: 0.0075
    guidance: A reader could apply the final model to a new patient, through its weights, a working tool, or its complete formula or nomogram. Training code without weights is a no.
    why: Nobody can validate a model that they cannot run.
    poor: A signature was built from eight features.
    good: The trained weights are available in the repository, and the full formula is given in Table 3.
    request: Please share the final model, as weights, a tool or the full formula with its intercept.
    suggest:
      elements:
        weights or tool:
          any:
            - (weight|checkpoint|(trained|final|pretrained|pre trained) (model|network)|code and model|model and code) .. (available|released|shared|deposited|downloaded|found|provided|obtained|accessible|hosted) & (@repository|repository|http*|www|publicly|online)
            - (web|online) (based)? (calculator|application|app|tool|nomogram|interface|server) & (http*|www|available|developed|built|created|deployed)
            - shinyapp|dynamic nomogram
            - github . io & (model|calculator) & (our|we)
            - model .. (shared|deposited|uploaded|hosted) & @repository
            - (code|data|script) (,|and) _? _? (weight|checkpoint|trained model) & @repository
            - model .. (shared|provided|available) & (pkl|onnx|pth|joblib|h 5) & !@supplement
            - (docker|container|executable) & (trained|our) (model|network) & (available|pulled|download*|provided)
            - (trained|final|fitted) (model|network) .. _? _? (is|are) (on|at|in) @repository
          unless:
            - '@on_request'
            - imagenet
            - (initializ*|we used|were used|was used|fine tun*) & (pretrained|pre trained)
          sections: [declarations, methods, abstract, front, results, supplement, introduction, discussion]
        formula or nomogram:
          any:
            - '(rad score|radscore|radiomic (score|signature)|risk score|~(1|z|dice) score|logit) (")")? = & !(f 1|precision|recall) & (# (×|x|"*"|∗|·)|(×|"*"|∗) (−|"(")? #)'
            - nomogram & (fig|figure) & !(calibration|decision|roc|workflow)
            - nomogram .. (constructed|built|developed|established|plotted|drawn|generated|created)
            - (formula|equation) & (rad score|radscore|radiomic (score|signature)) & (follow*|supplement*|appendix|table|below)
            - (intercept|constant) & coefficient & (table|@supplement)
            - feature and (their)? (corresponding|respective)? (coefficient|weight) & (table|@supplement)
            - 'logit .. = & # (×|x|"*"|∗|·)'
            - (calculation|score|signature) formula & (@supplement|table|follow*)
            - nomogram .. (combining|incorporating|integrating|based on|comprising) & !(future|could)
        formula in full:
          any: ['(rad score|radscore|radiomic (score|signature)) (")")? = & # (×|x|"*"|∗|·) ... # (×|x|"*"|∗|·)']
          hidden: true
        word of sharing:
          any: [nomogram|rad score|radscore|calculator|intercept, '(model|weight) & (@repository|@supplement .. coefficient)']
          any_context: true
          hidden: true
          weight: 0
        nomogram shown:
          any: ['^ (fig|figure) .? # .. _? _? nomogram (for|to|based|combining|incorporating|predicting|integrating)']
          unless: [(calibration|decision|roc) (curve|plot) .. nomogram]
          kinds: [caption]
          hidden: true
      verdicts:
        - {answer: "yes", all: [formula or nomogram], any: [formula in full, nomogram shown], confident: true}
        - {answer: "yes", any: [weights or tool, formula or nomogram]}
        - {answer: "no", none: [word of sharing], confident: true}
      near: [nomogram|formula|trained model]
      look_at: Check that a reader could apply the model from what is given
      examples:
        "yes":
          - The trained weights are available on GitHub.
          - Rad-score = 0.42 + 1.3 × entropy - 0.8 × sphericity.
          - Logit(P) = −2.31 + 0.84 × entropy + 1.12 × CA19-9.
          - A Docker container with the trained network can be pulled from Docker Hub.
          - Table 4 gives the regression coefficients and the constant, from which the probability can be computed.
        "no":
          - The training code is available on GitHub.
          - The trained model is available upon request.
          - The selected features are listed in Table 2.

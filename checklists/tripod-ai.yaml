id: tripod-ai
name: TRIPOD+AI
version: "2024"
description: >-
  How completely a study reports the development or evaluation of a clinical prediction model, by regression
  or machine learning. It does not measure the study's quality, and has no pass mark. Adherence is the share
  of applicable items that are fully reported; partly reported items earn nothing and are counted beside it.
  This percentage is not the score of the official adherence tool. The guidance is a paraphrase, and the
  statement itself has the last word.
sources:
  - Collins GS, Moons KGM, Dhiman P, et al. TRIPOD+AI statement. BMJ 2024;385:e078378. doi:10.1136/bmj-2023-078378
  - Heus P, et al. Uniformity in measuring adherence to reporting guidelines. BMJ Open 2019;9:e025611. doi:10.1136/bmjopen-2018-025611
score_name: adherence
answers: ["yes", partial, "no", na]

vocabulary:
  person: [
    patient, participant, subject, individual, people, person, adult, child, children, women, men, infant,
    neonate, newborn, adolescent, volunteer, survivor, recipient, resident, inpatient, outpatient, veteran,
    student, mother, worker, respondent, donor, male, female,
  ]
  unit: [
    '@person', case, control, sample, record, admission, encounter, visit, stay, episode, image, scan,
    recording, lesion, nodule, eye, slide, examination, exam, instance, observation, pregnancy, specimen,
    procedure, tumor, row, entry, segment, ecg, delivery, birth,
  ]
  model: [
    model, algorithm, classifier, nomogram, score, signature, biosignature, network, tool, calculator, system,
    framework, pipeline, equation, panel, ensemble,
  ]
  learner: [
    (logistic|linear|cox|lasso|ridge|penalized) regression, cox (proportional|model), logistic model,
    'random (survival)? forest', support vector, svm, xgboost, lightgbm, catboost, adaboost,
    gradient (boosting|boosted), decision tree, (neural|convolutional|bayesian) network, cnn, lstm, rnn,
    transformer, perceptron, (naive|naïve) bayes, nearest neighbor, knn, elastic net, discriminant analysis,
    resnet, densenet, efficientnet, u net, unet, vgg, autoencoder, linear model, gaussian process, fine gray,
    (survival|mixed|additive|hazard) model, deep (learning|belief) (model|network), extra tree, pls da, mlp,
  ]
  build: [
    develop, developed, developing, development, build, built, building, construct, constructed, constructing,
    construction, establish, established, establishing, train, trained, derive, derived, derivation, create,
    created, creating, generate, generated, fit, fitted,
  ]
  propose: [propose, proposed, present, presented, introduce, introduced, design, designed]
  predict: [
    predict*, prognos*, diagnos*, detect*, classif*, identif*, forecast*, screen*, discriminat*, distinguish*,
    differentiat*, estimat*, stratif*, recogni*, grading, staging,
  ]
  aim: [
    aim, aimed, aiming, objective, purpose, goal, sought, seek, intend, intended, set out, attempt, attempted,
  ]
  here: [
    '(this|the present|the current|our) _? (study|paper|work|research|article|investigation|analysis)', here,
    herein,
  ]
  predictor: [
    predictor, variable, feature, covariate, factor, parameter, attribute, input, characteristic, indicator,
    biomarker, marker, gene, transcript, probe, snp, variant, metabolite, protein, cpg, mirna, lncrna, deg,
  ]
  set: [set, cohort, dataset, data, group, sample, subset, split, population, partition, database]
  source: [
    dataset, data set, database, registry, cohort, biobank, survey, repository, trial,
    (health|medical) record, data warehouse, corpus,
  ]
  training: [training, train, development, derivation, discovery, modeling]
  testing: [test, testing, validation, evaluation, hold out, holdout, held out, verification, replication]
  site: [center, hospital, institution, clinic, country, facility, site]
  expert: [
    radiologist, neuroradiologist, pathologist, cardiologist, neurologist, ophthalmologist, dermatologist,
    psychiatrist, psychologist, oncologist, surgeon, physician, clinician, doctor, specialist, expert, reader,
    rater, annotator, sonographer, endoscopist, gastroenterologist, pediatrician, paediatrician, dentist,
    nurse, technician, technologist, observer, assessor, adjudicator, interviewer, therapist, pulmonologist,
    rheumatologist, nephrologist, urologist, gynecologist, gynaecologist, obstetrician, hepatologist,
    neuropsychologist, neurophysiologist, epileptologist, electrophysiologist, intensivist, anesthesiologist,
    endocrinologist, neonatologist, geriatrician, neurosurgeon, scorer, grader, examiner,
    (ultrasound|experienced|trained|independent) operator, (medical|health|healthcare) professional,
    (adjudication|endpoint|events) committee, haematologist, hematologist, embryologist, cytologist, midwife,
    midwives, consultant, physiotherapist, microbiologist,
    'trained (research)? (assistant|staff|personnel|investigator)', (independent|clinical) committee,
  ]
  user: [
    clinician, physician, doctor, nurse, surgeon, radiologist, pathologist, oncologist, cardiologist,
    neurologist, psychiatrist, ophthalmologist, dermatologist, anesthesiologist, anaesthetist, intensivist,
    obstetrician, gynecologist, pediatrician, urologist, endoscopist, dentist, pharmacist, midwives, gp,
    practitioner, provider, caregiver, specialist, policymaker,
    (healthcare|care|medical|health|clinical|nursing) (professional|worker|staff|team|personnel|expert),
  ]
  demographic: [
    sex, gender, race, racial, ethnic*, ancestry, ancestries, socioeconomic, socio economic, sociodemographic,
    demographic, depriv*, income,
  ]
  discrimination: [
    auc, auroc, roc, auprc, area under, c (statistic|index), concordance (index|statistic), receiver operat*,
  ]
  measure: [
    '@discrimination', accuracy, sensitivity, specificity, f1, f (score|measure), precision, recall,
    predictive value, ppv, npv, brier, mae, rmse, mean (absolute|squared|square) error, dice, mcc,
  ]
  interval: [95 % (ci|confidence|credible), confidence interval, ci, credible interval]
  month: [
    january, february, march, april, may, june, july, august, september, october, november, december, jan,
    feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec,
  ]
  year: [
    "1985", "1986", "1987", "1988", "1989", "1990", "1991", "1992", "1993", "1994", "1995", "1996", "1997",
    "1998", "1999", "2000", "2001", "2002", "2003", "2004", "2005", "2006", "2007", "2008", "2009", "2010",
    "2011", "2012", "2013", "2014", "2015", "2016", "2017", "2018", "2019", "2020", "2021", "2022", "2023",
    "2024", "2025", "2026", "2027", "2028", "2029", "2030",
  ]
  period: [hour, h, day, week, month, year]
  treatment: [
    treatment, treated, therapy, chemotherapy, radiotherapy, immunotherapy, chemoradi*, medication, drug,
    regimen, antibiotic, thrombolysis, thrombectomy, dialysis, adjuvant, neoadjuvant, mechanical ventilation,
    vasopressor, corticosteroid, glucocorticoid, statin, anticoagula*, antihypertensive, antidepressant,
    antipsychotic, immunosuppress*, anesthesia, anaesthesia, chemo, radiation therapy, renal replacement,
    steroid, insulin therapy, metformin, contraceptive, antiretroviral, antiviral, antiepileptic, prophylaxis,
    inhibitor, stimulation protocol, anti tuberculosis, hormone replacement,
    hormonal (drug|contracept*|agent), biologic, mg / kg, stent*,
  ]
  operation: [
    surgery, resection, transplant*, operation, arthroplasty, ablation, gastrectomy, hepatectomy, nephrectomy,
    prostatectomy, mastectomy, lobectomy, esophagectomy, bypass, pci,
  ]
  archive: [
    github, gitlab, zenodo, figshare, osf, dryad, bitbucket, huggingface, kaggle, physionet, geo,
    gene expression omnibus, arrayexpress, dbgap, tcga, uci, mendeley, openneuro, code ocean, metabolights,
    metabolomics workbench, proteomexchange, sra, ega, tcia, synapse, dataverse, ieee dataport, icgc,
    cbioportal,
  ]
  link: [http, https, www, '@archive']
  obtainable: [
    available, availability, accessible, accessed, shared, deposited, released, provided, found, obtained,
    downloaded, hosted, request, requested, uploaded,
  ]
  place: [
    china, usa, united states, uk, united kingdom, england, scotland, wales, ireland, korea, japan, taiwan,
    india, pakistan, bangladesh, iran, iraq, israel, turkey, saudi, egypt, ethiopia, nigeria, kenya, uganda,
    africa, germany, france, italy, spain, portugal, netherlands, belgium, switzerland, austria, sweden,
    norway, denmark, finland, poland, czech, greece, russia, europe, canada, mexico, brazil, argentina, chile,
    colombia, australia, new zealand, singapore, thailand, malaysia, indonesia, vietnam, hong kong, beijing,
    shanghai, seoul, london, boston, massachusetts, california, new york, province, prefecture, county, city,
    austria, hungary, romania, serbia, croatia, jordan, lebanon, qatar, emirates, morocco, tunisia, ghana,
    tanzania, malawi, gambia, nepal, sri lanka, philippines, peru, cuba, texas, ohio, pennsylvania, minnesota,
    wisconsin, florida, chicago, toronto, paris, tokyo, wuhan, guangzhou, kerala, delhi, berlin, rochester,
    counties, district, state of,
  ]
  national: [
    chinese, american, us, british, korean, japanese, indian, german, french, italian, spanish, dutch,
    swedish, danish, canadian, australian, european, african,
  ]
  help: [
    help*, assist*, aid, aiding, support*, guide, guiding, enabl*, allow*, let, facilitat*, inform, empower*,
    alert*,
  ]
  needed: [
    need, needed, urgent*, unmet, crucial, essential, important, importance, critical, vital, imperative,
    necessary, key, paramount, valuable, desirable, required, significance, great value,
  ]
  dropped: [exclu*, remov*, discard*, drop*, delet*, omit*, eliminat*, ruled out, filtered out, left out]
  selecting: [select*, screen*, chose*, retain*, rank*, filter*, kept, narrow*, eliminat*, carried forward]
  screening: [
    lasso, univari*, stepwise, boruta*, recursive, rfe, mrmr, relief*, p (<|≤|value|threshold), fdr,
    fold change, importance, chi square*, mutual information, information gain, t test, anova, wilcoxon,
    variance, correlat*, collinear*, multicollinear*, vif, svm rfe, genetic algorithm, wgcna, redundan*,
    wrapper, vip,
  ]
  care: [
    hospital, clinic, infirmary,
    (medical|cancer|health|care|clinical|assessment|sleep|research|referral|trauma|examination|fertility|reproductive) center,
    intensive care, icu, emergency (department|room), primary care, general practice, nursing home,
    health system, (healthcare|care) provider, department of, outpatient department, ward,
    faculty of medicine, medic* (faculty|school|college),
    (radiology|pathology|cardiology|neurology|surgery|gynecology|obstetrics) department,
    (maternity|stroke|dialysis|care|surgical|outpatient) unit, nhs, study center,
    (delivery|healthcare|health care) system, (primary|secondary|high|middle) school,
    (heart|eye|kidney|diabetes|stroke|transplant) (center|institute),
  ]
  recruited: [
    recruit*, enrol*, admitted, collected, treated, conducted, performed, obtained, visited, attend*,
    presenting, presented, underwent, diagnosed, screened, included, reviewed, acquired, referred, drawn,
    hospitalized, retrospective*, prospective*, gathered, recorded, scanned, approached, followed, seen, came,
    studied,
  ]
  noncase: [control, healthy, normal, without, non, negative, benign, did not, survivor, censored]
  later: [
    future, further, next, warrant*, should, plan, will, need, needed, necessary, necessitat*, must, merit*,
    require, required, recommend*, remain to be, planning, called for, lacking, hope, intend, would like,
    subsequent,
  ]
  missing: [
    missing, missingness, null (value|entry|data|cell), nan, (empty|blank) (cell|value|field|entry),
    incomplete, undetermined, unrecorded, gap in .. data, not recorded, na (value|entry), zero (value|entry),
  ]
  rescaled: [
    normaliz*, standardiz*, rescal*, z (score|scored|scoring|transform*), min max, minmax*, standardscaler,
    (feature|data|pareto|auto) (scaling|scaled), unit variance, zero mean, 'log (#|ratio)? transform*',
    logarithm*, one hot, label encod*, dummy, dichotomiz*, discretiz*, binariz*,
    (cubic|restricted|natural) spline, fractional polynomial, x tile, box cox, yeo johnson, labelencoder,
    robustscaler, ordinal encod*, natural log, variance stabiliz*, quadratic term, polynomial term,
  ]
  flaw: [limitation, shortcoming, weakness, drawback, caveat, flaw, deficiency]

conditions:
  - id: development
    title: A model is developed
    guidance: >-
      The study builds a prediction model. Testing it on a random hold-out, by cross-validation or by
      bootstrapping is part of development.
    suggest:
      elements:
        model built:
          any:
            - (we|was|were) .. @build .. (@model|@learner)
            - (@model|@learner) .. (was|were|is|are) _? (@build|implemented|optimized)
            - to (build|construct|develop|train|establish) .. (@model|@learner)
            - (@here|we) .. @propose .. (@model|@learner)
          sections: [methods, abstract, results, introduction]
        training data:
          any: [(training|derivation|development) (set|cohort|dataset|data), cross validat*]
          sections: [methods, results, abstract]
          weight: 0.3
        learning method:
          any:
            - >-
              (@learner|machine learning|deep learning|ml) & (used|applied|employed|@propose|performed) &
              (we|our|was|were|@here)
            - (accuracy|@discrimination) & (classifier|@learner)
          sections: [methods, abstract, introduction]
          weight: 0.6
      verdicts:
        - {answer: "yes", any: [model built, training data, learning method], at_least: 2, confident: true}
        - {answer: "yes", any: [model built, training data, learning method]}
        - {answer: "no"}
      near: [(@learner|machine learning|deep learning|classifier)]
      headings: [(model (development|building|construction|training)|machine learning|modeling)]
      look_at: Check whether the authors fit a model of their own
      examples:
        "yes":
          - We trained a random forest to predict sepsis.
        "no":
          - The published score was calculated for each patient.

  - id: evaluation
    title: A model is evaluated on separate data
    guidance: >-
      The study tests a model on data from another place or period, or tests a model that already exists. A
      random hold-out from the same source does not count, whatever it is called.
    suggest:
      elements:
        data from another place:
          fact: external-test
        data from another period:
          fact: temporal-test
        separate cohort or existing model:
          any:
            - >-
              (validate|validated|validating|validation of|evaluate|evaluated) ..
              (existing|published|previously (developed|published|derived)) .. @model
            - >-
              (validat*|tested|replicated) .. (in|on|with|using) .. (independent|independently
              recruited|separate) _? _? (cohort|study|population)|validated (in|on) # independent
            - 'gse # ... (validation|validate|test|testing) & !(random*|split|divided)'
            - (validated|validation|tested) .. (icgc|cgga|metabric|geo|eicu) & !(random*|split|divided)
            - >-
              (trained|developed|derived) (on|in|using) ... (validated|tested) (on|in|using) ..
              (another|different|second) _? (cohort|dataset|database|hospital|center)
          sections: [abstract, methods, results]
      verdicts:
        - answer: "yes"
          any: [data from another place, data from another period, separate cohort or existing model]
        - {answer: "no"}
      near:
        - (external*|independent*) _? _? (validat*|test*|cohort|dataset)
      headings: [(external|independent)]
      look_at: Check where the test data came from
      examples:
        "yes":
          - We validated a previously published risk score in our registry.
          - The model was externally validated in patients from a second hospital.
        "no":
          - Patients were randomly split into a training set and a test set.
          - Patients from our hospital were randomly split into a training set and an external validation set.

items:
  - id: "1"
    category: Title
    title: Title
    guidance: >-
      The title tells a reader that a prediction model is built or tested, in whom, and for which outcome. Yes
      needs all three.
    why: Searches and screening for systematic reviews go by the title.
    poor: Harnessing artificial intelligence in the intensive care unit
    good: Development and validation of a model to predict delirium in adults admitted to intensive care
    request: >-
      Please say in the title that a prediction model is developed or evaluated, and name its population and
      outcome.
    suggest:
      elements:
        prediction model:
          any:
            - >-
              (model|modeling|algorithm|classifier|nomogram|score|network|tool|calculator|learning|@learner|artificial
              intelligence|ai|prediction rule)
            - (signature|radiomic*|panel|index|system) & (predict*|prognos*|detect*|identify*)
          sections: [front, abstract]
          kinds: [title]
          any_context: true
        target population:
          any:
            - (in|among|for|of|from) .. @person
            - >-
              (after|following|undergoing) ..
              (@operation|@treatment|stroke|injury|infarction|arrest|discharge|trauma)
            - >-
              (in|among) .. (icu|intensive care|emergency department|primary
              care|population|elderly|pregnancy|cancer|carcinoma|disease|failure|diabetes|sepsis|stroke)
            - (pediatric|paediatric|elderly|critically ill|hospitalized|preterm)
            - >-
              (in|among) _? _?
              (sarcoma|lymphoma|leukemia|glioma|glioblastoma|melanoma|covid|syndrome|cirrhosis|pancreatitis|pneumonia|hemodialysis|trauma)
          sections: [front, abstract]
          kinds: [title]
          any_context: true
        outcome:
          any: [(@predict|risk|nomogram|assessment|survival|mortality|outcome|biomarker|scoring|marker)]
          sections: [front, abstract]
          kinds: [title]
          any_context: true
        title:
          any: [_]
          sections: [front, abstract]
          kinds: [title]
          any_context: true
          hidden: true
      verdicts:
        - {answer: "yes", all: [prediction model, target population, outcome]}
        - {answer: partial, all: [outcome]}
        - {answer: partial, none: [title], reason: No title was found in the file}
        - {answer: "no"}
      look_at: Read the title
      examples:
        "yes":
          - |
            # A model to predict delirium in older patients

            ## Methods
            We used registry data.
        partial:
          - |
            # Deep learning for seizure detection

            ## Methods
            We used registry data.
        "no":
          - |
            # Attention is a good prior

            ## Methods
            We used registry data.

  - id: "2"
    category: Abstract
    title: Abstract
    guidance: >-
      The abstract gives the context, aim, data source, participants and setting, outcome, model and internal
      validation, measures, numbers of participants and events, final predictors, performance with confidence
      intervals, interpretation and registration. These are the items of TRIPOD+AI for Abstracts.
    why: Many readers see nothing else.
    poor: We built a model with an accuracy of 94%.
    good: >-
      Of 2,140 adults admitted to two hospitals, 312 died within 30 days. In cross-validation, a logistic
      model of age, lactate and urea had an AUC of 0.81 (95% CI 0.78 to 0.84).
    request: >-
      Please complete the abstract along TRIPOD+AI for Abstracts, with the numbers of participants and events
      and with confidence intervals.
    suggest:
      elements:
        aim:
          any: [(@aim|we .. (@build|@propose)|@here)]
          sections: [abstract]
          any_context: true
        data source and setting:
          any: [(@site|@source)]
          sections: [abstract]
          any_context: true
        model type:
          any: [(@learner|machine learning|deep learning|nomogram|regression|lasso)]
          sections: [abstract]
          any_context: true
        validation method:
          any: [(cross validat*|bootstrap*|@testing @set|(internal*|external*) validat*)]
          sections: [abstract]
          any_context: true
        number of participants:
          any:
            - '(# .. @unit|n = #)'
          sections: [abstract]
          any_context: true
        number of events:
          any:
            - '# .. (died|developed|experienced|event|death|had|case)'
            - '# "(" # (%)? ")"'
          sections: [abstract]
          any_context: true
        performance:
          any:
            - '@measure ... #'
          sections: [abstract]
          any_context: true
        confidence intervals:
          any:
            - '@interval'
          sections: [abstract]
          any_context: true
        registration:
          any:
            - '(regist* ... #|nct #|chictr)'
          sections: [abstract]
          any_context: true
      verdicts:
        - answer: "yes"
          all: [aim, data source and setting, model type, validation method, number of participants, number of events, performance, confidence intervals, registration]
        - answer: partial
          any: [aim, data source and setting, model type, number of participants, performance]
          at_least: 2
          none: [registration]
          confident: true
        - {answer: partial}
      look_at: Compare the abstract with the 13 items of TRIPOD+AI for Abstracts
      examples:
        "yes":
          - |
            ## Abstract
            We aimed to predict death. Of 900 patients in one hospital, 80 died. In cross-validation, logistic
            regression had an AUC of 0.81 (95% CI 0.77 to 0.85). Registration: NCT00000000.
        partial:
          - |
            ## Abstract
            We built a random forest with an accuracy of 94%.

  - id: "3a"
    category: Introduction
    title: 'Background: context and rationale'
    guidance: >-
      The introduction sets out the clinical problem, whether it is one of diagnosis or prognosis, and why
      this model is needed, with references to the models that exist.
    why: A new model is worth building only where the existing ones fall short.
    poor: Machine learning has transformed many fields.
    good: >-
      Two scores predict readmission after heart failure [4, 5], but both discriminate poorly in people over
      80.
    request: >-
      Please explain the clinical problem and why existing models, which should be cited, do not solve it.
    suggest:
      elements:
        existing models:
          any:
            - >-
              (et al|colleagues|author|researcher) ...
              (@build|@propose|used|applied|employed|utilized|achieved|described|discovered|identified) &
              (@model|@learner|@measure|machine learning|deep learning)
            - >-
              (several|many|numerous|various|previous*|prior|existing|recent*|number of|few|some|other) ..
              (@model|study|research*|method|work) ...
              (developed|proposed|published|built|constructed|used|employed|utilized|applied|explored|shown|exist|reported|established)
              & (@predict|@model|learning)
            - >-
              (@model|method|learning|index|scale|@learner) ... (has|have) (been|shown) ..
              (developed|proposed|used|employed|utilized|applied|validated|established|promis*) & !(we|our)
            - >-
              (recent|related|previous|prior) (work|literature) | (machine learning|deep learning|ml|dl) ...
              (widely|increasingly|successfully) _? (used|applied)
            - no .. (predict*|prognostic) _? (model|tool|score)
            - >-
              (@model|@learner|scoring|machine learning|deep learning|biomarker) &
              (@predict|@measure|calibrat*) & ("[" #|et al|"(" # ")"|@year ")") & !(we|our|@here)
            - >-
              (score|model|tool|nomogram|index|scale) .. (such as|including|exist|are available) &
              !(we|our|@here)
            - >-
              (existing|current|traditional|conventional|previous|published|(widely|commonly) used) _? _?
              (@model|scoring|index|scale)
          unless: [(@here|we) .. (@aim|@build|@propose|evaluat*|applied|used)]
          sections: [introduction]
          any_context: true
          kinds: [text]
          weight: 2
        need for the model:
          any:
            - (no|not|few|lack*) .. (@model|study) & (@predict|develop*|available)
            - >-
              (need|needed|urgent*|unmet|essential|crucial|necessary|important|critical|vital) &
              (@predict|@model|biomarker)
            - >-
              (however|yet|but|although|despite) &
              (limit*|lack*|few|poor*|insufficient|remain*|difficult*|challeng*)
          sections: [introduction]
          any_context: true
          kinds: [text]
          weight: 0.4
        clinical context:
          any:
            - >-
              (leading|major|common*|prevalen*) ..
              (cause|disease|cancer|complication|disorder|condition|malignan*)
            - (mortality|morbidity|incidence|prevalence|burden|diagnos*|prognos*|patient|disease|disorder)
            - (readmission|admission|complication|recurrence|cancer|infection|syndrome|clinical|health|people)
          sections: [introduction, abstract]
          any_context: true
          kinds: [text]
          weight: 0.1
      verdicts:
        - {answer: "yes", all: [clinical context, existing models, need for the model], confident: true}
        - {answer: "yes", all: [clinical context, existing models]}
        - {answer: partial}
      near: [(@model|machine learning|deep learning|artificial intelligence|@learner|biomarker)]
      look_at: Check that existing models are cited
      examples:
        "yes":
          - |
            ## Introduction
            Sepsis is a leading cause of death. Several scores have been developed to predict it, but they
            perform poorly.
          - |
            ## Introduction
            Sepsis is a leading cause of death. Two nomograms predict it with an AUC near 0.7 [3, 4].
        partial:
          - |
            ## Introduction
            Sepsis is a leading cause of death.

  - id: "3b"
    category: Introduction
    title: 'Background: population, purpose and users'
    guidance: >-
      Says for whom the model is meant, which decision it supports at which point of care, and who would use
      it.
    why: Performance can be judged only against an intended use.
    poor: The model may have clinical value.
    good: >-
      The model is meant for triage nurses, to decide on arrival which adults with chest pain need a monitored
      bed.
    request: Please state the target population, the model's place in the care pathway and its intended users.
    suggest:
      elements:
        purpose in care:
          any:
            - >-
              (@predict|@model|biomarker|test) ... (@help|improv*|prevent*|reduc*|tailor*|prioritiz*) ..
              (@user|decision|triage|treatment|therapy|intervention|management|screening|care|counsel*|prevention|referral|planning|monitoring|diagnosis)
            - >-
              (early|earlier|timely|prompt|rapid) _? _?
              (detect*|diagnos*|identif*|predict*|screening|recognition|intervention|warning) &
              (@needed|@help|central|can|could|may|would|improv*|reduc*|prevent*)
            - (need|needed|urgent*|unmet) & (@predict|biomarker|tool)
            - >-
              (clinical decision|decision (making|support)|risk stratification|triage|point of care|second
              opinion|(personalized|individualized|tailored) (treatment|therapy|care|management)|(computer
              aided|auxiliary) diagnos*)
            - (identify*|identification|screen*) .. (high risk|at risk|at _ risk)
            - (accurate*|better|reliable|noninvasive|non invasive) _? _? @predict & (@needed|@help)
            - >-
              (reference|basis|guidance|evidence|idea|insight|strategy) for ..
              (clinical|diagnosis|treatment|prevention|intervention|@user)
            - (intended|meant|designed|suitable) for .. (use|screening|care|clinic*|triage|@user)
            - >-
              (early stage|as early as|early) & (@predict|caught) &
              (treatment|live|survival|prevent*|intervention|solution)
            - >-
              (screening|triage|counsel*|prevent*|intervention|treatment|management|unnecessary) &
              (could|would|may help|can help|desirable|benefi*|useful)
            - >-
              @user & (time consuming|workload|burden|manual*|subjectiv*|tedious|shortage|limited number|by
              eye)
            - >-
              (screening|triage|diagnostic|prognostic|noninvasive|non invasive|bedside) (tool|test|aid|method)
              & (could|would|may|can|serve|@needed|desirable)
          unless: [(et al|keywords|index terms)]
          sections: [introduction, abstract]
          any_context: true
          kinds: [text]
        intended users:
          any:
            - >-
              (@help|used by|tool for|useful for|(meant|intended|designed) for|provid*) _? _? _? @user &
              (@predict|@model|decision|learning|result)
            - '@user .. (can|could) _? (use|enter|identify|apply|select|decide)'
          unless: [et al]
          sections: [introduction, abstract]
          any_context: true
          kinds: [text]
        target population:
          any:
            - (@predict|risk) .. (in|among|for|of) .. @person
            - (identif*|screen*|distinguish*|recogni*|which|whether) .. @person
          sections: [introduction, abstract]
          any_context: true
          kinds: [text]
          weight: 0.2
        users and use together:
          any:
            - >-
              (@help|used by|tool for|provide|(meant|intended|designed) for) _? _? _? @user &
              (@person|treatment|therapy|intervention|care|management|counsel*|prevent*|triage|resource|second
              opinion)
          unless: [et al]
          sections: [introduction, abstract]
          any_context: true
          kinds: [text]
          hidden: true
      verdicts:
        - {answer: "yes", all: [intended users, users and use together]}
        - {answer: partial, any: [purpose in care, intended users, target population]}
        - {answer: "no"}
      near: [(@help|@user|@needed|clinical (use|practice|setting)|early|screening|intervention)]
      look_at: Check that the population, the place in care and the users are all named
      examples:
        "yes":
          - |
            ## Introduction
            A model to predict falls in older adults could help nurses to plan care.
        partial:
          - |
            ## Introduction
            Such a model could support decision making.
          - |
            ## Introduction
            Knowing the risk in advance could spare unnecessary treatment.
        "no":
          - |
            ## Introduction
            Attention layers have improved many benchmarks.

  - id: "3c"
    category: Introduction
    title: 'Background: health inequalities'
    guidance: >-
      Describes what is known of differences in this condition or its care between groups, such as by sex,
      ethnicity or income. Silence is a no.
    why: A model trained on unequal care can entrench it.
    poor: The disease affects millions of people.
    good: Diagnosis comes later in women and in deprived areas, and these disparities persist after referral.
    request: Please describe any known health inequalities between sociodemographic groups for this problem.
    suggest:
      elements:
        known inequalities:
          any:
            - (disparit*|inequalit*|inequit*) & (health|@demographic|group|population|care|rural|access|outcome)
            - >-
              (black|hispanic|minority|african american|indigenous|south asian|(low|lower)
              (income|socioeconomic)|deprived|rural|darker skin) _?
              (@person|population|community|group|area|status|american|tone) &
              (higher|lower|greater|worse|than|compared|as often|more likely|less likely|underdiagnos*) &
              !country
            - disproportionate* .. (affect*|burden*|impact*)
            - (underserved|marginalized|disadvantaged) (@person|population|community|group)
          sections: [introduction]
          any_context: true
          kinds: [text]
        differences between groups:
          any:
            - >-
              (incidence|prevalence|risk|mortality|rate|outcome) .. (differ*|var*) ..
              (by|across|between|among|with) .. (@demographic)
            - (racial|ethnic|socioeconomic|sex|gender) (difference|gap)
          sections: [introduction]
          any_context: true
          kinds: [text]
          hidden: true
      verdicts:
        - {answer: "yes", all: [known inequalities]}
        - answer: partial
          all: [differences between groups]
          reason: A difference between groups is mentioned
        - {answer: "no", confident: true}
      look_at: Check that it describes differences between sociodemographic groups
      examples:
        "yes":
          - |
            ## Introduction
            Racial disparities in access to care persist.
        partial:
          - |
            ## Introduction
            The incidence varies by ethnicity.
        "no":
          - |
            ## Introduction
            Stroke affects millions of people each year.

  - id: "4"
    category: Introduction
    title: Objectives
    guidance: States the aims, and whether a model is developed, validated or both.
    why: Development and validation call for different designs and support different claims.
    poor: We explored the data with several algorithms.
    good: We aimed to develop a model of one-year mortality and to validate it in a second region.
    request: Please state the objectives, and whether the study develops a model, validates one or does both.
    suggest:
      elements:
        aims:
          any:
            - (@here|our|we) .. @aim .. to
            - '@aim of .. @here'
            - >-
              @here ..
              (@build|@propose|investigat*|evaluat*|explor*|compar*|assess*|examin*|use|used|appl*|employ*|utiliz*|address*|identif*|analyz*)
            - we _? (@propose|@build|investigat*|explor*|hypothesiz*|aims)
            - proposed (work|study|research)
            - (main|key|major|primary|our) contribution
            - (research question|hypothesis) & (@here|we|our)
          sections: [introduction, abstract]
          any_context: true
          kinds: [text]
        development or validation:
          any:
            - (@aim|@here) ... (@build|validate|validated|validating) ... (@model|method|approach|@learner)
            - >-
              we _? (develop|developed|build|built|construct*|establish*|validate*|train|trained|derived) ...
              (@model|@learner)
            - >-
              (@aim|@here|we) .. (evaluat*|assess*|compar*|test|tested) ..
              (performance|accuracy|ability|value|@model)
            - (@aim|we) ... to (create|develop|build|construct|establish|derive|validate)
            - '@aim .. (identify|find|discover) .. (signature|panel|biomarker|set of)'
          unless: [(their|et al)]
          sections: [introduction]
          any_context: true
          kinds: [text]
        aim in the abstract:
          any:
            - '@aim .. (develop*|build|construct*|establish|validat*|create|derive) ... @model'
          sections: [abstract]
          any_context: true
          kinds: [text]
          hidden: true
      verdicts:
        - {answer: "yes", all: [aims], any: [development or validation, aim in the abstract]}
        - {answer: partial}
      near: [(@here|@aim|contribution)]
      headings: [(objective|aim|contribution)]
      look_at: Check that the aims say whether a model is developed or validated
      examples:
        "yes":
          - |
            ## Introduction
            We aimed to develop and validate a model of relapse.
        partial:
          - |
            ## Introduction
            The aim of this study was to learn more about relapse.

  - id: "5a"
    category: Methods
    title: 'Data: sources'
    guidance: >-
      Names the source of each data set (trial, cohort, routine records, registry), why it was chosen, and how
      well it represents the intended population.
    why: The source decides to whom the results apply.
    poor: A public data set was used.
    good: >-
      We used the national stroke registry because it covers 96% of admissions and is therefore representative
      of routine care.
    request: Please describe the source of each data set, why it was chosen and how representative it is.
    suggest:
      elements:
        source of the data:
          any:
            - >-
              (data|@source|@unit) ...
              (obtained|collected|extracted|retrieved|derived|came|drawn|sourced|acquired|downloaded|recruited|enrolled|taken|gathered)
              .. (from|at|in|into) ... (@source|@site|@archive|university|department|study)
            - >-
              (retrospective*|prospective*|cross sectional|case control|observational) ..
              (study|cohort|analysis|review*|enrolled|collected|included|recruited|analyzed)
            - >-
              (we|study|work|analysis|paper) ..
              (used|use|utilized|utilize|using|analyzed|employed|included|draw) .. (@source|data from|sample
              from)
            - '(@source|population) .. (contain*|consist*|compris*|includ*) .. #'
            - (@unit|data) .. (were|was) _? (enrolled|recruited|collected|obtained)
            - '@source ... @archive'
            - (@unit|data|blood) & @recruited & @care & !(approv*|ethic*)
            - >-
              (public*|open*) _? _? @source | (conducted|performed|evaluated|tested|based) on ...
              (dataset|data set|database)
          unless: [(result|value) .. obtained]
          sections: [methods, results, supplement, abstract]
        why chosen or how representative:
          any:
            - >-
              (representative|probability sampl*|nationally) & (@source|sample|population) &
              !(image|feature|variable|not|example)
            - (@source|data) .. (chosen|selected|used) .. (because|since|due to|owing to|for its|as it)
            - (chose|selected) .. (@source|data) .. (because|since|due to|for its)
            - '(cover*|capture*) .. # % of .. population'
            - (nationwide|population based) _? _? (@source|study)
          sections: [methods, introduction, supplement]
          weight: 0.7
      verdicts:
        - {answer: "yes", all: [source of the data, why chosen or how representative]}
        - {answer: partial}
      near: [(@source|@archive|recruited|enrolled)]
      headings:
        - >-
          (source|dataset|data set|data
          (description|collection|acquisition)|database|population|participant|subject|patient|cohort|study
          design|material)
      look_at: Check that each source is named and its choice explained
      examples:
        "yes":
          - Data were obtained from a stroke registry. The registry is representative of national care.
        partial:
          - Data were obtained from a stroke registry.

  - id: "5b"
    category: Methods
    title: 'Data: dates'
    guidance: >-
      Gives the first and last dates of recruitment and, if people were followed, the date on which follow-up
      ended.
    why: Care, tests and case mix drift with time.
    poor: Records of five years were reviewed.
    good: Patients were enrolled from March 2016 to June 2020 and followed until December 2022.
    request: Please give the dates on which recruitment began and ended, and on which follow-up ended.
    suggest:
      elements:
        start and end of recruitment:
          any:
            - >-
              (between|from|during|period|spanning|covering|since) .. @year .. (and|to|through|until|till) ..
              @year
            - (between|from) .. @month .. (and|to|through|until) .. @month .. @year
            - '@month .. @year (to|through|until|and)? _? @month .. @year'
            - >-
              @year (to)? @year & (data|@source|@unit|@recruited|period|cycle|wave|nhanes|seer|year) & !(et
              al)
            - (period|between|from) .. / @year .. / @year
            - (began|started|commenced|opened) .. @year & (ended|closed|completed|finished|until)
          unless:
            - (guideline|edition)
            - (accessed|searched|submitted|accepted|received :|published|copyright)
          sections: [methods, results, abstract, supplement]
          kinds: [text, caption]
        end of any follow-up:
          any:
            - >-
              (follow up|followed|censor*) .. (until|through|to|ended|end|on|was|date|deadline|cutoff|in) ..
              @year
          sections: [methods, results, supplement]
          weight: 0.5
        long follow-up:
          any: [(median|mean) follow up, (overall|free) survival]
          sections: [methods, results, abstract, supplement]
          hidden: true
        a date:
          any:
            - (@unit|data|study) & @recruited .. (in|since|until|before|after|during|from) @month? @year
            - '@year (wave|cycle|survey|round) | (wave|cycle) .. @year'
          sections: [methods, supplement]
          hidden: true
      verdicts:
        - {answer: partial, all: [start and end of recruitment, long follow-up], none: [end of any follow-up]}
        - {answer: "yes", all: [start and end of recruitment], none: [long follow-up], confident: true}
        - {answer: "yes", all: [start and end of recruitment]}
        - {answer: partial, all: [a date], reason: Only one date is given}
        - {answer: "no", confident: true}
      near:
        - '@year & (@unit|data) & !(et al)'
      look_at: If participants were followed, check for the date on which follow-up ended
      examples:
        "yes":
          - Patients were enrolled between March 2016 and June 2020.
        partial:
          - The data were collected in 2019.
          - Patients were enrolled from 2010 to 2015. The outcome was overall survival.
          - We used the 2015 wave of a national survey.
        "no":
          - We used the 2016 edition of the classification.

  - id: "6a"
    category: Methods
    title: 'Participants: setting'
    guidance: >-
      Gives the kind of setting (community, primary care, hospital), the number of centres and where they are.
    why: A model from a referral centre may fail in general practice.
    poor: Patients came from our institution.
    good: Patients came from the emergency departments of three teaching hospitals in Portugal.
    request: Please describe the setting, with the number and location of the centres.
    suggest:
      elements:
        type of setting:
          any:
            - '@recruited & (at|from|in|to|by|across|attending|visited) .. @care'
            - (single|multi|multiple|#) _? _? (center|hospital|institution|(clinical|study|field) site)
            - (@unit|data|dataset|database) ... (at|from|in|by|across|of) .. @care
            - >-
              (recruited|enrolled) .. (at|from|by|in) ...
              (university|institute|center|site|school|community|village)
            - '@recruited & (@person|sample|data) & @care'
            - multicenter
            - >-
              (community|household|resident|village) & (recruited|sampled|survey|enrolled|interview*) &
              !(microbial|bacterial|research community)
            - (at|in|from) our _? (institution|center|institute|department|unit)
          unless:
            - (length of .. stay|outcome was|(in|of) (the)? (hospital|icu) (mortality|death|stay))
            - (approv*|ethic*|review board) & !(recruit*|enrol*|obtained from @person|admitted|collected)
            - (copyright|correspond*|e mail)
          sections: [methods, abstract, results, supplement]
          kinds: [text, caption]
        centres and their location:
          any:
            - >-
              (@care|center|institut*|site|practice|community|university) ... @place &
              (@unit|data|dataset|study|cohort)
            - '@care ... university'
            - >-
              (university|affiliated|mayo|cleveland|general|people
              s|memorial|national|college|provincial|municipal|central|children s|teaching) _? _? _?
              (hospital|clinic|(medical|cancer) center)
            - '# _? @national _? @site'
            - >-
              (at|to|from|in) the?
              ~(the|a|an|our|one|each|another|other|same|this|that|multiple|several|different|in|of|to) _? _?
              hospital & @recruited
            - (resident|community|household) .. (of|in) ... @place
          unless:
            - (approv*|ethic*|review board) & !(recruit*|enrol*|obtained from @person|admitted|collected)
            - (copyright|correspond*|e mail|inc|ltd|software|kit)
          sections: [methods, abstract, results, supplement]
          kinds: [text, caption]
        place of recruitment:
          any:
            - (cohort|@person) .. (from|in) .. @place & !(inc|ltd|kit|software)
            - '# _? (registries|countries|states|provinces|cities|regions) & (@person|case|cohort)'
          sections: [methods, supplement]
          hidden: true
          kinds: [text, caption]
      verdicts:
        - {answer: "yes", all: [type of setting, centres and their location]}
        - {answer: partial, all: [type of setting]}
        - answer: partial
          all: [place of recruitment]
          reason: A place is named, but not the setting
        - {answer: "no"}
      near: [(hospital|clinic|center|recruited|enrolled)]
      headings: [(setting|source|dataset|population|participant|subject|patient|cohort|study design)]
      look_at: Check that the number of centres and their location are given
      examples:
        "yes":
          - Patients were recruited at three teaching hospitals in Portugal.
          - With the ethics committee's approval, we recruited patients at a university hospital in Porto.
        partial:
          - Patients were recruited at our hospital.
          - The cohorts came from France and Japan.
        "no":
          - The study was approved by the ethics committee of the university hospital.

  - id: "6b"
    category: Methods
    title: 'Participants: eligibility'
    guidance: Gives the criteria by which people were included and excluded.
    why: Readers need to know whether their own patients would have qualified.
    poor: Suitable patients were selected.
    good: >-
      Adults with a first ischaemic stroke were eligible. We excluded those transferred from another hospital.
    request: Please give the inclusion and exclusion criteria.
    suggest:
      elements:
        eligibility criteria:
          any:
            - >-
              (inclusion|eligibility|enrollment|entry|selection) (and exclusion)? criteri* &
              !(feature|variable|model|split*)
            - >-
              (exclusion criteri*|inclusion required|criteria for selecting|(any|one|all) of the following ...
              (excluded|included)|exclusions (were|included)|to be (enrolled|included|eligible)|criteria for
              (inclusion|exclusion|enrollment|eligibility))
            - >-
              (eligible|ineligible|qualified for|required for (entry|inclusion)) &
              (@person|if|were|inclusion|entry)
            - >-
              (exclude|excluded|excluding|exclusion of) (all|any)? #? _?
              (@person|those|admission|stay|encounter|visit|case|pregnancy) ,?
              (who|which|with|aged|if|without|older|under|younger|whose|that)
            - >-
              (@person|those) ... (were|was) _? (excluded|included|enrolled|recruited|invited|selected) ..
              (if|when|as they|because they|for the following)
            - >-
              (@person|those|case|admission|stay) (who|with|aged|younger|under|without|lacking) ... (were|was)
              _? (excluded|removed|ruled out|not (included|considered)|omitted) & !(quality|artifact|call
              rate)
            - >-
              (we included|limited .. to|restricted .. to) .. @person
              (who|with|aged|if|older|over|undergoing|admitted|diagnosed)
            - >-
              @person & (≥|>|over|older than|above|at least) # (year|y) &
              (included|enrolled|recruited|selected)
            - >-
              (following|these|below) (criteria|condition|requirement) & (@person|case) &
              (included|enrolled|excluded|selected|recruited)
            - '@person .. (required to|had to|needed to) (have|be|meet|fulfil*)'
            - >-
              (all|consecutive|only) #? _? @person (with|who|aged|undergoing|admitted|diagnosed) ...
              (included|enrolled|reviewed|recruited|retained|kept)
            - '@person aged # ... (screened|invited|recruited|enrolled)'
            - '@person .. (aged|age) .. (≥|>|over|older|above) & (included|enrolled|recruited|selected)'
            - (population|cohort|sample|analysis) .. (limited|restricted) to .. (@person|admission|those|case)
          sections: [methods, results, supplement]
          any_context: true
          kinds: [text, caption]
        who took part:
          any:
            - >-
              (included|enrolled|recruited|involved|studied|comprised|consisted|include|comprise) .. @person
              .. (who|with|aged|age|undergoing|diagnosed)
            - '@person ... (were|was) _? (excluded|enrolled|recruited)'
            - (sample|case|record) (with|without) ... @dropped
            - '@person .. (fulfil*|meeting|met) .. criteria'
            - >-
              @person (with|who|undergoing|suspected|aged) &
              (included|enrolled|recruited|selected|referred|evaluated|obtained|collected|cohort|data) &
              !(label*|class|predict*)
            - (all|only) _? @person .. (are|were) .. (female|male|women|men|adult|at least|aged|over|older)
          sections: [methods, results, supplement]
          hidden: true
          kinds: [text, caption]
        criteria by that name:
          any:
            - >-
              (inclusion|eligibility|exclusion) criteri* .. (were|was|included|:|follow*) &
              !(feature|variable|described|elsewhere|previously|published)
          sections: [methods, supplement]
          any_context: true
          hidden: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [eligibility criteria, criteria by that name], confident: true}
        - {answer: "yes", all: [eligibility criteria]}
        - answer: partial
          all: [who took part]
          reason: The participants are described, without criteria
        - {answer: "no"}
      near:
        - (criteria|eligib*|inclusion)
        - '@person & (exclu*|included|recruited|enrolled)'
      headings: [(criteria|eligib*|population|participant|subject|patient|cohort)]
      look_at: Check for inclusion and exclusion criteria
      examples:
        "yes":
          - The inclusion criteria were age over 18 years and a first stroke.
          - Patients were enrolled if they were 65 or older.
        partial:
          - In all, 200 volunteers were recruited.
        "no":
          - The features were ranked by importance.
          - Features with no variance were excluded.

  - id: "6c"
    category: Methods
    title: 'Participants: treatments'
    guidance: >-
      Describes the treatments that participants received, and how the analysis dealt with them. Not
      applicable where treatment has no bearing on the prediction.
    why: Treatment given to those at high risk changes the outcome that the model learns.
    poor: Patients were managed as usual.
    good: All patients received platinum chemotherapy. Adjuvant radiotherapy was entered as a predictor.
    request: Please describe the treatments received and how they were handled in the analysis.
    suggest:
      elements:
        treatments received:
          any:
            - >-
              (@person|all|everyone) ...
              (received|receive|underwent|treated|managed|receiving|given|prescribed|taking|were on|started)
              ... @treatment
            - >-
              @treatment .. (was|were|been) _?
              (administered|given|prescribed|initiated|started|withdrawn|stopped|recorded|noted)
            - (was|were) (administered|given) .. (infusion|daily|orally|intravenous*|mg)
            - (exclu*|inclusion|criteria|history|prior|previous) & @treatment & (@person|criteria|history)
            - >-
              (@predictor|data|information|collected|extracted|obtained) & (,|"("|and) _? _? @treatment _?
              (,|")"|and|were)
            - '@person .. underwent .. @operation'
            - >-
              @treatment (use|regimen|protocol|free|naive) | (use of|trial of|taking) _? @treatment |
              unmedicated
            - (surgery|@operation|induction) .. (was performed|were performed|consisted of)
          unless: [(treatment of (outlier|missing)|treated as|(protease|rnase) inhibitor)]
          sections: [methods, results, supplement]
          any_context: true
        handling in the analysis:
          any:
            - >-
              @treatment ... (as|were|among) ..
              (predictor|covariate|variable|feature|adjusted|censored|encoded)
            - (predictor|covariate|variable|feature|adjusted) ... (includ*|:) ... @treatment & !(treatment of)
            - (exclu*|no history|none of) & @treatment
            - all _? @person .. (received|receiving|were treated|underwent) .. @treatment
            - (age|sex|stage) , ... (surgery|@treatment) & (obtained|extracted|collected|included|variable)
          sections: [methods, supplement]
          any_context: true
        prognosis:
          any:
            - >-
              (prognos*|survival|mortality|recurrence|response|readmission|complication|progression|relapse|outcome)
          sections: [front, abstract]
          hidden: true
          any_context: true
      verdicts:
        - {answer: "yes", all: [handling in the analysis]}
        - {answer: partial, all: [treatments received]}
        - {answer: "no", all: [prognosis]}
        - {answer: na, reason: Treatment seems to have no bearing on this prediction}
      near:
        - '@treatment'
      headings: [(treatment|therapy|intervention)]
      look_at: Answer n/a only if treatment has no bearing on this prediction
      examples:
        "yes":
          - Most patients received chemotherapy. Radiotherapy was entered as a predictor.
        partial:
          - Some patients received platinum chemotherapy.
        "no":
          - |
            ## Abstract
            We predicted survival.

            ## Methods
            We fitted a Cox model.
        na:
          - Treatment of outliers was by capping.

  - id: "7"
    category: Methods
    title: Data preparation
    guidance: >-
      Describes how the data were cleaned and preprocessed, how their quality was checked, and whether this
      was alike across sociodemographic groups.
    why: Preparation can change the results as much as the choice of model.
    poor: The data were preprocessed.
    good: Units were harmonised and implausible values removed, by the same checks for all ages and both sexes.
    request: >-
      Please describe the preprocessing and quality checks, and whether they were the same for all groups.
    suggest:
      elements:
        preprocessing:
          any:
            - (preprocess*|pre process*|data (cleaning|preparation|cleansing))
            - >-
              (was|were|is|are|we) _? _?
              (normalized|standardized|resampled|resized|filtered|cropped|rescaled|scaled|harmonized|cleaned|denoised|encoded|transformed|discretized|downsampled|imputed|detrended|realigned|winsorized|trimmed|truncated|clipped|smoothed|tokenized)
            - >-
              (normalization|standardization|band pass|bandpass|(notch|low pass|high pass|butterworth)
              filter*|batch (effect|correct*)|combat|(background|motion|baseline) correct*|imputation|one
              hot|re referenced|log # transform*) & !(batch|layer) normalization
            - >-
              (column|@predictor|read|adapter|noise|artifact|artefact|sample) ... (was|were|been|is|are) _?
              (removed|dropped|discarded|filtered|stripped|rejected|aligned|corrected)
            - (segmented|divided|cut) into .. (epoch|window|segment|beat|frame|patch)
            - (image|signal|data|value|file|recording) .. (was|were|is|are) _? converted
            - (raw|probe|read) & (processed|mapped|annotated|corrected|summarized|rma)
            - (we|to) _? (remove|removed|dropped|discarded|filtered) .. (@predictor|column|noise|row|read)
          sections: [methods, supplement, results]
        quality checks:
          any:
            - >-
              (quality (control|check|assessment|assurance|filter*)|qc|data quality|call rate|minor allele
              frequency|hardy weinberg|entry error)
            - >-
              (outlier|implausible|plausible range|extreme value|abnormal
              value|artifact|artefact|duplicate|duplicated|inconsisten*|erroneous|(poor|low|bad) _? quality) &
              (@dropped|detect*|check*|reject*|correct*|identif*|filter*|capp*|set|treat*|replac*|winsor*)
            - (assess*|check*|inspect*) .. quality
            - (cross checked|double (entry|entered|checked))
          sections: [methods, supplement, results]
        whether alike for all groups:
          any:
            - >-
              (preprocess*|cleaning|quality check|checks) & (same|similar|consistent*|identical*|alike) ..
              (across|for|between|in) .. (sex|gender|ethnic*|race|sociodemographic|demographic) & !(age ,)
          sections: [methods, supplement]
        a section on it:
          under: [(preprocess*|pre process*|data (processing|cleaning|preparation)|quality control)]
          sections: [methods, supplement]
          hidden: true
          kinds: [text]
          weight: 0.5
      verdicts:
        - {answer: "yes", all: [preprocessing, quality checks, whether alike for all groups]}
        - {answer: partial, all: [preprocessing], confident: true}
        - {answer: partial, all: [quality checks]}
        - {answer: partial, all: [a section on it], reason: A section deals with preparing the data}
        - {answer: "no"}
      near: [(remov*|correct*|normaliz*|filter*|clean*|quality|noise)]
      headings: [(preprocess*|pre process*|processing|cleaning|preparation|quality|normaliz*)]
      look_at: Check the quality checks, and whether they were alike for all groups
      examples:
        "yes":
          - Values were normalised and outliers removed. The checks were the same for each sex.
        partial:
          - The images were resized and normalised.
          - |
            ### Data cleaning
            We joined the three tables.
        "no":
          - We fitted a Cox model.

  - id: "8a"
    category: Methods
    title: 'Outcome: definition'
    guidance: >-
      Defines the outcome and any time horizon, and says how and when it was assessed, why it was chosen, and
      whether assessment was alike across groups.
    why: The same name often covers different outcomes.
    poor: The model predicts poor outcome.
    good: The outcome was death from any cause within 90 days of surgery, ascertained from the civil register.
    request: Please define the outcome and its time horizon, and say how and when it was assessed.
    suggest:
      elements:
        definition:
          any:
            - (primary|main|study|clinical|predicted|target) (outcome|endpoint|end point) .. (was|were|is)
            - >-
              (outcome|endpoint|end point) (of interest|variable|measure)? .. (was|were|is) _?
              (defined|the|a|whether)
            - >-
              (was|were|is|are|we) _? (defined|judged|counted|considered) .. (as|by|according|based|using) &
              (@person|survival|mortality|recurrence|progression|death|response|event|label|diagnos*|case|disease|icd|criteria|os|pfs)
            - (reference|gold) standard
            - >-
              (diagnosed|diagnosis|diagnostic criteria) .. (according to|based
              on|following|confirmed|made|established) & !(roc|auc|@model|research)
            - (@person|case) .. (were|was) _? (classified|categorized|considered|labeled) .. (as|to have|into)
            - >-
              (ground truth|(target|dependent|outcome|class|response)
              (variable|feature|attribute|label|column)) & !(correlat*|importance|regression|relationship)
            - >-
              (label|labeled|annotated) & (as|indicat*|positive|class|normal|benign|diagnos*) &
              !(fluorescen*|biotin*|cy #|figure|fig)
            - (two|three|four|five|binary) _? (class|category) & (@unit|dataset|label)
            - >-
              (@unit|@source) ... (classified|categorized|divided|grouped|annotated) .. (into|as) ..
              (class|category|type|stage|normal|benign)
            - (task|goal|aim|objective) .. to (predict|classify|distinguish|detect)
            - (histolog*|patholog*|biopsy|culture) (proven|confirmed|verified)
            - '(overall|free|specific) survival | # @period (mortality|survival)'
            - (was|were) _? (diagnosed|confirmed) (with|by|using)
            - (label|class) .. (were|was|is|are) _? (generated|assigned|given|marked|provided|derived)
            - >-
              (assessed|evaluated|measured) (by|with|using) ... (scale|score|questionnaire|inventory) &
              (outcome|symptom|severity|status)
          unless:
            - (loss|entropy|equation|function|true positive|tp|fp|fn|tn|smoothing|voting|mutual information)
          sections: [methods, results, abstract, supplement]
          kinds: [text]
        how it was assessed:
          any:
            - >-
              (outcome|endpoint|diagnosis|diagnosed|death|mortality|survival|label*|event|defined|considered|case)
              ...
              (ascertained|confirmed|adjudicated|icd|criteria|biopsy|histopatholog*|patholog*|telephone|registry|code|culture|ultraso*|scale|questionnaire|guideline|threshold)
          sections: [methods, supplement]
          weight: 0.5
        when it was assessed:
          any:
            - >-
              (outcome|endpoint|death|mortality|defined|event|predict*) ... (within|at|after|during) .. (#
              @period|discharge|follow up|hospitalization|stay)
            - '# @period (mortality|survival|risk|readmission|outcome|occurrence)'
            - (time|interval) (from|between) .. (diagnosis|surgery|treatment|date|randomization)
            - (in hospital|icu|hospital) (mortality|death)
          sections: [methods, supplement]
          weight: 0.4
        explicit definition:
          any:
            - >-
              (defined|definition) &
              (outcome|endpoint|case|diagnos*|disease|icd|criteria|survival|death|event|response|recurrence)
            - (primary|main) (outcome|endpoint) | the (outcome|endpoint) was
            - (categorized|classified|diagnosed) (as|with|if) & (confirmed|criteria|guideline|if)
            - (was|were) considered (present|positive|to have) (if|when)
            - survival & from ... to .. (death|last follow up)
          unless: [(loss|entropy|equation|function|true positive|tp)]
          sections: [methods, supplement]
          hidden: true
      verdicts:
        - {answer: "yes", all: [explicit definition, how it was assessed]}
        - {answer: "yes", all: [explicit definition, when it was assessed]}
        - {answer: partial}
      near: [(outcome|endpoint|label*|diagnosed|defined|class|target|malignant)]
      headings: [(outcome|endpoint|end point|label*|reference standard|ground truth|definition|diagnos*)]
      look_at: Check the time horizon, and how and when the outcome was assessed
      examples:
        "yes":
          - The primary outcome was death within 90 days of surgery.
        partial:
          - The primary outcome was poor recovery.

  - id: "8b"
    category: Methods
    title: 'Outcome: assessors'
    guidance: >-
      Where the outcome rests on judgement, gives the qualifications and demographics of those who judged. Not
      applicable to an objective outcome such as death.
    why: The labels are only as good as those who gave them.
    poor: The recordings were labelled.
    good: >-
      Two cardiologists (one woman, one man), each with over ten years of experience, adjudicated the outcome.
    request: Please give the qualifications and demographic characteristics of the outcome assessors.
    suggest:
      elements:
        assessors and their qualifications:
          any:
            - >-
              (label*|annotat*|diagnos*|adjudicat*|graded|scored|confirmed|ground truth|reference
              standard|outcome|determined|verified|staged|marked) ... by .. @expert
            - >-
              @expert ("(" ... ")")? (, ... experience ,)? ..
              (labeled|annotated|diagnosed|adjudicated|graded|scored|confirmed|verified|rated|classified|administered|interviewed)
            - >-
              (interpreted|read|reviewed|made|conducted|carried
              out|settled|resolved|performed|assessed|evaluated|examined|rated|administered) _? by ..
              (#|a|an|experienced|trained|certified|senior|independent|expert) .. @expert &
              !(segment*|delineat*|roi)
            - >-
              # _? _? (investigator|reviewer|researcher|@expert) ..
              (reviewed|adjudicated|assessed|labeled|annotated|verified) &
              (outcome|diagnos*|event|label*|endpoint)
            - >-
              @expert & (adjudicat*|consensus|ground truth|reference standard|blinded|masked) &
              !(segment*|delineat*|roi|contour*|feature)
            - >-
              (pathologist|psychiatrist|psychologist|neurologist|cardiologist) ..
              (reviewed|examined|evaluated|assessed|read)
          sections: [methods, results, supplement]
        demographics of the assessors:
          any:
            - '@expert "(" .. (woman|women|man|female|male) & (label*|annotat*|adjudicat*|graded|diagnos*)'
          sections: [methods, supplement]
        objective outcome:
          any: [predict* .. (mortality|death|survival|readmission|length of stay|admission)]
          sections: [front, abstract]
          hidden: true
          any_context: true
          kinds: [title, text]
      verdicts:
        - {answer: "yes", all: [assessors and their qualifications, demographics of the assessors]}
        - {answer: partial, all: [assessors and their qualifications]}
        - {answer: na, all: [objective outcome], reason: The outcome seems to need no judgement}
        - {answer: "no"}
      near: [(label*|annotat*|diagnosed|@expert)]
      look_at: Answer n/a if the outcome needs no judgement
      examples:
        "yes":
          - Two cardiologists (one woman, one man) adjudicated the outcome.
        partial:
          - The slides were graded by two senior pathologists.
        "no":
          - The recordings were labelled as normal or abnormal.
        na:
          - |
            ## Abstract
            We built a model to predict mortality.

            ## Methods
            We used registry data.

  - id: "8c"
    category: Methods
    title: 'Outcome: blinding'
    guidance: >-
      Says what was done to keep those who assessed the outcome unaware of the predictors. Silence is a no.
    why: An assessor who knows the predictors can make them look better than they are.
    poor: The diagnosis was taken from the notes.
    good: The pathologists who made the diagnosis were blinded to all clinical data.
    request: Please say whether and how outcome assessment was blinded.
    suggest:
      elements:
        blinding of outcome assessment:
          any:
            - >-
              (blind*|masked|unaware|(without|no) (any|prior)? (knowledge|access)) (to|of|from) ..
              (clinical|predictor|@model|prediction|imaging|laboratory|index
              test|other|patient|all|biomarker|result|exposure|baseline) &
              (@expert|outcome|diagnos*|label*|adjudicat*|reference|investigator|reviewer)
            - (outcome|endpoint|diagnos*|adjudicat*|label*) .. (blindly|blinded (manner|fashion|review|assess*))
            - blinded (adjudicat*|outcome|endpoint|@expert)
            - >-
              (@expert|investigator) .. (did not know|not aware|not informed) &
              (result|score|prediction|value|finding)
          unless:
            - >-
              (blind*|masked|unaware|knowledge) (to|of) ..
              (outcome|patholog*|histopatholog*|histolog*|diagnos*|label|group|status)
            - (segment*|delineat*|roi|contour*)
          sections: [methods, results, supplement]
          any_context: true
      verdicts:
        - {answer: "yes", all: [blinding of outcome assessment]}
        - {answer: "no", confident: true}
      near: [(blind*|unaware)]
      look_at: Check that it is the outcome's assessors who were blinded
      examples:
        "yes":
          - The pathologists who made the diagnosis were blinded to the imaging.
        "no":
          - The radiologists were blinded to the pathology results.

  - id: "9a"
    category: Methods
    title: 'Predictors: choice'
    needs: [development]
    guidance: >-
      Explains where the candidate predictors came from (literature, earlier models, all that were available)
      and any screening before modelling.
    why: Screening on the outcome is part of model building, and a source of optimism.
    poor: Twenty variables were used.
    good: Candidate predictors were chosen from a published review and by clinical consensus, with no screening.
    request: Please explain how the candidate predictors were chosen, and describe any preselection.
    suggest:
      elements:
        choice of candidates:
          any:
            - >-
              @predictor ...
              (selected|preselected|chosen|included|identified|considered|collected|determined|choice|selection)
              ... (literature|(previous*|prior|published) _?
              (study|research|published|work|report*|knowledge)|clinical*
              (relevan*|experience|knowledge|expertise|importance|practice|judgment)|expert|consensus|availability|domain
              knowledge|guideline)
            - >-
              (based on|basis of|according to|guided by|informed by|review of|suggested by|drawing on) ..
              (literature|(previous*|prior|published|existing) _?
              (study|research|published|report|model|score|evidence)|clinical
              (relevance|experience|knowledge|expertise|advis*)|expert) & @predictor
            - >-
              (select*|chose*|includ*) .. @predictor .. (known|commonly|previously|reported|established) ..
              (associated|related|linked|risk)
            - (all|every) (the)? (available @predictor|@predictor .. (available|routinely))
            - >-
              (related|associated) (gene|lncrna|protein) ..
              (obtained|downloaded|retrieved|collected|extracted) from
            - >-
              (candidate|potential) (predictor|variable|risk factor) &
              (literature|existing|previous*|known|expert|routinely|available)
            - '(all|every) (the)? #? @predictor .. (were|was) _? (included|used|entered|considered)'
            - >-
              @predictor .. (reported|described|identified|known) .. (literature|previous*) &
              (extracted|collected|included|used)
          sections: [methods, results, supplement]
          any_context: true
        screening before modelling:
          any:
            - >-
              (feature|variable|predictor|gene) (selection|screening|ranking) &
              (we|our|used|performed|applied|using|conducted|employed|based|by|via|implemented)
            - differential* (express*|methylat*|abundan*) & (threshold|cutoff|@screening|limma|deseq*|edger)
            - >-
              (@predictor|those) ... (p (<|≤|value)|significan*|fdr) ...
              (included|entered|incorporated|@selecting|considered) &
              (multivari*|model|further|subsequent|forward|candidate)
            - >-
              (feature|variable|predictor) .. (were|was|are) _? (selected|chosen|ranked)
              (by|using|with|via|through|based)
            - >-
              (top #?|most _|best|relevant|informative) _? (feature|variable|predictor|attribute|gene|marker)
              & (select*|retained|kept|pick*|chosen|as input)
            - (pca|principal component) & (reduc* .. (dimension*|data|feature)|dimension* reduction)
            - (identif*|determin*|only) & (@predictor|edge) & (univari*|stepwise|p (<|≤|value|threshold)|fdr)
            - '(@predictor|taxa|species|otu|peak) ... (fewer|less|lower|more) than # % ... @dropped & !missing'
            - '@predictor & (taken|selected|regarded|considered|used) as candidate'
            - '(@selecting|top #|@dropped|key|hub|optimal) & @predictor & @screening'
            - (lasso|boruta*|recursive feature elimination|selectkbest|mrmr)
          unless: [(max _ features|shap|feature map)]
          sections: [methods, results, supplement]
        list of predictors:
          any:
            - >-
              # _? _? (predictor|variable|feature|attribute|gene|biomarker) &
              (includ*|select*|consider*|has|describ*|record*|collect*|extract*|used|compris*|contain*|consist*)
            - >-
              (predictor|variable|feature|indicator) .. (extracted|included|collected|recorded|selected|were
              age)
            - (candidate|potential) @predictor
            - >-
              (age|demographic|clinical|laboratory) & (collected|extracted|recorded|obtained) & (, _? _?
              ,|following)
          unless: [(feature map|max _ features|number of attributes)]
          sections: [methods, results, supplement]
          hidden: true
        a section on selection:
          under:
            - (feature|variable|predictor|gene|attribute) (selection|screening) | selection of .. @predictor
          sections: [methods, results, supplement]
          hidden: true
          kinds: [text]
          weight: 0.5
      verdicts:
        - {answer: "yes", any: [choice of candidates, screening before modelling]}
        - {answer: partial, all: [a section on selection], reason: A section deals with their selection}
        - {answer: partial, all: [list of predictors], reason: The predictors are only listed}
        - {answer: "no"}
      near:
        - '@predictor & (select*|candidate|chosen|rank*|screen*)'
      headings: [((feature|variable|predictor|gene) (selection|screening)|selection of|candidate|predictor)]
      look_at: Check that the origin of the candidate predictors is explained
      examples:
        "yes":
          - Candidate predictors were chosen based on the literature.
          - Highly correlated features were dropped.
        partial:
          - Twenty variables were collected.
          - |
            ### Feature selection
            This step is shown in Figure 1.
        "no":
          - The network has five layers.

  - id: "9b"
    category: Methods
    title: 'Predictors: definition'
    guidance: Defines every predictor, with how and when it was measured and any blinding of its assessment.
    why: A predictor that is measured after the moment of prediction cannot be used in practice.
    poor: Laboratory values were collected.
    good: >-
      Predictors were age, systolic pressure and serum lactate, each the first value measured within an hour
      of arrival.
    request: Please define all predictors, and say how and when each was measured.
    suggest:
      elements:
        predictors:
          any:
            - >-
              (predictor|variable|feature|covariate|attribute|characteristic|parameter|data|information) ..
              (included|including|include|comprised|comprise|consisted|such as|:|namely) ...
              (age|sex|gender|bmi) & !(adjust*)
            - >-
              (collected|extracted|recorded|obtained) ..
              (following|demographic|clinical|laboratory|baseline|vital)
            - >-
              (@source|data) .. (contain*|compris*|consist*|includ*|has|offer*) .. # _?
              (feature|attribute|variable|predictor|lead|channel)
            - (image|signal|recording|scan|eeg|ecg|mri|ct) .. (acquired|recorded|obtained|sampled)
            - >-
              (input|predictor|feature|variable) .. (listed|described|shown|summarized|defined|given) in ..
              table | table _ .. (list*|describ*|summar*|show*) .. (predictor|feature|variable|attribute)
            - (we|to) (extract|extracted|calculated|computed) .. (feature|predictor|variable)
            - >-
              age & (sex|gender|bmi|body mass) & (includ*|compris*|collected|recorded|extracted|such as) &
              !(adjust*|match*|differ*|table)
            - >-
              (predictor|variable|feature|covariate|factor|data) .. (were|was) _?
              (collected|extracted|recorded|calculated|computed|derived|measured)
          unless: [(feature map|convolution*|layer|fusion)]
          sections: [methods, supplement, results]
        how predictors were measured:
          any:
            - >-
              (level|concentration|expression|serum|plasma|blood|rna|dna|@predictor|pressure|hormone|sample)
              ...
              (measured|assessed|quantified|determined|detected|analyzed|profiled|assayed|genotyped|hybridized|sequenced)
              .. (using|with|by|on|via|to) & !(test|regression|software|package|spss|auc|roc|model)
            - >-
              (illumina|affymetrix|taqman|microarray|beadchip|spectromet*|elisa|pcr|immunoassay|analyzer|flow
              cytometr*) & (using|used|utilized|performed|measured|hybridized|by) & !(confirmed|diagnosis)
            - >-
              (acquired|recorded|sampled|scanned|performed|collected) .. (using|with|on|at) ...
              (scanner|hz|khz|electrode|device|sensor|tesla|amplifier|camera|microscope|probe|platform)
            - '(sampled|digitized|sampling (rate|frequency)) .. # (hz|khz|sample)'
            - (feature|descriptor|index|ratio) .. (was|were) _? (calculated|computed|derived) (as|by|from|using)
          unless: [(purity|nanodrop|integrity)]
          sections: [methods, supplement]
        when predictors were measured:
          any:
            - >-
              (measured|collected|recorded|obtained|acquired|assessed|value|drawn|extracted|performed|taken)
              ... (at (the)? (baseline|admission|diagnosis|enrollment|triage|time
              of|recruitment|presentation)|(on|upon) admission|within .. @period|(before|prior to) _?
              (surgery|treatment|therapy|biopsy)|first # @period|index date|preoperatively|# @period
              (after|before)|fasting)
          sections: [methods, supplement]
          weight: 0.7
        an assay:
          any:
            - >-
              (rna|dna|metabolite|protein|serum|plasma) .. (was|were) _?
              (extracted|isolated|purified|separated|stored)
          sections: [methods, supplement]
          hidden: true
      verdicts:
        - answer: "yes"
          any: [predictors, how predictors were measured, when predictors were measured]
          at_least: 2
        - {answer: "yes", all: [an assay, how predictors were measured]}
        - {answer: partial}
      near: [(predictor|variable|feature|attribute|measured|measurement|acquired)]
      headings:
        - (predictor|variable|feature|measurement|data collection|acquisition|assay|laboratory|covariate)
      look_at: Check that every predictor is defined, with how and when it was measured
      examples:
        "yes":
          - >-
            The predictors included age, sex and lactate. Serum lactate was measured with a blood gas analyser
            on admission.
        partial:
          - The predictors included age, sex and lactate.

  - id: "9c"
    category: Methods
    title: 'Predictors: assessors'
    guidance: >-
      Where a predictor rests on judgement, gives the qualifications and demographics of those who judged. Not
      applicable if none does.
    why: A predictor read by an expert may not work in other hands.
    poor: The lesions were outlined.
    good: Two radiologists (both women), with 6 and 14 years of experience, outlined the lesions.
    request: >-
      Please give the qualifications and demographic characteristics of those who assessed subjective
      predictors.
    suggest:
      elements:
        assessors and their qualifications:
          any:
            - >-
              (segment*|delineat*|contour*|outlin*|drawn|marked|roi|measured|interpreted|reviewed|evaluated|assessed|performed|read|examined|administered|scored)
              ... by .. @expert
            - >-
              @expert ...
              (segmented|delineated|contoured|outlined|drew|measured|interpreted|reviewed|evaluated|assessed)
          sections: [methods, supplement]
        demographics of the assessors:
          any:
            - '@expert "(" .. (woman|women|man|female|male) & (segment*|delineat*|outlin*|interpreted)'
          sections: [methods, supplement]
        predictors that need judgement:
          any:
            - (manual*|visual*) _? (segment*|delineat*|outlin*|drawn|assess*|scor*|annotat*)
            - >-
              (ultraso*|follicle|mmse|cdr|clump thickness|delineat*|echocardiogra*|physical
              examination|radiolog* (finding|feature)|by hand)
          sections: [methods, supplement]
          hidden: true
      verdicts:
        - {answer: "yes", all: [assessors and their qualifications, demographics of the assessors]}
        - {answer: partial, all: [assessors and their qualifications]}
        - {answer: "no", all: [predictors that need judgement]}
        - {answer: na, reason: No predictor seems to need judgement}
      near: [(segment*|delineat*|@expert)]
      look_at: Answer n/a only if no predictor needs judgement
      examples:
        "yes":
          - Two radiologists (both women) outlined the lesions.
        partial:
          - The lesions were outlined by a radiologist with ten years of experience.
        "no":
          - The lesions were outlined by hand.
        na:
          - The predictors were age and serum urea.

  - id: "10"
    category: Methods
    title: Sample size
    guidance: >-
      Explains how the size of each data set came about and why it suffices, with the details of any
      calculation. Merely giving the number is not enough.
    why: Small samples give unstable models and imprecise estimates of performance.
    poor: We included 180 patients.
    good: >-
      For 15 parameters, a prevalence of 12% and a shrinkage of 0.9, we calculated a minimum sample size of
      1,120.
    request: Please explain how the sample size was reached and why it is sufficient.
    suggest:
      elements:
        how the size was reached:
          any:
            - >-
              (sample|study) size & (calculat*|estimat*|determin*|predetermin*|based
              on|required|justif*|requirement|formula|minimum|dictated|constrained|fixed) &
              !(table|larger|increas*|bootstrap*|loss)
            - >-
              (power (analysis|calculation)|event per
              (variable|predictor|parameter|candidate)|epv|pmsampsize|riley|g power|rule of thumb|one in ten|#
              event .. (every|each|per) (candidate)? (predictor|variable))
            - '(# % power|power of #|statistical power|convenience sample)'
            - (all|every) (the)? (available|eligible) (@unit|data) & (used|use|included)
            - (prespecified|pre specified|planned|target) (total|sample|enrollment|number)
            - >-
              (minimum|at least|sample) (of)? # _? @unit? .. (required|needed|necessary) &
              !(each|per|cluster|node|leaf)
            - >-
              (all|consecutive) .. @person .. during the study period | (available|collected) at the time of
              .. (analysis|study)
          sections: [methods, results, supplement, declarations]
          any_context: true
          kinds: [text, caption]
        why it is enough:
          any:
            - >-
              (sample size|epv|event per|number of events|riley|pmsampsize) & (sufficient|adequate|minimum|at
              least|exceed*|met|enough)
            - '(power of # %|# % power|one in ten|# event .. (every|each|per))'
            - '(minimum|at least) ... # _? @unit .. (required|needed|necessary) & !(each|per|cluster|node|leaf)'
            - 'sample & (margin of error|size ... (assum*|alpha|α|power)) & #'
          sections: [methods, results, supplement]
          any_context: true
          kinds: [text, caption]
        no calculation:
          any:
            - (no|not|without) .. (sample size|power) (calculation|estimation|analysis)
            - (sample size|power) .. (was|were) not
            - no statistical method .. (predetermine|determine)
          sections: [methods, results, supplement, declarations]
          any_context: true
          hidden: true
      verdicts:
        - {answer: partial, all: [no calculation], reason: The authors say that there was no calculation}
        - {answer: "yes", all: [how the size was reached, why it is enough]}
        - {answer: partial, any: [how the size was reached, why it is enough]}
        - {answer: "no"}
      near:
        - (sample size|size of .. (cohort|sample|dataset))
        - '(total of|final*) .. # _? _? @person'
      headings: [(sample size|power)]
      look_at: Check that the size is justified, not only stated
      examples:
        "yes":
          - We calculated a minimum sample size of 1,120 for 15 parameters.
          - With 45 patients a group, we had 80% power to detect the difference.
        partial:
          - No formal sample size calculation was done.
        "no":
          - We included 180 patients.

  - id: "11"
    category: Methods
    title: Missing data
    guidance: Says how missing values were handled, and why any data were left out.
    why: Dropping incomplete records can bias both the model and its evaluation.
    poor: Some values were unavailable.
    good: Missing values were imputed by chained equations within each training fold.
    request: Please say how missing data were handled, and why any records or variables were omitted.
    suggest:
      elements:
        handling of missing values:
          any:
            - '@missing & (imput*|replac*|fill*|interpolat*|substitut*|completed|set to)'
            - >-
              (complete case|listwise deletion|(observation|value) _? carried
              forward|(multiple|mean|median|knn|mode) imputation|missforest|chained equation)
            - >-
              @missing &
              (@dropped|handl*|address*|dealt|checked|treated|coded|assigned|assumed|considered|category|indicator)
            - (no|not|without) _? _? (missing|null) (data|value|entry|information|attribute|observation)
            - >-
              (unavailable|without complete|lack of|lacking|insufficient|unknown|lost to|loss to) ..
              (data|dataset|record|information|value|follow
              up|questionnaire|result|examination|race|stage|grade|status) & (@dropped|"(" # ")")
            - >-
              (only|with|had) .. (complete _? _? (data|record|information|case|follow up)|all .. data ..
              available) & (included|inclusion|analyzed|used|eligible|retained|enrolled)
            - >-
              @unit .. (without|with no) .. (information|data|follow up|status|record|measurement|result) &
              @dropped
            - below .. (detection limit|limit of detection|lod) & (replac*|imput*|set to|assigned)
            - (was|were|we) _? imputed & !(genotyp*|snp|variant|reference panel|hla)
            - >-
              ^ ("(" # ")"|# ")"|#)? (@person with|with)? (missing|incomplete) _? _? (data|record|information)
              _? $ & !(^ missing data $)
            - >-
              @person ... (data|result|record|information) .. (were|was) (not available|unavailable) &
              @dropped
          unless:
            - (can|ability to|able to|capable of) _? handl* & !(we|our)
            - missing (label|slice|teeth|tooth|heritability)
          sections: [methods, results, supplement]
          any_context: true
          kinds: [text, caption]
        mention of missing data:
          any:
            - (missing|incomplete|null) _? (data|record|information|value)
            - imputation & !(genotyp*|snp|variant|reference panel)
            - (low|poor|insufficient) _? quality ... (excluded|discarded) & @unit
          unless: [(can|ability to|able to|capable of) & !(we|our)]
          sections: [methods, results, supplement]
          hidden: true
          any_context: true
      verdicts:
        - {answer: "yes", all: [handling of missing values], confident: true}
        - {answer: partial, all: [mention of missing data], reason: Missing data are mentioned}
        - {answer: "no", confident: true}
      near: [(missing|incomplete|imput*|complete data)]
      headings: [(missing|imputation)]
      look_at: Check how missing values were handled
      examples:
        "yes":
          - Missing values were imputed by chained equations.
          - Empty cells were filled with the median.
        partial:
          - Some patients had incomplete records.
        "no":
          - Genotypes were imputed to a reference panel.
          - Boosted trees can handle missing values.

  - id: "12a"
    category: Methods
    title: 'Analysis: use of the data'
    needs: [development]
    guidance: >-
      Says which data served to build the model and which to measure its performance, and how any split was
      made, with the sample size in mind.
    why: Performance measured on data that shaped the model is too high.
    poor: The model was trained and tested.
    good: >-
      Patients were randomly split into a training set (80%) and a test set (20%), which left 150 events for
      testing.
    request: Please say which data were used for development and for evaluation, and how they were partitioned.
    suggest:
      elements:
        use of each part of the data:
          any:
            - >-
              (split|divided|divide|partitioned|allocated|assigned|separated|splitting|dividing) ...
              (@training ... @testing|# : #|# %|@training @set)
            - '# % ... @training ... (# %|remaining|rest) | @training .. # % ... (# %|remaining|rest)'
            - (@training @set|trained|built|developed) ... (@testing @set|(validated|tested|evaluated) (on|in))
            - >-
              (split|splitted|divide*|partition*|selected|used|assigned) ... (training|train|trained) &
              (testing|test|tested|validation|held out) & (subset|set|remaining|rest|fold|%|group)
            - (set aside|held out|reserved) & (%|percent|third|test*|validation)
            - '(# / #|# : #) & (train*|derivation) & (test*|validation)'
            - (was|were|served) _? (used)? as (the|a|an)? (@training|@testing) _? @set
            - '(# : #|# %) _? (ratio|split|(for|as|to) _? (@training|@testing))'
            - (cross validat*|crossvalidat*|# fold cv|loocv|leave one|bootstrap* .. validat*)
          sections: [methods, results, abstract, supplement]
        how the sample size shaped it:
          any:
            - >-
              (because|due to|given|since|owing to|to (maximize|ensure|retain|counter*)|suitable
              for|considering) .. (small|limited|few|sufficient|enough|adequate|size|sized) & (cross
              validat*|split*|bootstrap*|@training @set|@testing @set|leave one) & !(augment*|overfit*)
            - (split|partition*|divided) ... (left|leave*|ensur*|retain*) .. (#|enough|sufficient) event
            - (rather than|instead of|did not|not) _? split* & (sample size|all .. data|power)
          sections: [methods, supplement]
      verdicts:
        - {answer: "yes", all: [use of each part of the data, how the sample size shaped it]}
        - {answer: partial, all: [use of each part of the data], confident: true}
        - {answer: partial}
      near: [(@training|@testing) @set]
      headings: [(split*|partition*|validation|training)]
      look_at: Check which data served to build the model and which to test it
      examples:
        "yes":
          - Because the sample was small, we used ten-fold cross-validation and no split.
        partial:
          - Patients were randomly split into a training set and a test set.

  - id: "12b"
    category: Methods
    title: 'Analysis: handling of predictors'
    needs: [development]
    guidance: >-
      Says in what form the predictors entered the model, such as scaled, transformed, encoded, categorised or
      as splines.
    why: The model cannot be rebuilt or applied without this.
    poor: The variables were entered into the model.
    good: Continuous predictors were standardised, and categorical ones were one-hot encoded.
    request: Please describe any scaling, transformation or coding of the predictors.
    suggest:
      elements:
        scaling or coding:
          any:
            - >-
              (@predictor|data|value|signal|intensity|count|level|expression|sample|dataset|image|score|channel|column|sex|gender|age|genotype)
              ... (were|was|are|is|been) _? _?
              (standardized|normalized|scaled|rescaled|transformed|encoded|dichotomized|categorized|binarized|discretized|centered|coded)
              & !(@person (were|was) _? categorized|are transformed ,)
            - (we|to) _? (scale|scaled|encode|encoded|categorized) .. (@predictor|data|value|signal|score|image)
            - >-
              (continuous|categorical|numerical|numeric|text|nominal) _? (@predictor|data|value|column) ...
              (converted|treated|modeled|entered|kept|grouped|binned|mapped) (to|into|as)
            - >-
              (converted|transformed|mapped|brought) (to|into) .. (tpm|log|m value|binary|numeric*|0 .. 1) |
              (modeled|entered|treated|analyzed) as .. (continuous|categorical)
            - (age|bmi) .. (divided|grouped|categorized|classified|stratified) (into|in|as)
            - (divided|dividing) by .. standard deviation | (subtract*) .. mean & (variable|feature|divid*)
            - >-
              @rescaled &
              (@predictor|data|dataset|value|signal|intensity|count|expression|channel|input|age|score|applied|performed|used)
          unless:
            - >-
              (normalization factor|scaled ... (size|pixel)|augment*|(batch|layer|instance|spatial)
              normaliz*|positional|confusion|enrichment|gradient)
            - >-
              (standardized|normalized) (mean
              diff*|protocol|questionnaire|procedure|interview|form|method|manner|mutual|uptake|ratio)
          sections: [methods, supplement, results]
          kinds: [text, caption]
        other handling:
          any:
            - (resized|rescaled|normalized|(included|entered) as (a)? covariate|expressed relative to)
          sections: [methods, supplement]
          hidden: true
        stated outright:
          any:
            - >-
              (@predictor|data|value|signal|intensity|expression|dataset) .. (were|was|are|is) _? _?
              (standardized|normalized|scaled|transformed|encoded)
            - (one hot|min max|standardscaler|z score (normaliz*|standardiz*)|cubic spline)
          sections: [methods, supplement]
          hidden: true
          kinds: [text]
          weight: 0
      verdicts:
        - {answer: "yes", all: [scaling or coding, stated outright], confident: true}
        - {answer: "yes", all: [scaling or coding]}
        - {answer: partial, all: [other handling], reason: Some other handling is described}
        - {answer: "no"}
      near: [(normaliz*|standardiz*|transform*|encod*|scaling)]
      headings: [(scaling|normaliz*|standardiz*|encoding|preprocess*|pre process*|transformation)]
      look_at: Check that it is the predictors that were transformed
      examples:
        "yes":
          - Continuous predictors were standardised.
          - A Box-Cox transformation was applied to skewed variables.
        partial:
          - The images were resized.
        "no":
          - Each layer is followed by batch normalization.
          - Blood pressure data were recorded by a standardised procedure.

  - id: "12c"
    category: Methods
    title: 'Analysis: model building'
    needs: [development]
    guidance: >-
      Names each type of model and why it was chosen, every step of building it, any tuning of
      hyperparameters, and the method of internal validation.
    why: Each unreported step is a choice that others cannot repeat or check.
    poor: A machine learning model was trained.
    good: >-
      We chose gradient boosting because it captures interactions, and tuned its depth by grid search within
      nested five-fold cross-validation.
    request: >-
      Please give the model type and the reason for it, all building steps, the tuning and the internal
      validation.
    suggest:
      elements:
        tuning or building steps:
          any:
            - >-
              (hyperparameter|hyper parameter|parameter|lambda|λ|penalty) & (grid|gridsearch*|random*
              search*|bayesian optimization|optuna|cross validat*|crossvalidat*)
            - >-
              (hyperparameter|hyper parameter|parameter|lambda|λ) .. (tuned|tuning|optimized|optimization) |
              (tune|tuned|tuning|optimal|best) .. (hyperparameter|hyper parameter|parameter|lambda|λ)
            - >-
              (hyperparameter|hyper parameter|grid search*|gridsearch*|tuning
              parameter|optuna|hyperopt|mtry|nested cross) & (we|was|were|our|used)
            - (optimizer|adam|sgd) & (learning rate|epoch|batch)
            - (stepwise|backward (elimination|selection)|forward selection|lasso) & (regression|model)
            - >-
              (#|several|following) _? _? (classifier|algorithm|model|method) &
              (compared|explored|fitted|built|trained|constructed|evaluated) & @learner ... @learner
            - multivaria* .. (model|regression|cox|logistic) & (combined|entered|incorporat*|included|nomogram)
            - >-
              (best performing|optimal|best) (model|classifier) & (selected|chosen) & (cross
              validat*|validation|aic|lowest|highest)
          unless: [(fine tun* .. (pretrained|pre trained)|(million|trainable) parameter)]
          sections: [methods, results, supplement]
        model type:
          any:
            - >-
              (@learner|lasso) & (@build|used|employed|applied|implemented|chose|chosen|selected|compared) &
              (we|was|were|@here)
            - >-
              (#|several|different) _? _? (machine learning|ml|classification)
              (algorithm|model|classifier|method)
            - (@learner|lasso)
            - (model|network|architecture) .. (consist*|compris*|composed) & (proposed|our|layer)
          sections: [methods, results, abstract, supplement]
        reason for the model type:
          any:
            - >-
              (chose|chosen|selected|used|employed|adopted|opted) ... (because|due to|owing to|for
              (its|their)|as (it|they)|given (its|their)) & (@learner|algorithm|classifier|model|architecture)
            - (@learner|model) .. to (allow|account) for
          sections: [methods, supplement]
          weight: 0.5
        internal validation:
          any:
            - >-
              (cross validat*|crossvalidat*|bootstrap*|out of bag|internal* validat*|leave one|loocv|@testing
              @set)
          sections: [methods, results, abstract, supplement]
          weight: 0.2
      verdicts:
        - answer: "yes"
          all: [model type, internal validation]
          any: [tuning or building steps, reason for the model type]
        - {answer: partial}
      near: [(parameter|trained|training|architecture|fitted)]
      headings:
        - >-
          (model (development|building|construction|training|generation)|modeling|hyperparameter|machine
          learning|classifier|implementation)
      look_at: Check that every building step is described
      examples:
        "yes":
          - >-
            We used gradient boosting, with its hyperparameters tuned by grid search in five-fold
            cross-validation.
        partial:
          - We used a random forest.

  - id: "12d"
    category: Methods
    title: 'Analysis: heterogeneity across clusters'
    guidance: >-
      Says whether and how differences between clusters, such as hospitals or countries, were handled and
      measured. Not applicable to data without clusters.
    why: A good average can hide sites at which the model fails.
    poor: Data from all hospitals were pooled.
    good: We left out one hospital at a time and pooled the estimates by random-effects meta-analysis.
    request: Please say whether and how heterogeneity between centres was handled and quantified.
    suggest:
      elements:
        handling of clusters:
          any:
            - leave one (@site|cohort|study|dataset) out
            - internal external (cross)? validat*
            - >-
              (heterogeneity|variation|variability|clustering|differences) (between|across|among|by|within) _?
              _? (center|hospital|institution|country|site|cohort) &
              (assess*|account*|examin*|quantif*|test*|adjust*|evaluat*)
            - >-
              (random (effect|intercept)|mixed effect|multilevel|frailty) &
              (center|hospital|institution|country|study site|practice)
            - >-
              (performance|@measure|validat*|predictive) .. (each|per|individual|between|across)
              (center|hospital|institution|country|site|region)
            - random effect meta analysis & (performance|@discrimination|calibration)
          sections: [methods, results, supplement]
        adjustment for clusters:
          any:
            - >-
              (site|center|hospital|institution) (based|wise|specific|level|stratified) _? (cross
              validat*|validation|split*|analysis|analyses|model|normaliz*)
            - >-
              (adjust*|stratif*|correct*|harmoniz*|combat|standardiz*|normaliz*) ..
              (for|by|across|within|between) (each|the|study)? (center|hospital|site|cohort|dataset|platform)
            - (site|center) effect
            - >-
              (each (cohort|center|hospital|site) separately|separately (for|in) each
              (cohort|center|hospital|site))
            - cross (dataset|database|site|center|cohort) (evaluat*|validat*|test*|experiment*)
            - >-
              (batch effect|combat) & (dataset|cohort|center|study|platform|gse) &
              (merg*|combin*|integrat*|between|across)
          sections: [methods, results, supplement]
          hidden: true
        several centres:
          any:
            - >-
              (multicenter|multi (center|site|institution*)|# _? _?
              (hospitals|centers|sites|institutions|countries|cohorts))
            - (multiple|several|different|various) _? (hospitals|centers|sites|institutions|clinics|countries)
            - (nationwide|national .. (database|registry|survey)|seer|eicu|biobank|adni)
          sections: [methods, abstract, results, supplement]
          hidden: true
      verdicts:
        - {answer: "yes", all: [handling of clusters]}
        - {answer: partial, all: [adjustment for clusters], reason: The data were adjusted or split by cluster}
        - {answer: "no", all: [several centres]}
        - {answer: na, reason: The data seem to come from one centre}
      near: [(multicenter|each (center|hospital|site|cohort)|batch effect)]
      look_at: Answer n/a only if the data have no clusters
      examples:
        "yes":
          - We used leave-one-hospital-out validation.
        partial:
          - Values were standardised within each centre.
        "no":
          - Data from six hospitals were pooled.
        na:
          - Patients came from our clinic.

  - id: "12e"
    category: Methods
    title: 'Analysis: performance measures'
    guidance: >-
      Lists the measures and plots used to judge and compare models (discrimination, calibration, clinical
      utility), with the reasons for them.
    why: Measures chosen after seeing the results flatter the model.
    poor: Performance was evaluated with standard metrics.
    good: We assessed discrimination by the AUC, calibration by plots and clinical utility by decision curves.
    request: Please specify all performance measures and plots, and why they were chosen.
    suggest:
      elements:
        performance measures:
          any:
            - (metric|measure|indicator|criteria) .. (such as|including|like|:|namely|were|used) ... @measure
            - >-
              @measure & (evaluat*|assess*|metric|measure|measured|criteria) &
              (performance|@model|discriminat*|predictive) & !(# . #|achieved|showed|highest)
            - '@measure ... @measure & (used|using|calculated|computed|reported|including|compared)'
            - '@measure & (used|using|calculated|computed|plotted|summarized)'
            - (pearson|correlation|r 2|r ²) & (predicted|prediction|performance)
            - >-
              (@discrimination|harrell*|c index) & (analysis|curve|assessed|evaluated) & !(# .
              #|achieved|showed|highest)
            - >-
              (@discrimination|@measure) & (applied|reported|defined|metric) & !(# .
              #|achieved|showed|highest)
          unless: [(table|figure|fig) _ (shows|presents|present|show)]
          sections: [methods, results, abstract, supplement]
          kinds: [text]
        calibration:
          any:
            - >-
              (calibration (curve|plot|slope|was|were|performance|in the
              large)|brier|hosmer|(assess*|evaluat*) .. calibration|discrimination (,|and) calibration)
          sections: [methods, supplement]
          weight: 0.5
        clinical utility:
          any: [(decision curve|net benefit|dca|reclassification)]
          sections: [methods, supplement]
          weight: 0.5
        reasons for the measures:
          any:
            - >-
              (@measure|metric) & (because|chosen|since|as it|suitable|appropriate|robust
              to|insensitive|particularly|primary metric|more informative) &
              (imbalanc*|threshold|unbalanced|chosen|selected|primary)
            - >-
              (@measure|metric) & (imbalanc*|unbalanced|not balanced|skewed) & (metric|measure|evaluat*|curve)
              & !(smote|oversampl*|loss|augment*)
          sections: [methods, results, supplement]
          weight: 0.5
      verdicts:
        - answer: "yes"
          all: [performance measures]
          any: [calibration, clinical utility, reasons for the measures]
        - {answer: partial}
      near: [(@measure|metric|confusion matrix)]
      headings: [(evaluation|metric|performance|statistic*|measure|assessment)]
      look_at: Check that all measures and plots are named, with reasons
      examples:
        "yes":
          - We assessed discrimination by the AUC and calibration by plots.
        partial:
          - We calculated the accuracy.

  - id: "12f"
    category: Methods
    title: 'Analysis: model updating'
    needs: [evaluation]
    guidance: >-
      Describes any recalibration or refitting that the evaluation prompted, overall or for some groups or
      settings. Not applicable if there was none.
    why: An updated model is a new model, which needs an evaluation of its own.
    poor: The model was adapted to the new data.
    good: We recalibrated the model in the external cohort by re-estimating its intercept.
    request: Please describe any updating of the model that followed from its evaluation.
    suggest:
      elements:
        updating:
          any:
            - (recalibrat*|re calibrat*|model updating)
            - >-
              (updat*|refit*|retrain*|re train*|fine tun*|re estimat*) & (external|local|target)
              (@set|@site|validation)
            - (re estimat*|updat*) .. (intercept|baseline (risk|hazard)|coefficient)
          sections: [methods, results, supplement]
      verdicts:
        - {answer: "yes", all: [updating]}
        - {answer: na, reason: The model seems not to be updated}
      look_at: Check whether the model was changed after its evaluation
      examples:
        "yes":
          - We recalibrated the intercept in the external cohort.
        na:
          - The model was applied to the external cohort without recalibration.

  - id: "12g"
    category: Methods
    title: 'Analysis: calculation of predictions'
    needs: [evaluation]
    guidance: >-
      Says how predictions were obtained in the evaluation data, whether from a formula, code, a saved model
      or a service.
    why: It shows that the model that was evaluated is the one that was built.
    poor: The model was validated externally.
    good: Risks in the external cohort were calculated from the published coefficients, without refitting.
    request: Please say how the predictions were calculated in the evaluation data.
    suggest:
      elements:
        how predictions were obtained:
          any:
            - >-
              (risk|probability|score|prediction|point) & (calculat*|comput*|generated) &
              (formula|equation|coefficient|published|nomogram|calculator|web application) &
              !(correlation|dice|f1|precision)
            - (same|identical|fixed|frozen|locked|published|original) _? (formula|equation|coefficient|weights)
            - without (any|further)? (retraining|refitting|re training|fine tuning)
            - '(score|logit|probability) .. = .. # ... (+|×|"*")'
            - >-
              (calculat*|comput*) .. (score|probability|risk) & (each|every) .. @unit &
              (external|@testing|independent)
            - >-
              (coefficient|weight|parameter|@model) ... (were|was) _? (frozen|locked|fixed) &
              (before|external|validation|independent)
            - (web|online) _? (calculator|app|application) & (assess*|validat*|test*)
          sections: [methods, results, supplement]
          any_context: true
          kinds: [text, caption]
        model applied:
          any:
            - >-
              (@model|@learner) ... (applied|transferred|used) .. (to|on|in) ..
              (external|@testing|independent) _? @set
            - applied .. @model .. to
            - >-
              (@model|@learner) .. (applied|used) .. to (predict|classify|calculate) &
              (@testing|external|independent|each)
            - (external|@testing|independent) _? @set .. (fed|input|entered|predicted|scored|classified)
            - >-
              (trained|final|developed|established) _? (@model|forest) .. (tested|evaluated|validated|run|used
              to (score|predict))
            - (@model|@learner) & (external*|independent*) & (validated|tested|evaluated|applied|validate)
            - (performance|@model|@measure) & (in|on|using) .. (@testing|external|independent) _? @set
          sections: [methods, results, supplement]
          hidden: true
      verdicts:
        - {answer: "yes", all: [how predictions were obtained]}
        - answer: partial
          all: [model applied]
          reason: The model is said to be applied, but not how
        - {answer: "no"}
      near: [(external*|independent) .. (validat*|test*)]
      headings: [(external|independent|validation)]
      look_at: Check how the model was run on the evaluation data
      examples:
        "yes":
          - Risks were calculated from the published coefficients.
        partial:
          - The model was applied to the external cohort.
        "no":
          - The external cohort had 300 patients.

  - id: "13"
    category: Methods
    title: Class imbalance
    guidance: >-
      If classes were resampled or weighted, says why and how, and whether the predictions were recalibrated
      afterwards. Not applicable otherwise.
    why: Balancing the classes distorts predicted risks.
    poor: The data were balanced.
    good: >-
      Because events were rare, we applied SMOTE to the training folds and then recalibrated the predictions.
    request: Please say why and how class imbalance was addressed, and whether the model was recalibrated.
    suggest:
      elements:
        method:
          any:
            - >-
              (smote*|adasyn|oversampl*|over sampl*|undersampl*|under sampl*|synthetic minority|class
              weight*|focal loss|cost sensitive|weighted (binary)? (cross entropy|loss)|scale _ pos)
            - >-
              (imbalanc*|unbalanced|balance|balanced|balancing|minority class|majority class|low prevalence) &
              (augment*|downsampl*|upsampl*|resampl*|weight*|down sampl*|up sampl*|random*
              (selected|sampled|removed|sampling)) & !(balanced accuracy|propensity)
            - randomly (selected|sampled) ... (match|equal) .. number
            - >-
              (address*|handl*|deal*|mitigat*|overcome|tackl*|correct*) .. (imbalanc*|unbalanced) &
              (we|was|were) & (used|applied|employed|adopted) & !(@measure|metric|stratif*)
            - randomly (downsampled|down sampled) | (tomek|nearmiss|rose (package|method))
            - (even out|equalize|balance) .. (class|classes) & (we|was|were)
          sections: [methods, results, supplement]
        reason:
          any:
            - >-
              (imbalanc*|unbalanced|minority class|low prevalence|skewed|rare|scarce|only # %|(to|for)
              balanc*|underrepresent*|bias* toward*)
          sections: [methods, results, supplement]
          weight: 0.5
        recalibration:
          any: [(recalibrat*|platt|isotonic)]
          sections: [methods, results, supplement]
          weight: 0.2
      verdicts:
        - {answer: "yes", all: [method, reason], confident: true}
        - {answer: partial, all: [method]}
        - {answer: na, reason: No method for class imbalance seems to be used}
      headings: [(imbalance*|balanc*|smote|resampling|oversampling)]
      look_at: Check why and how the classes were balanced, and for recalibration
      examples:
        "yes":
          - To address class imbalance, we applied SMOTE.
        partial:
          - We applied SMOTE.
        na:
          - We did not use oversampling.

  - id: "14"
    category: Methods
    title: Fairness
    effort: new-work
    guidance: >-
      Describes what was done to check or improve how fairly the model treats different groups, and why.
      Silence is a no.
    why: A model that is accurate overall can still harm a minority.
    poor: The model is objective.
    good: To assess fairness, we compared calibration and false-negative rates by sex and ethnicity.
    request: Please describe any approach taken to model fairness, and the reason for it.
    suggest:
      elements:
        approach to fairness:
          any:
            - >-
              (fairness|equalized odds|demographic parity|equal opportunity|algorithmic bias|disparate impact)
              & (we|our|was|were|@here|subgroup) & !(compar* .. fairness|fairness (of|in) ..
              (comparison|experiment|evaluation)|for fairness)
          sections: [methods, results, supplement, introduction]
        performance by group:
          any:
            - >-
              (performance|@discrimination|accuracy|evaluation) ... (subgroup|stratified|across|separately|by)
              .. (sex|gender|race|racial|ethnic*|ancestry|socioeconomic|demographic) &
              !(split|sampling|matched|fold)
            - >-
              (tested|assessed|evaluated|examined) .. (generaliz*|transferab*|portab*) ...
              (ancestry|ethnic*|racial|non european|noneuropean)
            - (subgroup|stratified) analysis & (sex|gender|race|ethnic*) & (performance|@discrimination)
          sections: [methods, results, supplement]
          hidden: true
      verdicts:
        - {answer: "yes", all: [approach to fairness]}
        - {answer: partial, all: [performance by group], reason: Performance is compared between groups}
        - {answer: "no", confident: true}
      look_at: Check that it concerns fairness between sociodemographic groups
      examples:
        "yes":
          - To assess fairness, we compared error rates by ethnicity.
        partial:
          - We computed the AUC separately by sex.
        "no":
          - For fairness, all models were trained on the same folds.

  - id: "15"
    category: Methods
    title: Model output
    needs: [development]
    guidance: >-
      Says what the model puts out, such as a probability or a class, and explains any classes and how their
      thresholds were found.
    why: Sensitivity and specificity mean little without their threshold.
    poor: The model identifies patients at risk.
    good: >-
      The model outputs a probability. The threshold of 0.2 was chosen in the training data to reach 90%
      sensitivity.
    request: Please specify the model's output, and how any thresholds were chosen.
    suggest:
      elements:
        kind of output:
          any:
            - >-
              (output*|return*|produce*|generate*|yield*|estimate*|predict*|obtain*|calculate*|assign*|compute*)
              .. (probability|(risk|prediction|predicted) score|(class|classification) label|likelihood of)
            - (predicted|prediction) (probability|risk|score|class|label|value)
            - (softmax|sigmoid|output layer|majority vot*|most votes|final prediction)
            - >-
              (@model|@learner) .. (predict|classify|classified|assign*|distinguish) ..
              (whether|as|into|risk|score|between)
            - (binary|multiclass|multi class|two class) (classif*|outcome|output)
            - (risk score|nomogram|probability|(high|low) risk group)
            - decision boundary
            - (@model|@learner) _? output*
            - (@model|@learner) .. (give|provide|tell) .. (risk|probability|score|whether)
            - >-
              (classified|predicted|labeled|called|diagnosed) as .. (positive|negative|high risk) &
              (score|probability|@model)
          unless: [(net benefit|dca|decision curve|shap|cross entropy)]
          sections: [methods, results, supplement]
        threshold:
          any:
            - (youden|(threshold|cutoff) (tuning|selection|optimization))
            - >-
              (threshold|cutoff|cut off|cut point|operating point) .. (was|were|of|value) ..
              (set|chosen|selected|determined|defined|identified) &
              (probability|risk|score|sensitivity|classif*|roc|predict*|@model) & !(p (<|value)|fdr|fold
              change|significan*|correlation)
            - (optimal|best|decision|probability|classification|default) (threshold|cutoff|cut off|cut point)
            - >-
              (probability|score|scoring) .. ((>|≥|above|greater than|exceed*) #|# or (more|higher|above)) &
              (classif*|considered|positive|predict*|called)
            - (high|low) (risk|score) & (median|tertile|quartile|x tile) & (score|cutoff|threshold|point)
            - (threshold|cutoff|cut off|cut point) & (probability|risk score|maximiz*|sensitivity)
          unless:
            - (net benefit|dca|decision curve|across .. threshold|(all|various|different|varying) _? threshold)
          sections: [methods, results, supplement]
        classification:
          any: [(classif*|predict*) .. (whether|as|into|@person|class|risk|of) & (we|our|was|were|@model)]
          sections: [methods, results, abstract, supplement]
          hidden: true
        continuous outcome:
          any: [(rmse|mae|mean (absolute|squared) error|correlation .. (predicted|observed))]
          sections: [methods, results, abstract]
          hidden: true
        classes:
          any: [(@discrimination|sensitivity .. specificity|classifier|f1)]
          sections: [methods, results, abstract]
          hidden: true
        chosen threshold:
          any:
            - >-
              (youden|threshold|cutoff|cut off|cut point|operating point|median|tertile|quartile) &
              (set|chosen|selected|determined|defined|predefine*|fixed|optimal|tuning|maximiz*|maximum|default|divided|split|stratified|classif*)
              & (probability|risk|score|sensitivity|accuracy|classif*|roc|predict*|@model) & !(p
              (<|value)|fdr|fold change|correlation|net benefit)
            - '(probability|score) .. ((>|≥|above) #|# or (more|higher|above)) & (classif*|considered)'
            - youden & (threshold|cutoff|cut off) & (determined|chosen|selected)
          sections: [methods, results, supplement]
          hidden: true
      verdicts:
        - answer: "yes"
          all: [continuous outcome]
          none: [classes]
          reason: The output is a quantity, which needs no threshold
        - {answer: "yes", all: [threshold, chosen threshold]}
        - {answer: partial, any: [kind of output, threshold, classification, classes]}
        - {answer: "no"}
      near: [(output|probability|threshold|cutoff|cut off|classified as|label)]
      headings: [(threshold|cutoff|output)]
      look_at: Check what the model puts out and how any threshold was found
      examples:
        "yes":
          - The model outputs a probability, and the threshold maximised the Youden index.
          - We predicted the blood pressure, with a mean absolute error of 6 mmHg.
          - Patients were split into high-risk and low-risk groups at the median score.
        partial:
          - The model outputs a probability.
        "no":
          - We fitted a random forest.

  - id: "16"
    category: Methods
    title: Training versus evaluation
    guidance: >-
      Points out how development and evaluation data differ in setting, eligibility, outcome and predictors.
      Not applicable without separate evaluation data.
    why: The differences show how hard a test the evaluation was.
    poor: A second cohort was used for validation.
    good: >-
      Unlike the development cohort, the external cohort came from primary care. Eligibility, outcome and
      predictors were defined alike.
    request: >-
      Please describe how the development and evaluation data differ in setting, eligibility, outcome and
      predictors.
    suggest:
      elements:
        differences between the data sets:
          any:
            - >-
              (external|validation|independent|test) _? @set & (differ|differed|difference|unlike|whereas|in
              contrast) &
              (criteria|setting|protocol|scanner|definition|population|@site|recruit*|platform|enrolled|collected|came
              from) & !(no _? difference|random*)
            - >-
              (same|identical|similar|different) _? _?
              (inclusion|eligibility|criteria|definition|protocol|strategy|procedure) &
              (external|validation|independent|both) _? @set
            - (@training) .. @set ... (whereas|while) ... (external|validation|test) & (recruit*|from|enrolled)
            - >-
              (criteria|definition|protocol) .. (same|identical|differed) .. (both|two|between|across) &
              !(random*)
          sections: [methods, results, supplement]
        separate data:
          any:
            - (external*|independent*|temporal*) _? _? (@set|validat*|test*)
            - (served|used|selected|came) .. (as|for) .. external
          sections: [methods, results, abstract, supplement]
          hidden: true
      verdicts:
        - {answer: "yes", all: [differences between the data sets, separate data]}
        - {answer: "yes", all: [differences between the data sets], given: {"evaluation": "yes"}}
        - answer: partial
          any: [differences between the data sets, separate data]
          reason: Separate data are described
        - {answer: partial, given: {"evaluation": "yes"}, reason: Separate data are used}
        - {answer: na, reason: There seem to be no separate evaluation data}
      near:
        - (external|independent|validation) _? @set
      headings: [(external|independent|validation (cohort|set|sample|data))]
      look_at: Answer n/a if there are no separate evaluation data
      examples:
        "yes":
          - Unlike the development cohort, the external cohort was recruited in primary care.
        partial:
          - The external cohort included 300 patients.
        na:
          - Patients were randomly split into a training set and a test set.

  - id: "17"
    category: Methods
    title: Ethical approval
    guidance: >-
      Names the committee that approved the study, and says that participants consented or that consent was
      waived.
    why: Secondary use of health data needs oversight too.
    poor: The study followed ethical standards.
    good: The regional ethics committee approved the study (no. 21-114) and waived informed consent.
    request: Please name the approving committee, and describe the consent or its waiver.
    suggest:
      elements:
        approving committee:
          any:
            - >-
              (approv*|exempt*|waive*|granted|reviewed|clearance|permission|agreed|authoriz*|favorable|favourable)
              & (comité|ethic* .. (committee|board|commission|authority|council|service|panel)|review
              (board|committee)|irb|(committee|board) (on|for|of) .. (ethic*|human)|research ethic*)
            - >-
              (study|protocol|research) .. approved by | (committee|board|commission) .. approved ..
              (study|protocol)
            - >-
              (ethic* (approval|review|clearance)|irb) & (obtained|granted|waived|exempt*|not
              (required|needed|necessary)|no .. required)
          sections: [declarations, methods, front, supplement, results, abstract, discussion]
          any_context: true
          kinds: [text, caption]
        consent or its waiver:
          any:
            - >-
              (consent|consented|assent) &
              (informed|written|writing|waive*|waiver|obtained|provided|gave|signed|required|verbal|exempt*|opt
              out|need)
          unless: [consent (for|to) (publication|publish)]
          sections: [declarations, methods, front, supplement, results, abstract, discussion]
          any_context: true
          kinds: [text, caption]
          weight: 0.5
        exemption:
          any:
            - >-
              (ethic* (approval|review|clearance)|irb|review board) .. (waived|exempt*|not
              (required|needed|necessary))
            - (exempt* from|(no|not) (require|need)?) .. (ethic*|irb|institutional review) .. (review|approval)
            - >-
              (approval|review) & (ethic*|irb|review board) & (unnecessary|not (required|needed|necessary)|not
              (require|need))
            - neither .. (ethic*|irb) .. (review|approval)
          sections: [declarations, methods, front, supplement, discussion]
          any_context: true
          hidden: true
        ethics statement:
          any: [(helsinki|ethic* (approval|review|clearance|committee))]
          sections: [declarations, methods, front]
          hidden: true
          any_context: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [approving committee, consent or its waiver], confident: true}
        - {answer: "yes", all: [exemption], reason: The study is said to be exempt}
        - {answer: partial, any: [approving committee, consent or its waiver, ethics statement]}
        - {answer: "no", confident: true}
      look_at: Check that the committee is named and consent is addressed
      examples:
        "yes":
          - The hospital's ethics committee approved the study and waived informed consent.
        partial:
          - The study was approved by the institutional review board.
        "no":
          - The data are public.

  - id: "18a"
    category: Open science
    title: Funding
    guidance: Names the funders and their role in the study, or says that there were none.
    why: Funders can have a stake in the result.
    poor: We thank our sponsors.
    good: >-
      The study was funded by a national research council grant. The funder had no role in its design,
      analysis or reporting.
    request: Please give the source of funding and the role of the funders.
    suggest:
      elements:
        source of funding:
          any:
            - >-
              (work|study|research|project|paper|article|author|publication) ..
              (funded|supported|financed|sponsored) .. (by|through|from|under) &
              !(finding|hypothesis|evidence|result|previous|supported by (a|the|our|other|several|recent)?
              study)
            - >-
              (funded|supported|sponsored|support|funding) .. (by|from) ...
              (grant|foundation|council|ministry|fellowship|nih|national
              institute|fund|award|scholarship|trust)
            - (grant|award|project) (no|number|agreement|id)
            - (received|acknowledge*|thank*) .. (funding|financial support|grant)
            - ^ funding (:|this|the|was)
            - (funded|financed|financially supported) ... by & (this|our|we)
          sections: [declarations, front, discussion, methods, supplement, results, abstract, introduction]
          any_context: true
          kinds: [text, caption]
        role of the funders:
          any:
            - >-
              (funder|sponsor|(funding|funded) (source|body|agency|organization|institution)|source of
              funding) ... (role|involve*|influence*|input|part in|say in|participate)
            - (no|any) (role|involvement|influence) in .. (design|study|collection)
          sections: [declarations, front, discussion, methods, supplement, results, abstract, introduction]
          any_context: true
          kinds: [text, caption]
        no funding:
          any:
            - >-
              (no|not|without|nor) .. (funding|financial support|grant|funded|fund) &
              (receiv*|declare*|report|work|study|research|was|is) & !(grant (no|number)|no .?
              #|role|interest)
            - funding :? (none|not applicable|nil)
          sections: [declarations, front, discussion, methods, supplement, results, abstract, introduction]
          any_context: true
          hidden: true
          kinds: [text, caption]
        funding statement:
          under: [(funding|financial support|grant)]
          unless: [^ (none|not applicable|nil|no)]
          sections: [declarations, front]
          any_context: true
          hidden: true
          kinds: [text]
        empty statement:
          under: [(funding|financial support)]
          any: [^ (none|not applicable|nil|no funding)]
          sections: [declarations, front]
          any_context: true
          hidden: true
          kinds: [text]
        grant named:
          any:
            - >-
              (grant|foundation|funding|funded|fund|fellowship|scholarship|award|financ*) &
              !(interest|fee|open access|relationship|disclos*)
          sections: [declarations]
          any_context: true
          hidden: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [role of the funders], confident: true}
        - answer: "yes"
          any: [no funding, empty statement]
          none: [source of funding]
          confident: true
          reason: The authors say that there was no funding
        - answer: "yes"
          any: [no funding, empty statement]
          reason: The authors say that there was no funding
        - {answer: partial, all: [source of funding], confident: true}
        - {answer: partial, any: [funding statement, grant named], reason: Funding is mentioned}
        - {answer: "no", confident: true}
      look_at: Look for a funding statement
      examples:
        "yes":
          - The study was funded by a heart charity. The funder had no role in it.
          - This research received no external funding.
        partial:
          - The study was funded by a heart charity (grant no. 42).
          - |
            ## Acknowledgements
            This research was funded in whole, or in part, by a heart charity.
        "no":
          - The diagnosis was supported by imaging.

  - id: "18b"
    category: Open science
    title: Conflicts of interest
    guidance: Declares the competing interests and financial ties of all authors, or that there are none.
    why: Models can be patented and sold.
    poor: Some authors work with industry.
    good: The authors declare no competing interests.
    request: Please declare the conflicts of interest and financial disclosures of all authors.
    suggest:
      elements:
        declaration of interests:
          any:
            - >-
              (no|not|none|nothing|absence) .. (conflict* of interest|competing _? _? interest|conflicting
              interest|financial (relationship|interest|disclosure)|conflict|to disclose|to declare)
            - (conflict* of interest|competing _? interest|declaration of interest|duality of interest)
            - >-
              ((consulting|consultancy|personal|speaker|lecture) fee|honoraria|outside the submitted
              work|advisory board|(is|are) (an)? (employee|shareholder|consultant|cofounder|co founder))
          sections: [declarations, front, discussion, methods, supplement, results, abstract, introduction]
          any_context: true
          kinds: [text, caption, heading]
        statement:
          under: [(conflict|competing|disclosure|declaration of interest)]
          sections: [declarations, front, discussion]
          any_context: true
          hidden: true
      verdicts:
        - {answer: "yes", any: [declaration of interests, statement], confident: true}
        - {answer: "no", confident: true}
      look_at: Look for a declaration of interests
      examples:
        "yes":
          - The authors declare no competing interests.
        "no":
          - Regions of interest were drawn.

  - id: "18c"
    category: Open science
    title: Protocol
    guidance: Says where the study protocol can be read, or that none was written. Either is a yes.
    why: A protocol separates what was planned from what was found.
    poor: The study followed a protocol.
    good: No study protocol was prepared.
    request: Please say where the protocol can be accessed, or that none was prepared.
    suggest:
      elements:
        protocol or a statement of none:
          any:
            - >-
              (study|trial|research|review|full|analysis) (protocol|plan) ..
              (available|accessed|accessible|found|provided|deposited|registered) &
              !(approv*|imaging|acquisition)
            - >-
              no _? _? (study|analysis|formal|written|predefined) protocol | protocol .. not (been)?
              (prepared|written|published|available|registered)
            - >-
              protocol .. (published|available) & ("["|@link|doi) &
              !(approv*|imaging|acquisition|according|following|manufacturer|described|using)
          sections: [declarations, methods, front, supplement, abstract]
          any_context: true
          kinds: [text, caption]
        protocol cited:
          any:
            - >-
              (study|trial|cohort) (protocol|design) .. (published|described|reported|detailed) ..
              (previously|elsewhere|earlier) & protocol
            - (published (study|trial) protocol|protocol .. (has been|was) (previously)? published)
          sections: [declarations, methods, supplement]
          any_context: true
          hidden: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [protocol or a statement of none]}
        - {answer: partial, all: [protocol cited], reason: An earlier protocol is cited}
        - {answer: "no", confident: true}
      look_at: Check that it is this study's protocol
      examples:
        "yes":
          - No study protocol was prepared.
        partial:
          - The trial protocol has been described previously.
        "no":
          - The study protocol was approved by the ethics committee.

  - id: "18d"
    category: Open science
    title: Registration
    guidance: Gives the registry and the number, or says that the study was not registered. Either is a yes.
    why: Registration makes unpublished and altered studies visible.
    poor: The study is registered.
    good: The study was not registered.
    request: Please give the registry and registration number, or state that the study was not registered.
    suggest:
      elements:
        registration or a statement of none:
          any:
            - >-
              (regist*|identifier) & (clinicaltrials|nct
              #|chictr|isrctn|prospero|drks|umin|actrn|ctri|irct|eudract|kct #|researchregistry|osf)
            - (study|trial|protocol|analysis) .. not (been)? (registered|preregistered|pre registered)
            - (trial|study) (registration|number) .. (not applicable|none|n / a)
            - '(clinicaltrials|chictr|isrctn|drks|actrn|irct|eudract) .. #'
          sections: [declarations, methods, front, abstract, results]
          any_context: true
          kinds: [text, caption]
        mention of a registration:
          any:
            - 'nct #'
            - (study|trial|protocol) (was|is|has been) _? (registered|preregistered|pre registered)
          sections: [declarations, methods, front, abstract]
          any_context: true
          hidden: true
          kinds: [text, caption]
      verdicts:
        - {answer: "yes", all: [registration or a statement of none]}
        - answer: partial
          all: [mention of a registration]
          reason: A registration is mentioned, without both registry and number
        - {answer: "no", confident: true}
      look_at: Check that the registration is this study's
      examples:
        "yes":
          - The study was not registered.
          - The study is registered with ISRCTN, number 00000000.
        partial:
          - The trial was registered.
        "no":
          - The images were registered to a template.

  - id: "18e"
    category: Open science
    title: Data sharing
    guidance: >-
      Says whether and how the data can be had. "On request" and "not available" both answer it, since the
      item is about reporting.
    why: Others need the data to verify the model or compare theirs with it.
    poor: Data were stored securely.
    good: De-identified data are available from the registry's access committee on request.
    request: Please say whether and how the study data are available.
    suggest:
      elements:
        availability of the data:
          any:
            - >-
              (data|dataset|database) ...
              (available|accessible|accessed|shared|deposited|released|found|request|requested) ...
              (request|corresponding author|@link|repository|accession|application)
            - >-
              (data|dataset|database) .. (publicly|freely|openly|not publicly|not openly|cannot) ..
              (available|accessible|shared)
            - >-
              (data|dataset|contribution) ... (included|available|contained|presented|provided|are)
              (in|within) (the|this) _? (article|manuscript|paper) &
              (support*|generated|analyzed|relevant|presented|all)
            - >-
              (publicly|freely|openly) (available|accessible) .. (data|dataset|database) &
              (we|used|analyzed|this|was|were) & !(previous*|et al|other)
            - (request|apply for) .. access .. data | (data|dataset) .. (will be made|are|is) available
            - >-
              (downloaded|obtained|retrieved|taken|collected) from ... (@archive|http|https) &
              (data|dataset|database)
            - '(gse #|accession (number|code|no)) & (data|dataset) & (generated|deposited|available|this study)'
            - (data|dataset) ... (made available|available (on|upon|from)) & (author|request)
            - >-
              no (new)? (data|dataset) .. (generated|created|analyzed) | (permission|permitted|allowed|unable)
              to share .. data
            - (data|dataset) & (not|cannot|unable) .. (share|shared|be made) & !(split|train*|layer)
            - >-
              (public|open source|open access|(publicly|freely|openly) (available|accessible)) ..
              (dataset|data set|database) & (we|our) .. (use|used|analyzed|utilized|obtained)
            - >-
              (data|read|spectra|sequence) ... (deposited|uploaded|submitted) ..
              (@archive|repository|archive|database)
            - request .. (data|dataset) .. (directed|addressed|sent|made)
          unless: [(software|package|toolbox|et al .. (used|proposed)|in the literature)]
          sections: [declarations, front, methods, discussion, supplement, results, abstract]
          any_context: true
          kinds: [text, caption]
        statement:
          under:
            - (data (and _)? (availability|sharing|access*)|availability of (the|supporting)? data)
          unless: [^ (not applicable|none)]
          sections: [declarations, front, discussion, methods]
          any_context: true
          hidden: true
          kinds: [text]
        an archive in the declarations:
          any:
            - '(gse #|prjna #|mtbls #|pxd #|accession|physionet|kaggle|dbgap|dryad|figshare)'
          sections: [declarations]
          hidden: true
          any_context: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [statement, availability of the data], confident: true}
        - {answer: "yes", all: [availability of the data]}
        - answer: "yes"
          any: [statement, an archive in the declarations]
          reason: The declarations deal with the data
        - {answer: "no", confident: true}
      near: [(data|dataset) & (available|public*|access*)]
      headings: [(availability|sharing|access*)]
      look_at: Check that it says whether and how the data can be had
      examples:
        "yes":
          - The data are available from the corresponding author on request.
          - The data are not publicly available.
        "no":
          - Data were stored on a secure server.

  - id: "18f"
    category: Open science
    title: Code sharing
    guidance: >-
      Says whether and how the code of the analysis can be had. "On request" answers it; a link to a library
      that was used does not.
    why: Prose seldom describes an analysis fully.
    poor: Analyses were done in Python.
    good: The code for cleaning, fitting and evaluation is available at https://example.org/code.
    request: Please say whether and how the analysis code is available.
    suggest:
      elements:
        availability of the code:
          any:
            - >-
              (code|script|notebook|do file|analysis workflow) ... @obtainable &
              (@link|request|repository|author|supplement*|publicly|freely|publication|acceptance|not
              (publicly)? (available|shared))
            - (code|script|our implementation) & @link
            - (available|provide|release|share|released) .. (source|analysis|our|the|all) (code|script)
          unless:
            - >-
              (icd|diagnos* code|procedure code|creative commons|qr code|code of|billing|atc|read code|code ..
              (define|identify)|code list)
          sections: [declarations, front, methods, discussion, supplement, results, abstract, introduction]
          any_context: true
          kinds: [text, caption]
        statement:
          under:
            - (code (and _)? (availability|sharing)|availability of (source)? code)
          unless: [^ (not applicable|none)]
          sections: [declarations, front, discussion]
          any_context: true
          hidden: true
          kinds: [text]
        software shared:
          any:
            - >-
              (our|proposed|developed) ...
              (package|software|tool|platform|implementation|model|pipeline|method) ...
              (available|found|released) ... (github|gitlab|cran|zenodo|bitbucket|bioconductor)
            - >-
              (package|program|software|tool|server) .. (is|was|are) _? (available|implemented) ..
              (github|cran|bioconductor) & !(used|using|version)
          sections: [declarations, methods, abstract, discussion]
          any_context: true
          hidden: true
          kinds: [text]
        repository in the declarations:
          any: [(github|gitlab|bitbucket)]
          sections: [declarations]
          any_context: true
          hidden: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [availability of the code], confident: true}
        - {answer: "yes", all: [statement], reason: There is a section on code availability}
        - answer: partial
          any: [software shared, repository in the declarations]
          reason: Software is shared, but perhaps not the analysis
        - {answer: "no", confident: true}
      look_at: Check that it is the study's own code
      examples:
        "yes":
          - The code is available on request.
          - The scripts are available at https://example.org/study.
        "no":
          - We used scikit-learn (https://scikit-learn.org).
          - The codes used to define the outcome are provided in the supplement.

  - id: "19"
    category: Patient and public involvement
    title: Patient and public involvement
    guidance: >-
      Says how patients or the public helped to design, run, interpret or share the study, or that they did
      not. Either is a yes.
    why: Patients know which outcomes and errors matter to them.
    poor: Patients took part in the study.
    good: Patients and the public were not involved in the design, conduct or reporting of this study.
    request: Please describe any patient and public involvement, or state that there was none.
    suggest:
      elements:
        involvement or a statement of none:
          any:
            - (patient|public) (and|or|/) .. (public|patient) .. (involve*|engagement)
            - >-
              (patient|public) .. involved in ..
              (design|conduct|planning|setting|dissemination|developing|development of the research)
            - >-
              (patient (partner|representative|advisory|advocate)|lived experience|ppie|no patient (or
              public)? (involvement|contribution))
          sections: [declarations, methods, front, discussion]
          any_context: true
          kinds: [text, caption]
        statement:
          under: [(patient|public) .. (involvement|engagement)]
          sections: [declarations, methods, front]
          any_context: true
          hidden: true
          kinds: [text]
      verdicts:
        - {answer: "yes", any: [involvement or a statement of none, statement]}
        - {answer: "no", confident: true}
      look_at: Check that patients or the public helped with the study, or are said not to have
      examples:
        "yes":
          - Patients and the public were not involved in the design of this study.
          - |
            ### Patient and public involvement
            Two people with the disease helped to choose the outcome.
        "no":
          - The study involved 200 patients.

  - id: "20a"
    category: Results
    title: 'Participants: flow'
    guidance: >-
      Traces participants from screening to analysis, with the numbers who did and did not have the outcome
      and a summary of any follow-up. A diagram helps.
    why: Exclusions reveal selection, and the events set the effective sample size.
    poor: After exclusions, the cohort was analysed.
    good: >-
      Of 1,530 patients screened, 212 were excluded. Of the remaining 1,318, 164 died during a median
      follow-up of 3.1 years.
    request: >-
      Please report the flow of participants, the numbers with and without the outcome, and the follow-up.
    suggest:
      elements:
        numbers with and without the outcome:
          any:
            - >-
              (of|among) (the|these|them|whom|which)? #? _? _? @unit? ,? # ...
              (died|developed|experienced|had|diagnosed|required|progressed|positive|were) & # "(" # % ")"
            - >-
              # ("(" # % ")")? _? @unit? ("(" # % ")")? (died|developed|experienced|progressed|achieved|were
              diagnosed|had)
            - >-
              # .. (@unit|malignant|positive|with) .. (and|,|versus|vs) .. # _? _? (@noncase|malignant) &
              !(eigenvalue|layer|ratio)
            - '# _? (control|healthy|normal|non|negative|benign) ... (and|,) .. #'
            - '# "(" # % ")" .. @person'
            - '(incidence|prevalence|rate) .. (was|of) .. # % & (# / #|n = #|@person)'
            - '# _? _? _? @unit ... (of whom|of which|in which|among whom|among them) ,? #'
            - >-
              (including|comprising|containing|with|:) # _? _? _? _? and # &
              (control|healthy|normal|non|negative|benign|without|positive)
            - '(occurred|observed|diagnosed|developed) in # .. (%|@person)'
            - '(of|among) (the|these)? # _? _? @person .. , # ~(%)'
            - '# of # "(" # % ")"'
            - '# .. in the _? _? group and # .. in the (non|no|control|healthy)'
          sections: [results, methods, abstract, supplement]
          kinds: [text, caption]
        flow of participants:
          any:
            - >-
              (flow (chart|diagram)|flowchart|consort|flow of|study (flow|profile)) &
              (@person|inclusion|enrol*|screening|cohort|recruitment|exclusion)
            - >-
              (# .. @unit|n = #) ... (excluded|screened|remained|which left|lost to follow|withdrew|dropped
              out) & !(first # (volume|scan|image)|slice|voxel)
            - '(excluding|excluded|exclusion|removing|removal) ... (# .. @unit|n = #)'
            - >-
              (finally|ultimately|leaving|resulting in|final) .. # .. @unit &
              (included|enrolled|analy*|remain*|cohort)
            - '(of|among) (the|these) # _? _? @person ... # .. (had|were|developed|died|required)'
            - >-
              (screening|selection|enrollment|recruitment|inclusion) (process|procedure|flow*) & (figure|fig)
              & !(feature|variable|gene|model)
            - '# _? @unit & after .. (exclusion|screening)'
          sections: [results, methods, supplement]
          kinds: [text, caption]
          weight: 0.7
        follow-up time:
          any: [(median|mean|average) .. follow up]
          sections: [results, supplement]
          weight: 0.3
        number of participants:
          any:
            - >-
              # _? _? @unit &
              (total|includ*|enrolled|recruited|analy*|compris*|consist*|contain*|collected|used|there
              (are|were)|dataset|cohort)
          sections: [results, methods, abstract, supplement]
          hidden: true
      verdicts:
        - {answer: "yes", all: [flow of participants, numbers with and without the outcome]}
        - {answer: "yes", all: [follow-up time, numbers with and without the outcome]}
        - answer: partial
          any: [flow of participants, numbers with and without the outcome, number of participants]
        - {answer: "no"}
      near:
        - '# _? _? @unit'
      headings: [(characteristic|population|participant|cohort|patient|subject|dataset)]
      look_at: Look at the flow diagram, if there is one
      examples:
        "yes":
          - Of 1,530 patients screened, 212 were excluded. Of the rest, 164 died.
        partial:
          - We analysed 300 patients.
        "no":
          - We fitted a Cox model.

  - id: "20b"
    category: Results
    title: 'Participants: characteristics'
    guidance: >-
      Describes the sample, and each source apart, by dates, demographics, main predictors, treatments, size,
      events, follow-up and missing data, with differences between main demographic groups. A table helps.
    why: Readers compare the sample with their own patients.
    poor: The participants were typical of the disease.
    good: >-
      Table 1 gives the characteristics of each cohort, with the events and missing values. The median age was
      67 years and 44% were women.
    request: >-
      Please report the participants' characteristics, overall and by source, with events and missing data.
    suggest:
      elements:
        table of characteristics:
          any:
            - >-
              (baseline|demographic*|sociodemographic|clinical|maternal|@person|clinicopatholog*|cohort|population|sample|general|basic|study)
              _? (characteristic|demographic) & table
            - (characteristic|demographic) (of|for) .. (@person|cohort|population|sample|group|dataset|member)
            - >-
              (baseline|demographic*|clinical|general|basic) _? _?
              (information|data|feature|parameter|variable) .. (of|in|between|for) ..
              (@person|cohort|population|group) & table
            - >-
              ((descriptive|summary|population) statistic|statistical (summary|description)|(sample|@person)
              information) & (table|feature|variable|@person)
            - >-
              ^ table _ .. (characteristic|demographic)  & !(@model|performance|study characteristic
              of|receiver)
            - >-
              (clinicopatholog*|demographic*|baseline|clinical (feature|information|data|detail|profile)) &
              table & (summariz*|shown|show|listed|list|present*|give*|provided|compare*|@person) &
              !(@model|@measure)
            - age & (sex|gender) & table & !(@model|@measure|attribute|feature)
            - >-
              ^ table _ .. (comparison|description|summary|overview|detail) of ..
              (clinical|general|study|@person|cohort|sample) &
              !(@model|@measure|performance|previous|existing|related|studies)
            - '@person (detail|data|information) .. (given|shown|listed|summarized|provided) in .. table'
          sections: [results, methods, supplement]
          kinds: [caption, text]
        age:
          any:
            - (mean|median|average) age
            - '^ (mean|median|maternal)? age ... # ... # & (year|y|yr|±|"("|sd) & !(class|category)'
            - '(age|aged) .. # (years)? (±|"(" (sd|iqr|range))'
            - '(aged|age .. (range|ranged|ranging|of|between|from)) .. # & (male|female|women|men|boy|girl)'
            - age & (sex|gender) & (no|significant*) _? (difference|differ*) & group
          sections: [results, methods, supplement]
          weight: 0.2
        sex:
          any:
            - ^ (sex|gender|male|female|women|men|% (female|male))
            - '# (%|")"|% ")") _? _? (male|female|women|men) | (male|female|women|men) "(" #'
          sections: [results, methods, supplement]
          weight: 0.1
        missing data:
          any:
            - '(missing|unknown) & #'
          sections: [results, supplement]
          any_context: true
          weight: 0.1
        distribution of the predictors:
          any:
            - >-
              (distribution|histogram|box plot|bar (plot|chart)|mean .. (standard deviation|median|value)|min
              .. max) .. (of|for) .. (feature|attribute|variable|age) & (table|figure|fig)
            - (matched|comparable|similar) .. (age|sex|gender) & table
          sections: [results, methods, supplement]
          hidden: true
          kinds: [text, caption]
      verdicts:
        - {answer: "yes", all: [table of characteristics, age, sex]}
        - {answer: partial, any: [table of characteristics, age], reason: Some characteristics are given}
        - answer: partial
          all: [distribution of the predictors]
          reason: The predictors' distributions are shown
        - {answer: "no"}
      near: [(characteristic|demographic*|table 1)]
      headings: [(characteristic|demographic|population)]
      look_at: Look at the table of characteristics for events, follow-up and missing data
      examples:
        "yes":
          - Table 1 gives the baseline characteristics. The median age was 67 years and 44% were women.
        partial:
          - The mean age was 54 years.
        "no":
          - The AUC was 0.8.

  - id: "20c"
    category: Results
    title: 'Participants: comparison with development data'
    needs: [evaluation]
    guidance: >-
      Sets the evaluation data beside the development data for demographics, important predictors and the
      outcome.
    why: A change in case mix can explain a change in performance.
    poor: The external cohort was similar.
    good: >-
      Table 2 compares the characteristics of the development and external cohorts. The external cohort was
      older and had more events.
    request: >-
      Please compare demographics, important predictors and outcomes between the development and evaluation
      data.
    suggest:
      elements:
        comparison of the data sets:
          any:
            - >-
              (characteristic|demographic|distribution|age|older|younger|prevalence|baseline) & @training ...
              (external|validation|test|testing) _? @set
            - >-
              (differ*|similar|comparable|older|younger) & (between|across|among) (the)? (two|three|both)?
              (cohort|dataset|set) & (characteristic|age|sex|baseline|demographic|prevalence)
            - '^ .. @training _? ("("|n) .. # ... "|" (external|validation) _? _? ("("|n) .. #'
          sections: [results, methods, supplement]
          any_context: true
        description of the evaluation data:
          any:
            - >-
              (characteristic|demographic|older|younger|prevalence|age|detail) &
              (external|validation|test|independent) _? @set
            - (characteristic|demographic) .. (both|two|each|all|three) (cohort|dataset)
          sections: [results, methods, supplement]
          hidden: true
      verdicts:
        - {answer: "yes", all: [comparison of the data sets]}
        - answer: partial
          all: [description of the evaluation data]
          reason: The evaluation data are described by themselves
        - {answer: "no"}
      look_at: Look for a table with the development and evaluation data side by side
      examples:
        "yes":
          - Table 2 compares the characteristics of the development and external cohorts.
        partial:
          - The mean age in the external cohort was 61 years.
        "no":
          - The AUC was 0.8 in the external cohort.

  - id: "21"
    category: Results
    title: Numbers in each analysis
    guidance: >-
      Gives the numbers of participants and of events in each analysis, such as development, tuning and
      evaluation.
    why: Precision depends on the events in each set.
    poor: The data were split 80:20.
    good: The training set held 800 patients (96 events) and the test set 200 patients (25 events).
    request: Please give the numbers of participants and outcome events in each analysis.
    suggest:
      elements:
        participants in each analysis:
          any:
            - '(@training|@testing) _? @set .. (# _? _? @unit|n = #)'
            - '# _? _? @unit .. (@training|@testing)'
            - '(@training|@testing) _? "(" (n =)? # ~(%)'
            - '# _? _? @unit .. (formed|comprised|made up|constituted) .. (@training|@testing)'
            - '(external|independent) _? @set .. (# _? _? @unit|n = #)'
          sections: [results, methods, abstract, supplement]
        events in each analysis:
          any:
            - >-
              (@training|@testing) _? @set ... # _? _? (@unit|event) ... # _? _?
              (control|event|death|died|positive|negative|case|developed|healthy|non|without|benign|malignant)
              & !(random* (split|divided))
            - >-
              (@training|@testing) _? @set & # "(" # % ")" ..
              (had|developed|died|experienced|event|positive|were diagnosed)
            - '(@training|@testing) _? @set & # _? (event|death|tp|true positive)'
            - '# _? _? (case|@person) (and|,) # _? (control|healthy) & (@training|@testing)'
            - >-
              (@training|@testing) _? @set ... ((of (whom|which)|among (whom|them)|including) ,? #|# of
              (them|whom|which))
            - >-
              (occurred|developed|observed|incidence|prevalence|died) ... # % ... @training ... # % ...
              @testing
            - '(@training|@testing) _? @set "(" # (with|event|death|case|positive)'
            - '# _? and # @noncase .. @unit? .. (@training|@testing)'
            - >-
              (@training|@testing|external) _? @set .. (consist*|compris*|contain*|includ*|had) .. # _? _? _?
              and # & !(%|respectively|male|female|men|women|feature)
          sections: [results, methods, abstract, supplement]
        overall numbers:
          any:
            - '(total of|final|included|comprised|consist*|contain*|enrolled) .. # _? _? @unit'
            - '# _? _? @unit'
          sections: [results, methods, abstract, supplement]
          hidden: true
          kinds: [text]
          weight: 0.6
        cases and controls:
          any:
            - >-
              # _? _? (@unit|event) .. (and|,) # _? _? (control|healthy|without|non|benign|malignant) | # _?
              (healthy|control) _? and # _? @unit
            - '(of|among) (the|these)? # @person , # .. (had|died|developed|experienced)'
          sections: [results, methods, abstract, supplement]
          hidden: true
        resampling only:
          fact: cross-validation
          hidden: true
          weight: 0
        a set for testing:
          any: [(@testing|external) (set|cohort|dataset|group|sample)]
          sections: [methods, results, abstract, supplement]
          hidden: true
      verdicts:
        - answer: "yes"
          all: [cases and controls, resampling only]
          none: [a set for testing]
          reason: All the data served one analysis
        - {answer: "yes", all: [participants in each analysis, events in each analysis]}
        - {answer: partial, any: [participants in each analysis, overall numbers]}
        - {answer: "no"}
      near:
        - '# _? _? @unit'
      headings: [(characteristic|population|participant|cohort|dataset|split*)]
      look_at: Check the tables for the events in each set
      examples:
        "yes":
          - The training set held 800 patients (96 events) and the test set 200 patients (25 events).
          - We used five-fold cross-validation in 40 patients and 35 controls.
        partial:
          - The training set held 800 patients.
        "no":
          - The data were split 80:20.

  - id: "22"
    category: Results
    title: Model specification
    needs: [development]
    guidance: >-
      Provides the whole model, as a formula, code, a saved object or a service, so that others can predict
      for a new person, and states any limits on its use.
    why: A model that nobody else can run cannot be validated or used.
    poor: The five most important predictors are shown.
    good: >-
      Table 3 gives all coefficients and the intercept. The fitted model is freely available at
      https://example.org/model.
    request: >-
      Please provide the full model in a form that lets others make predictions, and state any restrictions on
      its use.
    suggest:
      elements:
        full model:
          any:
            - >-
              (risk score|riskscore|logit|probability|signature|radscore|rad score|index|log odds|score|p|y)
              .. (=|:) ... (# (×|"*"|x|·|∗)|(×|"*"|∗) "("? −? #) ... (+|−) ... (×|"*"|∗|x|·) &
              !(f1|precision|recall|dice)
            - >-
              (risk|score|probability|model|formula|equation) .. (calculated|computed|was|is) .. (as
              follows|following (formula|equation)) & (risk|signature|logit) &
              !(f1|precision|recall|accuracy|loss|coef*|∑|σ|β|sum)
            - (intercept|baseline (hazard|survival)) & (coefficient|table) & !(calibration|slope)
            - >-
              (trained|final|pretrained|fitted|our|prediction) (model|weights|classifier|score|tool) ..
              (available|downloaded|released|shared|deposited|accessible|accessed|found at)
            - >-
              (web|online|shiny|streamlit) .. (calculator|app|application|tool|nomogram|server|interface) &
              (@build|deploy*|available|accessible|incorporated|implemented|@link) &
              !(david|string|enrichment|future|database|analysis)
            - (shinyapps|streamlit)
            - >-
              (full|final|complete) (equation|formula|model coefficient) &
              (table|box|figure|supplement*|appendix|given|shown|follows)
            - (@model) .. available as .. (package|application|app|tool)
          sections: [results, methods, declarations, supplement, abstract, discussion]
        part of the model:
          any:
            - nomogram & (@build|figure|fig|draw*|plotted|presented|visualiz*)
            - >-
              coefficient & (table|listed|(shown|presented) in) &
              (regression|lasso|signature|@predictor|@model) &
              !(correlation|variation|dice|kappa|pearson|spearman|gini|profile|plot|path)
            - multivaria* _? (logistic|cox) & table
            - (code|script|notebook) ... @obtainable ... (@link|repository|reproduce|replicate)
            - (list of|listed) .. (gene|transcript|probe|snp|variant|metabolite) & (table|signature)
            - '# (gene|transcript|metabolite|mirna|protein|snp|variant) & (signature|panel|classifier) & table'
            - (signature|panel|final model) .. (consist*|compris*|composed|included|contain*) .. (#|:|"("|,)
            - >-
              (selected|retained|final) _? (gene|metabolite|protein|mirna|transcript|biomarker) ..
              (listed|shown|given) in table
            - (weights|coefficient) .. (are|is) .. table | final (panel|signature) & (figure|fig|table)
            - >-
              decision tree & (shown|presented|depicted|visualized) in (figure|fig) &
              !(@measure|matrix|performance|result|curve)
            - >-
              # (gene|transcript|metabolite|mirna|lncrna|protein|cpg) (signature|panel|classifier) "(" _ _? _?
              ,
            - point .. assigned & (score|predictor)
          sections: [results, methods, declarations, supplement]
          hidden: true
        nomogram:
          any:
            - nomogram & (total (point|score)|(sum*|add*) .. (point|score)|(point|score) .. (summed|added))
          sections: [results]
          hidden: true
          kinds: [text, caption]
      verdicts:
        - {answer: "yes", all: [full model]}
        - {answer: "yes", all: [nomogram], reason: The nomogram gives a prediction for a new person}
        - answer: partial
          all: [part of the model]
          reason: Part of it is given, such as a nomogram, coefficients or code
        - {answer: "no"}
      near: [(nomogram|formula|calculator|coefficient|final model)]
      look_at: Check that others could compute a prediction for a new person
      examples:
        "yes":
          - The final model is available at https://example.org/model.
          - |
            ## Results
            The nomogram gives total points, from which the risk is read.
        partial:
          - Figure 3 shows the nomogram.
        "no":
          - Figure 3 shows the most important features.

  - id: "23a"
    category: Results
    title: 'Model performance: estimates'
    guidance: Reports performance with confidence intervals, also in key subgroups such as by sex or age.
    why: A bare estimate hides how much of it may be chance.
    poor: The AUC was 0.91.
    good: The AUC was 0.84 (95% CI 0.80 to 0.88), with similar values in the subgroups by sex and age.
    request: Please report performance with confidence intervals, overall and in key subgroups.
    suggest:
      elements:
        performance estimates:
          any:
            - '@measure ... # & (@testing|external|independent) (set|cohort|dataset|data|group)'
            - '@measure ... # & (achiev*|yield*|best|highest|reach*|obtain*)'
            - '@measure .. #'
            - '(r|correlation) .. # & predict*'
          sections: [results, abstract, methods]
        confidence intervals:
          any:
            - '(@measure|c index) ... @interval & # & !(odds ratio|hazard ratio)'
            - '@interval ... @measure & !(odds ratio|hazard ratio)'
            - '@discrimination .. # ("("|[) # (,|to)? # (")"|])'
          unless:
            - 'ci (=|of) # . | ci = # ,'
          sections: [results, abstract, supplement]
        subgroups:
          any: [(performance|@measure) & (subgroup|stratified by|by (sex|age|race))]
          sections: [results, supplement]
          weight: 0.2
      verdicts:
        - {answer: "yes", all: [performance estimates, confidence intervals]}
        - {answer: partial, all: [performance estimates], confident: true}
        - {answer: partial}
      near:
        - '@measure'
      headings: [(performance|evaluation|validation|comparison)]
      look_at: Check the tables for intervals and subgroups
      examples:
        "yes":
          - |
            ## Results
            The AUC was 0.84 (95% CI 0.80 to 0.88).
        partial:
          - |
            ## Results
            The AUC was 0.91.
          - |
            ## Results
            The AUC was 0.91. The odds ratio for age was 1.2 (95% CI 1.1 to 1.3).

  - id: "23b"
    category: Results
    title: 'Model performance: across clusters'
    effort: new-work
    guidance: >-
      Reports how performance varied between clusters, such as hospitals. Not applicable if this was not
      examined.
    why: The spread shows what a new site can expect.
    poor: The model performed well overall.
    good: Across the nine hospitals the AUC ranged from 0.72 to 0.86.
    request: Please report how performance varied between centres.
    suggest:
      elements:
        performance by cluster:
          any:
            - >-
              (performance|@measure|prediction|validated) ... (across|between|among|each|per|both|all)
              (the|all)? #? (individual|different|study|external|validation|test)? (@site|cohort|dataset) &
              !(training)
            - >-
              (@measure|performance) & (ranged|range|ranging|varied) &
              (@site|cohort|(test|validation|external) (set|dataset))
            - (@measure|performance) & (@site|cohort) (a|1|i) ... (@site|cohort) (b|2|ii)
            - '@measure & gse # ... gse #'
            - '(ranged|varied) .. # .. across (the)? #? (@site|region|cohort)'
          sections: [results, supplement]
      verdicts:
        - {answer: "yes", all: [performance by cluster]}
        - {answer: na, reason: Differences between clusters seem not to be examined}
      look_at: Check whether performance is given for each centre
      examples:
        "yes":
          - |
            ## Results
            Across the nine hospitals the AUC ranged from 0.72 to 0.86.
        na:
          - |
            ## Results
            The AUC was 0.8.

  - id: "24"
    category: Results
    title: Model updating
    needs: [evaluation]
    guidance: Reports the updated model and its performance. Not applicable if nothing was updated.
    why: Users need to know which version to apply.
    poor: Updating helped.
    good: After recalibration the intercept was -0.42 and the calibration slope 0.98.
    request: Please report the updated model and its performance.
    suggest:
      elements:
        results of updating:
          any: [(recalibrat*|re calibrat*|updated model|after (updating|retraining|fine tuning))]
          sections: [results, supplement]
      verdicts:
        - {answer: "yes", all: [results of updating]}
        - {answer: na, reason: The model seems not to be updated}
      look_at: Check that the updated model and its performance are given
      examples:
        "yes":
          - |
            ## Results
            After recalibration the slope was 0.98.
        na:
          - |
            ## Results
            The calibration slope was 0.98.

  - id: "25"
    category: Discussion
    title: Interpretation
    guidance: >-
      Interprets the main results in the light of the aims and of earlier studies, and considers fairness.
    why: Results mean little until they are set beside the alternatives.
    poor: Our model is excellent.
    good: >-
      Our model discriminated better than previous scores, though less well in women, which raises a question
      of fairness.
    request: >-
      Please interpret the results against the objectives and earlier studies, including issues of fairness.
    suggest:
      elements:
        main results:
          any:
            - >-
              (our|these|the) (result|finding|data|study|analysis) _?
              (show*|demonstrat*|suggest*|indicat*|reveal*|highlight*|confirm*) &
              (@model|@learner|@predict|performance)
            - >-
              (@here|we) ..
              (developed|found|show*|demonstrat*|identified|built|constructed|established|proposed|determined)
              & (@model|@learner|@predict)
            - >-
              (@model|@learner) ... (best|outperform*|superior|highest|better|good|excellent|robust) &
              (performance|accuracy|@discrimination|predict*)
            - >-
              (our|the proposed|the developed) _? _? (@model|method|approach) ..
              (achiev*|show*|demonstrat*|perform*|outperform*|can|could|capable|able|provid*|exhibit*)
            - (our|the) (model|score|nomogram|signature) .. (discriminated|predicted|performed|outperformed)
          unless: [(our|the) (previous|earlier) (study|work|research) | we will]
          sections: [discussion, results, abstract]
          any_context: true
          kinds: [text]
        earlier studies:
          any:
            - >-
              (our|these|this) ... (consistent|in
              line|agree*|compar*|similar*|contrast|align*|correspond*|outperform*|better than) ..
              (previous*|prior|earlier|other|existing|published|literature)
            - (et al|(previous|prior|earlier|other|recent) (study|work|research|report))
          sections: [discussion]
          any_context: true
          kinds: [text]
          weight: 0.7
        fairness:
          any:
            - (fairness|disparit*|equity|equitable|inequalit*|inequit*|algorithmic bias)
            - >-
              (@model|performance|appl*|generaliz*|score) ... (different|other|across|non european|diverse) _?
              (ethnicit*|ethnic group|ancestr*|racial|race|demographic (group|subgroup)) &
              !(future|further|plan|validat*)
          sections: [discussion]
          any_context: true
          kinds: [text]
          weight: 1.5
      verdicts:
        - {answer: "yes", all: [main results, fairness]}
        - {answer: partial, all: [main results], none: [fairness], confident: true}
        - {answer: partial}
      near: [(our|we|proposed) & (@model|performance|result|finding|accuracy)]
      headings: [(discussion|principal|main finding|conclusion)]
      look_at: Check that the results are set beside earlier studies, and fairness considered
      examples:
        "yes":
          - |
            ## Discussion
            Our model showed good accuracy, in line with earlier scores. It was equitable across ethnic
            groups.
        partial:
          - |
            ## Discussion
            Our model showed good accuracy, consistent with previous studies.

  - id: "26"
    category: Discussion
    title: Limitations
    guidance: Discusses the limitations and what they do to bias, statistical uncertainty and generalisability.
    why: Readers need to know how far to trust the results, and in which direction they may err.
    poor: Like all studies, ours has limitations.
    good: >-
      One limitation is that complete-case analysis may have biased the estimates. With few events from one
      centre, they are imprecise and may not generalise.
    request: Please discuss the limitations and their effects on bias, uncertainty and generalisability.
    suggest:
      elements:
        limitations:
          any:
            - >-
              (study|work|research|our|analysis|there) .. (has|had|have|is|are|several|some|subject to|not
              without|in terms of) .. (@flaw|constraint) & !(iron|vitamin|immune)
            - >-
              (limitation|shortcoming|drawback|weakness|caveat) & (we|our|this
              (study|work|research)|dataset|data|another|main|major|first|second|one|several|some|acknowledged|noted|^
              a) & !(overcom*|address*|avoid*|et al|existing|previous|traditional)
            - >-
              (small|limited|modest) .. (sample|cohort|dataset|size|number of) & (our|this
              (study|work)|we|however|due to|limits) & !(et al|previous|their)
            - >-
              (our|this|we|the) .. (sample|cohort|dataset|size) .. (was|were|is) _? (small|limited|modest) &
              !(et al|previous|their)
            - >-
              (single (center|institution|site|hospital)|retrospective (design|nature)|(lack|absence) of
              external|only .. one _? (center|hospital|institution|database|dataset)) & !(et
              al|showed|reported)
            - >-
              ^ (first|firstly|second|secondly|third|thirdly|finally|lastly) , ... (retrospective|one
              (institution|center|hospital)|sample size|not (available|included|collected)|did not)
            - (study|work|analysis|finding|method) (is|was|are|were) _? (limited|constrained) (by|to|in)
            - >-
              (we|must|should) _? (acknowledge*|admit*|caution) |
              (interpreted|extrapolated|generalized|viewed|treated) with caution | not (been|yet)? _?
              (externally|prospectively) validated
            - >-
              (we|our (study|analysis|model|cohort|dataset)) _? (did not|could not|have not|were unable|was
              unable|lacked|relied) &
              (includ*|assess*|validat*|collect*|account*|consider*|available|data|information|access)
          unless:
            - >-
              ^ .. (existing|traditional|conventional|previous|current|these) _? _?
              (method|approach|technique|model|tool|test) .. (have|has|suffer*)
          sections: [discussion, results]
          any_context: true
          kinds: [text]
        effect on bias or uncertainty:
          any:
            - >-
              (may|might|could|can|potential*|possib*|risk of|prone|subject to|open
              to|inevitabl*|introduc*|lead*|led|cause*|result*|susceptible) ..
              (bias|biased|overfit*|overestimat*|underestimat*|confounding|misclassification|optimistic|inflat*)
              & !(reduc*|mitigat*|avoid*|prevent*|minimiz*|less prone)
            - (selection|recall|information|sampling|spectrum) bias | (residual|unmeasured) confound*
            - >-
              (limit*|reduc*|insufficient|low|affect*) .. (statistical power|precision
              of|reliability|stability) | (wide confidence|imprecis*|underpowered)
          sections: [discussion]
          any_context: true
          kinds: [text]
        effect on generalisability:
          any:
            - >-
              (limit*|restrict*|affect*|reduc*|hinder*|constrain*|compromis*|preclud*|impact*) ..
              (generaliz*|applicability|external validity|extrapolat*|transportab*|representativeness)
            - >-
              (not|cannot|unclear|unknown|uncertain) .. (generaliz*|applicable|suitable for
              other|representative|extrapolat*|extend to|be (applied|used)|apply|represent) &
              (our|this|@model|result|finding|cohort|sample|population)
            - (generaliz*|applicability) .. (limited|unknown|unclear|uncertain|restricted|remain*)
            - >-
              (cannot be (certain|sure)|unknown whether|unclear whether) ... (appl*|generaliz*) |
              (may|might|could) .. (differ*|vary|decrease|drop) .. (elsewhere|in (other|an
              independent|different))
            - (extrapolat*|generaliz*) & caution
          sections: [discussion]
          any_context: true
          kinds: [text]
        limitations section:
          under: [(limitation|weakness)]
          sections: [discussion]
          any_context: true
          hidden: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [effect on bias or uncertainty, effect on generalisability]}
        - {answer: "yes", all: [limitations], any: [effect on bias or uncertainty, effect on generalisability]}
        - answer: "yes"
          all: [limitations section]
          any: [effect on bias or uncertainty, effect on generalisability]
        - {answer: partial, any: [limitations, limitations section, effect on generalisability]}
        - {answer: "no"}
      near: [(limit*|bias|generaliz*|sample size|retrospective|overfit*)]
      headings: [limitation]
      look_at: Check that the effects of the limitations are discussed
      examples:
        "yes":
          - |
            ## Discussion
            Our study has limitations. Selection bias is possible, and the results may not generalise.
        partial:
          - |
            ## Discussion
            One limitation is the short follow-up.
        "no":
          - |
            ## Discussion
            Our model overcomes the limitations of manual scoring.
          - |
            ## Discussion
            Vitamin D deficiency is common in our patients.

  - id: "27a"
    category: Discussion
    title: 'Usability: poor or missing inputs'
    needs: [development]
    guidance: >-
      Says how inputs that are missing or of poor quality should be recognised and handled when the model is
      in use.
    why: Data at the bedside are less complete than data in a study.
    poor: The model uses routine data.
    good: In practice, if an input is missing or out of range, the tool should give a warning and no prediction.
    request: Please say how poor or unavailable inputs should be assessed and handled when the model is in use.
    suggest:
      elements:
        poor or missing inputs in use:
          any:
            - >-
              (missing|unavailable|(poor|low) quality|incomplete) & (in (clinical|routine)?
              practice|deploy*|real world|bedside|user|at prediction time|when (applied|used|using|applying))
              & (input|predictor|value|data|image|variable) &
              (imput*|handl*|should|warn*|tolerat*|still|accommodat*)
            - >-
              (@model|predict*) .. (handle|tolerate*|accommodate*|robust to|cope with|maintain*|even
              (when|with|if)) ... (missing|incomplete|unavailable) & !(et al|xgboost|forest)
            - >-
              (@model|predict*) ... (when|if|despite) .. (input|predictor|variable|value|modality) ..
              (missing|unavailable) & (can|could|still|able)
            - >-
              (if|when|where) .. (input|predictor|variable|value) .. (missing|unavailable|not available) &
              (calculator|tool|user|app|@user|consultation)
          sections: [discussion, results]
          any_context: true
          kinds: [text]
        what to do about them:
          any:
            - >-
              (missing|unavailable|(poor|low) quality) & (input|predictor|value|image) &
              (tool|calculator|user|@user|app|application|system) .. (should|must|will|automatically) ..
              (warn*|imput*|reject*|flag*|repeat*|substitut*)
          sections: [discussion]
          any_context: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [poor or missing inputs in use, what to do about them]}
        - {answer: partial, all: [poor or missing inputs in use]}
        - {answer: "no", confident: true}
      look_at: Check that it concerns the model in use, not the study's own missing data
      examples:
        partial:
          - |
            ## Discussion
            In practice, a missing input should trigger a warning.
        "no":
          - |
            ## Discussion
            Missing data may have biased our results.
        "yes":
          - |
            ## Discussion
            In practice, if an input is missing, the tool should give a warning.

  - id: "27b"
    category: Discussion
    title: 'Usability: users and their expertise'
    needs: [development]
    guidance: Says whether users must prepare inputs or interact with the model, and what expertise that takes.
    why: A model that needs a specialist cannot serve where there is none.
    poor: The model is easy to use.
    good: Nurses enter six values into a web form, which requires no special training.
    request: Please say what users have to do to apply the model, and what expertise they need.
    suggest:
      elements:
        what users must do:
          any:
            - >-
              (user|@user) .. (enter|input|upload|inputting|entering|interact with|(type|fill|key) in) &
              !(user (defined|specified))
            - by (simply)? (entering|inputting|uploading) & (calculator|web|online|app|application|nomogram)
            - >-
              (without|no|not|minimal) .. (manual|user|human|operator) (input|intervention|interaction) &
              (our|@model|method)
            - >-
              (user manual|graphical user interface|(user friendly|intuitive) (user)?
              (interface|web|tool|app*|online))
            - >-
              (@model|it) .. (easy|simple|convenient) .. (use|used|operate|apply) &
              (bedside|@user|computer|staff)
            - (app|application|calculator|tool) & (data|value|information) .. (are|is) (entered|input|uploaded)
          sections: [discussion, results, methods]
          any_context: true
          kinds: [text]
        expertise needed:
          any:
            - >-
              (requir*|need*|without) .. (expertise|(special*|additional|minimal|extensive|user|staff)
              training|(technical|programming|specialized|expert)
              (skill|knowledge|background|foundation|experience)) & (our|@model|user|@user|it) &
              !(traditional|conventional|manual*)
            - (@user|user) .. (be trained|training (on|in|to)) | training (of|for) _? (@user|staff|user)
            - (non expert|non specialist|nonexpert|nonspecialist) & (use|used|operat*)
          sections: [discussion]
          any_context: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [what users must do, expertise needed]}
        - {answer: partial, any: [what users must do, expertise needed]}
        - {answer: "no"}
      look_at: Check what users have to do, and what they must know
      examples:
        "yes":
          - |
            ## Discussion
            Nurses enter six values, which requires no special training.
        partial:
          - |
            ## Discussion
            Clinicians can enter the values online.
        "no":
          - |
            ## Discussion
            The model could help clinicians.

  - id: "27c"
    category: Discussion
    title: 'Usability: next steps'
    guidance: Sets out what research should follow, with a view to how well the model applies elsewhere.
    why: Few models are ready for use after one study.
    poor: More research is needed.
    good: Future studies should validate the model prospectively in other health systems.
    request: Please discuss the next steps for research, with regard to applicability and generalisability.
    suggest:
      elements:
        applicability or generalisability:
          any:
            - >-
              @later &
              (validat*|verif*|confirm*|test*|evaluat*|replicat*|study|trial|establish*|assess*|collect*|more
              data) & (generaliz*|external*|multicenter|multi
              (center|institution*|site)|prospective*|independent|applicab*|real
              world|(other|different|diverse|larger|broader|wider|large|multiple|various|several|additional|more)
              ,? _? _? (population|@person|sample|setting|@site|cohort|ethnic*|study|region|group))
            - >-
              (future|further|needed|warrant*|plan|will|need) & (generaliz*|larger sample size|clinical
              (practice|setting|implementation|workflow|trial))
            - >-
              @later & (validat*|tested) .. (on|in|with|using|outside) ..
              (clinical|diverse|different|various|other|independent|external|@place)
            - >-
              (large scale|external|prospective|multicenter|multi center) _? validation &
              !(we|our|was|were|performed)
          unless: [(et al|previous study)]
          sections: [discussion, abstract, results]
          any_context: true
          kinds: [text]
        next steps:
          any:
            - >-
              (future|further|subsequent|next|additional) _?
              (study|work|research|step|goal|experiment|investigation|validation|direction|effort|scope|exploration|project|version)
            - >-
              (in (the)? future|(we|author) (plan|intend|will|hope|would like|are planning)) &
              !(discuss*|section)
            - (validat*|study|trial|research|cohort) .. (needed|warranted|required|necessary) & !(were|was)
            - >-
              (can|could|should|need to|will) _? be _?
              (extended|improved|assessed|evaluated|studied|applied|validated|explored|investigated|tested|optimized|expanded|verified|confirmed)
            - (would be interesting|remain to be|warrant*|room for improvement)
          unless: [(further (study|analysis|investigation) (showed|revealed)|next step was)]
          sections: [discussion, abstract, results]
          any_context: true
          kinds: [text]
        a section on future work:
          under: [future]
          sections: [discussion]
          hidden: true
          any_context: true
          kinds: [text]
          weight: 0.3
      verdicts:
        - {answer: "yes", all: [applicability or generalisability, next steps], confident: true}
        - {answer: "yes", all: [applicability or generalisability]}
        - {answer: partial, all: [next steps]}
        - {answer: partial, all: [a section on future work], reason: A section deals with future work}
        - {answer: "no"}
      near: [(future|further|validat*)]
      headings: [(future|limitation|conclusion)]
      look_at: Check for next steps that concern where the model applies
      examples:
        "yes":
          - |
            ## Discussion
            Future studies should validate the model in other hospitals.
          - |
            ## Discussion
            Our findings need to be confirmed in larger samples.
        partial:
          - |
            ## Discussion
            Future work will try other optimisers.
        "no":
          - |
            ## Discussion
            The model did well.

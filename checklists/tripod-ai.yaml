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
    student, mother, worker, respondent, donor,
  ]
  unit: [
    '@person', case, control, sample, record, admission, encounter, visit, stay, episode, image, scan,
    recording, lesion, nodule, eye, slide, examination, exam, instance, observation, pregnancy, specimen,
    procedure, tumor,
  ]
  model: [
    model, algorithm, classifier, nomogram, score, signature, network, tool, calculator, system, framework,
    pipeline, equation,
  ]
  learner: [
    (logistic|linear|cox|lasso|ridge|penalized) regression, cox (proportional|model),
    'random (survival)? forest', support vector, svm, xgboost, lightgbm, catboost, adaboost,
    gradient (boosting|boosted), decision tree, (neural|convolutional) network, cnn, lstm, transformer,
    perceptron, naive bayes, nearest neighbor, elastic net, discriminant analysis, resnet, densenet,
    efficientnet, u net, unet, vgg, autoencoder,
  ]
  build: [
    develop, developed, developing, development, build, built, building, construct, constructed, constructing,
    construction, establish, established, establishing, train, trained, derive, derived, derivation, create,
    created, propose, proposed, design, designed, fit, fitted,
  ]
  predict: [
    predict*, prognos*, diagnos*, detect*, classif*, identif*, forecast*, screen*, discriminat*, distinguish*,
    differentiat*, estimat*, stratif*, recogni*, grading, staging,
  ]
  predictor: [
    predictor, variable, feature, covariate, factor, parameter, attribute, input, characteristic, indicator,
    biomarker, marker,
  ]
  set: [set, cohort, dataset, data, group, sample, subset, split, population, partition, database]
  training: [training, train, development, derivation, discovery, modeling]
  testing: [test, testing, validation, evaluation, hold out, holdout, held out, verification]
  site: [center, hospital, site, institution, clinic, practice, country, facility]
  expert: [
    radiologist, neuroradiologist, pathologist, cardiologist, neurologist, ophthalmologist, dermatologist,
    psychiatrist, psychologist, oncologist, surgeon, physician, clinician, doctor, specialist, expert, reader,
    rater, annotator, sonographer, endoscopist, gastroenterologist, pediatrician, paediatrician, dentist,
    nurse, technician, technologist, observer, assessor, adjudicator, interviewer, therapist,
  ]
  qualified: [
    experienced, experience, certified, senior, junior, trained, expert, specialist, attending, consultant,
    qualified, fellowship, licensed, expertise,
  ]
  demographic: [
    sex, gender, race, racial, ethnic*, socioeconomic, socio economic, sociodemographic, demographic, depriv*,
    income,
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
    197*, 198*, 199*, '2000', '2001', '2002', '2003', '2004', '2005', '2006', '2007', '2008', '2009', 201*,
    202*, 203*,
  ]
  period: [hour, h, day, week, month, year]
  treatment: [
    treatment, treated, therapy, chemotherapy, radiotherapy, immunotherapy, chemoradi*, surgery, resection,
    medication, drug, regimen, transplant*, ventilation, antibiotic, thrombolysis, dialysis, adjuvant,
    neoadjuvant,
  ]
  link: [
    http, https, www, github, gitlab, zenodo, figshare, osf, dryad, bitbucket, huggingface, kaggle, physionet,
  ]
  obtainable: [
    available, availability, accessible, accessed, shared, deposited, released, provided, found, obtained,
    downloaded, hosted, request, requested, uploaded,
  ]
  place: [
    china, usa, united states, uk, united kingdom, england, scotland, wales, ireland, korea, japan, taiwan,
    india, pakistan, bangladesh, iran, israel, turkey, saudi, egypt, ethiopia, nigeria, kenya, uganda, africa,
    germany, france, italy, spain, portugal, netherlands, belgium, switzerland, austria, sweden, norway,
    denmark, finland, poland, greece, russia, europe, canada, mexico, brazil, argentina, chile, colombia,
    australia, new zealand, singapore, thailand, malaysia, indonesia, vietnam, hong kong, beijing, shanghai,
    seoul, london, boston, california, new york, province, county, city,
  ]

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
            - (@model|@learner) .. (was|were) _? (@build|implemented|optimized)
            - (training|derivation|development) (set|cohort|dataset)
            - cross validat*
          sections: [methods, abstract, results]
        only a validation:
          any: [(validation|validating|evaluation|performance) of & !(@build|learning)]
          sections: [front, abstract]
          kinds: [title]
          hidden: true
      verdicts:
        - {answer: "no", all: [only a validation], none: [model built]}
        - {answer: "yes", all: [model built], confident: true}
        - {answer: "no"}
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
        existing model:
          any:
            - >-
              (validate|validated|validating|validation of|evaluate|evaluated) ..
              (existing|published|previously (developed|published|derived)) .. @model
          sections: [abstract, methods]
      verdicts:
        - {answer: "yes", any: [data from another place, data from another period, existing model]}
        - {answer: "no"}
      look_at: Check where the test data came from
      examples:
        "yes":
          - We validated a previously published risk score in our registry.
        "no":
          - Patients were randomly split into a training set and a test set.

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
            - '@predict & (@model|learning|@learner|artificial intelligence|ai|radiomic*|approach|method)'
            - (predict*|risk (score|model)|nomogram)
          sections: [front, abstract]
          kinds: [title]
          any_context: true
        target population:
          any:
            - '@person'
            - >-
              (in|among|after|following|undergoing|with) ...
              (cancer|carcinoma|disease|surgery|stroke|injury|failure|diabetes|sepsis|care|icu|population|infection|syndrome|pregnancy|elderly|trauma|covid|cohort|transplant*|arthroplasty|department)
          sections: [front, abstract]
          kinds: [title]
          any_context: true
        outcome:
          any: [(@predict|risk|assessment|survival|mortality)]
          sections: [front, abstract]
          kinds: [title]
          any_context: true
      verdicts:
        - {answer: "yes", all: [prediction model, target population, outcome]}
        - {answer: partial}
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

  - id: "2"
    category: Abstract
    title: Abstract
    guidance: >-
      Follows TRIPOD+AI for Abstracts. It gives the context, aim, data source, participants and setting,
      outcome, model and internal validation, measures, numbers of participants and events, final predictors,
      performance with confidence intervals, interpretation and registration.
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
          any: [(aim*|objective|purpose|goal|sought|we .. @build|this (study|paper|work))]
          sections: [abstract]
          any_context: true
        data source and setting:
          any: [(@site|registry|database|cohort|trial|dataset|records|survey|biobank)]
          sections: [abstract]
          any_context: true
        model type:
          any: [(@learner|machine learning|deep learning|nomogram|regression)]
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
            - '# .. (died|developed|experienced|events|deaths|had)'
            - '# "(" # % ")"'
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
        abstract:
          any: [_]
          sections: [abstract]
          hidden: true
          any_context: true
      verdicts:
        - answer: "yes"
          all: [aim, data source and setting, model type, validation method, number of participants, number of events, performance, confidence intervals]
        - {answer: partial, all: [abstract], none: [confidence intervals], confident: true}
        - {answer: partial}
      look_at: Compare the abstract with the 13 items of TRIPOD+AI for Abstracts
      examples:
        "yes":
          - |
            ## Abstract
            We aimed to predict death. Of 900 patients in one hospital, 80 died. In cross-validation, logistic
            regression had an AUC of 0.81 (95% CI 0.77 to 0.85).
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
        clinical context:
          any:
            - >-
              (leading|major|common*|prevalen*) ..
              (cause|disease|cancer|complication|disorder|condition|malignan*)
            - (mortality|morbidity|incidence|prevalence|burden|diagnos*|prognos*|patient)
          sections: [introduction, abstract]
          any_context: true
          kinds: [text]
        need for the model:
          any:
            - >-
              (however|yet|but|although|despite) & (@model|study|method|approach) &
              (limit*|lack*|few|no|not|poor*|insufficient|small|remain*)
            - (need|needed|urgent*|gap|lack*|unmet|essential|crucial|necessary|challeng*)
          sections: [introduction]
          any_context: true
          kinds: [text]
        existing models:
          any:
            - >-
              (existing|previous*|prior|several|many|current|recent*|traditional|conventional|other) ..
              (@model|study|method|approach|work|research)
            - et al
            - (has|have) been .. (developed|proposed|used|applied)
          sections: [introduction]
          any_context: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [clinical context, need for the model, existing models], confident: true}
      look_at: Check that existing models are cited
      examples:
        "yes":
          - |
            ## Introduction
            Sepsis is a leading cause of death. Several scores exist, but these models discriminate poorly.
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
              (help|assist|aid|support|guide|enable|allow|facilitate|inform|helping|assisting|guiding)  ..
              (@expert|decision|triage|treatment|intervention|management|screening|care|diagnosis|identif*)
            - >-
              (decision (making|support)|early (intervention|identification|detection)|risk
              stratification|personalized treatment)
          sections: [introduction, abstract, discussion]
          any_context: true
          kinds: [text]
        target population:
          any: [(@predict|@model) ... (in|among|for) .. @person]
          sections: [introduction]
          any_context: true
          kinds: [text]
        intended users:
          any:
            - >-
              (help|assist|aid|support|enable|allow|for|by|provide|guide|helping|assisting|alert) _?
              (clinician|physician|doctor|nurse|surgeon|radiologist|pathologist|practitioner|provider|(healthcare|health
              care|medical|health) (professional|worker|staff|provider))
          sections: [introduction, abstract]
          any_context: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [purpose in care, target population, intended users]}
        - {answer: partial}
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
            - (disparit*|inequalit*|inequit*) & (health|@demographic|group|population|care|rural|access)
            - >-
              (higher|lower|more|greater|worse|disproportionate*) .. (in|among|affect*) _?
              (women|men|male|female|black|hispanic|minority|african|indigenous|rural)
            - (underserved|marginalized|disadvantaged)
          sections: [introduction]
          any_context: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [known inequalities]}
        - {answer: "no", confident: true}
      look_at: Check that it describes differences between sociodemographic groups
      examples:
        "yes":
          - |
            ## Introduction
            Racial disparities in access to care persist.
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
            - (aim|aimed|objective|purpose|goal|sought|seek) & (this|our|we|present|current|study) & to
            - >-
              (we|this (study|paper|work|research|article)) ..
              (@build|present|introduce|investigate*|evaluate*|explore*|compare*|assess*|examine*|use|used|appl*)
          sections: [introduction, abstract]
          any_context: true
          kinds: [text]
        development or validation:
          any:
            - >-
              (aim|aimed|objective|purpose|goal|sought|we|this (study|paper|work|research)) ...
              (@build|validate*) ... (@model|method|approach|@learner)
          sections: [introduction, abstract]
          any_context: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [aims, development or validation], confident: true}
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
              (data|dataset|@unit) ..
              (obtained|collected|extracted|retrieved|derived|came|drawn|sourced|acquired|downloaded|recruited|enrolled|taken)
              .. (from|at|in)
            - >-
              (retrospective*|prospective*|cross sectional|case control) ..
              (study|cohort|analysis|review*|enrolled|collected|included)
            - >-
              (used|use|utilized|using|analyzed|employed) .. (dataset|database|registry|data
              from|cohort|records)
            - (dataset|database|registry) .. (contain*|consist*|compris*|includ*)
          sections: [methods, supplement, results, abstract]
        reason or representativeness:
          any:
            - >-
              (representative|nationwide|population based|nationally) &
              (data|dataset|database|cohort|sample|registry|survey|study)
            - (dataset|database|registry|cohort) .. (chosen|selected) .. (because|since|due|for its)
          sections: [methods]
      verdicts:
        - {answer: "yes", all: [source of the data, reason or representativeness]}
        - {answer: partial, all: [source of the data]}
        - {answer: "no"}
      look_at: Check that each source is named and its choice explained
      examples:
        "yes":
          - Data were obtained from a stroke registry. The registry is representative of national care.
        partial:
          - Data were obtained from a stroke registry.
        "no":
          - A random forest was fitted.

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
            - (between|from|during|period|spanning|covering|in) .. @year .. (and|to|through|until|till) .. @year
            - (between|from) .. @month .. (and|to|through|until) .. @month .. @year
            - (between|from|during|period|years|in|collected|"(") @year @year
            - '@month @year .. @month .. @year'
          unless: [(accessed|searched|downloaded on)]
          sections: [methods, results, abstract, supplement]
        a date:
          any:
            - >-
              (@unit|data|study) & (collected|recruited|enrolled|admitted|conducted|diagnosed) ..
              (in|since|until|before|after|during) @month? @year
          sections: [methods]
          hidden: true
      verdicts:
        - {answer: "yes", all: [start and end of recruitment], confident: true}
        - {answer: partial, all: [a date]}
        - {answer: "no", confident: true}
      near: [(follow up|followed) & @year]
      look_at: If participants were followed, check for the date on which follow-up ended
      examples:
        "yes":
          - Patients were enrolled between March 2016 and June 2020.
        partial:
          - The data were collected in 2019.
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
            - >-
              (@unit|study|data|cohort) & (at|from|in|to) ... (hospital|clinic|medical center|intensive
              care|icu|emergency department|primary care|general practice|community|nursing home|health
              system|cancer center)
            - (single|multi|multiple|#) _? _? (center|hospital|site|institution)
            - multicenter
          unless: [(approv*|ethic*|review board)]
          sections: [methods, abstract, results]
        centres and their location:
          any:
            - (hospital|clinic|center|institut*|site|practice|community) ... @place
            - >-
              (university|affiliated|general|people s|memorial|national|college|provincial|municipal) _? _?
              (hospital|medical center)
            - hospital of
          sections: [methods, abstract, results]
      look_at: Check that the number of centres and their location are given
      examples:
        "yes":
          - Patients were recruited at three teaching hospitals in Portugal.
        partial:
          - Patients were recruited at our hospital.
        "no":
          - The images were resized.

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
            - (inclusion|eligibility|exclusion|selection|enrollment) criteri* & !(feature|information criteri*)
            - '@person ... (were|was) _? (eligible|excluded)'
            - (we)? (excluded|included) (all|only)? _? @person (who|with|aged|if|without|older|under|younger)
            - '@person (who|with|aged) ... (were|was) _? (included|enrolled|recruited|selected)'
          sections: [methods, results, supplement]
        who took part:
          any:
            - '@unit ... (excluded|included|enrolled|recruited)'
          sections: [methods]
          hidden: true
      verdicts:
        - {answer: "yes", all: [eligibility criteria], confident: true}
        - {answer: partial, all: [who took part]}
        - {answer: "no"}
      look_at: Check for inclusion and exclusion criteria
      examples:
        "yes":
          - The inclusion criteria were age over 18 years and a first stroke.
        partial:
          - In all, 200 volunteers were recruited.
        "no":
          - The features were ranked by importance.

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
              @person .. (received|underwent|were treated|treated with|receiving|were given|were prescribed)
              .. @treatment
            - '@treatment .. (administered|consisted|given|prescribed)'
            - '@predictor ... (treatment|medication|chemotherapy|therapy)'
          unless: [(excluded|exclusion)]
          sections: [methods, results]
        handling in the analysis:
          any:
            - >-
              (treatment|medication|chemotherapy|radiotherapy|therapy) .. (as|were) ..
              (predictor|covariate|variable|adjusted|censored)
          sections: [methods]
      verdicts:
        - {answer: "yes", all: [treatments received, handling in the analysis]}
        - {answer: partial, all: [treatments received]}
        - {answer: "no"}
      look_at: Answer n/a if treatment has no bearing on this prediction
      examples:
        "yes":
          - All patients received chemotherapy. Radiotherapy was entered as a predictor.
        partial:
          - All patients received platinum chemotherapy.
        "no":
          - Patients who received chemotherapy were excluded.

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
              (was|were|we) _?
              (normalized|standardized|resampled|resized|filtered|cropped|rescaled|scaled|harmonized|cleaned|denoised|encoded|transformed|converted)
            - (normalization|standardization|band pass|bandpass)
          sections: [methods, supplement, results]
        quality checks:
          any:
            - >-
              (quality
              (control|check|assessment|assurance)|outlier|implausible|artifact|artefact|duplicate|(poor|low)
              (image)? quality|inconsisten*|erroneous)
          sections: [methods, supplement, results]
        same across groups:
          any:
            - (preprocess*|cleaning|quality|check) & (same|similar|consistent*|identical*|alike) & @demographic
          sections: [methods]
      verdicts:
        - {answer: "yes", all: [preprocessing, quality checks, same across groups]}
        - {answer: partial, any: [preprocessing, quality checks]}
        - {answer: "no"}
      look_at: Check the quality checks, and whether they were alike for all groups
      examples:
        "yes":
          - Values were normalised and outliers removed, with the same checks for each sex.
        partial:
          - The images were resized and normalised.
        "no":
          - We fitted a Cox model.

  - id: "8a"
    category: Methods
    title: 'Outcome: definition'
    guidance: >-
      Defines the outcome and, for prognosis, the time horizon. Says how and when it was assessed, why it was
      chosen, and whether assessment was alike across groups.
    why: The same name often covers different outcomes.
    poor: The model predicts poor outcome.
    good: The outcome was death from any cause within 90 days of surgery, ascertained from the civil register.
    request: Please define the outcome and its time horizon, and say how and when it was assessed.
    suggest:
      elements:
        definition:
          any:
            - (outcome|endpoint|end point) .. (was|were|is) & (primary|main|defined|interest|study)
            - >-
              (survival|mortality|recurrence|progression|death|response|event|label|diagnosis|case|readmission|os|pfs)
              .. (defined|determined|confirmed) (as|by|according|using|based)
            - (reference|gold) standard
            - (ground truth|target variable|dependent variable|outcome variable)
            - (diagnosed|diagnosis|labeled|classified|defined) .. (according to|based on|criteria)
          sections: [methods, abstract, results]
        how or when it was assessed:
          any:
            - >-
              (outcome|endpoint|diagnosis|diagnosed|death|mortality|survival|label*|event|follow up) ...
              (ascertained|confirmed|assessed|adjudicated|icd|criteria|biopsy|histopatholog*|patholog*|telephone|registry|codes)
            - '(outcome|endpoint|death|mortality|defined) ... (within|at|after) # @period'
          sections: [methods]
        classes:
          any: [(class|label|labeled|category|group|outcome) & (@unit|dataset)]
          sections: [methods, results]
          hidden: true
      verdicts:
        - {answer: "yes", all: [definition, how or when it was assessed]}
        - {answer: partial, any: [definition, how or when it was assessed, classes]}
        - {answer: "no"}
      look_at: Check the time horizon, and how and when the outcome was assessed
      examples:
        "yes":
          - The primary outcome was death within 90 days of surgery.
        partial:
          - The primary outcome was poor recovery.
        "no":
          - We tuned the learning rate.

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
              standard|outcome) & (by|#) .. @expert
          sections: [methods]
        their demographics:
          any:
            - '@expert "("? .. (woman|man|female|male) & (label*|annotat*|adjudicat*|graded)'
          sections: [methods]
      verdicts:
        - {answer: "yes", all: [assessors and their qualifications, their demographics]}
        - {answer: partial, all: [assessors and their qualifications]}
        - {answer: "no"}
      look_at: Answer n/a if the outcome needs no judgement
      examples:
        "yes":
          - Two cardiologists (one woman, one man) adjudicated the outcome.
        partial:
          - The slides were graded by two senior pathologists.
        "no":
          - The recordings were labelled as normal or abnormal.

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
              (blind*|masked|unaware|without knowledge) (to|of|from) &
              (outcome|diagnos*|label*|adjudicat*|patholog*|reference|assess*|grad*)
          unless:
            - (blind*|masked|unaware|knowledge) (to|of) .. (outcome|patholog*|histopatholog*|diagnos*|label)
          sections: [methods, results]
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
              @predictor & (based on|according to|from|by|informed by|guided by) ..
              (literature|(previous|prior|published) (study|research)|clinical
              (relevance|experience|knowledge|expertise|importance|practice)|expert|consensus|availability|domain
              knowledge)
            - (all|every) (available|the available) @predictor
          sections: [methods, results]
        screening before modelling:
          any:
            - (feature|variable|predictor) (selection|screening|reduction)
            - '@predictor .. (selected|screened|chosen|retained|eliminated)'
            - (select|screen|identify) .. @predictor & (lasso|univari*|stepwise|boruta|recursive|correlation)
          sections: [methods, results]
        features:
          any:
            - '@predictor .. (extracted|included|collected|used)'
          sections: [methods]
          hidden: true
      verdicts:
        - {answer: "yes", all: [choice of candidates]}
        - {answer: "yes", all: [screening before modelling]}
        - {answer: partial, all: [features]}
        - {answer: "no"}
      look_at: Check that the origin of the candidate predictors is explained
      examples:
        "yes":
          - Candidate predictors were chosen based on the literature.
        partial:
          - Twenty variables were collected.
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
              @predictor .. (included|including|were|comprised|collected|extracted|consisted) ...
              (age|sex|gender|,)
            - (collected|extracted|recorded) .. (@predictor|data|information)
            - '@predictor .. (extracted|calculated|computed|derived|measured)'
            - (image|signal|recording|scan|eeg|ecg) .. (acquired|recorded|obtained|sampled)
          sections: [methods, results, supplement]
        how they were measured:
          any:
            - >-
              (measured|assessed|acquired|recorded|quantified|calculated|performed|determined)
              (using|with|by|on|via)
          sections: [methods, supplement]
        when they were measured:
          any:
            - >-
              (measured|collected|recorded|obtained|acquired|assessed|value|data|@predictor|performed) ... (at
              (baseline|admission|diagnosis|enrollment|triage)|(on|upon) admission|within ..
              @period|(before|prior to) (surgery|treatment)|first # @period|preoperative*)
          sections: [methods]
      verdicts:
        - {answer: "yes", all: [predictors, how they were measured, when they were measured]}
        - {answer: partial}
      look_at: Check that every predictor is defined, with how and when it was measured
      examples:
        "yes":
          - >-
            The predictors included age, sex and lactate. Lactate was measured with a blood gas analyser on
            admission.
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
              (segment*|delineat*|contour*|outlin*|drawn|roi|measured|interpreted|reviewed|evaluated|assessed)
              & (by|#) .. @expert
          sections: [methods]
        their demographics:
          any:
            - '@expert "("? .. (woman|women|man|female|male) & (segment*|delineat*|outlin*|interpreted)'
          sections: [methods]
      verdicts:
        - {answer: "yes", all: [assessors and their qualifications, their demographics]}
        - {answer: partial, all: [assessors and their qualifications]}
        - {answer: "no"}
      look_at: Answer n/a if no predictor needs judgement
      examples:
        "yes":
          - Two radiologists (both women) outlined the lesions.
        partial:
          - The lesions were outlined by a radiologist with ten years of experience.
        "no":
          - The lesions were outlined by hand.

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
            - sample size .. (calculat*|estimat*|determin*|based|required|justif*)
            - (calculat*|estimat*|determin*|minimum|required) .. sample size
            - (power (analysis|calculation)|event per (variable|predictor|parameter|candidate)|epv|pmsampsize)
          sections: [methods, results, supplement, declarations]
          any_context: true
        why it is enough:
          any:
            - >-
              (sample size|power|epv|event per) & (sufficient|adequate|minimum|required|at
              least|needed|exceed*|met)
          sections: [methods, results, supplement]
      verdicts:
        - {answer: "yes", all: [how the size was reached, why it is enough], confident: true}
        - {answer: partial, all: [how the size was reached]}
        - {answer: "no", confident: true}
      near: [sample size]
      look_at: Check that the size is justified, not only stated
      examples:
        "yes":
          - We calculated a minimum sample size of 1,120 for 15 parameters.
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
            - (imput*|complete case|listwise deletion|carried forward)
            - >-
              (missing|missingness) &
              (exclu*|remov*|replac*|fill*|drop*|discard*|delet*|handl*|omit*|interpolat*|eliminat*)
            - no missing
          sections: [methods, results, supplement]
          any_context: true
        incomplete records:
          any:
            - >-
              (incomplete|missing|unavailable|lack*|without complete) .. (data|record|information|value|follow
              up)
          sections: [methods, results]
          hidden: true
          any_context: true
      verdicts:
        - {answer: "yes", all: [handling of missing values], confident: true}
        - {answer: partial, all: [incomplete records]}
        - {answer: "no", confident: true}
      look_at: Check how missing values were handled
      examples:
        "yes":
          - Missing values were imputed by chained equations.
        partial:
          - Some patients had incomplete records.
        "no":
          - All images were resized.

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
            - (split|divided|partitioned|allocated|assigned|separated|splitting) ... @training ... @testing
            - '# % .. @training ... # %'
            - '@training @set ... @testing @set'
            - (cross validat*|bootstrap*|leave one)
          sections: [methods, results, abstract, supplement]
        split:
          fact: split-described
          hidden: true
      verdicts:
        - {answer: "yes", all: [use of each part of the data], confident: true}
        - {answer: partial, all: [split]}
        - {answer: "no"}
      look_at: Check which data served to build the model and which to test it
      examples:
        "yes":
          - Patients were randomly split into a training set and a test set.
        "no":
          - We fitted a logistic model.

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
              (@predictor|data|value) ...
              (standardized|normalized|scaled|rescaled|transformed|encoded|dichotomized|categorized|binarized|discretized|centered)
            - >-
              (one hot|z score|min max|dummy (variable|coding|coded)|log transform*|spline|fractional
              polynomial|label encod*|standardscaler|unit variance)
            - (normaliz*|standardization|rescal*)
          sections: [methods, supplement, results]
        other handling:
          any: [(resized|converted|transform*|encod*)]
          sections: [methods]
          hidden: true
      verdicts:
        - {answer: "yes", all: [scaling or coding]}
        - {answer: partial, all: [other handling]}
        - {answer: "no"}
      look_at: Check that it is the predictors that were transformed
      examples:
        "yes":
          - Continuous predictors were standardised.
        partial:
          - The images were resized.
        "no":
          - The predictors were age and sex.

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
        model type:
          any:
            - >-
              @learner &
              (used|trained|built|developed|employed|applied|constructed|fitted|implemented|chose|selected)
            - '@learner'
          sections: [methods, results, abstract]
        reason for it:
          any:
            - >-
              (@learner|@model) & (because|due to|owing to|chosen for|selected for|known for|advantage|ability
              to|suited|suitable|widely used)
          sections: [methods]
        tuning or building steps:
          any:
            - >-
              (hyperparameter|hyper parameter|grid search|random search|bayesian
              optimization|tuning|tuned|optuna)
            - (learning rate|stepwise|backward (elimination|selection)|lambda)
          sections: [methods, results, supplement]
        internal validation:
          any: [(cross validat*|bootstrap*|internal* validat*|leave one|@testing (set|cohort|dataset))]
          sections: [methods, results, abstract, supplement]
      verdicts:
        - {answer: "yes", all: [model type, tuning or building steps, internal validation]}
        - {answer: partial}
      look_at: Check that every building step is described
      examples:
        "yes":
          - We used gradient boosting, tuned by grid search in five-fold cross-validation.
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
              (heterogeneity|variation|variability|clustering|differences) (between|across|among|by|within) ..
              @site
            - (random (effect|intercept)|mixed effect|multilevel|frailty) & @site
            - (performance|@model) .. (each|per|individual) @site
          sections: [methods, results, supplement]
        harmonisation:
          any: [(combat|batch effect|site effect)]
          sections: [methods]
          hidden: true
      verdicts:
        - {answer: "yes", all: [handling of clusters]}
        - {answer: partial, all: [harmonisation]}
        - {answer: "no"}
      look_at: Answer n/a if the data come from one centre
      examples:
        "yes":
          - We used leave-one-hospital-out validation.
        "no":
          - Data from the hospitals were pooled.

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
            - '@measure & (evaluat*|assess*|metric|measure*|calculat*|comput*|quantif*|compar*|report*)'
            - '@measure'
          sections: [methods, results, abstract]
        calibration:
          any: [(calibration|brier|hosmer)]
          sections: [methods]
        clinical utility:
          any: [(decision curve|net benefit|dca)]
          sections: [methods]
        reasons for the measures:
          any:
            - '@measure & (because|chosen|since|as it|due to|suitable|appropriate|imbalanc*)'
          sections: [methods]
      verdicts:
        - answer: "yes"
          all: [performance measures]
          any: [calibration, clinical utility, reasons for the measures]
        - {answer: partial, all: [performance measures]}
        - {answer: "no"}
      look_at: Check that all measures and plots are named, with reasons
      examples:
        "yes":
          - We assessed discrimination by the AUC and calibration by plots.
        partial:
          - We calculated the accuracy.
        "no":
          - We fitted a Cox model.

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
              (updat*|refit*|retrain*|re train*|fine tun*|re estimat*) & (external|new|local|target)
              (@set|@site|validation)
          sections: [methods, results]
      verdicts:
        - {answer: "yes", all: [updating]}
        - {answer: na}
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
              (@model|coefficient|formula|weights) .. (applied|transferred|frozen|locked) ..
              (external|@testing|independent)
            - >-
              (risk|probability|score|prediction) .. (calculated|computed|generated|obtained) ..
              (formula|equation|coefficient|published|original|trained)
            - without (retraining|refitting|re training)
          sections: [methods, results]
          any_context: true
      verdicts:
        - {answer: "yes", all: [how predictions were obtained]}
        - {answer: "no"}
      near: [external* .. (validat*|test*)]
      look_at: Check how the model was run on the evaluation data
      examples:
        "yes":
          - Risks were calculated from the published coefficients.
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
              (smote|adasyn|oversampl*|over sampl*|undersampl*|under sampl*|class weight*|focal loss|cost
              sensitive|weighted (cross entropy|loss))
            - >-
              (imbalanc*|unbalanced|balance|balancing) & (augment*|downsampl*|upsampl*|resampl*|weight*|down
              sampl*)
          sections: [methods, results, supplement]
        reason:
          any: [(imbalanc*|unbalanced|minority class|rare|balance)]
          sections: [methods, results, supplement]
        recalibration:
          any: [(recalibrat*|platt|isotonic)]
          sections: [methods, results]
      verdicts:
        - {answer: "yes", all: [method, reason]}
        - {answer: partial, all: [method]}
        - {answer: na}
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
            - (fairness|equalized odds|demographic parity|equal opportunity|algorithmic bias|disparate impact)
          sections: [methods, results, supplement]
        performance by group:
          any: [(performance|@measure) & (subgroup|stratified|across|separately) .. (@demographic|age group)]
          sections: [methods, results]
      verdicts:
        - {answer: "yes", all: [approach to fairness]}
        - {answer: partial, all: [performance by group]}
        - {answer: "no", confident: true}
      look_at: Check that it concerns fairness between sociodemographic groups
      examples:
        "yes":
          - To assess fairness, we compared error rates by ethnicity.
        partial:
          - We computed the AUC separately by sex.
        "no":
          - For a fair comparison, all models used the same folds.

  - id: "15"
    category: Methods
    title: Model output
    needs: [development]
    guidance: >-
      Says what the model puts out, such as a probability or a class. For classes, explains them and how the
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
              (output*|return*|produce*|generate*|yield*|estimate*|predict*) .. (probability|risk score|class
              label|likelihood)
            - (softmax|sigmoid|binary classif*|risk score|output layer|nomogram)
            - (classif*|categorized|divided|stratified) .. (into|as) .. (risk|class|category)
          sections: [methods, results, supplement]
        threshold:
          any:
            - youden
            - >-
              (threshold|cutoff|cut off|cut point|operating point) &
              (probability|risk|score|sensitivity|classif*|optimal|roc|predict*)
          sections: [methods, results, supplement]
      verdicts:
        - {answer: "yes", all: [kind of output, threshold]}
      look_at: Check what the model puts out and how any threshold was found
      examples:
        "yes":
          - The model outputs a probability, and the threshold maximised the Youden index.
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
              (external|validation|independent) _? @set & (differ*|unlike|whereas|in contrast|same|identical)
              & (criteria|setting|protocol|scanner|definition|population|@site)
          sections: [methods, results, discussion]
        separate data:
          any:
            - (external*|independent|temporal*) _? (@set|validat*|test*)
          sections: [methods, results, abstract]
          hidden: true
      verdicts:
        - {answer: "yes", all: [differences between the data sets], given: {"evaluation": "yes"}}
        - {answer: partial, all: [separate data], given: {"evaluation": "yes"}}
        - {answer: "no"}
      look_at: Answer n/a if there are no separate evaluation data
      examples:
        "no":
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
              (approv*|exempt*|waive*|granted|reviewed) & (ethic* _? _?
              (committee|board|commission|authority|council)|review (board|committee)|irb|ethic* approval)
          sections: [declarations, methods, front, supplement, results, abstract, discussion]
          any_context: true
        consent or its waiver:
          any: [consent & (informed|written|waive*|obtained|provided|gave|signed|required|verbal|exempt*)]
          unless: [consent (for|to) (publication|publish)]
          sections: [declarations, methods, front, supplement, results, abstract, discussion]
          any_context: true
        ethics statement:
          any: [(ethic* (approval|statement|review)|helsinki|review board)]
          sections: [declarations, methods, front]
          hidden: true
          any_context: true
      verdicts:
        - {answer: "yes", all: [approving committee, consent or its waiver], confident: true}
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
              (work|study|research|project|paper|article|author) .. (funded|supported|financed|sponsored) ..
              (by|through|from) & !(finding|hypothesis|evidence)
            - >-
              (funding|financial support|grant) &
              (received|provided|supported|number|no|foundation|council|ministry|institute|program*)
            - '^ funding :'
          sections: [declarations, front, discussion, methods, supplement, results, abstract, introduction]
          any_context: true
        role of the funders:
          any:
            - >-
              (funder|sponsor|funding (source|body|agency|organization)) ...
              (role|involve*|influence|input|part in)
          sections: [declarations, front, discussion, methods, supplement, results, abstract, introduction]
          any_context: true
        no funding:
          any:
            - (no|not|without) .. (funding|financial support|grant|funded)
            - funding :? (none|not applicable)
          sections: [declarations, front, discussion, methods, supplement, results, abstract, introduction]
          any_context: true
          hidden: true
      verdicts:
        - {answer: "yes", all: [source of funding, role of the funders], confident: true}
        - {answer: "yes", all: [no funding], confident: true}
        - {answer: partial, all: [source of funding], confident: true}
        - {answer: "no"}
      look_at: Look for a funding statement
      examples:
        "yes":
          - The study was funded by a heart charity. The funder had no role in it.
          - This research received no external funding.
        partial:
          - The study was funded by a heart charity.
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
              (conflict of interest|competing (financial)? interest|conflicting interest|financial
              relationship|nothing to disclose|declaration of interest|duality of interest)
            - (consulting fee|personal fee|honoraria|advisory board)
          sections: [declarations, front, discussion, methods, supplement, results, abstract, introduction]
          any_context: true
          kinds: [text, caption]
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
              (study|trial|research|the) protocol .. (available|published|accessed|found|provided) &
              !(approv*|imaging|acquisition)
            - (no (study)? protocol|protocol .. not (prepared|written|published|available))
          sections: [declarations, methods, front, supplement, abstract]
          any_context: true
      verdicts:
        - {answer: "yes", all: [protocol or a statement of none]}
        - {answer: "no", confident: true}
      look_at: Check that it is this study's protocol
      examples:
        "yes":
          - No study protocol was prepared.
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
            - '(clinicaltrials|nct #|chictr|isrctn|prospero|drks|umin|actrn|ctri|irct|eudract)'
            - (study|trial|protocol) .. (registered|preregistered|pre registered) & !(image|approv*)
            - (trial|study) registration
            - clinical trial number
          sections: [declarations, methods, front, abstract, supplement]
          any_context: true
      verdicts:
        - {answer: "yes", all: [registration or a statement of none]}
        - {answer: "no", confident: true}
      look_at: Check that the registration is this study's
      examples:
        "yes":
          - The study was not registered.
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
              (data|dataset|database) ... @obtainable ... (request|corresponding
              author|@link|repository|supplement*|article|manuscript|paper)
            - (data|dataset|database) .. (publicly|freely|openly|not) .. (available|accessible|shared)
            - (publicly|freely|openly) (available|accessible) .. (data|dataset|database)
          sections: [declarations, front, methods, discussion, supplement, results, abstract]
          any_context: true
          kinds: [text, caption]
        statement:
          under:
            - (data (and _)? (availability|sharing|access*)|availability of (the)? data)
          sections: [declarations, front, discussion, methods]
          any_context: true
          hidden: true
      verdicts:
        - {answer: "yes", all: [statement], confident: true}
        - {answer: "yes", all: [availability of the data]}
        - {answer: "no", confident: true}
      look_at: Check that it says whether and how the data can be had
      examples:
        "yes":
          - The data are available from the corresponding author on request.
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
              (code|script|notebook|implementation) ... @obtainable &
              (@link|request|repository|author|supplement*|publicly|freely|not)
            - (code|script) & @link
          unless: [(icd|diagnos* code|procedure code|creative commons)]
          sections: [declarations, front, methods, discussion, supplement, results, abstract, introduction]
          any_context: true
          kinds: [text, caption]
        statement:
          under:
            - (code (and _)? (availability|sharing)|availability of code)
          sections: [declarations, front, discussion, methods]
          any_context: true
          hidden: true
      verdicts:
        - {answer: "yes", any: [availability of the code, statement], confident: true}
        - {answer: "no", confident: true}
      look_at: Check that it is the study's own code
      examples:
        "yes":
          - The code is available on request.
        "no":
          - We used scikit-learn (https://scikit-learn.org).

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
            - (patient|public) .. (public|patient) .. (involve*|engagement) & !(ethic*|consent)
            - (patient|public) .. involved in .. (design|conduct|planning|setting|dissemination)
            - (patient (partner|representative|advisory|advocate)|lived experience|ppie)
          sections: [declarations, methods, front, supplement, discussion]
          any_context: true
      verdicts:
        - {answer: "yes", all: [involvement or a statement of none], confident: true}
        - {answer: "no", confident: true}
      examples:
        "yes":
          - Patients and the public were not involved in the design of this study.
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
        flow of participants:
          any:
            - >-
              (flow (chart|diagram)|flowchart) &
              (@person|selection|inclusion|enrol*|screening|cohort|recruitment)
            - '# .. @unit ... (excluded|screened|remained|eligible)'
            - '(excluding|excluded|exclusion) ... # .. @unit'
          sections: [results, methods, supplement]
        numbers with and without the outcome:
          any:
            - '# .. (died|developed|experienced|had|were diagnosed)'
            - '# _? _? @unit ... # _? _? (control|healthy|normal|without|non|negative|benign)'
            - '# "(" # % ")" .. @person'
          sections: [results, methods, abstract]
        number of participants:
          any:
            - '# _? _? @unit'
          sections: [results, methods, abstract]
          hidden: true
      verdicts:
        - {answer: "yes", all: [flow of participants, numbers with and without the outcome]}
        - answer: partial
          any: [flow of participants, numbers with and without the outcome, number of participants]
        - {answer: "no"}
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
              (baseline|demographic*|clinical|@person|clinicopatholog*|cohort|population|sample|general) _?
              (characteristic|information|data) & table
            - (characteristic|demographic) of .. (@person|cohort|population|sample)
          sections: [results, methods, supplement]
        age and sex:
          any:
            - (mean|median|average) age
            - '^ age ... #'
            - '# .. (male|female|women|men)'
          sections: [results, methods, supplement]
        missing data:
          any:
            - '(missing|unknown) & #'
          sections: [results, supplement]
          any_context: true
      verdicts:
        - {answer: "yes", all: [table of characteristics, age and sex]}
        - {answer: partial, any: [table of characteristics, age and sex]}
        - {answer: "no"}
      look_at: Look at the table of characteristics for events, follow-up and missing data
      examples:
        "yes":
          - Table 1 gives the baseline characteristics. The median age was 67 years.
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
              (characteristic|demographic|distribution|age|older|younger|prevalence) & @training ...
              (external|validation|test) _? @set
            - (characteristic|demographic|distribution|older|younger|prevalence) & external _? @set
          sections: [results, methods, supplement]
      verdicts:
        - {answer: "yes", all: [comparison of the data sets]}
        - {answer: "no"}
      look_at: Look for a table with the development and evaluation data side by side
      examples:
        "yes":
          - Table 2 compares the characteristics of the development and external cohorts.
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
            - '(@training|@testing) _? @set .. (# _? @unit|n = #)'
            - '# _? _? @unit .. (@training|@testing)'
            - '(@training|@testing) "(" n = #'
          sections: [results, methods, abstract, supplement]
        events in each analysis:
          any:
            - '(@training|@testing) _? @set & # _? _? (event|death|died|positive|case|developed) & # ... # ... #'
          sections: [results, methods, supplement]
        overall numbers:
          any:
            - '# _? _? @unit'
          sections: [results, methods, abstract]
          hidden: true
      verdicts:
        - {answer: "yes", all: [participants in each analysis, events in each analysis]}
        - {answer: partial, any: [participants in each analysis, overall numbers]}
        - {answer: "no"}
      look_at: Check the tables for the events in each set
      examples:
        "yes":
          - The training set held 800 patients (96 events) and the test set 200 patients (25 events).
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
      for a new person. States any limits on its use.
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
            - '(score|logit|risk|probability|signature) .. = .. # ... (+|×|"*")'
            - (intercept|baseline (hazard|survival)) & (coefficient|table)
            - (trained|final|pretrained|fitted) (model|weights) .. (available|downloaded|released|shared)
            - (web|online|shiny) .. (calculator|app|application|tool)
          sections: [results, methods, declarations, supplement, abstract, discussion]
        part of the model:
          any: [nomogram, (coefficient|odds ratio|hazard ratio) & (table|multivaria*), (code|script) & @link]
          sections: [results, methods, declarations]
          hidden: true
      verdicts:
        - {answer: "yes", all: [full model]}
        - {answer: partial, all: [part of the model]}
        - {answer: "no"}
      look_at: Check that others could compute a prediction for a new person
      examples:
        "yes":
          - The final model is available at https://example.org/model.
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
            - '@measure ... #'
          sections: [results, abstract, methods]
        confidence intervals:
          any:
            - '@measure & @interval'
            - '@discrimination .. # ("("|[) # (,|to)? # (")"|])'
          sections: [results, abstract, supplement]
        subgroups:
          any: [(performance|@measure) & (subgroup|stratified by|by (sex|age|race))]
          sections: [results, supplement]
      verdicts:
        - {answer: "yes", all: [performance estimates, confidence intervals]}
        - {answer: partial, all: [performance estimates], confident: true}
        - {answer: "no"}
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
        "no":
          - |
            ## Results
            The model did well.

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
              (performance|@measure) & (across|between|among|each|per|by) (the|all)? #?
              (individual|different)? @site
          sections: [results, supplement]
      verdicts:
        - {answer: "yes", all: [performance by cluster]}
        - {answer: na}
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
        - {answer: na}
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
              (in this study|our (study|result|finding|model)|this (study|work|paper)|the present study) &
              (show*|demonstrat*|found|suggest*|indicat*|developed|achiev*|proposed|reveal*)
            - (we|result) .. (found|show*|developed|demonstrat*|proposed)
          sections: [discussion, results]
          any_context: true
          kinds: [text]
        earlier studies:
          any:
            - >-
              (consistent|in line|agree*|compar*|similar*|contrast|unlike|than|align*) ..
              (previous*|prior|earlier|other|existing|published|literature)
            - (et al|(previous|prior|earlier|other|recent) (study|work|research|report))
          sections: [discussion, results]
          any_context: true
          kinds: [text]
        fairness:
          any: [(fairness|disparit*|equity|equitable|inequalit*)]
          sections: [discussion]
          any_context: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [main results, earlier studies]}
        - {answer: partial}
      look_at: Check that the results are set beside earlier studies, and fairness considered
      examples:
        "yes":
          - |
            ## Discussion
            Our model showed good discrimination, consistent with previous studies.
        partial:
          - |
            ## Discussion
            Our model showed good discrimination.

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
              (study|work|research|our|analysis|approach) .. (has|had|have|is|are|several|some) ..
              (limitation|shortcoming|weakness|drawback)
            - (limitation|shortcoming|caveat)
            - (small|limited) (sample|number of|dataset|size)
          sections: [discussion, results, declarations]
          any_context: true
          kinds: [text]
        effect on bias or uncertainty:
          any: [(bias*|overfit*|confound*|statistical power|imprecis*|uncertain*|overestimat*|underestimat*)]
          sections: [discussion]
          any_context: true
          kinds: [text]
        effect on generalisability:
          any:
            - (generaliz*|applicab*|representative|extrapolat*|transportab*|external validity|single center)
          sections: [discussion]
          any_context: true
          kinds: [text]
      verdicts:
        - answer: "yes"
          all: [limitations, effect on bias or uncertainty, effect on generalisability]
          confident: true
        - {answer: "yes", all: [limitations], any: [effect on bias or uncertainty, effect on generalisability]}
        - {answer: partial, all: [limitations]}
        - {answer: "no"}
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
            The model did well.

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
              (missing|unavailable|(poor|low) quality|incomplete) & (in (clinical)?
              practice|deploy*|implement*|real world|bedside|user) & (input|predictor|value|data|image) &
              (imput*|handl*|should|can|warn*)
          sections: [discussion]
          any_context: true
          kinds: [text]
      verdicts:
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
            - (user|@expert) .. (enter|input|upload|inputting|entering|interact*)
            - >-
              (without|no|not|minimal) .. (manual|user|human)
              (input|intervention|interaction|annotation|segmentation)
          sections: [discussion, results]
          any_context: true
          kinds: [text]
        expertise needed:
          any:
            - >-
              (requir*|need*|without) .. (expertise|(special*|additional|minimal|extensive) training|technical
              (skill|knowledge))
          sections: [discussion]
          any_context: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [what users must do, expertise needed]}
        - {answer: partial, any: [what users must do, expertise needed]}
        - {answer: "no", confident: true}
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
        next steps:
          any:
            - >-
              (future|further|subsequent|next|additional) _?
              (study|work|research|step|investigation|validation|direction|effort)
            - (in (the)? future|we (plan|intend|will))
            - (validat*|study|trial) .. (needed|warranted|required|necessary)
          sections: [discussion, results, declarations]
          any_context: true
          kinds: [text]
        applicability or generalisability:
          any:
            - >-
              (future|further|next|needed|warranted|required|should|plan|will|necessary|need) &
              (generaliz*|external*|multicenter|multi center|prospective*|diverse|larger|applicab*|other
              (population|setting|@site)|real world|clinical (practice|setting))
          sections: [discussion, results, declarations]
          any_context: true
          kinds: [text]
      verdicts:
        - {answer: "yes", all: [next steps, applicability or generalisability], confident: true}
        - {answer: partial, any: [next steps, applicability or generalisability]}
        - {answer: "no"}
      look_at: Check for next steps that concern where the model applies
      examples:
        "yes":
          - |
            ## Discussion
            Future studies should validate the model in other hospitals.
        partial:
          - |
            ## Discussion
            Future work will try other optimisers.
        "no":
          - |
            ## Discussion
            The model did well.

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

conditions:
  - id: development
    title: A model is developed
    guidance: >-
      The study builds a prediction model. Testing it on a random hold-out, by cross-validation or by
      bootstrapping is part of development.

  - id: evaluation
    title: A model is evaluated on separate data
    guidance: >-
      The study tests a model on data from another place or period, or tests a model that already exists. A
      random hold-out from the same source does not count, whatever it is called.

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

  - id: "4"
    category: Introduction
    title: Objectives
    guidance: States the aims, and whether a model is developed, validated or both.
    why: Development and validation call for different designs and support different claims.
    poor: We explored the data with several algorithms.
    good: We aimed to develop a model of one-year mortality and to validate it in a second region.
    request: Please state the objectives, and whether the study develops a model, validates one or does both.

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

  - id: "6a"
    category: Methods
    title: 'Participants: setting'
    guidance: >-
      Gives the kind of setting (community, primary care, hospital), the number of centres and where they are.
    why: A model from a referral centre may fail in general practice.
    poor: Patients came from our institution.
    good: Patients came from the emergency departments of three teaching hospitals in Portugal.
    request: Please describe the setting, with the number and location of the centres.

  - id: "6b"
    category: Methods
    title: 'Participants: eligibility'
    guidance: Gives the criteria by which people were included and excluded.
    why: Readers need to know whether their own patients would have qualified.
    poor: Suitable patients were selected.
    good: >-
      Adults with a first ischaemic stroke were eligible. We excluded those transferred from another hospital.
    request: Please give the inclusion and exclusion criteria.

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

  - id: "8c"
    category: Methods
    title: 'Outcome: blinding'
    guidance: >-
      Says what was done to keep those who assessed the outcome unaware of the predictors. Silence is a no.
    why: An assessor who knows the predictors can make them look better than they are.
    poor: The diagnosis was taken from the notes.
    good: The pathologists who made the diagnosis were blinded to all clinical data.
    request: Please say whether and how outcome assessment was blinded.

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

  - id: "11"
    category: Methods
    title: Missing data
    guidance: Says how missing values were handled, and why any data were left out.
    why: Dropping incomplete records can bias both the model and its evaluation.
    poor: Some values were unavailable.
    good: Missing values were imputed by chained equations within each training fold.
    request: Please say how missing data were handled, and why any records or variables were omitted.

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

  - id: "18b"
    category: Open science
    title: Conflicts of interest
    guidance: Declares the competing interests and financial ties of all authors, or that there are none.
    why: Models can be patented and sold.
    poor: Some authors work with industry.
    good: The authors declare no competing interests.
    request: Please declare the conflicts of interest and financial disclosures of all authors.

  - id: "18c"
    category: Open science
    title: Protocol
    guidance: Says where the study protocol can be read, or that none was written. Either is a yes.
    why: A protocol separates what was planned from what was found.
    poor: The study followed a protocol.
    good: No study protocol was prepared.
    request: Please say where the protocol can be accessed, or that none was prepared.

  - id: "18d"
    category: Open science
    title: Registration
    guidance: Gives the registry and the number, or says that the study was not registered. Either is a yes.
    why: Registration makes unpublished and altered studies visible.
    poor: The study is registered.
    good: The study was not registered.
    request: Please give the registry and registration number, or state that the study was not registered.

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

  - id: "23a"
    category: Results
    title: 'Model performance: estimates'
    guidance: Reports performance with confidence intervals, also in key subgroups such as by sex or age.
    why: A bare estimate hides how much of it may be chance.
    poor: The AUC was 0.91.
    good: The AUC was 0.84 (95% CI 0.80 to 0.88), with similar values in the subgroups by sex and age.
    request: Please report performance with confidence intervals, overall and in key subgroups.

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

  - id: "24"
    category: Results
    title: Model updating
    needs: [evaluation]
    guidance: Reports the updated model and its performance. Not applicable if nothing was updated.
    why: Users need to know which version to apply.
    poor: Updating helped.
    good: After recalibration the intercept was -0.42 and the calibration slope 0.98.
    request: Please report the updated model and its performance.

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

  - id: "27b"
    category: Discussion
    title: 'Usability: users and their expertise'
    needs: [development]
    guidance: Says whether users must prepare inputs or interact with the model, and what expertise that takes.
    why: A model that needs a specialist cannot serve where there is none.
    poor: The model is easy to use.
    good: Nurses enter six values into a web form, which requires no special training.
    request: Please say what users have to do to apply the model, and what expertise they need.

  - id: "27c"
    category: Discussion
    title: 'Usability: next steps'
    guidance: Sets out what research should follow, with a view to how well the model applies elsewhere.
    why: Few models are ready for use after one study.
    poor: More research is needed.
    good: Future studies should validate the model prospectively in other health systems.
    request: Please discuss the next steps for research, with regard to applicability and generalisability.

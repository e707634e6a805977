# Whose work a sentence tells of, and what it denies. Cues are explained in docs/checklists.md.

# Sentences about other people's work, or that give advice, unless an `own` cue says otherwise.
elsewhere:
  - et al .. (used|proposed|reported|developed|achieved|found|showed|applied|employed|trained|presented|introduced|obtained|demonstrated)
  - ^ .. (previous|prior|earlier|other|many|most|several|recent|existing) _? (study|work|author|research*|paper) .. (have|has|used|reported|showed|found|often)
  - ^ (they|their (study|work|model))
  - (should|ought to) (be|always|ideally)
  - (future|further) (study|work|research)
own:
  - (we|our) ~(recommend|suggest|encourage|advise|future)
  - (in this|the present|the current) (study|work|paper)

# A denial reaches so many words onwards or back, and ends at a terminator.
denies_after:
  reach: 6
  cues:
    - (no|without|neither|nor|lack of|absence of|instead of|rather than)
    - (did|do|does|could|can) not
denies_before:
  reach: 9
  cues:
    - (was|were|is|are|be|has|have) (not|never) (been)? (used|applied|performed|done|assessed|evaluated|conducted|employed|calculated|reported|needed|required|possible)
terminators:
  - (but|however|although|whereas|while|which|because|since|except|and|;|:|,|"("|")")

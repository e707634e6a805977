# Whose work a sentence tells of, and what it denies. Cues are explained in docs/checklists.md.

# Sentences about other people's work, or that give advice, unless an `own` cue says otherwise.
elsewhere:
  - (et al|and colleagues|and co workers|and coworkers) .. ~(was|were|is|are|be|been|and|to|then) (used|proposed|reported|developed|achieved|found|showed|applied|employed|trained|presented|introduced|obtained|demonstrated|split|divided|performed|selected|built|evaluated|utilized|conducted|compared|investigated|studied|designed|analyzed|extracted|classified|predicted|validated|oversampled|augmented)
  - ^ _? _? _? _? et al & !^ (following|as|like|after|per|based on|according to|similar to) & !^ _ _? _? "("
  - (al|colleagues|coworkers) (used|proposed|reported|developed|achieved|found|showed|applied|trained|split)
  - ^ .. (previous|prior|earlier|other|many|most|several|recent|existing|some|published|past|related|numerous|few) _? _? (study|work|author|research*|paper|report|investigator|publication|literature) & !(as|following|based on|according to|similar to|consistent with|in line with|like|per) _? _? (previous|prior|earlier|other|recent|existing|published)
  - ^ (in)? (a|one|another) (previous|prior|earlier|recent|related|similar|published) _? (study|work|paper|report)
  - ^ (in)? (another|that|their) (study|work|paper|model|approach|method)
  - ^ they (used|proposed|reported|developed|achieved|found|showed|applied|employed|trained|obtained|split|divided|performed|selected|also|then|evaluated)
  - '^ (in)? (ref|reference|the (study|work|paper) (in|of|by))? .? "[" # "]" (,|used|proposed|the|a|presented|applied)'
  - (author|researcher) (in|of) (ref .?)? "["
  - (should|ought to) (be|always|ideally|never|not|split|apply|use|perform|avoid) & !(which|whether) .. should
  - (one|researchers|authors|studies) (should|must|need to)
  - it is (therefore)? (recommended|advisable|advised|tempting|common|a mistake|good practice|best practice)
  - (common|frequent|typical|known|classic) _? (mistake|pitfall|error|flaw)
  - (future|further) (study|work|research)
  - we (recommend|advise|encourage|urge|caution|plan to|intend to)
own:
  - (we|our) ~(recommend|suggest|encourage|advise|future|urge|caution|plan|intend|should|will|knowledge)
  - (in this|the present|the current) (study|work|paper)

# A denial reaches so many words onwards (or back, if negative), and ends at one of its terminators.
denials:
  - reach: 6
    cues:
      - (no|neither|nor)
      - (did|do|does|could|can) not
      - (didn t|cannot|we never)
      - we avoided
    terminators: &clause-ends
      - (but|however|although|whereas|while|which|because|since|except|and|so|;|:|,|"("|")")
  - reach: 3
    cues:
      - (was|were|is|are) (not|never)
    terminators:
      - (only|but|and|in|on|to|by|from|with|during|until|;|:|,|"("|")")
  - reach: 5
    cues:
      - (,|and|but) (not|never) (on|to|in|from|before|by|at)
    terminators: *clause-ends
  # "Patients without metastases were split" denies the metastases, not the split.
  - reach: 6
    cues:
      - (without|lack of|absence of|instead of|rather than)
    terminators:
      - (but|however|although|whereas|while|which|because|since|except|and|so|;|:|,|"("|")")
      - (was|were|is|are|we|who)
  # "Unlike others, who split by image, we…"
  - reach: 25
    cues:
      - ^ (unlike|in contrast (to|with)|contrary to|whereas|while|although) .. (previous|prior|earlier|other|many|most|some|study|work|et al)
      - ^ (previous|prior|earlier|other|many|most) _? (study|work|author)
    terminators:
      - (we|our|here|this|present|current|;)
  - reach: -9
    cues:
      - (was|were|is|are|be|has|have) (not|never) (been)? (used|applied|performed|done|assessed|evaluated|conducted|employed|calculated|reported|needed|required|possible|necessary|attempted|undertaken|feasible|carried)
      - (was|were|is|are) (unnecessary|avoided|omitted|lacking)
    terminators: *clause-ends

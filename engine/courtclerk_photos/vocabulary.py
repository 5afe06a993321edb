"""The English in which a Verdict Book may give its verdicts."""

import re


def _any_of(words: str) -> re.Pattern[str]:
    """Alternatives, between spaced bars or on lines of their own.

    The recogniser sometimes drops a space, so each is optional, and a long word may touch the next.
    """
    pattern = "|".join(re.split(r"\s+\|\s+|\s*\n\s*", words.strip())).replace(" ", r"\s?")
    return re.compile(rf"(?:(?<![a-z])|(?=[a-z]{{7}}))(?:{pattern})(?:(?![a-z])|(?<=[a-z]{{5}}))", re.I)


_DEFENSE = r"(?:the )?(?:defen[sc]e|defendants?)"
_HEADING = r"(?:award(?:ed)?|verdict|damages|judge?ment|result|ruling|decision|outcome):"
_SUIT = r"(?:case|suit|lawsuit|claim)"
_NO_SIDE_ISSUE = r"(?<!appeal)(?<!appeal\s)(?<!motion)(?<!motion\s)"
_FULL_STOP = r"(?=\W*$|\.)"

NO_AWARD = _any_of(rf"""
    (?:verdict|judge?ment|found|finds?|ruled|rules|decided|held):? (?:was |went )?(?:for|to|in favou?r of) {_DEFENSE}
    (?:for|in favou?r of|sided with) {_DEFENSE}{_FULL_STOP} | {_DEFENSE} (?:verdict|wins|won|prevailed)
    against (?:the plaintiffs?|your client) | (?:plaintiffs?|client) (?:lost|loses){_FULL_STOP}
    not (?:liable|guilty|negligent|at fault) | acquitted | empty.handed | lost (?:the|his|her|their) {_SUIT}
    no (?:award|damages|recovery|money|liability|compensation) | nothing (?:(?:was|is) awarded|for the plaintiff)
    (?:awarded|received|recovered|collected|got|won|gave \w+|given|take[sn]?|took)(?: (?:the )?\w+)? nothing
    (?:not|never|without|n['’]t)(?: \w+){{0,3}} an? (?:cent|penny|dime|nickel)
    (?:dismissed|denied|rejected) (?:the|his|her|their) {_SUIT} | {_SUIT} (?:was )?(?:denied|rejected|failed)
    {_SUIT},? and (?:dismissed|denied|rejected) it
    {_NO_SIDE_ISSUE}(?:was|were|is|{_SUIT}) dismissed | (?-i:Dismissed|DISMISSED)(?=\.|$)
    {_NO_SIDE_ISSUE}(?:was|were) (?:overturned|reversed|vacated|set aside|thrown out|struck down)
    threw (?:the \w+|it) out | threw out (?:the|his|her|their) {_SUIT} | in {_DEFENSE}['’]s favou?r
    {_HEADING} (?:dismissed|none|nothing|nil|zero|{_DEFENSE})
""")
NO_AWARD_ALONE = re.compile(rf"\W*(?:none|nothing|nil|zero|dismissed|denied|lost|{_DEFENSE}|[0O]|—|–|-+)\W*", re.I)
USUAL_NO_AWARDS = ("noaward", "nothing", "dismissed", "defense", "defenseverdict", "forthedefense", "nodamages")

GIVING = _any_of(rf"""
    award(?:ed|s)? | verdict | judge?ment | w[oi]ns? | recover(?:ed|s) | receive[ds] | collect(?:ed|s) | grant(?:ed|s)
    g[ai]ve[sn]? | got | ordered | (?:must|had to) pay | assessed | (?:set|fixed) at | settled | liable for
    (?:reduced|cut|trimmed|lowered|raised|increased)(?: \w+){{0,2}} to | (?:for|to) the plaintiffs? | {_HEADING}
""")
"""Before a sum that is a verdict. `ASKING` comes before one that isn't."""
ASKING = _any_of(r"""
    su(?:ed|es|ing|it)(?: for)? | sought | seek(?:s|ing)? | ask(?:ed|s|ing)? | claim(?:ed|s|ing)? | demand(?:ed|s|ing)?
    request(?:ed|s|ing)? | offer(?:ed|s|ing)? | propos(?:ed|al) | want(?:ed|s) | argued | said | moved
    costs? | fees? | bills? | expenses | wages | worth | valued | estimated | spent | earn(?:ed|s|ing)
""")
GIVEN = re.compile(r"\s?(?:(?:was|were|is) )?(?:award|verdict|judge?ment|granted)", re.I)
"""After a sum that is a verdict. `ASKED` comes after one that isn't."""
ASKED = re.compile(r"\s?(?:(?:was|that|s?he|they|had) )*(?:claim|sought|ask|demand|request|offer|(?:law)?suit)", re.I)
INSTEAD = re.compile(r"(?<![a-z])(?:of|on|than|not|despite|from)\s?(?:the|his|her|its|their|an?)?\s?$", re.I)
"""Between a verdict and a sum that it is compared with."""

COURT = _any_of("jur(?:y|ors) | judge | court | panel")
"""The subject of a sentence that may give a verdict in any words."""
UNSEEN_SUM = _any_of(r"""
    hundred | thousand | million | dollars | in full | full (?:amount|sum) | whole | entire | everything | every \w+
    half | (?:that|this|same) (?:amount|sum|much) | plaintiffs? (?:won|wins) | (?:for|with) the plaintiffs?(?=\W*$)
""")
"""An ending with no figure that may still give money."""

HEDGE = _any_of(r"""
    reduc\w+ | cut | trimmed | lowered | raised | increased | overturn\w+ | revers\w+ | vacated | set aside | thrown out
    retrial | new trial | but | however | later | each | apiece | per | plus | additional | punitive | half
    halved | doubled? | tripled? | trebled? | percent | % | less | minus | against | counter\w+ | if | would
    also | further | more | extra | total(?:ing|ling)? | together | shared? | split | between | interest
    had | not | never | similar | another | earlier | previous\w* | refused | denied | a (?:year|month|week|day)
""")
"""What could change the meaning of a verdict."""
WRONG_WAY = _any_of(rf"""
    (?:award(?:ed|s)?|g[ai]ve[sn]?|grant(?:ed|s)|pa(?:y|id)|to|for) {_DEFENSE}(?!['’])
    {_DEFENSE} (?:(?:was|were) (?:awarded|given|granted)|won|received|recovered|collected|got)
    (?:plaintiffs?|client|s?he|you) (?:was |were |is |are )?(?:found |held )?(?:ordered|must|had to|assessed|liable)
    (?:plaintiffs?|client|her|him|you) (?:(?:was |were |is |are )?to )?pay
    costs | fees | fined? | sanction\w*
""")
"""Money that may go to the defendant, or that isn't damages."""
DEFENSE_LOSING = _any_of(rf"""
    {_DEFENSE} (?:lost|loses|received|recovered|collected|got|took|takes|won nothing|never)
    {_DEFENSE} (?:was|is) (?:awarded|given) | (?:awarded|gave) {_DEFENSE} | {_DEFENSE}['’]s {_SUIT}
""")
"""Words that would mean no award, had they been said of the plaintiff."""

_PLAIN = """
    a an the and of in on at to for by with as its it this his her their s he she him they you your was were is are
    jury jurors juror judge court panel plaintiff plaintiffs client defendant defendants defense defence
    case suit lawsuit claim trial appeal verdict judgment judgement award awards awarded damages result ruling decision
    outcome found finds find ruled rules decided held entered made returned sided favor favour upheld final unanimous
    won wins win received receives recovered recovers collected collects got gave gives given granted grants liable
    after day days hour hours week weeks deliberated deliberating voted end ended
    claimed sought asked requested demanded demand despite instead who
"""
_GIVEN = "amount sum set fixed assessed ordered must pay far short rather than compensation compensatory"
_WITHHELD = """
    no not never without nothing none nil zero against lost loses prevailed dismissed denied rejected failed threw out
    acquitted guilty negligent fault empty handed recovery money liability compensation saw cent penny dime nickel merit
"""
PLAIN_AWARD_WORDS = frozenset(f"{_PLAIN} {_GIVEN}".split())
PLAIN_LOSS_WORDS = frozenset(f"{_PLAIN} {_WITHHELD}".split())
"""All that a sure verdict's sentence may hold. No list could have every word that turns one round: hoped, tossed..."""
PAYER = re.compile(r"^the \w+(?= (?:was|were|is) ordered to pay)", re.I)
HARMLESS_END = re.compile(
    r"""(?:[\W\d]|in|of|on|to|for|their|the|his|her|s?he|it|was|is|damages?|plaintiffs?|award(?:ed)?|verdict|judge?ment
    |upheld|appeal|far|short|rather|than|claim(?:ed)?|sought|asked|requested|demanded|million|compensat(?:ion|ory))*+""",
    re.I | re.X,
)
"""All that may follow a sure award. Any other word could take it away again."""

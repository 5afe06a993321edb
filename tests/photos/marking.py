"""Marks what was read from a made-up page."""

from dataclasses import dataclass, field

from courtclerk_rules.casebook import case_key


@dataclass
class Marks:
    cases: int = 0
    right: int = 0
    sure: int = 0
    sure_but_wrong: int = 0
    faults: list[str] = field(default_factory=list)

    def __add__(self, other):
        return Marks(*(mine + theirs for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True)))

    def __str__(self):
        right, sure = (f"{count:4} {count / self.cases:6.1%}" for count in (self.right, self.sure))
        return f"{self.cases:4} cases, right {right}, sure {sure}, wrong but sure {self.sure_but_wrong}"


def marked(page, findings):
    """A case is right if it is found once, with its number and its award. One that runs over from or to another page
    isn't expected, but like a case that isn't there at all, it counts if it is wrong and sure."""
    whole = {case_key(case): award for case, award in page.awards.items()}
    truth = whole | {case_key(case): award for case, award in page.split.items()}
    marks = Marks(cases=len(whole))
    for key, award in whole.items():
        found = [finding for finding in findings if case_key(finding.case) == key]
        if [finding.award for finding in found] == [award]:
            marks.right += 1
            marks.sure += found[0].doubt is None
        else:
            marks.faults.append(f"{key} is {award}, read as {[(it.award, it.doubt) for it in found]}")
    for finding in findings:
        if finding.doubt is None and truth.get(case_key(finding.case)) != finding.award:
            marks.sure_but_wrong += 1
            marks.faults.append(f"SURE: {finding.case} read as {finding.award}")
    return marks

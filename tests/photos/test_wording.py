import pytest

from courtclerk_photos.wording import verdict_in

STORY = "Your client slipped on a grape in 1987. She sued for $250,000, and was offered $9,000. "

PLAIN = {
    "The jury awarded $85,000.": 85_000,
    "Verdict for the plaintiff in the amount of $85,000.": 85_000,
    "The court awarded her $85,000 of the $250,000 claimed.": 85_000,
    "She won $1.25 million in damages.": 1_250_000,
    "The store was ordered to pay $85,000.00.": 85_000,
    "VERDICT: $85, 000": 85_000,
    "Damages: 85,000 dollars": 85_000,
    "$85,000": 85_000,
    "Verdict for the defense.": 0,
    "The jury found for the defendant.": 0,
    "The judge dismissed the suit.": 0,
    "No award was made on the $250,000 claim.": 0,
    "Award: None": 0,
    "She never saw a cent.": 0,
    "The judge saw no merit in the $22,000 suit and dismissed it.": 0,
}
LIKELY = {
    "The jury awarded $200,000, which the judge reduced to $85,000.": 85_000,
    "The jury awarded $200,000, but the verdict was overturned on appeal.": 0,
    "The jury awarded $85,000. Her lawyer's fees came to $20,000.": 85_000,
    "Verdict for the defense. The trial cost $20,000.": 0,
    "She went home with $85,000.": 85_000,
    "The jury valued her injuries at $85,000.": 85_000,
    "The jury came back with $85,000. The store's appeal was dismissed.": 85_000,
    "A motion for a defense verdict failed, and she won $85,000.": 85_000,
    "The jury cleared the store.": 0,
    "The jury thought that she should have looked down.": 0,
}
MISLEADING = [
    "The jury awarded $10,000 in lost wages and $75,000 for her pain.",
    "The jury awarded medical expenses of $5,000 and gave her $80,000.",
    "The jury awarded $50,000 in damages plus interest.",
    "The jury awarded the three sisters $20,000 each.",
    "The jury awarded her $1,000 a month for life.",
    "The jury awarded the defendant $5,000.",
    "The plaintiff was ordered to pay $3,000.",
    "The judge awarded the store $3,000 in legal fees.",
    "The jury awarded $85,000. The appeals court took it all away.",
    "The jury awarded $85,000, and found her 40% to blame.",
    "The jury awarded eighty-five thousand dollars.",
    "The jury would have awarded $85,000 if she had looked down.",
    "The jury did not find for the defendant.",
    "The jury found for the defendant, but she won a new trial.",
    "Her lawyer asked the jury to award $85,000.",
    "The jury awarded $85,000, which the appeals court wiped out.",
    "The jury awarded $85,000 before the judge stepped in.",
    "The jury came back with $85,000. No damages were awarded for her pain.",
    "The store won $5,000 on its own suit.",
    "She hoped to win $85,000.",
    "Will the jury award $85,000?",
    "The jury declined to award $85,000.",
    "The jury didn't award $85,000.",
    "The judge tossed the award of $85,000.",
    "She lost her $85,000 award on appeal.",
    "The jury awarded one third of $90,000.",
    "The jury gave her $1 1/2 million.",
    "The jury gave her $1½ million.",
    "The store won $5,000.",
    "The court ordered the plaintiff to pay $5,000.",
    "You must pay $5,000.",
    "The store hoped for a defense verdict.",
    "A defense verdict was overturned.",
    "The defendant lost the case.",
    "The defendant's claim was denied.",
    "She took home $85,000. Her husband received nothing.",
    "The store paid $85,000. The case was dismissed.",
    "They settled for $85,000. The judge dismissed the suit.",
    "She took home $85,000. The manager was found not liable.",
    "",
]


@pytest.mark.parametrize(("ending", "award"), PLAIN.items())
def test_a_plain_verdict_is_told_from_the_sums_before_it(ending, award):
    mention, is_plain = verdict_in(STORY + ending)
    assert (mention.amount, is_plain) == (award, True)


@pytest.mark.parametrize(("ending", "award"), LIKELY.items())
def test_a_roundabout_verdict_is_found_and_left_for_the_owner_to_check(ending, award):
    mention, is_plain = verdict_in(STORY + ending)
    assert (mention.amount, is_plain) == (award, False)


@pytest.mark.parametrize("ending", MISLEADING)
def test_a_sum_that_may_not_be_the_verdict_is_never_plain(ending):
    assert verdict_in(STORY + ending)[1] is False


def test_a_story_without_a_sum_or_a_verdict_has_none():
    assert verdict_in("In 1987 your client slipped on 12 grapes.") is None


@pytest.mark.parametrize("ending", ["The jury gave her the full amount.", "She won ninety thousand.", "The jury then"])
def test_an_ending_with_no_figure_is_not_taken_for_a_loss_if_it_may_give_money(ending):
    assert verdict_in(f"Your client slipped on a grape. {ending}") is None

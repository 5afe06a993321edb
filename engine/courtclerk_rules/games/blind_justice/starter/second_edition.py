"""The verdicts in which the starter book's second edition differs from its first. Model-written fiction.

The first edition nearly always gives nothing or most of the claim, so an attorney has only to guess who won.
"""

# ruff: noqa: E501

REVISIONS = """
The Goose of Honor | 50
+ Five of the six birds were as ordered, however, and the video has paid for the honeymoon.

Insufficiently Haunted | 75
+ He gets half, as he has gone on charging guests extra for the ghost.

Pumpkin Without Borders | 25
The pumpkin is divided. Your client owns the roots and the singing, but the neighbor supplied the ground and turned it daily.

No Escape | 65
+ The court took off two fifths, because the fire door was open throughout and was labelled Clue Two.

Mime Over Matter | 10
A fifth of the claim. The mime should have put up an invisible warning sign, but the fountain was there for all to see.

The Lifetime Supply | 90
+ Less than half is due, since the actuaries would not go beyond 110.

Recalculating | 15
A small share. The car did say "straight on" twice more as it sank, but the man who waved was waving a flag marked Stop.

Mother Dough | 40
+ Half is enough: a cousin of Gerald's has been traced to a bakery in the next town.

Dead Wrong | 110
+ Nothing is allowed for the poor turnout, which was about a third of the claim.

Goat Yoga | 30
+ He recovers only the flights, as his wife went anyway and had a lovely time.

Surprise! | 55
+ The vase turned out to have a price after all.

The Silent Disco | 35
+ A third comes off for the Fridays on which she was heard joining in.

The Bottomless Cup | 20
+ He gets half, because he then asked for a refill.

Overdue | 40
+ She is paid for the car, but not for her distress at how the book ends.

A Bridge Too Low | 55
Half each. The new surface did take two inches off the bridge, but the truck was then driven through again to collect the roof.

Understudy | 85
+ A third is deducted, as the front is the half that can see.

Bees in Residence | 60
+ The court set off the value of 900 pounds of honey, which he is keeping.

Modern Art | 30
The price of the materials and an afternoon's work. Your client made it again during the lunch recess, to show how hard it was.

Castle in the Air | 50
+ About half the blame is his own, for he had stayed on for a few more bounces.

Alibi Island | 35
+ He gets less than a third, since he had.

Eleven Pipers | 45
+ She must give credit for forty gold rings.

The Dog Ate It | 20
The cost of a new setting. A jeweler should not keep rings in a dish marked Rex, but the stone has never looked better.

Sea View | 60
+ He gets back three weeks of the month, having sold a painting of the billboard.

Topiary | 35
Something for each side. It is a walrus, but there was no need to give it your client's glasses and his hat.

The Spoiler | 55
+ Her lost sales are more than halved, because the butler did it and readers would have guessed.

The Ice Swan | 25
Half the claim. The sculptor promised four hours and gave two, and the guests agree that it was a good duck.

Pothole's Birthday | 45
Two thirds of the claim. He knew just where it was on Friday, but the town's repair crew had since moved it.

The Sleepwalker | 40
+ She must pay for the six kayaks that she has since been seen paddling, also asleep.

Wedding Crasher | 80
+ The large white X costs them two fifths of their claim.

The Invisible Fence | 15
+ He gets only his money back, having had three years of exactly what he wanted.

The Locksmith's Lesson | 65
+ Nothing is allowed for the television, which your client had been trying to give away.

The Scarecrow | 60
+ The award is reduced because the town's children now brush three times a day.

Time Capsule | 15
A little for the briefcase and the car keys. The manuscript is only delayed, and the town is keeping it dry.

Flat Pack | 45
+ About half comes off, as the wardrobe had a door and he had not tried pushing.

Autocorrect | 70
+ The loss is shared about equally, because it rained and he used them all.

The Guard Llama | 25
+ The breeder repays the price but not the sheep, which left of their own free will.

Valet | 130
+ Your client bears a third of the loss. The man was not wearing shoes.

The Shrinking Pool | 50
+ Two ticks do mean inches, though, so most of the loss stays where it is.

The Tower That Cooked | 500
+ One Easter is allowed in full and two in part, as she has done well out of fondue.

A Million Bottle Caps | 200
No submarine, but the troop gets back the price of the soda. It was a joke, and the company should have said so before the ninth truckload.

The Backwards Stadium | 750
+ Under half is due, because the team doesn't hit in the mornings either.

Treacle Street | 600
+ About half the carpets could have been saved at a walk.

The Wandering Border | 450
+ A third comes off for accepting a bid that was written on a feed sack.

Champion at Stud | 450
A quarter of the price comes back. The seller knew about Maureen, but the mules are very fast.

Fireworks, All at Once | 300
Two fifths of the claim. The city got all the fireworks that it ordered, but it had also paid for the gaps between them.

The Genuine Fake | 900
+ The experts are three to two that it is genuine, so she gets three fifths.

Cruise to Nowhere | 400
+ They must still pay for ninety days of dinners.

Dinosaur, Some Assembly | 600
+ The museum gets half. Its professor should have noticed the cowbell.

The Whispering Dome | 750
+ A third of the claim fails, for the rival followed two of the board's plans and went bust.

The Wrong Building | 1100
+ He gets a little over half, having sent the crew a case of champagne before he heard about that.

The Perfume | 500
+ Well under half is proved, since sales have trebled in Alaska.

Frozen Assets | 150
The difference in rent. The uncle is as cold as was promised, but the contract was for a private vault, and he is under the pistachio.

The Slowest Coaster | 550
+ A third is deducted, because people now line up for the stop.

Understudy to the King | 250
+ He gets only a quarter, as the billionaire has been attending his dull events for him since.

The Lighthouse App | 1100
+ The captain's refusal to pay four dollars a month costs about a third of the claim.

Snow Guarantee | 200
+ The resort's loss is small once the ticket sales are counted.

The Tunnel | 1000
+ It pays for the other, which is a perfectly good tunnel.
"""

"""The starter book's District Court cases. Model-written fiction."""

# ruff: noqa: E501

CASES = """
The Goose of Honor | 90 | 6 | 75
Your client hired six doves for her wedding. The firm sent five doves and a goose, which cleared three pews and ate the vows. The contract promises "six white birds".
For the bride. The firm's own delivery sheet listed the goose under Security.

All You Can Eat | 80 | 5 | 0
A buffet threw your client out in his ninth hour. The sign sets no time limit. He had brought a pillow.
For the restaurant. He was asleep from two until four, which made it two meals.

No Regerts | 120 | 8 | 40
A tattooist misspelled the motto across an English teacher's shoulders. She approved the stencil, in a mirror.
A third of the claim. He can't spell, but she marks spelling for a living.

Insufficiently Haunted | 150 | 10 | 130
Your client paid extra for an inn with a ghost and has not had one bump in two years. The seller says the ghost must dislike him.
For the buyer. The moaning stopped on the very day the seller's brother-in-law moved out of the attic.

The Parrot's Testimony | 70 | 4 | 85
After a week at a boarding kennel, a minister's parrot has a new vocabulary, which it shared at a christening. The kennel says it arrived knowing the words and merely gained confidence.
More than was asked. The bird swears in the kennel owner's accent.

Pumpkin Without Borders | 60 | 4 | 0
Your client planted, fed and sang to a vine. It crossed the fence and grew a champion pumpkin next door, and the neighbor took the prize.
For the neighbor. Your client had written in June to deny that the vine was anything to do with him.

No Escape | 110 | 7 | 95
Staff at an escape room went home for the long weekend with your client still inside. The key was in the teapot all along, as the first clue said.
For the customer. The teapot had been taken away for washing.

Mime Over Matter | 50 | 3 | 0
Stepping around a mime's invisible wall, your client fell into a real fountain. She says it was a very good wall.
For the mime, who offered no evidence and was thought to have offered it beautifully.

The Lifetime Supply | 200 | 12 | 170
At 24, your client won free doughnuts for life. He is now 103. The bakery says nobody could have foreseen this, given the doughnuts.
For the winner. The bakery had been using him in its health advertising.

Recalculating | 90 | 6 | 0
A rental car told your client to continue straight, and he did, down a boat ramp. It was foggy. He passed three signs and a man waving.
For the rental firm. The route was correct, and included a ferry due in ten minutes.

The Improved Ancestor | 140 | 9 | 20
A restorer left your client's family portrait looking like a startled potato. Tourists now pay to see it.
Only the fee comes back. A photograph turned up, and it is a fair likeness.

Rooster in Residence | 75 | 5 | 0
Your client moved to the country for peace and got a rooster that crows at 3:40. The farm has been there two centuries. The rooster is new.
For the farmer. The bird is set off by your client's security floodlight.

The Wrong Roof | 100 | 7 | 110
Roofers stripped number 68 in mistake for 89. Your client at 68 watched all morning and made them coffee. He says he is shy.
For the householder. Politeness is not a building contract, and it rained for eleven days.

Mother Dough | 80 | 5 | 65
A house-sitter threw out a jar of gray sludge. It was a baker's 140-year-old sourdough starter, labelled only "Gerald".
For the baker. The instructions on the fridge said to feed Gerald daily, and the sitter never asked who he was.

Dead Wrong | 160 | 10 | 140
A newspaper ran your client's obituary by mistake. His bank closed his accounts, and only four people came to the memorial. The piece was very flattering.
For the late plaintiff. The editor had refused a correction without a second source.

The Unforeseen | 60 | 4 | 0
A psychic promised your client a tall stranger and a journey over water. She was arrested by a tall officer and driven across a bridge.
For the psychic, who has since had the judgment framed.

Goat Yoga | 85 | 6 | 70
While your client held a pose, a goat ate his passport on the eve of his honeymoon. His waiver covers "normal goat behavior".
For the bridegroom. The goat had opened a locker, which experts agreed was exceptional.

The Long Marathon | 70 | 5 | 90
A volunteer pointed the race leader the wrong way. She ran 34 miles and came ninth. Runners are told to learn the route.
For the runner, with interest. The volunteer's wife came first.

Still a Chicken | 130 | 9 | 0
Since a stage hypnotist's show, your client clucks whenever a bell rings. He is a boxing referee. He did volunteer.
For the hypnotist. Video shows that your client was in the lobby, and the man on stage was somebody else.

The Cat with Two Names | 45 | 3 | 0
For six years your client paid Biscuit's vet bills. The neighbors, who call him Admiral, have been feeding him salmon, and he has moved in.
Dismissed. A third household produced the receipt for him.

Surprise! | 95 | 6 | 80
A party planner hid forty guests in the dark in the wrong apartment. Your client came out of the shower and threw a priceless vase. The door was unlocked.
For the tenant. The guests stayed and had the party anyway.

Lost in the Corn | 65 | 4 | 15
Your client spent 31 hours in a maze advertised as "fun for twenty minutes". He had a flag to wave for help, and was too proud.
A small award. The farmer saw the car in the lot overnight, and ticketed it.

Grandma's Secret | 180 | 12 | 0
An ex-son-in-law is getting rich on your client's secret cookie recipe. She whispered it to him on his wedding day.
For the son-in-law. It has been on the back of the flour bag since 1961.

The Silent Disco | 55 | 4 | 50
Two hundred people in headphones sing different songs under your client's window every Friday. The club points out that it plays no music aloud.
For the neighbor. The judge visited, and asked them to turn the music on.

Robot at Large | 100 | 7 | 120
Your client's robot mower left home by night and shaved a prize rose garden. He has paid for the roses and wants it back from the maker. He had left the gate open.
For the owner. An update had added a setting called Ambition, switched on by default.

Best Man, Worst Speech | 150 | 10 | 0
The best man told a story about Lisbon, and the marriage lasted until dessert. The groom wants the cost of the wedding. He had said, "Say anything you like."
For the best man. Every word was true, and he had left out Madrid.

The Bottomless Cup | 40 | 3 | 35
A novelty mug sold as "bottomless" proved to be exactly that, over your client's laptop. He had thought that it meant refills.
For the customer. The barista filled it.

Overdue | 60 | 4 | 55
A library sent debt collectors after your client for a book that her grandfather borrowed in 1952. They towed her car. She does have the book.
For the reader. Fines are capped at the price of the book, which was forty cents.

A Bridge Too Low | 110 | 8 | 0
The sign said eleven feet. Your client's truck of ping-pong balls was ten feet eleven, and is now a convertible. The town had just resurfaced the road.
For the town. The truck cleared the bridge nicely. The giant fiberglass paddle on top did not.

Understudy | 125 | 8 | 105
The back half of a pantomime horse went left when the front went right. Your client, the front, is off work for a year. The script says only "Exit horse".
For the front, against the theater. It had rehearsed the two halves on different days.

Bees in Residence | 140 | 9 | 115
Honey drips from the light fittings of your client's new house. The seller's form said "some buzz about the neighborhood". The honey is excellent.
For the buyer. The seller had been selling it at the market as Dining Room Blend.

The Snow Chair | 35 | 2 | 0
Your client dug out a parking space for three hours and reserved it with a chair, as is the custom. A neighbor parked there, and he missed a job interview.
For the neighbor. The chair had been there since January, and this was April.

Modern Art | 220 | 14 | 0
A gallery's cleaner swept up your client's installation, "Aftermath", made of cups and cigarette ends. It had been sold that morning.
For the gallery. The cleaner put out some other rubbish, and the buyer is delighted with it.

Dressed for Less | 70 | 5 | 60
A dry cleaner lost your client's gown. She next saw it on the cleaner's wife, in the society pages. The ticket limits claims to ten times the price of cleaning.
For the customer. The limit covers things that are lost, and everyone knew where this one was.

The Honest Reference | 130 | 9 | 0
A former boss wrote, "You will be lucky to get this man to work for you." Your client has had no offer since. The boss calls it praise.
For the boss. Your client overslept for both days of the hearing.

Castle in the Air | 105 | 7 | 100
A bouncy castle took off with nobody in it but your client, a safety inspector, and set him down in the next county. He had just passed it as safe.
For the inspector. The owner pulled up the pegs as soon as he saw the signature.

The Fortune Cookie | 90 | 6 | 0
"Now is the time to quit your job," said the cookie, so your client did. The restaurant's menu boasts that its fortunes are never wrong.
For the restaurant. The employer went under a week later, so the cookie was right.

Alibi Island | 115 | 8 | 90
A ferry company put your client's photograph on a billboard, beaming, on a day when he was off sick. He was fired. Small print on the ticket allows photography.
For the passenger. The company had added the caption "Go on, call in sick".

Eleven Pipers | 85 | 6 | 70
An admirer ordered your client all twelve days of Christmas. The gift firm delivered cumulatively, to a studio apartment. She signed for the partridge.
For the recipient. Consent to one bird is not consent to forty cows and their staff.

Too Much Lift | 75 | 5 | 25
A salon's "permanent" eyebrow lift left your client looking amazed for eight months. She is a funeral director. She had asked for something dramatic.
A modest sum. Business fell, but she has won a good deal at poker.

The Dog Ate It | 100 | 7 | 0
A jeweler's spaniel swallowed your client's engagement ring while it was in for sizing. It came back in two days, polished. She can't look at it.
For the jeweler. Your client had been balancing it on the dog's nose for a photograph.

Sea View | 95 | 6 | 80
The sea can be seen from your client's "sea view" suite by standing on the toilet with a mirror. He had booked it for a month, to paint.
For the painter. What he could see in the mirror was a billboard of the sea.

The Office Pool | 250 | 15 | 210
Your client paid into the office lottery pool for nine years. It won in the one week when she was away having her appendix out. Nobody covered her two dollars.
A full share. The winning ticket was bought with change from her get-well collection.

Knight Errant | 80 | 5 | 0
At a medieval fair, your client was knocked off a bench by a knight after shouting, "Have at me, varlet!" He says he was ordering a drink.
For the knight. Your client had also thrown down a gauntlet, which he had brought from home.

The Talking Fridge | 65 | 4 | 75
A smart fridge told your client's dinner guests how often he opens it at night, and what for. He had agreed to "sharing features".
For the owner. It had also told his insurer.

Topiary | 90 | 6 | 0
The neighbor has clipped his hedge into a large, rude likeness of your client. He insists that it is a walrus.
For the neighbor. Of twelve passers-by, eleven said walrus, and the twelfth was your client's wife.

The Spoiler | 120 | 8 | 100
A printer bound the last chapter of your client's whodunit first. Critics call it daring. Nobody is buying it. She had signed off the proofs unread.
For the author. The proofs were in the right order, and the printer had thought that it needed something.

Wake-Up Call | 170 | 11 | 30
A hotel forgot your client's wake-up call, and he missed the auction of his dreams. He owns a phone with an alarm.
The room and a little more. He would have been outbid in the first minute.

Santa's Pension | 110 | 7 | 125
After thirty Decembers, a store replaced your client with a younger Santa. It says that his knees can no longer take the children. His beard is real.
For Santa. The manager's memo said that he "looked too old for the part".

The Ice Swan | 50 | 3 | 0
Your client ordered an ice swan for six o'clock. By the speeches it was a duck, and by the toast something unmentionable. The sculptor promised four hours.
For the sculptor. It had been displayed between the two chafing dishes.

Metal Detector | 200 | 13 | 150
A farmer told your client, "Keep any junk you find." He found a pot of gold coins, and the farmer took it, saying that gold isn't junk.
Mostly for the finder. The farmer had already charged him ten dollars a day as a "treasure fee".

The Karaoke Ban | 45 | 3 | 0
A bar that advertises "Everyone's a star" has barred your client from singing. He had paid for a year's membership. He knows one song.
For the bar. The song is seventeen minutes long, and he performed it for the court.

Self-Checkout | 85 | 6 | 95
A machine announced that your client was an unexpected item, locked the doors and called the police. He had sat down in the bagging area to tie a shoe.
For the shopper. The store kept him overnight because no one had the code to void him.

The Family Tree | 100 | 7 | 60
A genealogist told your client that he was a baron. He bought a cape and a small moat. He is in fact descended from the baron's goat thief.
The moat but not the cape. The genealogist had found eleven barons that month, one for each customer.

Pothole's Birthday | 70 | 5 | 0
Your client broke an axle in a pothole that he had reported fourteen times. The town says that nobody knew better where it was.
For the town. He had been enlarging it at night, to strengthen his complaint.

The Wrong Urn | 160 | 10 | 145
Your client climbed a mountain to scatter her uncle, and learned afterwards that she had scattered a stranger's Labrador. The funeral home says that the ceremony was no less moving.
For the niece. Her uncle had meanwhile been scattered in a dog park.

Extra Hot | 60 | 4 | 0
Your client signed a waiver, ate the Widowmaker curry and lost his sense of taste for a year. He is a wine critic. The waiter had said, "It's not that bad."
For the restaurant. His reviews that year won a prize.

The Sleepwalker | 90 | 6 | 70
A shopping channel sold your client eleven kayaks between two and four in the morning. She was asleep, and it won't take returns. She gave her card number perfectly.
For the sleeper. On the recording, the operator lowers his voice so as not to wake her.

Wedding Crasher | 135 | 9 | 110
A skydiver landed in your client's five-tier cake. The wind had changed. The wedding was next to an airfield, on a lawn with a large white X of rose petals.
For the couple. His helmet camera caught him saying, "Ooh, cake."

The Tell-Tale Watch | 75 | 5 | 0
A fitness watch posted your client's marathon to all his friends, including four miles at the speed of a bus. His sponsors want their money back.
For the maker. The watch was accurate, down to the stops.

Piano, Falling | 150 | 10 | 135
Movers dropped your client's grand piano four floors. She had called out "Let go!", to her dog.
For the pianist. Professionals should know the foreman's voice from a customer's, and neither of them is called Mr. Pickles.

The Invisible Fence | 55 | 4 | 45
Your client paid for an invisible dog fence. Three years on, he has learned that nothing was ever installed. The dog has never left the yard.
For the customer. The dog is merely lazy, and the firm can't take credit for that.

A Star Is Named | 40 | 3 | 0
Your client paid to name a star after his wife. Astronomers say that it exploded some time ago. She has taken it personally.
For the registry. The light will keep arriving for 600 years, which is longer than most warranties.

The Locksmith's Lesson | 95 | 6 | 85
A locksmith let a polite stranger into your client's house, and helped him carry out the television. The stranger knew the dog's name.
For the householder. The name is on the kennel.

Twin Billing | 80 | 5 | 0
Your client and his identical twin shared a gym membership until the gym banned both and put up their photograph. The contract says "one face per card".
For the gym. They were caught spotting for each other.

The Scarecrow | 105 | 7 | 90
A farmer modelled his scarecrow on your client, the local dentist, in a white coat. Children now scream at her in the street. It works very well on crows.
For the dentist. The farmer had begun selling copies, with a drill.

Quiet Car | 50 | 3 | 10
A conductor put your client off the train, miles from anywhere, for eating celery in the quiet car. She had been warned after the carrots.
The taxi fare and a little over. The rule was sound, but he should have waited for a station.

Time Capsule | 120 | 8 | 0
The town sealed your client's briefcase in its fifty-year time capsule, with his only manuscript inside. He had put it down on the table marked Contributions.
For the town. His publisher testified that fifty years was about what she had been expecting.

Flat Pack | 85 | 6 | 80
Following the wordless instructions, your client built a wardrobe around himself and stayed there until Tuesday. The little man in the pictures is smiling throughout.
For the customer. In step 19 the little man is plainly inside it too.

The Cheese Roll | 110 | 7 | 0
A nine-pound cheese left the course of the annual downhill race and felled your client at his picnic. He was behind the rope. He kept the cheese.
For the organizers. Under the rules, whoever stops the cheese wins, and he had accepted the trophy.

Autocorrect | 145 | 10 | 120
A caterer's software turned your client's order of 200 canapés into 200 canopies. They were delivered, put up and charged for. He had replied "Looks great" to the quote.
For the host. Somebody should have wondered about the smoked salmon ones.

The Guard Llama | 90 | 6 | 75
Your client bought a llama to protect her sheep. It has befriended the coyote. The breeder says that there has been no violence, which was the point.
For the shepherd. It has been seen holding the gate.

Tenor Next Door | 65 | 4 | 0
An opera singer's high C shattered your client's collection of glass owls through the wall. He practices only in permitted hours.
For the tenor. Three conductors swore that he has never reached a high C in his life.

Valet | 190 | 12 | 175
Your client handed his sports car to a man in a red waistcoat outside a restaurant, and never saw it again. The restaurant has no valet.
For the diner. The man had stood there for three years, and came to the staff party.

The Perfect Attendance | 70 | 5 | 65
An employer promised a cruise to anyone with ten years' perfect attendance. Your client was marked absent once, while stuck in the company's elevator.
For the clerk. She was on the premises, and took two calls.

Message in a Bottle | 55 | 4 | 0
Your client threw a love letter into the sea in 1988. The finder has published it in an anthology of bad writing. It begins, "To whoever finds this, it's yours."
For the finder. It was the only clear sentence in the letter.

The Shrinking Pool | 125 | 8 | 105
Your client drew a swimming pool on a napkin, marking it 30 by 15 with two little ticks. The builder made it in inches, beautifully, and kept the whole fee.
For the owner. The builder had also installed a full-size diving board.

Runner-Up | 100 | 7 | 115
Your client, a famous local singer, came third in a contest to impersonate herself. The venue then hired the winner for her usual Saturday slot, at half the fee.
For the singer. The posters still had her name on them, with a very small "ish".

The Groundhog's Word | 80 | 5 | 0
The town's official groundhog promised an early spring, so your client planted out ten thousand seedlings. It snowed until May. The town's brochure calls him infallible.
For the town. The groundhog is right 39 percent of the time, and a careful grower would have done the opposite.

Last Orders | 175 | 11 | 160
A will leaves the house to "whoever was kindest to me at the end". The family took it. Your client delivered the old man's pizza every night, and was paid to.
For the driver. The old man had stopped eating pizza two years before, and she had kept coming up to play cards.
"""

"""The starter book's Superior Court cases. Model-written fiction."""

# ruff: noqa: E501

CASES = """
The Tower That Cooked | 900 | 50 | 750
A curved glass skyscraper focuses the noon sun on your client's chocolate shop. She has lost three Easters. The tower met every building code, and its owners have offered her an awning.
For the chocolatier. The architect's model had set fire to his desk, twice, and he had moved the desk.

A Million Bottle Caps | 1500 | 80 | 0
A soda advertisement offered a submarine for a million caps. Your client, a scout troop, has collected them. The company says that it was obviously joking.
For the company. On a recount, the troop was eleven caps short, and the offer had closed.

The Iceberg Delivery | 1200 | 60 | 400
Your client paid to have an iceberg towed to a desert resort. What arrived fitted in a bucket. The contract allows for "some melting".
A third of the price. Melting was expected, but not the captain's two weeks in the tropics to see his sister.

The Missing Comma | 1000 | 55 | 1100
A tycoon left his fortune to "my nephews, the gardener and the cook". Your client, the cook, claims a third. The two nephews say that one of them gardens and the other cooks.
For the cook. One nephew was asked to boil an egg, and the court had to be evacuated.

Cloud Rustling | 1400 | 70 | 0
A rancher seeded the clouds upwind of your client's vineyard and got all the rain. Your client says that those clouds were clearly on their way to him.
For the rancher. Clouds are wild animals in law, and belong to whoever brings them down.

The Backwards Stadium | 1600 | 80 | 1300
A ballpark was built with the batter facing the sunset. Your client's team has not hit an evening pitch in two years. Neither have the visitors.
For the team. The plans were right, and had been held upside down from the first day.

Asleep at the Keyboard | 1100 | 60 | 0
A bank clerk dozed off on the 2 key and sent your client $222,222,222. The bank took it back after he had resigned, rudely, and ordered a blimp.
For the bank. His first message to his brother read, "They'll notice by Monday."

The Second-Best Violin | 800 | 45 | 900
An airline made your client check her 300-year-old violin, and returned it as a kit. Its terms pay by weight, which comes to nine dollars.
For the violinist. The seat that she had bought for it was resold to a man with a tuba.

Treacle Street | 1300 | 65 | 1150
A syrup tank burst and flowed through your client's carpet warehouse at one mile an hour. Staff had all afternoon to move the stock, and spent it filming.
For the warehouse. The syrup firm had dealt with earlier leaks by painting the tank brown.

The Ghostwriter's Ghost | 900 | 50 | 0
Your client wrote a statesman's memoirs for a flat fee and invented his childhood. The childhood is now a hit film, and she wants the rights to it.
For the statesman. She had sworn to the publisher that it was all true, and facts belong to nobody.

One Small Step | 1000 | 55 | 650
A space-tourism firm promised your client four minutes of weightlessness. He spent them locked in the lavatory, which has no window. He was weightless throughout.
Most of the fare. The brochure mentions the view 31 times.

The Wandering Border | 700 | 40 | 600
A surveyor's error put your client's new casino forty feet inside a state that bans gambling. Only the restrooms are legal. Your client had chosen the lowest bid.
For the casino. The surveyor had measured from a cow.

Champion at Stud | 1800 | 90 | 0
Your client paid a fortune for a champion racehorse to breed from. The horse is healthy but interested only in a donkey named Maureen.
For the seller. The catalogue said "comes with donkey", and buyers were expected to ask why.

The Self-Driving Getaway | 850 | 45 | 800
An update sent all 400 of your client's driverless taxis to the same car wash, for ever. The software firm says that they were told to keep themselves clean.
For the taxi company. The software firm owns the car wash.

Fireworks, All at Once | 750 | 40 | 0
A city paid for a forty-minute centennial display and got all of it in nineteen seconds. Every shell on the invoice was fired.
For the contractor. The mayor had leaned on the button, and tourism has since doubled.

The Genuine Fake | 1500 | 75 | 1250
A dealer bought your client's painting for $200 as a copy and sold it as a masterpiece. He says that he only found out later, and that it might still be a copy.
For the seller. He had booked the auction room from her driveway.

Cruise to Nowhere | 950 | 50 | 850
Your clients' world cruise circled one island for ninety days in a fog, with the crew changing hats at each "port". Passengers rated it 4.8 before they found out.
For the passengers. Enjoying a fraud doesn't cure it, though the judge praised Venice.

The Unbreakable Lock | 1000 | 55 | 0
A safe maker offered a million to anyone who could get into its vault. Your client, the cleaner, found the code on a note under the keyboard.
For the maker. The contest excluded staff, and she had won a dispute that spring by proving that she was staff.

Dinosaur, Some Assembly | 1200 | 60 | 1000
A museum's prize new species turns out to be three dinosaurs and part of a cow. The dealer sold it "as found". The museum's own professor named it after himself.
For the museum. It was indeed found that way, in the dealer's garage, where he had left it to dry.

The Jingle | 1400 | 70 | 1500
Your client hummed four notes in an elevator in front of an advertising man. They now sell insurance in sixty countries. The agency says that there are only so many notes.
For the hummer. The agency's recording still has the elevator's ding at the end.

Leap Day | 600 | 35 | 0
An insurer promised a fortune on the policyholder's eightieth birthday. Your client was born on February 29, and is told that he has had twenty.
For the insurer. He had been paying the children's premium on the same argument all his life.

The Whispering Dome | 1100 | 60 | 900
In your client's new headquarters, every word said in the boardroom can be heard in the public lobby. A rival has taken to having lunch there. The architect was asked for transparency.
For the company. The architect had been trading its shares from a particular bench.

Beavers | 800 | 45 | 0
The state released six beavers, and your client's golf course is now a wetland. It is illegal to disturb them. They have started on the clubhouse.
For the state. The course now earns more from birdwatchers than it ever did from golf.

The Wrong Building | 2000 | 100 | 1700
A demolition firm flattened your client's empty hotel instead of the empty hotel opposite. Your client had applied to demolish it himself, and been refused.
For the owner. The law protected the building, and now requires him to put it back.

Gold in the Walls | 900 | 50 | 300
Your client, a plumber, found gold bars behind a bath and told the owner, who gave him a sandwich. The contract lets him keep "all scrap metal removed".
A finder's share. Gold is not scrap, but the owner had insured it as plumbing.

The Perfume | 1300 | 65 | 1050
A supplier changed one ingredient in your client's luxury scent. People still adore it, but so do moose. The substitute met the written specification.
For the perfumer. The supplier sells the same compound to hunters, with a picture of a moose on the drum.

Frozen Assets | 1000 | 55 | 0
Your client paid to have his late uncle frozen until science could revive him. The firm has moved the uncle to an ice cream depot. The temperature is the same.
For the firm. Only the uncle can show a loss, and he is welcome to sue when he is able.

The Slowest Coaster | 850 | 45 | 700
Your client's record-breaking roller coaster stops upside down whenever it carries more than six people. The builder tested it with dummies, as agreed.
For the park. The dummies were inflatable.

Word of the Year | 700 | 40 | 0
A dictionary defines your client's surname as a verb, "to fail expensively". His bridge company has had no orders since. The editors say that they only record usage.
For the dictionary. It had 4,000 citations, and the bridge fell down again during the trial.

The Lighthouse App | 1600 | 80 | 1400
A port replaced its lighthouse with a subscription service. Your client's tanker of olive oil hit the rocks during a thirty-second advertisement. The captain had the free plan.
For the shipowner. The advertisement was for salvage, and the port took a commission.

Understudy to the King | 950 | 50 | 800
Your client spent twelve years as a billionaire's double, attending the dull events. He was dismissed without a pension for going bald. The contract requires a resemblance.
For the double. The billionaire went bald first, and so it was he who broke the resemblance, for a month.

The Truffle Pig | 650 | 35 | 0
The world's best truffle pig retired the day after your client bought her. She just sits there. The seller swears that she was keen on Friday.
For the seller. They dug where she was sitting.

Satellite of Love | 1200 | 60 | 1000
A piece of a television satellite came through the roof of your client's orchid house, ending forty years' work. The broadcaster calls it an act of God, and would like the piece back.
For the grower. God does not put serial numbers on things.

The Eternal Sale | 750 | 40 | 250
A rival's furniture store has been "closing down" for nineteen years. Your client's honest shop opposite really did close, and nobody believed him.
A part of the claim. The rival lied, but your client's sofas were also very ugly.

Chess by Other Means | 1000 | 55 | 0
Your client lost a world title to an opponent who ate pickled herring at the board for 21 games. The rules allow "light refreshment".
For the champion. Your client had been knitting an effigy of him since game three.

The Tunnel | 1900 | 95 | 1600
Two crews dug from opposite sides of a mountain, and missed. Your client, the county, has been billed for two tunnels. It does now have two tunnels.
For the county. One of them comes out on the side where it went in.

Aged Twelve Years | 1100 | 60 | 1200
A warehouse misplaced your client's 500 barrels of whisky for thirty years, and his distillery failed. It has found them, now worth a fortune, and is keeping them for unpaid storage.
For the distiller. One can't charge for keeping what one has sworn that one doesn't have.

The Butler's Book | 800 | 45 | 0
A countess's former butler has written a novel about a monstrous countess with the same nine dachshunds. He had signed a vow of silence about all that he saw.
For the butler. To win, she had to swear that chapter eleven was true, and she preferred not to.

Snow Guarantee | 900 | 50 | 750
A ski resort's new snow machines were plumbed into the wrong main, and covered the championship slope in frozen beer. The brewery's pipe was unmarked. Attendance was a record.
For the resort, against the installer. His crew noticed on the first day, and asked for overtime.

The Immortal Bulb | 1500 | 75 | 1350
A manufacturer bought your client's everlasting light bulb for a royalty on each one sold, and has sold none. It says that the product is still being tested, to see if it lasts.
For the inventor. The test was defined as ending when the bulb did.
"""

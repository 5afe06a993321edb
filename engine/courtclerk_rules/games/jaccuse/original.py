"""Death at the Hotel Bellevue: six suspects and 25 pieces of evidence. Model-written fiction, with no real people."""

from courtclerk_rules.games.jaccuse.cards import EvidenceType
from courtclerk_rules.games.jaccuse.mystery import EvidenceCard, Mystery, SuspectSheet

_STORIES: dict[EvidenceType, dict[str, str]] = {
    "motive": {
        "The new will": "The Baron was to sign a new will at breakfast. The accused did very well out of the old one.",
        "A baccarat debt": (
            "The accused owed the Baron ninety thousand francs, and he had begun to mention it at meals."
        ),
        "A cruel review": "He called the accused “adequate” in print. The cutting was found worn soft from rereading.",
        "The love letters": (
            "Forty letters in violet ink. The Baron had sent each one back with the spelling corrected."
        ),
        "A false name": "Only the Baron knew who the accused had been in Trieste, and he was writing his memoirs.",
        "The stolen recipe": "The soup that made the Baron's fortune was invented by the grandmother of the accused.",
        "A forged landscape": "The accused sold him an old master. On Tuesday he leaned on it, and it was still wet.",
        "The midnight tuba": (
            "For eleven winters the accused slept beneath the room where the Baron was learning the tuba."
        ),
    },
    "opportunity": {
        "The pass key": "One key opens every door in the hotel. It turned up in a slipper belonging to the accused.",
        "The blown fuse": "The lights failed for six minutes. When they came back, the accused was out of breath.",
        "An empty chair": "The accused left dinner before the soufflé. Nobody innocent leaves before the soufflé.",
        "Tracks in the snow": (
            "Footprints run along the ledge to the Baron's balcony, and only one pair of boots was wet."
        ),
        "The dumbwaiter": "It rose to the Baron's suite at midnight, groaning. The accused has had a stiff neck since.",
        "The séance": (
            "Everyone held hands in the dark. Those beside the accused found they were holding stuffed gloves."
        ),
        "A stopped clock": "The alibi rests on the lobby clock, which the accused had so kindly offered to wind.",
        "The silent poodle": (
            "The Baron's poodle barks at all but the one who slips her pâté. That night she was quiet."
        ),
    },
    "weapon": {
        "An icicle": "The doctor found a deep wound and a small puddle. The accused was found warming one hand.",
        "The fondue fork": (
            "The hotel owns twelve fondue forks. Eleven are in the drawer; the accused was washing the other."
        ),
        "A curling stone": (
            "Nineteen kilos of granite crossed the parquet in a perfect arc. Few but the accused have the knack."
        ),
        "The bell cord": (
            "The Baron could not ring for help, as he was wearing the cord. The accused had kept the tassel."
        ),
        "Bitter marzipan": (
            "One sweet in the box tasted too much of almonds. The accused had urged everyone to try the others."
        ),
        "A frozen pike": "It was blunt at midnight and lunch by noon. The accused insisted that everyone have seconds.",
        "The bronze bust": (
            "The Baron was struck with a bust of himself. The accused was heard to call it a good likeness."
        ),
        "A waxed stair": (
            "Just one stair had been polished, with ski wax. The accused has been taking the lift all week."
        ),
        "The cuckoo clock": (
            "At twelve the bird came out far harder than its maker intended. The accused has the old spring."
        ),
    },
}

ORIGINAL = Mystery(
    scene=(
        "Snow has closed the pass, and Baron Aurelio Grimaud-Voss lies dead in the best suite of the Hotel Bellevue. "
        "Somebody must be arrested before the thaw."
    ),
    suspects=[
        SuspectSheet("Odile Larkspur", "A baccarat debt", "The dumbwaiter", "A curling stone", "The retired soprano"),
        SuspectSheet(
            "Major Fenwick Tull", "The midnight tuba", "Tracks in the snow", "An icicle", "The gouty explorer"
        ),
        SuspectSheet("Dr. Ilse Marrowby", "The new will", "The séance", "The bronze bust", "The spa physician"),
        SuspectSheet("Gaspard Quenelle", "The love letters", "An empty chair", "A frozen pike", "The proud chef"),
        SuspectSheet("Madame Zenobia", "The stolen recipe", "The blown fuse", "The cuckoo clock", "The society medium"),
        SuspectSheet("Pip Valcourt", "A false name", "The silent poodle", "Bitter marzipan", "The idle nephew"),
    ],
    evidence=[EvidenceCard(kind, name, story) for kind, cards in _STORIES.items() for name, story in cards.items()],
)

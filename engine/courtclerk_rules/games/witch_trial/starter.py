"""The village of Gallowmere: twenty witnesses for app cards. Model-written fiction, with no real people."""

from courtclerk_rules.games.witch_trial.witnesses import Witness

EMOTIONAL, LOGICAL, EVIDENTIAL, BUREAUCRATIC, JUSTICE, MORAL = range(6)

# Each kind of Bias arrives twice, once with each role. The texts are colour only, so any Case deck suits them.
STARTER_WITNESSES = (
    Witness("accuser", 5, "Magistrate Orrin Thackwell", BUREAUCRATIC, "Signed the warrants before the names were in."),
    Witness("accuser", 5, "Parson Eliab Crowhurst", None, "His sermons grow longer as the pews grow emptier."),
    Witness("accuser", 4, "Doctor Lemuel Sarn", LOGICAL, "What he cannot cure must be a curse."),
    Witness("accuser", 4, "Dame Honor Pellwick", None, "Has long admired her neighbour's orchard."),
    Witness("accuser", 4, "Constable Jabez Rudge", JUSTICE, "Is paid by the arrest."),
    Witness("accuser", 3, "Deacon Amos Tarrow", MORAL, "Keeps a list of all who yawn at prayers."),
    Witness("accuser", 3, "Gideon Marlpit", None, "A miller whose flour turned grey overnight."),
    Witness("accuser", 3, "Keziah Dunnock", EVIDENTIAL, "Found a straw doll, and knew just where to look."),
    Witness("accuser", 2, "Tabitha Wrenfield", EMOTIONAL, "Faints whenever the gallery is full."),
    Witness("accuser", 2, "Noll Pickering", None, "Saw it all from the tavern floor."),
    Witness("suspect", 5, "Captain Asa Brandreth", None, "His ship alone came home through the storm."),
    Witness("suspect", 4, "Widow Averil Stroud", BUREAUCRATIC, "Holds the deed to the only sweet well."),
    Witness("suspect", 4, "Master Tobit Quillon", LOGICAL, "Foretold the eclipse to the very minute."),
    Witness("suspect", 4, "Damaris Holloway", None, "A midwife who knows every family's secret."),
    Witness("suspect", 3, "Sabra Nettlecombe", EVIDENTIAL, "Dries strange roots among her rafters."),
    Witness("suspect", 3, "Enoch Fallowby", JUSTICE, "Called the court a puppet show, in court."),
    Witness("suspect", 3, "Linnet Ashgrove", None, "Her bees followed her to the meeting house."),
    Witness("suspect", 2, "Merrow Finch", MORAL, "Was heard fiddling on the Sabbath."),
    Witness("suspect", 2, "Old Mother Yarrow", EMOTIONAL, "Talks to her goat, and waits for the answer."),
    Witness("suspect", 2, "Perrin Tinkersley", None, "A pedlar who came the same week as the frost."),
)

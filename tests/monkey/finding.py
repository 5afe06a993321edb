"""What the monkey fails on."""

PAGE_ERROR = "a page error"
REFUSED = "an offered button was refused"
STALE_SHEET = "a sheet outlived its question"
SECRET = "a secret on the wrong phone"
OVERFLOW = "text overflows"
DIFFERS = "the screen differs from the server's view"
UNSAFE_TAP = "a control that a finger can't rely on"


class Finding(AssertionError):
    def __init__(self, kind, phone, detail):
        super().__init__(f"{kind}, on {phone}: {detail}")
        self.kind, self.phone = kind, phone
